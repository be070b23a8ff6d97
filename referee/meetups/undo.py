"""Undo for whatever the organiser does.

No act has an inverse of its own. The rows that an act may change are read before and after it,
and the old values of those that differ are kept with its receipt. What it added to the tables'
journals is withdrawn, what it withdrew is restored, and the games that it opened are ended and
hidden. No game is deleted, since its rounds may still be waiting on a phone.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import groupby
from typing import Any, TypedDict

from django.db import IntegrityError, transaction
from django.db.models import Max, Model, Q, QuerySet
from django.utils.translation import gettext as _

from referee.common.writes import Declined
from referee.meetups import people
from referee.meetups.evening import Evening, read_games
from referee.models import Meetup, MeetupWrite, Person, Seat, Table, TableEntry
from referee.tables import store
from referee.tables.journal import Impossible
from rules.engine.events import End
from rules.engine.refusal import Refusal

_Fields = dict[str, Any]
_Rows = dict[str, dict[int, _Fields]]

# A field that an act can change must be named here. Labels follow from people's names.
_FIELDS: dict[type[Model], tuple[str, ...]] = {
    Meetup: ("name", "date", "table_count", "ended", "ended_at", "finish_at"),
    Person: ("meetup_id", "name", "identity", "attendance", "stays_at"),
    Seat: ("person_id", "empty", "leave_id"),
    Table: ("counts", "undecided", "rematch_id"),
}


class Inverse(TypedDict):
    """What takes an act back, as JSON. Rows are given by their ids."""

    old: dict[str, list[tuple[int, _Fields]]]
    deleted_people: list[tuple[int, _Fields]]
    new_people: list[int]
    new_tables: list[int]
    entries: list[tuple[int, str]]
    identities: list[str]


class Recorder:
    """Make one before an act. ``identities`` are the people whom it changes all season."""

    def __init__(self, meetup: Meetup, identities: Collection[str]) -> None:
        self.meetup, self.identities = meetup, list(identities)
        named = Person.objects.filter(meetup__season=meetup.season, identity__in=identities)
        self.people = Q(meetup=meetup) | Q(pk__in=list(named.values_list("pk", flat=True)))
        self.last_entry = TableEntry.objects.aggregate(last=Max("pk"))["last"] or 0
        self.before = self._read()

    def inverse(self) -> Inverse | None:
        """Return what would take back every change since, or None if there is none."""
        before, after = self.before, self._read()
        added = TableEntry.objects.filter(pk__gt=self.last_entry).order_by("pk")
        ours = added.filter(table__meetup__season=self.meetup.season)
        entries = list(ours.values_list("table", "write_id"))
        if before == after and not entries:
            return None
        return Inverse(
            old={kind: _differences(rows, after[kind]) for kind, rows in before.items()},
            deleted_people=[
                row for row in before["Person"].items() if row[0] not in after["Person"]
            ],
            new_people=sorted(after["Person"].keys() - before["Person"].keys()),
            new_tables=sorted(after["Table"].keys() - before["Table"].keys()),
            entries=entries,
            identities=self.identities,
        )

    def _read(self) -> _Rows:
        persons = Person.objects.filter(self.people)
        # A seat may pass to another row of the same meetup, so it is found by its person.
        seats = Seat.objects.filter(person__in=persons)
        found: list[QuerySet[Any]] = [Meetup.objects.filter(pk=self.meetup.pk), persons, seats]
        return {
            rows.model.__name__: {
                row.pop("pk"): row for row in rows.values("pk", *_FIELDS[rows.model])
            }
            for rows in (*found, self.meetup.tables.all())
        }


def last_act(meetup: Meetup) -> MeetupWrite | None:
    """The act that Undo would take back. After that comes the one before it."""
    return meetup.writes.filter(undo__isnull=False).order_by("revision").last()


def obstacle(act: MeetupWrite) -> str:
    """Why an act can no longer be undone, or nothing."""
    opened = read_games(Table.objects.filter(pk__in=act.undo["new_tables"]).order_by("number"))
    if begun := next((meetup_game.table for meetup_game in opened if meetup_game.played), None):
        text = _("This can no longer be undone: table %(number)d has begun its new game.")
        return text % {"number": begun.number}
    return ""


def take_back(meetup: Meetup, act: MeetupWrite) -> None:
    """The caller holds the season's lock, and rolls back if this raises ``Declined``."""
    if reason := obstacle(act):
        raise Declined(reason)
    inverse: Inverse = act.undo
    # A merge may have changed a game at another meetup of the season.
    seats = Seat.objects.filter(pk__in=[pk for pk, _old in inverse["old"]["Seat"]])
    meetups = {meetup, *Meetup.objects.filter(tables__seats__in=seats)}
    # Version 1.0.0 let someone who was ticked as away play on. That is no fault of this Undo.
    misplaced = _misplaced(meetups)
    try:
        with transaction.atomic():
            _close_new_tables(inverse["new_tables"])
            _restore_rows(inverse)
            # The last first: someone who was moved leaves the new table, then returns to the old.
            for table_id, entries in groupby(reversed(inverse["entries"]), lambda one: one[0]):
                store.withdraw(Table.objects.get(pk=table_id), [one[1] for one in entries])
            for seat in seats.exclude(leave_id=""):
                store.restore(seat.table, seat.leave_id)
            meetup.refresh_from_db()
            _dismiss(meetup, inverse["new_people"])
            if _misplaced(meetups) - misplaced:
                raise Declined
    except (Declined, Impossible, Refusal, IntegrityError) as error:
        raise Declined(
            _("This can no longer be undone, because of what has been entered since.")
        ) from error
    MeetupWrite.objects.filter(pk=act.pk).update(undo=None)


