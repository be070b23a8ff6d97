"""Error pages, in the visitor's language."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _


def problem(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    return render(request, "site/problem.html", {"title": title, "text": text}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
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
    text = _("The fault is ours. Everything that was saved before is safe. Go back and try again.")
    return problem(request, 500, _("Something went wrong"), text)
