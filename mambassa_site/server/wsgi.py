"""Opens the listening socket, and configures waitress, the web server."""

import errno
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.utils.translation import gettext as _

from mambassa_site.server.database import writing_data_folder
from mambassa_site.server.listening import Listening, running_servers
from mambassa_site.server.venue import VENUE, Venue
from mambassa_site.web import hosts
from mambassa_site.web.qr import PHONE_URLS

# Windows can watch only 512 sockets at once.
_CONNECTIONS = 500 if sys.platform == "win32" else 1000
# After each database call, a request may wait this long for the GIL. The default is 5 ms.
_SWITCH_SECONDS = 0.0005


def open_socket(host: str, port: int) -> socket.socket:
    place = {"host": host, "port": port, "other": 28_000 if port != 28_000 else 18_000}
    with writing_data_folder():
        sharing = [other.host for other in running_servers() if other.port == port]
    try:
        # Windows would let 0.0.0.0 and 127.0.0.1 share a port.
        if any(hosts.is_everywhere(other) != hosts.is_everywhere(host) for other in sharing):
            raise OSError(errno.EADDRINUSE, host)
        if ":" in host:
            both = host == "::" and socket.has_dualstack_ipv6()
            return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=both)
        return socket.create_server((host.encode("idna").decode(), port))
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            sentence = _(
                "Port %(port)d is in use: stop what is using it, or choose another --port."
            )
        elif code == errno.EACCES and (port > 1023 or sys.platform == "win32"):
            # Windows keeps ranges of ports for its virtual machines.
            sentence = _("This computer keeps port %(port)d for itself: try --port %(other)d.")
        elif code == errno.EACCES:
            sentence = _("Port %(port)d is not open to this user: choose a --port above 1023.")
        else:
            sentence = _(
                "%(host)s is not an address of this computer: leave out --host, or use --lan."
            )
        raise CommandError(sentence % place) from error


def application(listening: Listening, venue: Venue | None) -> WSGIApplication:
    django = get_wsgi_application()

    def site(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[PHONE_URLS] = listening.phone_urls
        if venue:
            environ[VENUE] = venue
            venue.notice(environ["REMOTE_ADDR"])
        return django(environ, start_response)

    return site


def waitress_options() -> dict[str, Any]:
    options: dict[str, Any] = {
        # Learners queue for the practice table, and must not hold every thread meanwhile.
        "threads": 16,
        # No Server header.
        "ident": None,
        "connection_limit": _CONNECTIONS,
        # select() fails on the file numbers that so many connections reach.
        "asyncore_use_poll": True,
        # Well above the site's own limit, whose refusal is a page in the sender's language.
        "max_request_body_size": 16 * 1024 * 1024,
        # A proxy that does not name the scheme must not cause endless redirects.
        "url_scheme": "https" if settings.HTTPS else "http",
    }
    if settings.TRUSTED_PROXY:
        options["trusted_proxy"] = settings.TRUSTED_PROXY
        options["trusted_proxy_count"] = settings.PROXY_COUNT
        options["trusted_proxy_headers"] = {"x-forwarded-for", "x-forwarded-proto"}
    return options


def switch_threads_often() -> None:
    """Lets a referee's request run while another thread computes for the coach."""
    sys.setswitchinterval(_SWITCH_SECONDS)


def raise_open_file_limit() -> None:
    """Each connection may need a file for its request and another for its answer."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * _CONNECTIONS
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
