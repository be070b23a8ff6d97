"""The organiser's form for one person: attendance, a fixed table, rename, merge, split, remove."""

import re
from functools import cached_property
from typing import NamedTuple

from django import forms
from django.http import HttpRequest, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from referee.meetups import attendance, people
from referee.meetups.evening import Evening
from referee.meetups.forms.base import MeetupForm, NameField, one_of
from referee.meetups.news import ChangeSummary
from referee.models import Attendance, Person, Seat
from referee.tables.replays import load_log

_ID = re.compile("[0-9]{1,18}")
_BUTTONS = ("home", "absent", "back", "late", "stay", "played", "rename", "merge", "part", "remove")
_ATTENDANCE = {
    "home": Attendance.GONE_HOME,
    "absent": Attendance.NEVER_CAME,
    "back": Attendance.HERE,
}


class SeatedGame(NamedTuple):
    seat: Seat
    number: int
    ordinal: int


class PersonForm(MeetupForm):
    """``do`` is the button that was pressed, and decides which other fields there are."""

    do = forms.ChoiceField(choices=[(do, do) for do in _BUTTONS])

    def __init__(self, evening: Evening, data: QueryDict | None, person_id: int) -> None:
        self.person = get_object_or_404(evening.meetup.people, pk=person_id)
        super().__init__(evening, data)

    def prepare(self) -> None:
        self.meetup_game = self.evening.game_of(self.person)
        self.doing = self.entered.get("do")
        self.ticked_seats, self.ticked_visits = self._ids("seat"), self._ids("visit")
        if self.doing == "rename":
            self.fields["name"] = NameField()
        if self.doing == "stay":
            numbers = [(number, number) for number in self.numbers]
            self.fields["at"] = forms.TypedChoiceField(choices=numbers, coerce=int, required=False)
        if self.doing == "merge":
            identities = [other.identity for other in self.others]
            self.fields["into"] = one_of(identities, _("Choose who this really is."))
            if self.clash:
                question = _("Both are in a game now. Say which seat is really theirs.")
                self.fields["seated_as"] = one_of(self.clash, question)
        if self.doing == "part":
            self.fields["other"] = NameField()

    @cached_property
    def others(self) -> list[Person]:
        return [one for one in people.known_people(self.meetup) if one != self.person]

    @cached_property
    def merging_into(self) -> Person | None:
        return next((one for one in self.others if one.identity == self.entered.get("into")), None)

    @cached_property
    def clash(self) -> dict[str, Seat]:
        """The seats of the two who are to be merged, by identity, if it matters which is kept."""
        other = self.merging_into
        for seats in people.seat_clashes(self.person, other) if other else ():
            chips = {(s.table, load_log(s.table).game.chips[s.player]) for s in seats.values()}
            if len(chips) > 1:
                return seats
        return {}

    @cached_property
    def numbers(self) -> list[int]:
        """The tables at which they can be kept."""
        return sorted({meetup_game.table.number or 0 for meetup_game in self.evening.games})

    @cached_property
    def games(self) -> list[SeatedGame]:
        """This meetup's games in which they were given a seat, oldest first."""
        seats, ordinals = list(self.person.seats.order_by("pk")), self.evening.ordinals
        return [
            SeatedGame(seat, one.table.number or 0, ordinals[one.table.pk])
            for one in self.evening.games
            for seat in seats
            if seat.table_id == one.table.pk and (seat.player in one.game.chips or seat.leave_id)
        ]

    @cached_property
    def visits(self) -> list[Person]:
        """Their rows in the season's other meetups, newest first."""
        rows = people.all_season(self.person).exclude(pk=self.person.pk)
        return list(rows.select_related("meetup").order_by("-meetup"))

    def identities(self) -> list[str]:
        if self.doing == "merge":
            return [self.person.identity, self.cleaned_data["into"]]
        return [self.person.identity] if self.doing in ("rename", "part") else []

    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        data, person, name = self.cleaned_data, self.person, self.person.name
        match self.doing:
            case "home" | "absent" | "back":
                attendance.set_attendance(person, _ATTENDANCE[data["do"]])
            case "late":
                attendance.mark_arrived(person)
                attendance.update_games(person)
                return [ChangeSummary("arrived", name)]
            case "stay":
                person.stays_at = data["at"] or None
                person.save(update_fields=["stays_at"])
                return [ChangeSummary("stay" if person.stays_at else "mix", name, person.stays_at)]
            case "played":
                # A game may have begun since the page was drawn, and has no tick on it.
                person.seats.filter(pk__in=self._ids("shown")).update(empty=True)
                person.seats.filter(pk__in=self.ticked_seats).update(empty=False)
                attendance.update_games(person)
            case "rename":
                people.rename(person, data["name"], whole_season=True)
                name = data["name"]
            case "merge":
                assert self.merging_into
                people.merge(person, self.merging_into, data.get("seated_as", data["into"]))
                name = self.merging_into.name
            case "part":
                visits = [one for one in (person, *self.visits) if one.pk in self.ticked_visits]
                seats = [game.seat for game in self.games if game.seat.pk in self.ticked_seats]
                people.part(person, data["other"], visits, seats)
                name += f", {data['other']}"
            case "remove":
                people.remove(person)
                name = ""
        return [ChangeSummary(data["do"], name)]

    def _ids(self, field: str) -> set[int]:
        return {int(value) for value in self.entered.getlist(field) if _ID.fullmatch(value)}
