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
from rules.engine.events import End, Join, Leave, Round
from rules.engine.game import Game, check_player_count, new_game
from rules.engine.log import Log, replay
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
    last = meetup.tables.filter(number=number).order_by("pk").last()
    fields = {"meetup": meetup, "number": number, "running": True}
    if last:
        fields["key"] = last.key
    purpose = f"table {number} of {meetup.slug} after {last.slug if last else 'none'}"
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
    for table in meetup.tables.filter(running=False, rematch=None).order_by("pk"):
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
    seats = person.seats.filter(table__in=_latest_games(meetup)).select_related("table")
    for seat in seats.order_by("pk"):
        table, log = seat.table, load_log(seat.table)
        if seat.player not in log.game.seats or seat.player in log.game.left:
            continue
        if unplayed(log) and not may_leave_two:
            check_player_count(len(log.game.seats) - 1)
        # One who is out gets the act too, in case a phone has taken that round back.
        store.add_act(table, Leave(seat.player), provisional=True)
        if absent and table.running:
            table.seats.filter(pk=seat.pk).update(absent=True)


def strike_empty_seats(person: Person) -> None:
    """No result in the finished games that show no sign of them. A slip of the organiser's
    finger must not cost someone the games that they played."""
    for seat in person.seats.filter(table__running=False).select_related("table"):
        if not _was_seen(seat.player, load_log(seat.table)):
            seat.absent = True
            seat.save(update_fields=["absent"])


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
    return meetup.tables.filter(Q(running=True) | Q(rematch=None)).order_by("pk")


def _was_seen(player: str, log: Log) -> bool:
    game = log.game
    if player in game.ranked or (player in game.playing and not game.timed_out):
        return True
    rounds = [step.event for step in log.steps if isinstance(step.event, Round)]
    return any(player in _named_in(one) for one in rounds)


def _named_in(entered: Round) -> set[str]:
    declarers = filter(None, (entered.mambassa, entered.quarantuna))
    return {*entered.hands, *(entered.losers or ()), *declarers}
