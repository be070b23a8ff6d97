"""Records the host and port of each running ``serve`` in the data folder, for other processes."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from django.conf import settings
from filelock import FileLock, Timeout

from mambassa_site.server import network
from mambassa_site.web import hosts

DEFAULT_PORT = 8000


class Listening(NamedTuple):
    host: str
    port: int

    def url(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}" if self.port == 80 else f"http://{name}:{self.port}"

    def local_url(self) -> str:
        """The address for a browser on this machine."""
        return self.url("localhost" if hosts.is_everywhere(self.host) else self.host)

    def phone_urls(self) -> list[str]:
        """The addresses for other devices right now, the likeliest first."""
        if hosts.is_everywhere(self.host):
            return [self.url(address) for address in network.lan_addresses()]
        return [] if hosts.is_this_device(self.host) else [self.url(self.host)]

    @contextmanager
    def announced(self) -> Iterator[None]:
        """Hold a lock on a file named after this address, for as long as the server runs."""
        mark = _marks() / f"{self.port} {quote(self.host, safe='')}"
        with ExitStack() as running:
            # A full disk must not keep the server from starting.
            with suppress(OSError):
                _last().write_text(json.dumps(self), encoding="utf-8")
                _marks().mkdir(exist_ok=True)
                running.callback(mark.unlink, missing_ok=True)
                running.enter_context(FileLock(mark))
            yield


def running_servers() -> list[Listening]:
    """Those on this data folder: first any that phones can reach, then by port."""
    places = [mark.name.split() for mark in _marks().glob("* *") if _is_locked(mark)]
    servers = [Listening(unquote(host), int(port)) for port, host in places]
    return sorted(servers, key=lambda server: (not server.phone_urls(), server.port))


def _is_locked(mark: Path) -> bool:
    try:
        with FileLock(mark, blocking=False):
            return False
    except OSError as error:
        return isinstance(error, Timeout)


def site_url() -> str:
    """The site's address with no slash at its end, for commands that print links."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    listening = next(iter(running_servers()), None) or _last_listening()
    return next(iter(listening.phone_urls()), listening.local_url())


def _last_listening() -> Listening:
    try:
        host, port = json.loads(_last().read_bytes())
        return Listening(str(host), int(port))
    except (OSError, ValueError, TypeError):
        return Listening("0.0.0.0", DEFAULT_PORT)


def _last() -> Path:
    return Path(settings.DATA_DIR, "listening.json")


def _marks() -> Path:
    return Path(settings.DATA_DIR, "running")
