"""``serve``: prepares the data folder and the database, then runs the web server."""

import signal
import threading
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.urls import reverse
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from waitress.server import create_server

from mambassa_site.server import chores, logs, wsgi
from mambassa_site.server.console import Console
from mambassa_site.server.listening import DEFAULT_PORT, Listening
from mambassa_site.server.startup import prepare
from mambassa_site.server.venue import Venue
from mambassa_site.web import hosts
from referee.common import sqlite_upkeep


class Command(BaseCommand):
    help = gettext_lazy("Prepare everything and serve the site.")  # type: ignore[assignment]
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--lan", action="store_true", help=_("open it to phones on the same wifi")
        )
        parser.add_argument("--host", help=_("the address to listen on (default: 127.0.0.1)"))
        parser.add_argument(
            "--port",
            type=_port,
            default=DEFAULT_PORT,
            help=_("the port to listen on (default: 8000; 0 takes any free one)"),
        )

    def handle(self, *args: Any, host: str | None, port: int, lan: bool, **options: Any) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        stopped = threading.Event()
        host = (host or ("0.0.0.0" if lan else "127.0.0.1")).strip("[]")
        # The port comes first: if an older server holds it, its database must not be migrated.
        with suppress(KeyboardInterrupt), wsgi.open_socket(host, port) as socket:
            if copy := prepare():
                self.stdout.write(_("Upgraded. The earlier data is in %(file)s") % {"file": copy})
            listening = Listening(*socket.getsockname()[:2])
            venue = Venue(listening) if lan else None
            wsgi.raise_open_file_limit()
            wsgi.switch_threads_often()
            site = wsgi.application(listening, venue)
            server = create_server(site, sockets=[socket], **wsgi.waitress_options())
            with listening.announced(), logs.written_in_the_background():
                chores.repeat(chores.clear_expired_sessions, 3600, until=stopped)
                chores.repeat(sqlite_upkeep.keep_up, 10, until=stopped)
                self._greet(listening, lan)
                if venue:
                    self._show_host_page(venue)
                    chores.repeat(Console(venue, self.stdout).print_changes, 2, until=stopped)
                # When interrupted, this lets the requests under way finish and then returns.
                server.run()
                chores.attempt(sqlite_upkeep.wipe_if_due)
        stopped.set()
        self.stdout.write(_("Stopped."))

    def _show_host_page(self, venue: Venue) -> None:
        # Without its language, so that the browser chooses.
        path = reverse("host:page", args=[venue.secret]).removeprefix(f"/{get_language()}")
        url = venue.listening.local_url() + path
        self.stdout.write(_("The host's page, for this computer only: %(url)s") % {"url": url})
        chores.open_in_browser(url)

    def _greet(self, listening: Listening, lan: bool) -> None:
        running = _("Mambassa is running at %(url)s (Ctrl-C stops it).")
        self.stdout.write(running % {"url": f"{listening.local_url()}/"})
        self.stdout.write(_("Data folder: %(folder)s") % {"folder": settings.DATA_DIR})
        if settings.PUBLIC_URL:
            self.stdout.write(_("Public address: %(url)s") % {"url": f"{settings.PUBLIC_URL}/"})
        elif not lan and hosts.is_this_device(listening.host) and not listening.phone_urls():
            self.stdout.write(_("Only this computer can open it. For phones, add --lan."))
        self.stdout.flush()


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise ArgumentTypeError(_("%(text)s is not a number from 0 to 65535") % {"text": text})
    return int(text)
