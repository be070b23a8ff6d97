"""``translations``: updates and compiles the Japanese catalog."""

from typing import Any

from django.core.management import BaseCommand, call_command


class Command(BaseCommand):
    help = "For developers: makemessages, then compilemessages. Needs GNU gettext."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("makemessages", all=True)
        call_command("compilemessages", ignore_patterns=[".*", "node_modules"])
