"""What a meetup adds to its tables' state, so that their phones know what the organiser did."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext as _

from referee.common.rights import may_change
from referee.meetups import guests
from referee.meetups.evening import Evening, read_games
from referee.models import Meetup, Table
from referee.tables.replays import load_log


def table_state(request: HttpRequest, table: Table) -> dict[str, Any]:
    """The fields of a ServerState that only a meetup's table has: see ``table/machine.js``."""
    assert table.meetup
    meetup, game = table.meetup, load_log(table).game
    unplayed = [] if game.rounds else read_games(Table.objects.filter(pk=table.pk))
    current = not (table.rematch_id or table.withdrawn or meetup.ended)
    notices = [_seating_undone(table), _guest_moved(request, meetup, table)] if current else []
    return {
        "timeFixed": bool(meetup.finish_at),
        "wentHome": [player for one in unplayed for player in one.went_home],
        "notices": [notice for notice in notices if notice],
    }


def _seating_undone(table: Table) -> dict[str, str] | None:
    """Say why the phone is back in this game, until the table next enters something."""
    later = Table.objects.filter(meetup=table.meetup_id, number=table.number, pk__gt=table.pk)
    undone = later.filter(undecided=True).order_by("updated").last()
    if undone is None or table.writes.filter(at__gt=undone.updated).exists():
        return None
    text = _(
        "The organiser has undone the new seating, so this table is back in its earlier game."
        " Anything recorded in the new one is kept, and the organiser decides whether it counts."
    )
    return {"text": text, "url": ""}


def _guest_moved(request: HttpRequest, meetup: Meetup, table: Table) -> dict[str, str] | None:
    """Tell a guest who sat at this table, in this game or the last, where they are now."""
    evening, game = Evening(meetup), load_log(table).game
    # Once a referee has recorded a round, the screen is needed for the game.
    if game.rounds and may_change(request, table):
        return None
    person = guests.picked_person(request, evening)
    if person is None or not person.seats.filter(Q(table=table) | Q(table__rematch=table)).exists():
        return None
    # Someone who is out of the game still has their seat, until they are given another.
    seated = person.seats.filter(table=table, player__in={*game.seats} - game.left).exists()
    if seated and evening.table_of(person) in (None, table):
        return None
    now = guests.whereabouts(request, evening, {})
    return {"text": f"{now.name} · {now.text}", "url": now.url} if now else None
