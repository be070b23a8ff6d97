"""Dividing people among tables, and the organiser's moves on top of that plan."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, islice
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from referee.common.writes import digest
from rules.engine.game import MAX_PLAYERS, MIN_PLAYERS, check_player_count
from rules.engine.refusal import Refusal
from rules.wording.refusals import refusal_text

SITTING_OUT = 0
# Where the plan had someone, if that is not known or is a table that has gone.
_ELSEWHERE = -1


@dataclass(frozen=True)
class Place:
    """Table numbers: where someone is, and where the plan had put them."""

    at: int
    planned: int

    @property
    def moved(self) -> bool:
        return self.at != self.planned


@dataclass(frozen=True)
class Group:
    number: int
    places: dict[str, Place]
    numbers: list[int]

    @property
    def title(self) -> str:
        return _title(self.number)

    @cached_property
    def choices(self) -> SafeString:
        """Where each of them could go. Drawn once, as 200 people have 5,000 options."""
        options = [
            (number or "", " selected" if number == self.number else "", _title(number))
            for number in (*self.numbers, SITTING_OUT)
        ]
        return format_html_join("", '<option value="{}"{}>{}</option>', options)

    @property
    def error(self) -> str:
        try:
            if self.number and self.places:
                check_player_count(len(self.places))
        except Refusal as refusal:
            return refusal_text(refusal)
        return ""


def table_sizes(people: int, tables: int) -> list[int]:
    """As even as can be, the larger first: 17 at three tables are 6, 6 and 5."""
    size, extra = divmod(people, tables)
    return [size + (table < extra) for table in range(tables)]


def table_counts(people: int) -> range:
    return range(max(-(-people // MAX_PLAYERS), 1), people // MIN_PLAYERS + 1)


class SeatingForm(forms.Form):
    """Each person also has ``seat:NAME`` and ``was:NAME``, which are a ``Place``.

    ``plan`` says which people and tables were on show: only a plan that was seen is valid.
    ``arrange`` divides the names among the tables with these numbers; by default they stay in
    order. ``staying`` has the table of each person who is kept at one, which is opened first.
    """

    tables = forms.CharField(required=False)
    plan = forms.CharField(required=False)

    def __init__(
        self,
        data: QueryDict,
        names: Sequence[str],
        taken: Collection[int] = (),
        usual_count: int = 1,
        arrange: Callable[[list[int]], list[list[str]]] | None = None,
        staying: Mapping[str, int] | None = None,
    ) -> None:
        super().__init__(data)
        self.names, self.arrange = names, arrange or self._in_order
        self.counts, self.staying = table_counts(len(names)), staying or {}
        needed = sorted(set(self.staying.values()))
        usual_count = max(usual_count, len(needed))
        self.suggested = min(self.counts, key=lambda n: abs(n - usual_count), default=0)
        # A number that was only suggested follows the people. One that was chosen stays.
        chosen = data.get("tables") if data.get("tables") != data.get("suggested") else None
        wanted = next((n for n in self.counts if str(n) == chosen), self.suggested)
        others = (n for n in count(1) if n not in taken and n not in needed)
        self.numbers = sorted(islice(chain(needed, others), wanted))
        self._tables_mark = digest("tables", ascii(self.numbers))[:8]
        self.mark = self._tables_mark + digest("plan", ascii(sorted(names)))
        self.seen = data.get("plan") == self.mark

    def clean(self) -> dict[str, Any]:
        if self.problem or any(group.error for group in self.groups) or not self.seen:
            raise forms.ValidationError(_("Check the names and the tables, then start."))
        return self.cleaned_data

    @property
    def problem(self) -> str:
        if not self.counts:
            text = _("A table needs at least %(least)d people, and there are %(count)d.")
            return text % {"least": MIN_PLAYERS, "count": len(self.names)}
        return "" if self.seated else _("Nobody is seated.")

    @property
    def options(self) -> list[tuple[int, str]]:
        return [(n, _sizes_text(table_sizes(len(self.names), n))) for n in self.counts]

    @property
    def seated(self) -> list[Group]:
        return [group for group in self.groups if group.number and group.places]

    @property
    def largest(self) -> int:
        return max((len(group.places) for group in self.seated), default=0)

    @cached_property
    def groups(self) -> list[Group]:
        places = self._places() if self.counts else {}
        groups = [
            Group(
                number,
                {n: place for n, place in places.items() if place.at == number},
                self.numbers,
            )
            for number in (*self.numbers, SITTING_OUT)
        ]
        return [group for group in groups if group.number or group.places]

    def _places(self) -> dict[str, Place]:
        """Once someone has been moved by hand, a change of people disturbs nobody else."""
        shown = self._shown()
        moves = {name: place for name, place in shown.items() if place.moved}
        same_tables = self.data.get("plan", "").startswith(self._tables_mark)
        if not (self.seen or (moves and same_tables)):
            tables = zip(self.numbers, self.arrange(self.numbers), strict=True)
            return {
                name: Place(moves[name].at if name in moves else number, number)
                for number, names in tables
                for name in names
            }
        for name in self.names:
            if name not in shown:
                seats = [place.at for place in shown.values()]
                number = SITTING_OUT if self.seen else min(self.numbers, key=seats.count)
                shown[name] = Place(number, number)
        return shown

    def _shown(self) -> dict[str, Place]:
        """What came back of the last plan, for the people and tables that are still there."""
        sent = [key.removeprefix("seat:") for key in self.data if key.startswith("seat:")]
        now = {name: name for name in sent if name in self.names}
        lost, new = set(sent) - set(now), set(self.names) - set(now)
        # One name gone and one come is an edit to that name.
        if len(lost) == len(new) == 1:
            now[lost.pop()] = new.pop()
        numbers = {str(number or ""): number for number in (*self.numbers, SITTING_OUT)}
        shown = {}
        for name in sent:
            at, was = self.data[f"seat:{name}"], self.data.get(f"was:{name}", "?")
            if name in now and at in numbers:
                shown[now[name]] = Place(numbers[at], numbers.get(was, _ELSEWHERE))
        return shown

    def _in_order(self, numbers: list[int]) -> list[list[str]]:
        queue = iter(self.names)
        return [list(islice(queue, size)) for size in table_sizes(len(self.names), len(numbers))]


def _title(number: int) -> str:
    return _("Table %(number)d") % {"number": number} if number else _("Sitting out")


def _sizes_text(sizes: list[int]) -> str:
    if len(sizes) > 6:
        return "–".join(map(str, sorted(set(sizes))))
    return ", ".join(map(str, sizes))
