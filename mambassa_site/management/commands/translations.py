from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError


class Command(BaseCommand):
    help = "For developers: gather texts into the .po catalogs and compile them."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            from mambassa_site import catalogs
        except ImportError:
            raise CommandError("This needs polib: run it in a checkout, with uv.") from None
        for language in catalogs.translated_languages():
            for path, (_, text, _) in catalogs.update(language):
                self.stdout.write(f"{path.relative_to(settings.ROOT)}: untranslated: {text}")
