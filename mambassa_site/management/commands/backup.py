"""``backup FILE``: copies the SQLite database."""

import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mambassa_site.server.backups import copy_database
from mambassa_site.server.checks import require_sound_environment
from mambassa_site.server.database import require_database


class Command(BaseCommand):
    help = gettext_lazy("Copy the database to a file, even during play.")  # type: ignore[assignment]
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help=_("the new file to write"))

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        require_sound_environment()
        if connection.vendor != "sqlite":
            raise CommandError(_("DATABASE_URL selects PostgreSQL: back it up with pg_dump."))
        require_database()
        try:
            if file.exists():
                raise CommandError(_("%(file)s already exists: give a new name.") % {"file": file})
            copy_database(file)
        except (OSError, sqlite3.Error) as error:
            sentence = _("The database could not be copied to %(file)s (%(reason)s).")
            # SQLite's own text would name the temporary file.
            reason = getattr(error, "strerror", None) or str(error).partition(":")[0]
            raise CommandError(sentence % {"file": file, "reason": reason}) from error
        self.stdout.write(_("The database was copied to %(file)s") % {"file": file})
