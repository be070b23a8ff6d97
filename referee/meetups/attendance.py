"""Who is here, and which seats they really sat in.

Two facts are stored: ``Person.attendance`` and ``Seat.empty``. A seat gives a result unless it was
empty or its person never came. ``update_games`` makes the running games follow the two facts.
"""

from itertools import dropwhile

from referee.meetups import games
from referee.meetups.evening import Evening, read_games
from referee.models import Attendance, Person, Seat, Table
from referee.tables import store
from referee.tables.replays import load_timeline
from rules.engine.events import Leave


def set_attendance(person: Person, attendance: Attendance) -> None:
    person.attendance = attendance
    person.save(update_fields=["attendance"])
    update_games(person)


def mark_arrived(person: Person) -> None:
    """Store that the person has just walked in. The caller seats them, or updates their games."""
    mark_unused_seats(person)
    person.attendance = Attendance.HERE
    person.save(update_fields=["attendance"])


def mark_unused_seats(person: Person) -> None:
    """Mark the seats of someone who never came as empty, before that attendance is replaced."""
    if person.never_came:
        person.seats.update(empty=True)


def update_games(person: Person) -> None:
    """Take the person out of the seats that they are not in, and give back one that they are in."""
    seats = person.seats.filter(table__in=games.latest_games(person.meetup)).order_by("-pk")
    for seat in seats.all():
        if seat.empty or person.away:
            seat.leave_id = games.leave(seat) or seat.leave_id
            seat.save(update_fields=["leave_id"])
    if not person.away:
        for seat in seats.filter(empty=False).exclude(leave_id=""):
            if _can_return(person, seat):
                cancel_leave(seat)


def cancel_leave(seat: Seat) -> None:
    """Withdraw the entry that took this seat's player out of the game."""
    store.withdraw(seat.table, [seat.leave_id])
    seat.leave_id = ""
    seat.save(update_fields=["leave_id"])


def _can_return(person: Person, seat: Seat) -> bool:
    """Say whether nothing was played since the person left, and the game's players are free."""
    rows = [row for row in load_timeline(seat.table).rows if not row.withdrawn]
    since = list(dropwhile(lambda row: row.write_id != seat.leave_id, rows))
    if not all(row.is_act and isinstance(row.event, Leave) for row in since):
        return False
    (meetup_game,) = read_games(Table.objects.filter(pk=seat.table_id))
    game, busy = meetup_game.game, Evening(person.meetup).busy
    # If leaving ended the game, coming back puts its winner back in it too.
    resuming = [meetup_game.people.get(player) for player in game.playing if game.over]
    return not any(one in busy for one in (person.pk, *resuming))
