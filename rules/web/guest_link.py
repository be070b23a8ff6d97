"""The address and QR code with which a host hands the site to guests."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from mambassa_site.web.qr import phones_can_reach, qr_svg, reachable_url
from rules.engine.options import MEETUP, Rules
from rules.web.edition import in_pocket


class GuestLink(NamedTuple):
    """``path`` names no language, so that each phone opens the site in its own.

    ``url`` is empty where only the browser knows it, and ``guest-link.js`` then draws the code.
    """

    path: str
    url: str = ""
    unreachable: bool = False

    @property
    def qr(self) -> str:
        return qr_svg(self.url)

    @property
    def short_url(self) -> str:
        return self.url.partition("?")[0].partition("://")[2]


def link_to_site(request: HttpRequest, rules: Rules) -> GuestLink:
    """Return a link to the home page, or to the start if the home page would teach other rules."""
    usual = (rules.preset, rules.pack) == (MEETUP.preset, MEETUP.pack)
    path = "" if usual else _start_path(rules)
    if in_pocket():
        return GuestLink(path)
    if phones_can_reach(request):
        return GuestLink(path, reachable_url(request, f"/{path}"))
    return _lasting_link(request, path)


def link_to_print(request: HttpRequest, rules: Rules) -> GuestLink:
    """Return a link to the start. Paper outlasts a laptop's server, so it prefers the pocket's."""
    return _lasting_link(request, _start_path(rules))


def _lasting_link(request: HttpRequest, path: str) -> GuestLink:
    if settings.POCKET_URL:
        return GuestLink(path, f"{settings.POCKET_URL}{path}")
    if in_pocket():
        return GuestLink(path)
    return GuestLink(path, reachable_url(request, f"/{path}"), not phones_can_reach(request))


def _start_path(rules: Rules) -> str:
    path = reverse("learn:start").removeprefix(reverse("home"))
    return f"{path}?{urlencode({'rules': rules.preset, 'pack': rules.pack})}"
