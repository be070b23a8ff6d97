"""The tables and meetups that a device has a right to."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext as _

from referee.models import Meetup, Table
from referee.rights import WATCHED, held
from referee.tables.replays import load_game
from referee.tables.wording import round_title
from rules.wording.cards import listed
from rules.wording.payments import next_line

_LISTED = 100


@dataclass(frozen=True)
class Known:
    thing: Table | Meetup
    title: str
    state: str
    updated: datetime
    watching: bool = False


def known_to(request: HttpRequest) -> list[Known]:
    keys = held(request)
    return recent(Q(key__in=keys) | Q(slug__in=held(request, WATCHED)), _LISTED, keys)


def recent(which: Q, limit: int, keys: list[str]) -> list[Known]:
    """Newest first."""
    found = [
        Known(thing, *_describe(thing), thing.updated, watching=thing.key not in keys)
        for model in (Meetup, Table)
        for thing in model.objects.filter(which).order_by("-updated")[:limit]
    ]
    return sorted(found, key=lambda known: known.updated, reverse=True)


def meetup_title(meetup: Meetup) -> str:
    return meetup.name or _("Meetup")


def _describe(thing: Table | Meetup) -> tuple[str, str]:
    if isinstance(thing, Meetup):
        return meetup_title(thing), _("Meetup of %(count)d") % {"count": len(thing.people)}
    game = load_game(thing)
    state = next_line(game, game.name).text if game.over else round_title(game.rounds + 1)
    return listed(map(game.name, game.seats)), state
