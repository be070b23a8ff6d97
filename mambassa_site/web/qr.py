"""Addresses and QR codes that a phone in the room can follow."""

from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

from mambassa_site.web import hosts
from mambassa_site.web.languages import View

# Under this name in each request's META, ``serve`` puts a function that lists its addresses.
PHONE_URLS = "mambassa.phone_urls"
# LINE's scanner opens links in a browser with its own cookies and storage, unless they say this.
_LEAVE_LINE = "openExternalBrowser"


def reachable_url(request: HttpRequest, path: str) -> str:
    """The whole address of a path, as other devices must type it."""
    origin = _origin_for_phones(request)
    return origin + path if origin else request.build_absolute_uri(path)


def phones_can_reach(request: HttpRequest) -> bool:
    """False when links work on this machine only: it listens on loopback, or has no network."""
    return _origin_for_phones(request) is not None


def qr_svg(url: str) -> SafeString:
    """The code of ``outside_line(url)``."""
    code = segno.make(outside_line(url), error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr-code"))


def outside_line(url: str) -> str:
    """The same address, which LINE hands to the phone's usual browser."""
    parts = urlsplit(url)
    return parts._replace(query="&".join([*_own_parts(parts.query), f"{_LEAVE_LINE}=1"])).geturl()


def ignore_line_flag(get_response: View) -> View:
    """Remove LINE's parameter from the query, so that no view reads it or copies it to a link.

    This goes before anything that reads ``request.GET``, which is parsed once.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        query = request.META.get("QUERY_STRING", "")
        if _LEAVE_LINE in query:
            request.META["QUERY_STRING"] = "&".join(_own_parts(query))
        return get_response(request)

    return middleware


def _own_parts(query: str) -> list[str]:
    return [part for part in query.split("&") if part.partition("=")[0] not in ("", _LEAVE_LINE)]


def _origin_for_phones(request: HttpRequest) -> str | None:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if not hosts.is_this_device(split_domain_port(request.get_host())[0]):
        return f"{request.scheme}://{request.get_host()}"
    urls: list[str] = request.META.get(PHONE_URLS, list)()
    return next(iter(urls), None)
