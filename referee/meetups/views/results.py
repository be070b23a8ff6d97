"""Results to take home: a message, a picture, spreadsheets and the season's table."""

from collections.abc import Callable
from typing import Any

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from referee.common.downloads import spreadsheet
from referee.common.lookup import watched
from referee.meetups.evening import Evening, evenings_of
from referee.meetups.podium import chat_text, score_legend, score_text
from referee.meetups.standings import Standing, by_points, season_standings, standings
from referee.models import Meetup

# The phone draws the picture, as it has the fonts, and shows it as an image that can be saved.
_with_drawn_images: Callable[..., Any] = csp_update({"img-src": ["'self'", "data:"]})


@_with_drawn_images
@require_safe
def to_post(request: HttpRequest, slug: str) -> HttpResponse:
    meetup = watched(Meetup, slug)
    rows = standings(Evening(meetup))
    picture = {
        "brand": _("Mambassa"),
        "title": meetup.title,
        "date": date_format(meetup.date),
        "note": score_legend(by_points(meetup)),
        "rows": [{"rank": r.rank, "name": r.name, "score": score_text(meetup, r)} for r in rows],
    }
    context = {"meetup": meetup, "text": chat_text(meetup, rows), "picture": picture}
    return render(request, "meetups/result.html", context)


@require_safe
def standings_file(request: HttpRequest, slug: str) -> HttpResponse:
    meetup = watched(Meetup, slug)
    return spreadsheet(meetup, "standings", [_head(), *map(_row, standings(Evening(meetup)))])


@require_safe
def season(request: HttpRequest, slug: str) -> HttpResponse:
    meetup = watched(Meetup, slug)
    meetups = _season_of(meetup)
    rows = season_standings(evenings_of(meetups))
    context = {
        "meetup": meetup,
        "meetups": meetups[::-1],
        "standings": rows,
        "legend": score_legend(True),
    }
    return render(request, "meetups/season.html", context)


@require_safe
def season_file(request: HttpRequest, slug: str) -> HttpResponse:
    meetup = watched(Meetup, slug)
    rows = [[*_row(r), r.evenings] for r in season_standings(evenings_of(_season_of(meetup)))]
    return spreadsheet(meetup, "season", [[*_head(), _("Meetups")], *rows])


def _season_of(meetup: Meetup) -> list[Meetup]:
    return list(Meetup.objects.filter(season=meetup.season).order_by("pk"))


def _head() -> list[str]:
    columns = [_("Place"), _("Name"), _("Games"), _("Wins"), _("Average place")]
    return [*columns, pgettext("standings", "Points"), _("Opponents below"), _("Opponents above")]


def _row(one: Standing) -> list[object]:
    columns = [one.rank, one.name, one.games, one.wins, round(one.average, 2)]
    return [*columns, one.points, one.below, one.above]
