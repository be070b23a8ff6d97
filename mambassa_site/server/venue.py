"""Tracks the laptop's wifi address and which phones have connected, for ``serve --lan``."""

import secrets
import threading
from typing import NamedTuple

from mambassa_site.server import network
from mambassa_site.server.listening import Listening
from mambassa_site.web import hosts

# Under this name in each request's META, ``serve --lan`` puts its ``Venue``.
VENUE = "mambassa.venue"
_MOST_PHONES = 1000


class Report(NamedTuple):
    """``phones`` are those that have got through since the address last changed."""

    urls: list[str]
    phones: list[str]
    moved: bool


class Venue:
    def __init__(self, listening: Listening) -> None:
        self.listening = listening
        # It is never stored, so a link to the host's page ends with this start.
        self.secret = secrets.token_urlsafe(18)
        self._lock = threading.Lock()
        self._url = next(iter(listening.phone_urls()), None)
        self._moved = False
        self._phones: list[str] = []

    def notice(self, peer: str) -> None:
        """Called for every request, so it prints nothing and waits for nothing."""
        address = str(hosts.parse(peer) or peer)
        if address in self._phones or len(self._phones) >= _MOST_PHONES or is_this_computer(peer):
            return
        # A phone may be the first to find the new address.
        self.report()
        with self._lock:
            if address not in self._phones:
                self._phones.append(address)

    def report(self) -> Report:
        urls = self.listening.phone_urls()
        with self._lock:
            if urls and urls[0] != self._url:
                self._moved = self._url is not None
                self._url, self._phones = urls[0], []
            return Report(urls, list(self._phones), self._moved)


def is_this_computer(peer: str) -> bool:
    return hosts.is_this_device(peer) or str(hosts.parse(peer)) in network.own_addresses()
