"""Opening and closing games at the physical tables, and taking people in and out of them."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from referee.common.writes import Write
from referee.models import Meetup, Person, Seat, Table
from referee.tables import store
from referee.tables.journal import unplayed
from referee.tables.replays import load_log
from rules.engine import record
from rules.engine.events import End, Join, Leave
from rules.engine.game import Game, check_player_count, new_game
from rules.engine.log import replay
from rules.engine.names import tell_apart


def open_game(
    request: HttpRequest,
    write: Write,
    meetup: Meetup,
    number: int,
    people: Sequence[Person],
    dealer: Person | None = None,
) -> Table:
    """The next game at a physical table. Phones that followed the last one follow this one."""
    names = [person.name for person in people]
    game = new_game(names, (dealer or people[0]).name, record.read_rules(meetup.rules))
    # A game that was undone passes its key on too, as its card may have been scanned.
    newest, last = meetup.tables.filter(number=number).order_by("pk").last(), meetup.game_at(number)
    fields = {"meetup": meetup, "number": number, "running": True, "finish_at": meetup.finish_at}
    if newest:
        fields["key"] = newest.key
    purpose = f"table {number} of {meetup.slug} after {newest.slug if newest else 'none'}"
    table = store.open_table(request, write, replay(game, ()), purpose, **fields)
    Seat.objects.bulk_create(Seat(table=table, player=one.name, person=one) for one in people)
    if last and not last.rematch_id:
        last.rematch = table
        store.touch(last, "rematch")
    return table


def close_games(meetup: Meetup) -> None:
    """Running games end on time. Even an empty one is kept: its rounds may wait on a phone."""
    for table in _latest_games(meetup):
        # A finished game gets the act too, in case an undo waits on its phone.
        store.add_act(table, End(), provisional=True)


def wake_idle_tables(meetup: Meetup) -> None:
    """What a finished game offers next depends on who is free, so its phones must look again."""
    for table in _latest_games(meetup).filter(running=False):
        store.touch(table)


def move(meetup: Meetup, person: Person, target: Table | None) -> None:
    """To a running game, or with no target away from all tables."""
    take_out(meetup, person, may_leave_two=target is None)
    if target:
        _put_in(target, person)


def take_out(
    meetup: Meetup, person: Person, absent: bool = False, may_leave_two: bool = True
) -> None:
    """Out of the game that they are playing, if any. One who is ``absent`` gets no result in it."""
    # Each seat reads its table afresh, as someone who was merged may have two at one.
    for seat in person.seats.filter(table__in=_latest_games(meetup)).order_by("pk"):
        table, log = seat.table, load_log(seat.table)
        if seat.player not in log.game.seats or seat.player in log.game.left:
            continue
        if unplayed(log) and not may_leave_two:
            check_player_count(len(log.game.seats) - 1)
        if absent and table.running:
            table.seats.filter(pk=seat.pk).update(absent=True)
        # One who is out gets the act too, in case a phone has taken that round back.
        store.add_act(table, Leave(seat.player), provisional=True)


def set_finish(meetup: Meetup, moment: datetime | None) -> None:
    """The tables keep a copy, which their own pages show."""
    meetup.finish_at = moment
    meetup.save(update_fields=["finish_at"])
    for table in _latest_games(meetup):
        table.finish_at = moment
        store.touch(table, "finish_at")


def seat_for(table: Table, game: Game, person: Person) -> str:
    """The player that a person will be in a game: the same one again, if they have been in it."""
    seat = table.seats.filter(person=person).order_by("pk").first()
    if seat is None:
        taken = [*table.seats.values_list("player", flat=True), *game.renamed.values()]
        seat = table.seats.create(player=tell_apart([person.name], taken)[0], person=person)
    return seat.player


def _put_in(table: Table, person: Person) -> None:
    store.add_act(table, Join(seat_for(table, load_log(table).game, person)))


def _latest_games(meetup: Meetup) -> QuerySet[Table]:
    """The running games, and those that no other has followed at their table."""
    return meetup.tables.filter(Q(running=True) | Q(rematch=None, withdrawn=False)).order_by("pk")
