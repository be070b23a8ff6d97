"""Tapping people in order: as they sit, or as they went out.

Without scripts each tap is sent here. order.js takes the same steps on the phone.
"""

import json
from dataclasses import dataclass

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from referee.common.writes import Declined
from referee.tables.forms.base import ChangeForm
from rules.engine.events import Change, Reseat, Result
from rules.engine.game import Game


@dataclass(frozen=True)
class Tap:
    """``number`` is the seat or place so far, or None while it is open."""

    player: str
    name: str
    tapped: bool
    number: int | None


class OrderForm(ChangeForm):
    """``order`` is JSON: the players tapped so far, in groups. ``tap`` adds or takes back one."""

    layout = "tables/_order.html"
    # The first to be tapped gets the highest number, and a number can be shared.
    places = False

    order = forms.CharField(required=False)
    tap = forms.CharField(required=False, strip=False)
    together = forms.BooleanField(required=False)

    @property
    def players(self) -> tuple[str, ...]:
        raise NotImplementedError

    def prepare(self) -> None:
        self.groups: list[list[str]] = []
        try:
            sent = json.loads(self.data.get("order", ""))
        except (ValueError, RecursionError):
            sent = None
        for group in sent if isinstance(sent, list) else ():
            named = group if isinstance(group, list) else []
            if known := [player for player in self.rest if player in named]:
                self.groups.append(known)
        if self.is_valid() and self.cleaned_data["tap"] in self.players:
            self._tap(self.cleaned_data["tap"], self.places and self.cleaned_data["together"])

    def _tap(self, player: str, together: bool) -> None:
        if player not in self.rest:
            groups = [[other for other in group if other != player] for group in self.groups]
            self.groups = list(filter(None, groups))
        elif together and self.groups:
            self.groups[-1].append(player)
        else:
            self.groups.append([player])

    def unfinished(self) -> bool:
        return "tap" in self.data

    @property
    def rest(self) -> list[str]:
        return [p for p in self.players if not any(p in group for group in self.groups)]

    @property
    def tapped(self) -> str:
        return json.dumps(self.groups, ensure_ascii=False)

    @property
    def taps(self) -> list[Tap]:
        rest, count = self.rest, 0
        numbers: dict[str, int] = {}
        # The last one needs no tap.
        for group in [*self.groups, rest] if len(rest) == 1 else self.groups:
            count += len(group)
            numbers |= dict.fromkeys(group, len(self.players) - count + 1 if self.places else count)
        return [Tap(p, self.game.name(p), p not in rest, numbers.get(p)) for p in self.players]


class SeatsForm(OrderForm):
    title = _("Reorder the seats")
    about = _("Start with anyone, and tap people in playing order: anticlockwise round the table.")
    button = _("Save the order")
    icon = "people"

    @classmethod
    def offered(cls, game: Game) -> bool:
        return True

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(player for player in self.game.seats if player not in self.game.left)

    def entry(self) -> Change:
        # Version 1.0.0 had a field for each seat.
        if "seat1" in self.data:
            fields = (f"seat{number}" for number, _player in enumerate(self.game.seats, 1))
            return Reseat(tuple(self.data.get(field, "") for field in fields))
        if len(self.rest) > 1:
            raise Declined(gettext("Tap everyone, in the order they sit."))
        tapped = [player for group in [*self.groups, self.rest] for player in group]
        return Reseat((*tapped, *(seat for seat in self.game.seats if seat not in tapped)))


class ResultForm(OrderForm):
    title = _("Enter only the result")
    about = _("Tap the names in the order they went out. The last one left wins.")
    button = _("Record the result")
    icon = "crown"
    places = True

    @classmethod
    def offered(cls, game: Game) -> bool:
        return True

    @classmethod
    def title_for(cls, game: Game) -> Promise:
        return _("Correct the result") if game.over else cls.title

    @property
    def players(self) -> tuple[str, ...]:
        # A game that was played to its end has only the winner left to rank.
        return self.game.to_rank if len(self.game.to_rank) > 1 else tuple(self.game.chips)

    def entry(self) -> Change:
        if not self.groups:
            raise Declined(gettext("Tap whoever went out first."))
        return Result(tuple(tuple(group) for group in [*self.groups, self.rest] if group))
