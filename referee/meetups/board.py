"""Renders the tables and standings of a meetup's page, cached until the meetup next changes."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from threading import Lock

from django.dispatch import receiver
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from mambassa_site.web.phrases import mark_phrases
from referee.common.forgetting import names_deleted
from referee.meetups.evening import Evening
from referee.meetups.podium import podium, score_legend
from referee.meetups.standings import Standing, by_points, standings
from referee.models import Meetup, Table
from referee.tables.replays import load_log
from referee.tables.wording import round_title
from rules.web.seats import seats_at

# Hundreds of polls find the same change together. One draws it, and the rest wait for that.
_drawing = Lock()


class Audience(StrEnum):
    GUEST = "guest"
    ORGANISER = "organiser"
    SCREEN = "screen"


@dataclass(frozen=True)
class Room:
    """The tables and who is free. ``evening`` has read its people and running games already."""

    evening: Evening
    heading: SafeString
    html: SafeString
    poll_url: str
    me_url: str


@dataclass(frozen=True)
class Results:
    """The standings; and by identity, each guest's rank."""

    html: SafeString
    ranks: dict[str, int]


def room(slug: str, board_version: str, audience: Audience) -> Room:
    with _drawing:
        return _room(slug, board_version, audience is Audience.ORGANISER, get_language())


def results(slug: str, results_version: str, audience: Audience) -> Results:
    with _drawing:
        return _results(slug, results_version, audience is Audience.SCREEN, get_language())


@lru_cache(maxsize=16)
def _evening(slug: str, board_version: str) -> Evening:
    return Evening(get_object_or_404(Meetup, slug=slug))


@lru_cache(maxsize=48)
def _room(slug: str, board_version: str, organiser: bool, language: str) -> Room:
    evening = _evening(slug, board_version)
    meetup, tables = evening.meetup, [meetup_game.table for meetup_game in evening.running]
    context = {
        "meetup": meetup,
        "title": mark_safe(mark_phrases(escape(meetup.title))),
        "organiser": organiser,
        "tiles": [_tile(t, t.revision, t.updated, slug, organiser, language) for t in tables],
        "free": evening.free,
        "undecided": evening.undecided,
    }
    heading = render_to_string("meetups/_room.html#heading", context)
    html = render_to_string("meetups/_room.html", context)
    return Room(evening, heading, html, meetup.url("poll"), meetup.url("me"))


@lru_cache(maxsize=512)
def _tile(
    table: Table, revision: int, updated: datetime, slug: str, organiser: bool, language: str
) -> SafeString:
    game = load_log(table).game
    context = {
        "table": table,
        "slug": slug,
        "organiser": organiser,
        "round": round_title(game.rounds + 1) if game.rounds else "",
        "seats": seats_at(game, game.name).values(),
    }
    return render_to_string("meetups/_tile.html", context)


@lru_cache(maxsize=8)
def _standings(slug: str, results_version: str) -> tuple[Meetup, list[Standing]]:
    meetup = get_object_or_404(Meetup, slug=slug)
    return meetup, standings(Evening(meetup))


@lru_cache(maxsize=32)
def _results(slug: str, results_version: str, projected: bool, language: str) -> Results:
    meetup, rows = _standings(slug, results_version)
    context = {
        "standings": rows,
        "points": by_points(meetup),
        "podium": podium(meetup, rows) if meetup.ended else None,
        "legend": score_legend(by_points(meetup)),
        "projected": projected,
    }
    ranks = {row.person.identity: row.rank for row in rows}
    return Results(render_to_string("meetups/_results.html", context), ranks)


@receiver(names_deleted)
def _forget(**kwargs: object) -> None:
    for remembered in (_evening, _room, _tile, _standings, _results):
        remembered.cache_clear()
