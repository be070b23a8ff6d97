"""A meetup's list of people: adding, renaming, merging, parting and removing.

Renaming, merging, parting and removing reach the whole season, so the caller holds its lock.
"""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Case, F, JSONField, QuerySet, Value, When
from django.utils import timezone
from django.utils.translation import gettext as _

from referee.common.forgetting import forget_deleted, forget_in_copies
from referee.common.limits import MAX_PEOPLE_A_MEETUP
from referee.common.writes import Declined
from referee.meetups import attendance, store
from referee.meetups.evening import Evening
from referee.meetups.namesakes import likeness
from referee.models import Attendance, Meetup, Person, Seat, Table, new_token
from referee.tables.labels import erase
from referee.tables.replays import load_log
from rules.engine.names import tell_apart


def known_people(meetup: Meetup) -> list[Person]:
    """List this meetup's people, and then the newest row of everyone else in its season."""
    known = {person.identity: person for person in meetup.people.all()}
    season = Person.objects.filter(meetup__season=meetup.season).exclude(meetup=meetup)
    for person in season.order_by("-meetup", "pk"):
        known.setdefault(person.identity, person)
    return list(known.values())


def namesakes(names: Iterable[str], known: list[Person]) -> dict[str, Person]:
    """Map each name to the known person with that name, or with another spelling of it."""
    exact = {person.name: person for person in reversed(known)}
    alike = {likeness(person.name): person for person in reversed(known)}
    return {name: one for name in names if (one := exact.get(name) or alike.get(likeness(name)))}


def namesake(meetup: Meetup, name: str) -> Person | None:
    return namesakes([name], known_people(meetup)).get(name)


def all_season(person: Person) -> QuerySet[Person]:
    return Person.objects.filter(meetup__season=person.meetup.season, identity=person.identity)


def arrive(meetup: Meetup, name: str, same_as: Person | None = None) -> Person:
    """Add a person, numbered if the name is in use, or mark ``same_as`` as here."""
    if same_as and same_as.meetup_id == meetup.pk:
        attendance.mark_arrived(same_as)
        return same_as
    if meetup.people.count() >= MAX_PEOPLE_A_MEETUP:
        text = _("A meetup can have at most %(limit)d people.")
        raise Declined(text % {"limit": MAX_PEOPLE_A_MEETUP})
    if same_as:
        (name,) = tell_apart([same_as.name], meetup.people.values_list("name", flat=True))
        return meetup.people.create(name=name, identity=same_as.identity, stays_at=same_as.stays_at)
    season = Person.objects.filter(meetup__season=meetup.season)
    return meetup.people.create(name=tell_apart([name], season.values_list("name", flat=True))[0])


def rename(person: Person, name: str, whole_season: bool) -> None:
    """Rename the person. The name must be free all season, or its table would have it twice."""
    rows = all_season(person) if whole_season else Person.objects.filter(pk=person.pk)
    others = Person.objects.filter(meetup__season=person.meetup.season)
    if rows.exclude(name=name).exists():
        _check_free(name, others.exclude(identity=person.identity))
    rows.update(name=name)
    relabel(rows)


def seat_clashes(double: Person, person: Person) -> list[dict[str, Seat]]:
    """For each meetup at which both are playing, newest first: their seats, by identity."""
    clashes = []
    for one in all_season(double).filter(meetup__ended=False).order_by("-meetup"):
        evening = Evening(one.meetup)
        seats = {
            other.identity: other.seats.get(table=evening.table_of(other), player=busy[1])
            for other in evening.people
            if other.identity in (double.identity, person.identity)
            and (busy := evening.busy.get(other.pk))
        }
        if len(seats) == 2:
            clashes.append(seats)
    return clashes


def merge(double: Person, person: Person, seated_as: str) -> None:
    """Make two entries one person. ``person`` keeps their name, and gets the games of both.

    Where both are playing, ``seated_as`` is the identity whose seat is really in use.
    """
    for seats in seat_clashes(double, person):
        unused = [seat.pk for identity, seat in seats.items() if identity != seated_as]
        Seat.objects.filter(pk__in=unused).update(empty=True)
    rows = {one.meetup_id: one for one in all_season(person)}
    for one in all_season(double).select_related("meetup"):
        if kept := rows.get(one.meetup_id):
            _absorb(kept, one)
        else:
            others = one.meetup.people.exclude(pk=one.pk).values_list("name", flat=True)
            one.identity, one.name = person.identity, tell_apart([person.name], others)[0]
            one.save(update_fields=["identity", "name"])
    relabel(all_season(person))


