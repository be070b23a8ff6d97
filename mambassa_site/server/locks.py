"""File locks between processes, made with SQLite. They end with the process that holds them.

Released versions take the same locks, so an upgrade can see that one of them is still running.
A locking library would not see those.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def holding(file: Path, patience: float = 600) -> Iterator[None]:
    with closing(sqlite3.connect(file, timeout=patience)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def is_held(file: Path) -> bool:
    try:
        with holding(file, patience=0):
            return False
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
