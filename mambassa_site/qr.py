"""Addresses and QR codes that a phone in the room can follow."""

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

from mambassa_site import network
from mambassa_site.listening import Listening, last_listening

# ``serve`` puts its ``Listening`` in each request's META under this name.
LISTENING = "mambassa.listening"


def reachable_url(request: HttpRequest, path: str) -> str:
    """The whole address of a path, as other devices must type it."""
    origin = _origin_for_phones(request)
    return origin + path if origin else request.build_absolute_uri(path)


def phones_can_reach(request: HttpRequest) -> bool:
    """False when links work on this machine only: it listens on loopback, or has no network."""
    return _origin_for_phones(request) is not None


def site_url() -> str:
    """The site's address with no slash at its end, for commands that print links."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    listening = last_listening()
    return next(iter(listening.phone_urls()), listening.local_url())


def qr_svg(url: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr-code"))


def _origin_for_phones(request: HttpRequest) -> str | None:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if not network.is_this_device(split_domain_port(request.get_host())[0]):
        return f"{request.scheme}://{request.get_host()}"
    listening: Listening | None = request.META.get(LISTENING)
    return next(iter(listening.phone_urls()), None) if listening else None