def _differences(
    before: dict[int, _Fields], after: dict[int, _Fields]
) -> list[tuple[int, _Fields]]:
    return [
        (pk, {field: value for field, value in old.items() if value != after[pk][field]})
        for pk, old in before.items()
        if after.get(pk, old) != old
    ]


def _close_new_tables(ids: list[int]) -> None:
    for table in Table.objects.filter(pk__in=ids).order_by("pk"):
        store.add_act(table, End(), provisional=True)
        table.withdrawn, table.counts, table.undecided = True, False, True
        store.touch(table, "withdrawn", "counts", "undecided")


def _restore_rows(inverse: Inverse) -> None:
    Person.objects.bulk_create(Person(pk=pk, **fields) for pk, fields in inverse["deleted_people"])
    for model in _FIELDS:
        alike = defaultdict(list)
        for pk, fields in inverse["old"][model.__name__]:
            alike[tuple(fields.items())].append(pk)
        for values, ids in alike.items():
            model._default_manager.filter(pk__in=ids).update(**dict(values))
    for table in Table.objects.filter(pk__in=[pk for pk, _old in inverse["old"]["Table"]]):
        store.touch(table)
    people.relabel(Person.objects.filter(identity__in=inverse["identities"]))


def _dismiss(meetup: Meetup, ids: list[int]) -> None:
    """Delete the people whom the act added. Refuse if a table has seated one of them since."""
    if any(set(ids).intersection(s.people.values()) for s in Evening(meetup).games):
        raise Declined
    for person in Person.objects.filter(pk__in=ids):
        people.erase_person(person)


def _misplaced(meetups: Iterable[Meetup]) -> set[Person | Table]:
    """The people who are in two seats or away from theirs, and the games that should not run."""
    found: set[Person | Table] = set()
    for evening in map(Evening, meetups):
        running = evening.running
        seats = Counter(one.people.get(player) for one in running for player in one.game.playing)
        found |= {one for one in evening.people if seats[one.pk] > (0 if one.away else 1)}
        found |= {one.table for one in running if evening.meetup.ended or one.table.next_url}
    return found
