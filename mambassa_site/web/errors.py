"""Error pages, in the visitor's language."""

import sys

from django import db
from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core import exceptions
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from mambassa_site.web.languages import View

# Decoding %23 takes some 45 times its size in memory, so anything larger is sent as multipart.
MAX_URLENCODED_BYTES = 1024**2


def problem(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    response = render(request, "site/problem.html", {"title": title, "text": text}, status=status)
    add_never_cache_headers(response)
    response["X-Robots-Tag"] = "noindex"
    return response


def explain_refusals(get_response: View) -> View:
    """Refuse a large request unread, and give Django's blank 405 a page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH")
        if length and str(length).isdecimal() and int(length) > _size_limit(request):
            return _too_large(request)
        response = get_response(request)
        if response.status_code == 405 and not response.content:
            return _wrong_method(request, response["Allow"])
        return response

    return middleware


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    match exception:
        case exceptions.RequestDataTooBig():
            return _too_large(request)
        case exceptions.TooManyFieldsSent() | exceptions.TooManyFilesSent():
            text = _("The request has too many fields. Nothing was changed. Go back and send less.")
            return problem(request, 413, _("That is too large"), text)
        # This is how Django reports a session that the database would not write.
        case SessionInterrupted():
            return _no_database(request)
        case exceptions.DisallowedHost():
            text = _("This site does not answer under that name. Check the address.")
        case _:
            text = _("The request was damaged on its way. Go back and try again.")
    return problem(request, 400, _("That could not be read"), text)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = str(exception) or _("This phone does not have the right to do that.")
    return problem(request, 403, _("Not allowed from this phone"), text)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = _("Nothing was changed. Allow cookies for this site, go back, reload and try again.")
    return problem(request, 403, _("The form has expired"), text)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = _("The address may be cut short or mistyped, or what was here has been deleted.")
    return problem(request, 404, _("There is no such page"), text)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), db.Error):
        return _no_database(request)
    text = _("The fault is ours. Everything that was saved before is safe. Go back and try again.")
    return problem(request, 500, _("Something went wrong"), text)


def _size_limit(request: HttpRequest) -> int:
    if request.content_type == "application/x-www-form-urlencoded":
        return MAX_URLENCODED_BYTES
    return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def _too_large(request: HttpRequest) -> HttpResponse:
    text = _(
        "The limit is %(size)d MB. Nothing was changed. Go back and check what you are sending."
    )
    size = _size_limit(request) // 1024**2
    return problem(request, 413, _("That is too large"), text % {"size": size})


def _wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    text = _("Nothing was changed. Go back and use the buttons on the page.")
    response = problem(request, 405, _("This address cannot be opened that way"), text)
    response["Allow"] = allowed
    return response


def _no_database(request: HttpRequest) -> HttpResponse:
    if request.method in ("GET", "HEAD"):
        title = _("The database is not answering")
        text = _("Everything that was saved before is safe. Try again in a moment.")
    else:
        title = _("Not saved")
        text = _(
            "The server could not save that: its disk may be full, or its database down. "
            "Everything that was saved before is safe. Go back and try again."
        )
    response = problem(request, 503, title, text)
    response["Retry-After"] = "5"
    return response
