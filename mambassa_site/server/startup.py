"""Makes the data folder, secret key and database. Any number of processes may run it at once."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import FileLock

from mambassa_site.server.backups import copy_database
from mambassa_site.server.checks import require_sound_environment
from mambassa_site.server.database import database_file, needs_migrating, writing_data_folder
from mambassa_site.server.listening import running_servers

# Any number will do, as long as every version uses the same one.
_ADVISORY_LOCK = int.from_bytes(b"mambassa")


def prepare() -> Path | None:
    """Make the data folder, key and tables. Returns the copy taken before an upgrade, if any."""
    make_data_folder()
    with _data_folder_locked(), _database_locked():
        return _migrate()


def make_data_folder() -> None:
    """Make the folder, the secret key and an empty database, unless they are there already."""
    require_sound_environment()
    with _data_folder_locked():
        if not os.environ.get("MAMBASSA_SECRET_KEY"):
            _keep_secret_key()
        if connection.vendor == "sqlite":
            _make_database_private()


@contextmanager
def _data_folder_locked() -> Iterator[None]:
    with writing_data_folder():
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=settings.DATA_DIR).close()
        with FileLock(settings.DATA_DIR / "starting.lock"):
            yield


@contextmanager
def _database_locked() -> Iterator[None]:
    """Servers that share a PostgreSQL need not share a data folder."""
    try:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        yield
    finally:
        # This also gives up the lock.
        connection.close()


def _keep_secret_key() -> None:
    file = settings.SECRET_KEY_FILE
    kept = file.read_text(encoding="ascii", errors="ignore").strip() if file.exists() else ""
    if kept:
        # Another process may have written it since this one read its settings.
        settings.SECRET_KEY = kept
    else:
        with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as new:
            new.write(settings.SECRET_KEY)
            new.flush()
            os.fsync(new.fileno())
        Path(new.name).replace(file)


def _make_database_private() -> None:
    """The folder may be readable by everyone. New journal files take the database's mode."""
    if not database_file().exists():
        database_file().touch(0o600)
    for file in settings.DATA_DIR.glob(f"{database_file().name}*"):
        # A file that belongs to another user keeps the mode that they gave it.
        with suppress(OSError):
            file.chmod(0o600)


def _migrate() -> Path | None:
    if not needs_migrating():
        return None
    if running := running_servers():
        sentence = _("An older Mambassa is using this data at %(url)s: stop it, then start again.")
        raise CommandError(sentence % {"url": f"{running[0].local_url()}/"})
    copy = None
    if connection.vendor == "sqlite" and connection.introspection.table_names():
        copy = settings.DATA_DIR / f"before-upgrade-{timezone.localtime():%Y%m%d-%H%M%S-%f}.sqlite3"
        copy_database(copy)
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    return copy
