import secrets
from argparse import ArgumentParser
from typing import Any

import waitress
from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.core.wsgi import get_wsgi_application


class Command(BaseCommand):
    help = "Prepare everything and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        settings.DATA_DIR.mkdir(parents=True, exist_ok=True)
        key_file = settings.DATA_DIR / "secret_key"
        if not key_file.exists():
            key_file.write_text(secrets.token_urlsafe(50))
        settings.SECRET_KEY = key_file.read_text()
        call_command("migrate", verbosity=0)
        self.stdout.write(f"http://{host}:{port}/")
        waitress.serve(get_wsgi_application(), host=host, port=port, connection_limit=1000)
