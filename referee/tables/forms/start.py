"""The form that starts a table from names, and gives its first log."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from referee.common.people_form import PeopleForm
from referee.common.writes import digest
from referee.tables.forms.dealer import DealerChoice, read_dealer
from referee.tables.tonight import EVENING
from rules.engine.game import MAX_PLAYERS, MIN_PLAYERS, check_player_count, new_game
from rules.engine.log import Log, replay
from rules.engine.refusal import Refusal
from rules.web.choosing import read_rules
from rules.wording.refusals import refusal_text

# Well above a table's size, so that nine names are told the game's own limit.
_NAMES_READ = 200


def seat_names(count: int = MAX_PLAYERS) -> list[str]:
    """For players whose names were not given."""
    return [_("Seat %(number)d") % {"number": seat + 1} for seat in range(count)]


class StartForm(forms.Form):
    """The people, the dealer and the rules share this form's data, and each reads its own fields.

    ``shown`` stands for the names that the referee has been shown.
    """

    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    minutes_offered = (15, 20, 30, 45, 60, 90)

    count = forms.IntegerField(required=False, initial=4)
    minutes = forms.IntegerField(required=False, min_value=1, max_value=EVENING.seconds // 60)
    shown = forms.CharField(required=False)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.people = PeopleForm(data, _NAMES_READ)
        self.rules, self._rule_errors = read_rules(data)
        self.names: list[str] = []
        self.dealer: DealerChoice | None = None

    def clean(self) -> dict[str, Any]:
        for error in self._rule_errors:
            self.add_error(None, error)
        if "minutes" in self.errors:
            self.add_error(None, _("Choose one of the finish times in the list."))
        if self.people.is_valid():
            count = self._count() if self.people.blank else len(self.people.names)
            try:
                check_player_count(count)
            except Refusal as refusal:
                self.people.add_error("names", refusal_text(refusal))
            else:
                self.names = self.people.names or seat_names(count)
                self.dealer = read_dealer(self.data, self.names)
        return self.cleaned_data

    def _count(self) -> int:
        count: int | None = self.cleaned_data.get("count", 0)
        return self.fields["count"].initial if count is None else count

    @property
    def showing(self) -> str:
        return digest("names", ascii(self.names))

    @property
    def unseen(self) -> bool:
        """Names are shown back before they are used, unless they are exactly what was typed."""
        typed = [cell.strip() for cell in re.split("[\n,、]", self.people.text) if cell.strip()]
        if not self.names or not typed or typed == self.names:
            return False
        return self.data.get("shown") != self.showing

    def log(self) -> Log | None:
        """None while anything is wrong, open or unseen."""
        if not self.is_valid() or self.unseen or not self.dealer or self.dealer.seat is None:
            return None
        return replay(new_game(self.names, self.names[self.dealer.seat], self.rules), ())
