"""The organiser's form for one person: attendance, a fixed table, rename, merge, split, remove."""

import re
from functools import cached_property
from typing import NamedTuple

from django import forms
from django.http import HttpRequest, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from referee.meetups import people
from referee.meetups.evening import Evening
from referee.meetups.forms.base import MeetupForm
from referee.meetups.news import Deed
from referee.models import Person, Seat
from referee.tables.forms.people import NameField

_ID = re.compile("[0-9]{1,18}")
_BUTTONS = ("home", "absent", "back", "late", "stay", "played", "rename", "merge", "part", "remove")


class SeatedGame(NamedTuple):
    seat: Seat
    number: int
    ordinal: int
    over: bool


class PersonForm(MeetupForm):
    """``do`` is the button that was pressed, and decides which other fields there are."""

    do = forms.ChoiceField(choices=[(do, do) for do in _BUTTONS])

    def __init__(self, evening: Evening, data: QueryDict | None, person_id: int) -> None:
        self.person = get_object_or_404(evening.meetup.people, pk=person_id)
        super().__init__(evening, data)

    def prepare(self) -> None:
        self.sitting = self.evening.game_of(self.person)
        self.doing = self.entered.get("do")
        self.ticked_seats, self.ticked_visits = self._ids("seat"), self._ids("visit")
        if self.doing == "rename":
            self.fields["name"] = NameField()
        if self.doing == "stay":
            numbers = [(number, number) for number in self.numbers]
            self.fields["at"] = forms.TypedChoiceField(choices=numbers, coerce=int, required=False)
        if self.doing == "merge":
            missing = _("Choose who this really is.")
            self.fields["into"] = forms.ChoiceField(
                choices=[(other.identity, other.name) for other in self.others],
                error_messages={"required": missing, "invalid_choice": missing},
            )
        if self.doing == "part":
            self.fields["other"] = NameField()

    @cached_property
    def others(self) -> list[Person]:
        return [one for one in people.known_people(self.meetup) if one != self.person]

    @cached_property
    def numbers(self) -> list[int]:
        """The tables at which they can be kept."""
        return sorted({sitting.table.number or 0 for sitting in self.evening.sittings})

    @cached_property
    def games(self) -> list[SeatedGame]:
        """This meetup's games in which they were given a seat, oldest first."""
        seats, ordinals = list(self.person.seats.order_by("pk")), self.evening.ordinals
        return [
            SeatedGame(seat, s.table.number or 0, ordinals[s.table.pk], s.game.over)
            for s in self.evening.sittings
            for seat in seats
            if seat.table_id == s.table.pk and seat.player in s.game.chips
        ]

    @property
    def finished(self) -> list[SeatedGame]:
        return [game for game in self.games if game.over]

    @cached_property
    def visits(self) -> list[Person]:
        """Their rows in the season's other meetups, newest first."""
        rows = people.all_season(self.person).exclude(pk=self.person.pk)
        return list(rows.select_related("meetup").order_by("-meetup"))

    @property
    def never_came(self) -> bool:
        """Whether they were said to have never come, and lost results by it."""
        return self.person.away and any(game.seat.struck for game in self.games)

    def identities(self) -> list[str]:
        if self.doing == "merge":
            return [self.person.identity, self.cleaned_data["into"]]
        return [self.person.identity] if self.doing in ("rename", "part") else []

    def save(self, request: HttpRequest) -> list[Deed]:
        data, person, name = self.cleaned_data, self.person, self.person.name
        match self.doing:
            case "home" | "absent":
                people.go_home(self.meetup, person, absent=self.doing == "absent")
            case "back":
                people.come_back(person)
            case "late":
                people.arrive(self.meetup, name, person)
                return [Deed("arrived", name)]
            case "stay":
                person.stays_at = data["at"] or None
                person.save(update_fields=["stays_at"])
                return [Deed("stay" if person.stays_at else "mix", name, person.stays_at)]
            case "played":
                for game in self.finished:
                    game.seat.absent = game.seat.pk not in self.ticked_seats
                    game.seat.struck &= game.seat.absent
                    game.seat.save(update_fields=["absent", "struck"])
            case "rename":
                people.rename_all_season(person, data["name"])
                name = data["name"]
            case "merge":
                kept = next(other for other in self.others if other.identity == data["into"])
                people.merge(person, kept)
                name = kept.name
            case "part":
                visits = [one for one in (person, *self.visits) if one.pk in self.ticked_visits]
                seats = [game.seat for game in self.games if game.seat.pk in self.ticked_seats]
                people.part(person, data["other"], visits, seats)
                name += f", {data['other']}"
            case "remove":
                people.remove(person)
                name = ""
        return [Deed(data["do"], name)]

    def _ids(self, field: str) -> set[int]:
        return {int(value) for value in self.entered.getlist(field) if _ID.fullmatch(value)}
