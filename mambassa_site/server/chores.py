"""Background jobs of the server: opening a browser, and repeating a job on a timer."""

import logging
import os
import sys
import threading
import webbrowser
from collections.abc import Callable

from django.contrib.sessions.backends.db import SessionStore
from django.db import connection


def open_in_browser(url: str) -> None:
    # With no screen, Python would start a text browser over what we print.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, screens)):
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def clear_expired_sessions() -> None:
    try:
        SessionStore.clear_expired()
    finally:
        connection.close()


def attempt(chore: Callable[[], None]) -> None:
    """A failure is logged, and stops nothing."""
    try:
        chore()
    except Exception:
        logging.getLogger(__name__).exception("%s failed", chore.__name__)


def repeat(chore: Callable[[], None], seconds: float, until: threading.Event) -> None:
    """Do a chore now, and then again and again in the background."""

    def loop() -> None:
        while not until.wait(seconds):
            attempt(chore)

    attempt(chore)
    threading.Thread(target=loop, daemon=True).start()
