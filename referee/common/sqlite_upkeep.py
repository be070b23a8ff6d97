"""Checkpoints SQLite's journal, and wipes deleted text out of its files.

``secure_delete`` zeroes a deleted row, but not the copies left behind when rows move between
pages. Only VACUUM removes those, and it holds up every other write while it runs.
"""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection

logger = logging.getLogger(__name__)

# A larger database is vacuumed only when nobody is writing, or after the longest delay.
_SMALL_BYTES = 8_000_000
_QUIET_SECONDS, _LONGEST_DELAY_SECONDS = 300, 24 * 3600
# The size at which SQLite would checkpoint by itself.
_JOURNAL_BYTES = 4_000_000
# Writers wait for as long as a checkpoint waits for readers.
_WAIT_SECONDS = 2


def wipe_deleted() -> None:
    """Called after a deletion. Whatever cannot be done now is left to ``keep_up``."""
    try:
        if not _file("-unwiped").exists():
            _file("-unwiped").touch(0o600)
        if _file().stat().st_size <= _SMALL_BYTES:
            wipe_if_due()
        else:
            _checkpoint()
    except (OSError, sqlite3.Error) as error:
        # The deletion itself is saved, and a full disk must not say otherwise.
        logger.warning("Deleted names may remain in the database file: %s", error)


def keep_up() -> None:
    """The server calls this every few seconds."""
    journal, unwiped = _file("-wal"), _file("-unwiped")
    quiet = not journal.exists() or _age(journal) > _QUIET_SECONDS
    if unwiped.exists() and (quiet or _age(unwiped) > _LONGEST_DELAY_SECONDS):
        wipe_if_due()
    elif journal.exists() and journal.stat().st_size > _JOURNAL_BYTES:
        _checkpoint()


def wipe_if_due() -> None:
    """Vacuum now, if anything has been deleted since the last time."""
    if not _file("-unwiped").exists():
        return
    # Removed first, so that a deletion made meanwhile leaves its own mark.
    _file("-unwiped").unlink(missing_ok=True)
    wiped = False
    try:
        with _connect(timeout=20) as database:
            database.execute("VACUUM")
        wiped = _checkpoint()
    finally:
        if not wiped:
            _file("-unwiped").touch(0o600)


def _checkpoint() -> bool:
    """Move the journal into the database and empty it. False if a reader was in the way.

    Before SQLite 3.51.3, a checkpoint that races with a write can corrupt the database. The
    automatic ones can, so the settings turn them off. This kind takes the write lock first.
    """
    with _connect(timeout=_WAIT_SECONDS) as database:
        busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if busy:
        logger.warning("The database's journal is in use, and will be emptied later.")
    return not busy


@contextmanager
def _connect(timeout: float) -> Iterator[sqlite3.Connection]:
    """Opens a second connection, which syncs and checkpoints as Django's does."""
    with closing(sqlite3.connect(_file(), timeout=timeout)) as database:
        database.executescript("PRAGMA fullfsync=ON; PRAGMA wal_autocheckpoint=0")
        yield database


def _file(suffix: str = "") -> Path:
    """With PostgreSQL there are no such files, so the server's calls do nothing."""
    return Path(f"{connection.settings_dict['NAME']}{suffix}")


def _age(file: Path) -> float:
    return time.time() - file.stat().st_mtime
