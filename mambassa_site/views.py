"""The home page, and the addresses that machines read."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from referee.common.rights import held
from referee.example_round import example_rows
from referee.meetups.running import running_meetups
from referee.recent import game_in_progress


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    context = {
        "meetups": running_meetups(request),
        "example": example_rows(),
        "game": game_in_progress(request),
        "referees": bool(held(request)),
    }
    return render(request, "site/home.html", context)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            # SQLite answers a bare SELECT 1 without looking at its file.
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return HttpResponse("no database", status=503, content_type="text/plain")
    return HttpResponse("ok", content_type="text/plain")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Queries are endless (every hand, every drill). Private pages are not listed: a crawler that
    # may not fetch one never sees its noindex, and could still list its address.
    return HttpResponse("User-agent: *\nDisallow: /*?\n", content_type="text/plain")
