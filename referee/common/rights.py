"""Decides what a device may change, from the keys in its cookie. There are no accounts."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from mambassa_site.web.cookies import set_lasting_cookie
from referee.models import Meetup, Table

SECRET = "[a-z2-7]{24}"
KEYS = "mambassa_keys"
WATCHED = "mambassa_watched"
# A cookie holds about 4 KB.
_ROOM = {KEYS: 120, WATCHED: 10}

_P = ParamSpec("_P")
_Request = TypeVar("_Request", bound=HttpRequest)


def held(request: HttpRequest, cookie: str = KEYS) -> list[str]:
    """Newest first."""
    return re.findall(SECRET, request.COOKIES.get(cookie, ""))[: _ROOM[cookie]]


def remember(
    request: HttpRequest, response: HttpResponse, secret: str, cookie: str = KEYS
) -> HttpResponse:
    secrets = list(dict.fromkeys([secret, *held(request, cookie)]))
    set_lasting_cookie(request, response, cookie, ".".join(secrets[: _ROOM[cookie]]))
    return response


def may_change(request: HttpRequest, thing: Table | Meetup) -> bool:
    """An organiser's right includes the meetup's tables."""
    if thing.key in held(request):
        return True
    meetup = thing.meetup if isinstance(thing, Table) else None
    return meetup is not None and meetup.key in held(request)


def private(
    view: Callable[Concatenate[_Request, _P], HttpResponse],
) -> Callable[Concatenate[_Request, _P], HttpResponse]:
    """Keep a page out of search engines and shared caches."""

    @wraps(view)
    def guarded(request: _Request, /, *args: _P.args, **kwargs: _P.kwargs) -> HttpResponse:
        try:
            response = view(request, *args, **kwargs)
        except Http404:
            response = _gone(request)
        except ObjectDoesNotExist:
            # A row was deleted during this request. A 404 says that the table or meetup in the
            # address is not here, so it is given only if that is what was deleted.
            if "slug" not in kwargs or not unknown_slugs({str(kwargs["slug"])}):
                raise
            response = _gone(request)
        # Not no-store: going back must bring a table up again without a network.
        response.headers.setdefault("Cache-Control", "private, no-cache")
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return guarded


def unknown_slugs(slugs: set[str]) -> set[str]:
    """Those of these slugs that no table or meetup has."""
    for model in (Table, Meetup):
        slugs = slugs - set(model.objects.filter(slug__in=slugs).values_list("slug", flat=True))
    return slugs


def _gone(request: HttpRequest) -> HttpResponse:
    """The usual page, with the script that makes a phone forget what was deleted."""
    text = _("The address may be cut short or mistyped, or what was here has been deleted.")
    context = {"title": _("There is no such page"), "text": text}
    response = render(request, "referee/gone.html", context, status=404)
    add_never_cache_headers(response)
    return response