def part(person: Person, name: str, visits: list[Person], seats: list[Seat]) -> None:
    """Split one entry into two people. The new one has this ``name``, and gets the ``visits``
    (rows of whole meetups) and the ``seats`` at this one."""
    if not visits and not seats:
        raise Declined(_("Tick what belongs to the other person."))
    if len(visits) == all_season(person).count():
        raise Declined(_("Leave something unticked for %(name)s.") % {"name": person.name})
    _check_free(name, Person.objects.filter(meetup__season=person.meetup.season))
    identity = new_token()
    Person.objects.filter(pk__in=[one.pk for one in visits]).update(name=name, identity=identity)
    if seats and person not in visits:
        other = arrive(person.meetup, name, Person(name=name, identity=identity))
        Person.objects.filter(pk=other.pk).update(attendance=person.attendance)
        Seat.objects.filter(pk__in=[seat.pk for seat in seats]).update(person=other)
    relabel(Person.objects.filter(identity__in=[identity, person.identity]))


def remove(person: Person) -> None:
    """Erase the person from the whole season. Their opponents keep what they won or lost."""
    for one in all_season(person):
        attendance.mark_unused_seats(one)
        one.seats.filter(table__running=True).update(empty=True)
        attendance.set_attendance(one, Attendance.GONE_HOME)
        forget_in_copies(one, _("(removed)"))
        erase_person(one)
    person.meetup.forget_acts()
    forget_deleted()


def erase_person(person: Person) -> None:
    """Delete one meetup's row, and take the name out of its games."""
    for seat in person.seats.order_by("pk"):
        seat.player = erase(seat.table, seat.player, _("(removed)"))
        seat.save()
    store.announce(person.meetup_id)
    person.delete()


def relabel(persons: QuerySet[Person]) -> None:
    """Show these people's names in all their games, in as few queries for a season as for one."""
    seats = Seat.objects.filter(person__in=persons).order_by("pk")
    players, old = defaultdict(list), {}
    names: dict[int, dict[str, str]] = defaultdict(dict)
    for table, name, player, shown in seats.values_list(
        "table", "person__name", "player", "table__labels"
    ):
        players[table, name].append(player)
        names[table][player], old[table] = name, shown
    labels: dict[int, dict[str, str]] = {}
    for (table, name), own in players.items():
        wanted = _numbered(table, own, names[table]) if own[1:] else {own[0]: name}
        if not wanted.items() <= old[table].items():
            labels.setdefault(table, old[table]).update(wanted)
    alike = defaultdict(list)
    for table, new in labels.items():
        alike[tuple(new.items())].append(table)
    cases = [When(pk__in=ids, then=Value(dict(new), JSONField())) for new, ids in alike.items()]
    if cases:
        changed = Table.objects.filter(pk__in=labels)
        changed.update(labels=Case(*cases), revision=F("revision") + 1, updated=timezone.now())
    store.announce(*set(persons.values_list("meetup", flat=True)))


def _numbered(table_id: int, players: list[str], names: dict[str, str]) -> dict[str, str]:
    """Labels for someone with several seats in one game, after a merge. Emptied seats come last.

    ``names`` has the new names of all who are being relabelled, whose old labels no longer count.
    """
    game = load_log(Table.objects.get(pk=table_id)).game
    players = sorted(players, key=lambda player: player not in game.chips)
    others = [names.get(one, game.name(one)) for one in game.chips if one not in players]
    return dict(zip(players, tell_apart([names[one] for one in players], others), strict=True))


def _check_free(name: str, others: QuerySet[Person]) -> None:
    if tell_apart([name], set(others.values_list("name", flat=True))) != [name]:
        text = _("There is already someone called %(name)s. The organiser can merge the two.")
        raise Declined(text % {"name": name})


def _absorb(kept: Person, double: Person) -> None:
    """Give one meetup's row the seats of another, and delete the other."""
    # Here outranks gone home, which outranks never came.
    merged = min(map(Attendance, (kept.attendance, double.attendance)), key=list(Attendance).index)
    if merged != Attendance.NEVER_CAME:
        attendance.mark_unused_seats(kept)
        attendance.mark_unused_seats(double)
    kept.stays_at = kept.stays_at or double.stays_at
    kept.save(update_fields=["stays_at"])
    double.seats.update(person=kept)
    double.delete()
    attendance.set_attendance(kept, merged)
