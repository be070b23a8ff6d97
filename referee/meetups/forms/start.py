"""A new meetup, from a pasted list or from the people of the last one."""

from functools import partial
from typing import Any, cast

from django import forms
from django.db import transaction
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from referee.common.limits import MAX_PEOPLE_A_MEETUP
from referee.common.writes import Declined, Write
from referee.meetups import games, store
from referee.meetups.evening import Evening
from referee.meetups.forms.base import NameField
from referee.meetups.forms.newcomers import NewcomersForm
from referee.meetups.forms.seating import SeatingForm
from referee.meetups.forms.time import FinishField
from referee.meetups.mixing import mix
from referee.meetups.people import known_people
from referee.models import Meetup, Person
from rules.engine import record
from rules.engine.names import tell_apart
from rules.web.choosing import read_rules


class TitleField(NameField):
    def clean(self, value: Any) -> str:
        return super().clean(value) if (value or "").strip() else ""


class StartForm(forms.Form):
    """After a ``previous`` meetup, ``again`` has the identities of those who have come again.

    A pasted list of everyone takes the place of those ticks, and ``listed`` says whether one had
    already. ``another`` is the slug of the season's newest meetup, if the page warned of it.
    """

    name = TitleField(required=False)
    finish = FinishField(required=False)

    def __init__(self, data: QueryDict, previous: Meetup | None = None) -> None:
        super().__init__(data)
        cast(FinishField, self.fields["finish"]).read_zone(data)
        self.previous = previous
        self.rules, self.rule_errors = read_rules(data)
        self.known = known_people(previous) if previous else []
        ticked = [one for one in self.known if one.identity in data.getlist("again")]
        self.newcomers = NewcomersForm(data, self.known, ticked, start=True)
        self.listed = [same_as for _name, same_as in self.newcomers.arrivals if same_as]
        self.again = self._again(ticked)
        self.guests = self._guests()
        names = [guest.name for guest in self.guests]
        arrange = partial(self._mixed, previous) if previous else None
        usual = previous.table_count if previous else 1
        staying = {guest.name: guest.stays_at for guest in self.guests if guest.stays_at}
        self.seating = SeatingForm(data, names, (), usual, arrange, staying)

    def clean(self) -> dict[str, Any]:
        for error in [*self.rule_errors, *self.newcomers.non_field_errors()]:
            self.add_error(None, error)
        if len(self.guests) > MAX_PEOPLE_A_MEETUP:
            text = _("A meetup can have at most %(limit)d people.")
            self.add_error(None, text % {"limit": MAX_PEOPLE_A_MEETUP})
        return self.cleaned_data

    def save(self, request: HttpRequest) -> Meetup:
        """The same write gives the same meetup again."""
        write = Write.of(request)
        fields = {
            "key": write.secret("meetup key"),
            "name": self.cleaned_data["name"],
            "rules": record.write_rules(self.rules),
            "table_count": len(self.seating.seated),
            "finish_at": self.cleaned_data["finish"],
        }
        with transaction.atomic():
            if self.previous:
                previous = store.lock_season(self.previous)
                fields |= {"key": previous.key, "season": previous.season}
            meetup, new = Meetup.objects.get_or_create(
                slug=write.secret("meetup slug"), defaults=fields
            )
            if new:
                self._check_is_wanted(meetup)
                for guest in self.guests:
                    guest.meetup = meetup
                people = {one.name: one for one in Person.objects.bulk_create(self.guests)}
                for group in self.seating.seated:
                    seated = [people[name] for name in group.places]
                    games.open_game(request, write, meetup, group.number, seated)
        return meetup

    @property
    def following(self) -> Meetup | None:
        """The newest meetup that has been opened since the previous one."""
        return self.previous.later().last() if self.previous else None

    def _check_is_wanted(self, meetup: Meetup) -> None:
        """Going Back and tapping Start again must not open a second one."""
        other = self.previous.later().exclude(pk=meetup.pk).last() if self.previous else None
        if other and self.data.get("another") != other.slug:
            raise Declined(_("No second meetup was opened."))

    def _again(self, ticked: list[Person]) -> list[Person]:
        """Pasting the list clears the ticks, and clearing it ticks last time's people again."""
        was_listed, whole_list = self.data.get("listed"), self.newcomers.whole_list
        if was_listed == "no" and whole_list:
            return []
        if was_listed == "yes" and not whole_list and self.previous:
            return [one for one in self.known if one.meetup_id == self.previous.pk or one in ticked]
        return ticked

    def _mixed(self, previous: Meetup, numbers: list[int]) -> list[list[str]]:
        """Apart from those whom they sat with last time."""
        evening = Evening(previous)
        place = {guest.identity: n for n, guest in enumerate(self.guests)}
        again = {one.pk: place[one.identity] for one in evening.people if one.identity in place}
        companies = [[again[p] for p in s.company if p in again] for s in evening.games]
        kept = [(n, one.stays_at) for n, one in enumerate(self.guests) if one.stays_at in numbers]
        fixed = {n: numbers.index(number or 0) for n, number in kept}
        mixed = mix(range(len(self.guests)), len(numbers), companies, previous.slug, fixed)
        return [[self.guests[n].name for n in table] for table in mixed]

    def _guests(self) -> list[Person]:
        guests: dict[str, Person] = {}
        arrivals = (same_as or Person(name=name) for name, same_as in self.newcomers.arrivals)
        for one in (*self.again, *arrivals):
            guest = Person(name=one.name, identity=one.identity, stays_at=one.stays_at)
            guests.setdefault(guest.identity, guest)
        names = tell_apart(guest.name for guest in guests.values())
        for guest, name in zip(guests.values(), names, strict=True):
            guest.name = name
        return list(guests.values())
