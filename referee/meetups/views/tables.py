"""Views for a meetup's numbered tables: a redirect to the current game, and QR cards to print."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from mambassa_site.web.qr import phones_can_reach, qr_svg, reachable_url
from referee.common.links import key_path, watch_path
from referee.common.lookup import changed_by, watched
from referee.models import Meetup


@require_safe
def current_game(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    meetup = watched(Meetup, slug)
    game = meetup.game_at(number)
    if game is None and not meetup.tables.filter(number=number).exists():
        raise Http404
    # A table whose only game was undone leads to the meetup.
    return redirect(game or meetup)


@never_cache
@require_safe
def cards(request: HttpRequest, slug: str) -> HttpResponse:
    meetup, watching = changed_by(request, Meetup, slug), "watch" in request.GET
    games = meetup.tables.filter(withdrawn=False).order_by("number", "pk")
    latest = {table.number: table for table in games}
    path = watch_path if watching else key_path
    links = [(table, reachable_url(request, path(table))) for table in latest.values()]
    context = {
        "meetup": meetup,
        "watching": watching,
        "reachable": phones_can_reach(request),
        "cards": [(table, link, qr_svg(link)) for table, link in links],
    }
    return render(request, "meetups/cards.html", context)
