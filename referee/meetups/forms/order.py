"""Tapping a game's players in the order they went out.

Without scripts each tap is sent here. order.js takes the same steps on the phone.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _


@dataclass(frozen=True)
class Tap:
    """One player's button. ``number`` is their place so far, or None while it is open."""

    player: str
    name: str
    tapped: bool
    number: int | None


class OrderForm(forms.Form):
    """``order`` is JSON: the players tapped so far, in groups. ``tap`` adds or takes back one."""

    about = _("Tap the names in the order they went out. The last one left wins.")
    # Tells the template that the numbers are places, and not seats.
    places = True

    order = forms.CharField(required=False)
    tap = forms.CharField(required=False, strip=False)
    together = forms.BooleanField(required=False)

    def __init__(
        self, players: Sequence[str], name: Callable[[str], str], data: QueryDict | None
    ) -> None:
        super().__init__(data)
        self.players, self.name = players, name
        self.groups: list[list[str]] = []
        try:
            sent = json.loads(self.data.get("order", ""))
        except (ValueError, RecursionError):
            sent = None
        for group in sent if isinstance(sent, list) else ():
            named = group if isinstance(group, list) else []
            if known := [player for player in self.rest if player in named]:
                self.groups.append(known)
        if self.is_valid() and self.cleaned_data["tap"] in players:
            self._toggle(self.cleaned_data["tap"], self.cleaned_data["together"])

    def _toggle(self, player: str, together: bool) -> None:
        if player not in self.rest:
            groups = [[other for other in group if other != player] for group in self.groups]
            self.groups = list(filter(None, groups))
        elif together and self.groups:
            self.groups[-1].append(player)
        else:
            self.groups.append([player])

    @property
    def rest(self) -> list[str]:
        return [p for p in self.players if not any(p in group for group in self.groups)]

    @property
    def tapped(self) -> str:
        return json.dumps(self.groups, ensure_ascii=False)

    @property
    def taps(self) -> list[Tap]:
        rest, count = self.rest, 0
        places: dict[str, int] = {}
        # The last one needs no tap.
        for group in [*self.groups, rest] if len(rest) == 1 else self.groups:
            count += len(group)
            places |= dict.fromkeys(group, len(self.players) - count + 1)
        return [Tap(p, self.name(p), p not in rest, places.get(p)) for p in self.players]
