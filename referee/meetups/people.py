"""Who is at a meetup: arriving, going home, and putting the list right.

Renaming, merging and removing reach the whole season, so the caller holds its lock.
"""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from referee.common.forgetting import forget_deleted
from referee.common.limits import MAX_PEOPLE_A_MEETUP
from referee.common.writes import Declined
from referee.meetups import games, store
from referee.meetups.evening import Evening
from referee.meetups.namesakes import likeness
from referee.models import Meetup, Person
from referee.tables.labels import erase, set_label
from rules.engine.names import tell_apart


def known_people(meetup: Meetup) -> list[Person]:
    """This meetup's people, and then the rest of its season's, as they were last."""
    known = {person.identity: person for person in meetup.people.all()}
    season = Person.objects.filter(meetup__season=meetup.season).exclude(meetup=meetup)
    for person in season.order_by("-meetup", "pk"):
        known.setdefault(person.identity, person)
    return list(known.values())


def namesake(name: str, known: list[Person]) -> Person | None:
    """Whoever has this name, or else one that is nearly it."""
    exact = next((person for person in known if person.name == name), None)
    look = likeness(name)
    return exact or next((person for person in known if likeness(person.name) == look), None)


def arrive(meetup: Meetup, name: str, same_as: Person | None = None) -> Person:
    """Someone new, numbered if the name is in use; or someone who is back."""
    if same_as and same_as.meetup_id == meetup.pk:
        same_as.away = False
        same_as.save(update_fields=["away"])
        return same_as
    if meetup.people.count() >= MAX_PEOPLE_A_MEETUP:
        text = _("A meetup can have at most %(limit)d people.")
        raise Declined(text % {"limit": MAX_PEOPLE_A_MEETUP})
    if same_as:
        (name,) = tell_apart([same_as.name], meetup.people.values_list("name", flat=True))
        return meetup.people.create(name=name, identity=same_as.identity)
    season = Person.objects.filter(meetup__season=meetup.season)
    return meetup.people.create(name=tell_apart([name], season.values_list("name", flat=True))[0])


def go_home(meetup: Meetup, person: Person, absent: bool = False) -> None:
    """One who is ``absent`` never came, and gets no result in the games that they were given."""
    games.take_out(meetup, person, absent)
    if absent:
        games.strike_empty_seats(person)
    person.away = True
    person.save(update_fields=["away"])


def rename(person: Person, name: str) -> None:
    """At one meetup. The name must be free all season, or its table would have the name twice."""
    others = [one.name for one in known_people(person.meetup) if one.identity != person.identity]
    if name != person.name and tell_apart([name], others) != [name]:
        text = _("There is already someone called %(name)s. The organiser can merge the two.")
        raise Declined(text % {"name": name})
    _set_name(person, name)


def _set_name(person: Person, name: str) -> None:
    person.name = name
    person.save(update_fields=["name"])
    for seat in person.seats.order_by("pk"):
        set_label(seat.table, seat.player, name)
    store.announce(person.meetup_id)


def rename_all_season(person: Person, name: str) -> None:
    for one in _all_season(person):
        rename(one, name)


def merge(double: Person, person: Person) -> None:
    """Two entries were one person all along. ``person`` keeps their name, and gets the games."""
    for one in _all_season(double):
        meetup = one.meetup
        kept = meetup.people.filter(identity=person.identity).first()
        if kept is None:
            one.identity = person.identity
            one.save(update_fields=["identity"])
            others = meetup.people.exclude(pk=one.pk).values_list("name", flat=True)
            _set_name(one, tell_apart([person.name], others)[0])
            continue
        _free_one_seat(meetup, one, kept)
        kept.away = kept.away and one.away
        kept.save(update_fields=["away"])
        for seat in one.seats.order_by("pk"):
            seat.person = kept
            seat.save()
            set_label(seat.table, seat.player, kept.name)
        one.delete()
        store.announce(meetup.pk)


def remove(person: Person) -> None:
    """Their name goes from the whole season. Their opponents keep what they won or lost."""
    for one in _all_season(person):
        games.take_out(one.meetup, one, absent=True)
        for seat in one.seats.order_by("pk"):
            seat.player = erase(seat.table, seat.player, _("(removed)"))
            seat.save()
        store.announce(one.meetup_id)
        one.delete()
    forget_deleted()


def _free_one_seat(meetup: Meetup, double: Person, kept: Person) -> None:
    """Nobody plays two games, so one of the seats was empty: the one at which less was played."""
    busy = Evening(meetup).busy
    if double.pk in busy and kept.pk in busy:
        idle = min(double, kept, key=lambda one: busy[one.pk][1] in busy[one.pk][0].took_part)
        games.take_out(meetup, idle, absent=True)


def _all_season(person: Person) -> QuerySet[Person]:
    return Person.objects.filter(meetup__season=person.meetup.season, identity=person.identity)
