"""The tables and meetups that a device has a right to."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from referee.common.rights import WATCHED, held
from referee.models import Meetup, Table
from referee.tables.replays import load_game
from referee.tables.tonight import EVENING
from referee.tables.wording import round_title
from rules.wording.cards import listed
from rules.wording.payments import next_line

_LISTED = 100


@dataclass(frozen=True)
class Recent:
    thing: Table | Meetup
    title: str
    state: str
    players: list[str]
    running: bool
    updated: datetime
    watching: bool = False

    @property
    def age(self) -> str:
        # Also for a time in the future, after the clock was set back.
        if timezone.now() - self.updated < timedelta(minutes=1):
            return _("just now")
        return _("%(time)s ago") % {"time": timesince(self.updated, depth=1)}


def recent_for(request: HttpRequest) -> list[Recent]:
    keys = held(request)
    return recent(Q(key__in=keys) | Q(slug__in=held(request, WATCHED)), _LISTED, keys)


def game_in_progress(request: HttpRequest) -> Recent | None:
    """The latest unfinished game that this device has refereed tonight."""
    keys = held(request)
    tonight = recent(Q(key__in=keys, updated__gte=timezone.now() - EVENING), _LISTED, keys)
    return next((one for one in tonight if one.running), None)


def recent(which: Q, limit: int, keys: list[str]) -> list[Recent]:
    """Newest first. Of the games at one table of a meetup, only the latest."""
    tables = Table.objects.filter(withdrawn=False).exclude(
        meetup__isnull=False, rematch__isnull=False
    )
    found = [
        Recent(thing, *_describe(thing), thing.updated, watching=thing.key not in keys)
        for things in (Meetup.objects.all(), tables)
        for thing in things.filter(which).order_by("-updated")[:limit]
    ]
    return sorted(found, key=lambda one: one.updated, reverse=True)


def _describe(thing: Table | Meetup) -> tuple[str, str, list[str], bool]:
    if isinstance(thing, Meetup):
        return (
            f"{thing.title} · {thing.caption}",
            _("Meetup of %(count)d") % {"count": thing.headcount},
            [],
            False,
        )
    game = load_game(thing)
    state = next_line(game, game.name).text if game.over else round_title(game.rounds + 1)
    players = list(map(game.name, game.seats))
    return listed(players), state, players, not game.over
