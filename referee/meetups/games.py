"""Opening and closing games at the physical tables, and taking people in and out of them."""

from collections.abc import Sequence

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
    fields = {"meetup": meetup, "number": number, "running": True}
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
    for table in latest_games(meetup):
        # A finished game gets the act too, in case an undo waits on its phone.
        store.add_act(table, End(), provisional=True)


def move(meetup: Meetup, person: Person, target: Table | None) -> None:
    """Move a person to a running game, or with no target away from all tables."""
    # Each seat reads its table afresh, as someone who was merged may have two at one.
    for seat in person.seats.filter(table__in=latest_games(meetup)).order_by("pk"):
        leave(seat, may_leave_two=target is None)
    if target:
        store.add_act(target, Join(seat_for(target, load_log(target).game, person)))


def leave(seat: Seat, may_leave_two: bool = True) -> str:
    """Take a seat's player out of the game. Return the entry's write id, if one was needed."""
    log = load_log(seat.table)
    if seat.player not in log.game.seats or seat.player in log.game.left:
        return ""
    if seat.leave_id and (log.game.over or seat.player not in log.game.playing):
        return ""
    if unplayed(log) and not may_leave_two:
        check_player_count(len(log.game.seats) - 1)
    # One who is out gets the entry too, in case a phone has taken that round back.
    return store.add_act(seat.table, Leave(seat.player), provisional=True)


def seat_for(table: Table, game: Game, person: Person) -> str:
    """The player that a person will be in a game: the same one again, if they have been in it."""
    seat = table.seats.filter(person=person).order_by("pk").first()
    if seat is None:
        taken = [*table.seats.values_list("player", flat=True), *game.renamed.values()]
        seat = table.seats.create(player=tell_apart([person.name], taken)[0], person=person)
    return seat.player


def latest_games(meetup: Meetup) -> QuerySet[Table]:
    """The running games, and those that no other has followed at their table."""
    return meetup.tables.filter(Q(running=True) | Q(rematch=None, withdrawn=False)).order_by("pk")
