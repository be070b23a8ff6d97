"""Arrivals, departures and moves between tables."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from referee.meetups import attendance, games, people
from referee.meetups.evening import MeetupGame
from referee.meetups.forms.base import MeetupForm, one_of
from referee.meetups.forms.newcomers import NewcomersForm
from referee.meetups.news import ChangeSummary
from referee.models import Attendance, Person


class ArrivalsForm(MeetupForm):
    """``away`` are the names ticked as not here, and ``was_away`` those shown so at first.

    Only the difference is saved, so one organiser cannot undo what another has just ticked.
    """

    shown = forms.CharField(required=False)

    def prepare(self) -> None:
        known = people.known_people(self.meetup)
        self.newcomers = NewcomersForm(self.entered, known, self.evening.present)
        ticked, before = set(self.entered.getlist("away")), set(self.entered.getlist("was_away"))
        self.leaving, self.returning = ticked - before, before - ticked

    def clean(self) -> dict[str, Any]:
        if not self.newcomers.is_valid():
            raise forms.ValidationError(list(self.newcomers.non_field_errors()))
        if self.newcomers.arrivals and self.cleaned_data.get("shown") != self.newcomers.mark:
            raise forms.ValidationError(_("Check the new names, then save."))
        if unknown := self.leaving - {person.name for person in self.evening.people}:
            text = _("%(name)s is no longer on the list under that name.")
            raise forms.ValidationError(text % {"name": min(unknown)})
        return self.cleaned_data

    @property
    def rows(self) -> list[tuple[Person, MeetupGame | None, bool]]:
        """Each person, the game that they are playing, and whether they are ticked."""
        return [(one, self.evening.game_of(one), self._away(one)) for one in self.evening.people]

    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        done: dict[str, list[str]] = {"arrived": [], "home": [], "back": []}
        for person in self.evening.people:
            if person.name in self.leaving:
                attendance.set_attendance(person, Attendance.GONE_HOME)
                done["home"].append(person.name)
            elif person.name in self.returning:
                done["arrived" if person.never_came else "back"].append(person.name)
                attendance.mark_arrived(person)
                attendance.update_games(person)
        present = {person.identity for person in self.evening.present}
        for name, same_as in self.newcomers.arrivals:
            if same_as:
                same_as = self.meetup.people.filter(identity=same_as.identity).first() or same_as
            person = people.arrive(self.meetup, name, same_as)
            attendance.update_games(person)
            if person.identity not in present:
                done["arrived"].append(person.name)
        return [ChangeSummary(kind, _some_of(names)) for kind, names in done.items() if names]

    def _away(self, person: Person) -> bool:
        return person.name in self.leaving or (person.away and person.name not in self.returning)


def _some_of(names: list[str], shown: int = 4) -> str:
    return ", ".join(names[:shown]) + (f" +{len(names) - shown}" if names[shown:] else "")


class MoveForm(MeetupForm):
    def prepare(self) -> None:
        self.people = {person.name: person for person in self.evening.present}
        self.tables = {one.table.slug: one.table for one in self.evening.running}
        self.fields["person"] = one_of(self.people, _("Choose who moves."))
        self.fields["to"] = one_of(
            [*self.tables, "free"], _("Choose a table that is still playing.")
        )

    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        person, target = self.people[self.cleaned_data["person"]], self.cleaned_data["to"]
        table = self.tables.get(target)
        if self.evening.table_of(person) != table:
            games.move(self.meetup, person, table)
        number = table.number if table else None
        return [ChangeSummary("move" if table else "sit out", person.name, number)]
