"""The referee's first page, with the tables and meetups that this device knows, and its totals."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from mambassa_site.web.requests import HtmxRequest
from referee.common.rights import held
from referee.models import Table
from referee.recent import recent_for
from referee.tables.tonight import games_of
from referee.tables.views import pocket
from referee.tables.views.start import start_table
from rules.web.edition import in_pocket


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HtmxRequest) -> HttpResponse:
    if in_pocket():
        return pocket.referee(request)
    known = [] if request.htmx else recent_for(request)
    companies = [one.players for one in known if not one.watching]
    return start_table(request, {"known": known, "companies": companies})


@require_safe
def all_games(request: HttpRequest) -> HttpResponse:
    games = games_of(Table.objects.filter(meetup=None, key__in=held(request)))
    return render(request, "tables/games.html", {"games": games})
