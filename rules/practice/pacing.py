"""Queues for practice, the site's only heavy work, so that it never keeps a referee waiting.

Python runs one thread at a time, so every busy thread slows all the others. Learners are therefore
served one at a time at the table, and one at a time by the coach, whose answers take longer.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Semaphore

# Each learner who waits holds one of the server's 16 threads. The two queues together hold at
# most 10, and the coach's leaves room for moves.
_places, _coach_places = Semaphore(10), Semaphore(8)
_table, _coach = Lock(), Lock()


class QueueFullError(Exception):
    """Raised at once, before any work is done."""


@contextmanager
def at_the_table() -> Iterator[None]:
    with _one_of(_places), _table:
        yield


@contextmanager
def with_the_coach() -> Iterator[None]:
    with _one_of(_coach_places), _one_of(_places), _coach:
        yield


@contextmanager
def _one_of(places: Semaphore) -> Iterator[None]:
    if not places.acquire(blocking=False):
        raise QueueFullError
    try:
        yield
    finally:
        places.release()
