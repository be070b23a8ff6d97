"""Checks that the data folder and the database are usable, and explains why if they are not."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from mambassa_site.server.checks import require_sound_environment


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


@contextmanager
def writing_data_folder() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        sentence = _(
            "The data folder %(folder)s cannot be written (%(reason)s): "
            "set MAMBASSA_DATA_DIR to one that can."
        )
        reason = getattr(error, "strerror", None) or error
        raise CommandError(sentence % {"folder": settings.DATA_DIR, "reason": reason}) from error


def require_database() -> None:
    """For commands that work on what ``serve`` stored. They never make a database."""
    require_sound_environment()
    if connection.vendor != "sqlite":
        return
    with writing_data_folder():
        if not database_file().is_file():
            sentence = _("There is no database at %(file)s: check MAMBASSA_DATA_DIR.")
            raise CommandError(sentence % {"file": database_file()})
        # Even to read, SQLite keeps a journal beside the database.
        tempfile.TemporaryFile(dir=settings.DATA_DIR).close()
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA quick_check(1)")
        if cursor.fetchone() != ("ok",):
            raise DatabaseError(_("the file is damaged: restore a backup"))


def needs_migrating() -> bool:
    """Refuses a database that is newer than this program."""
    executor = MigrationExecutor(connection)
    loader = executor.loader
    if loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise CommandError(
            _("The database was made by a newer Mambassa: upgrade, or restore an earlier backup.")
        )
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))
