"""Keeps the language of the last page in a cookie, and makes the language switch's link."""

import inspect
from collections.abc import Callable
from pathlib import PurePosixPath

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils.encoding import escape_uri_path
from django.utils.translation import get_language

from mambassa_site.web.cookies import set_lasting_cookie
from mambassa_site.web.requests import HtmxRequest

View = Callable[[HttpRequest], HttpResponse]


def remember_language(get_response: View) -> Callable[[HtmxRequest], HttpResponse]:
    def middleware(request: HtmxRequest) -> HttpResponse:
        response = get_response(request)
        # A page's scripts and manifest are in its language too, and are no choice of the reader's.
        is_page = response.get("Content-Type", "").startswith("text/html")
        if response.status_code != 200 or not is_page:
            return response
        language = get_language()
        if (
            request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME) != language
            and request.path.startswith(f"/{language}/")
            # A poll from another tab must not change the language.
            and not request.htmx
            and not _is_sent_link(request)
        ):
            set_lasting_cookie(request, response, settings.LANGUAGE_COOKIE_NAME, language)
        return response

    return middleware


def _is_sent_link(request: HttpRequest) -> bool:
    """Say whether an address with a query, such as a verdict's, was opened from outside the site.

    Its language is the sender's, and says nothing about this device's.
    """
    from_here = request.headers.get("Referer", "").split("/")[2:3] == [request.get_host()]
    return bool(request.GET) and not from_here


def address_in(language: str, request: HttpRequest) -> str:
    """This page in another language. For a POST-only address, the nearest page above it."""
    address = request.get_full_path()
    if request.method not in ("GET", "HEAD") and not _can_be_opened(request.path_info):
        above = (f"{str(path).rstrip('/')}/" for path in PurePosixPath(request.path_info).parents)
        address = escape_uri_path(next(filter(_can_be_opened, above), "/"))
    address = address.removeprefix(f"/{get_language()}/")
    return f"/{language}/{address.removeprefix('/')}"


def _can_be_opened(path: str) -> bool:
    try:
        view: Callable[..., object] | None = resolve(path).func
    except Resolver404:
        return False
    # Django's require_POST keeps its methods only in the function that it wraps round a view.
    while inspect.isfunction(view):
        if "GET" not in inspect.getclosurevars(view).nonlocals.get("request_method_list", ["GET"]):
            return False
        view = getattr(view, "__wrapped__", None)
    return True
