"""The site, with a few views that fail in each way that the guards must explain."""

from django.conf.urls.i18n import i18n_patterns
from django.db import OperationalError
from django.http import HttpResponse
from django.urls import path

from mambassa_site import urls
from mambassa_site.urls import handler400, handler403, handler404, handler500  # noqa: F401


def count(request):
    return HttpResponse(str(len(request.GET) + len(request.POST) + len(request.FILES)))


def full_disk(request):
    raise OperationalError("database or disk is full")


def bug(request, key):
    raise ZeroDivisionError


def remember(request):
    request.session["count"] = request.session.get("count", 0) + 1
    return HttpResponse(str(request.session["count"]))


def peer(request):
    return HttpResponse(f"{request.scheme} {request.META['REMOTE_ADDR']}")


urlpatterns = [
    *urls.urlpatterns,
    path("peer", peer),
    path("bug/<key>/", bug),
    *i18n_patterns(
        path("count/", count),
        path("full/", full_disk),
        path("remember/", remember),
        path("bug/<key>/", bug),
    ),
]
