"""The form for a pasted list: its text, the host's answers, and each entry's tick and name."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from referee.common.known_names import read_list_with_known
from referee.common.lists.bare_names import tidy
from referee.common.lists.reading import Answers, Entry, Reading, Status
from referee.common.lists.words import headcount
from referee.common.name_lists import MAX_LIST_LENGTH, check_names
from rules.engine.names import tell_apart
from rules.engine.refusal import Refusal
from rules.wording.refusals import refusal_text

_REASONS = {
    Status.MAYBE: _("Undecided"),
    Status.WAITING: _("On the waiting list"),
    Status.NOT_COMING: _("Not coming"),
    Status.NO_ANSWER: _("No answer"),
    Status.REPEATED: _("Answered again later"),
    Status.NO_NAME: _("Not a name"),
}
# Each entry has two fields, and a request may have only DATA_UPLOAD_MAX_NUMBER_FIELDS.
_MOST_TICKS = 600
# Room for 200 people in 50 columns. Reading more would keep other requests waiting.
_MOST_CELLS = 10_000
# The start form remembers 30 games of up to eight players.
_MOST_KNOWN = 240


@dataclass
class Tick:
    """``text`` is the entry as the host has edited it, and ``person`` the name that is seated.

    ``reason`` says why the reader left it out.
    """

    key: str
    text: str
    reason: str
    ticked: bool
    person: str = ""


class _Keys(forms.Field):
    widget = forms.MultipleHiddenInput


class PeopleForm(forms.Form):
    """Not valid while a question is open. ``taken`` are the names of those already there."""

    list_column = forms.CharField(required=False)
    list_date = forms.CharField(required=False)
    list_tick = _Keys(required=False)
    list_shown = forms.CharField(required=False)
    # Names from earlier games, one a line. Each is one person, however it is spelt.
    list_known = forms.CharField(required=False, max_length=MAX_LIST_LENGTH)

    def __init__(self, data: QueryDict | None, limit: int, taken: Iterable[str] = ()) -> None:
        super().__init__(data)
        # Declared here because ``names`` is also the property that gives the people.
        self.fields["names"] = forms.CharField(required=False, strip=False)
        self._limit, self._taken = limit, list(taken)
        self.reading = Reading()
        self.ticks: list[Tick] = []

    def clean_names(self) -> str:
        text: str = self.cleaned_data["names"]
        if len(re.findall("[^\n\r\t,，、;|]+", text[:MAX_LIST_LENGTH])) > _MOST_CELLS:
            sentence = _("That is more than %(limit)d lines or cells. Paste only the names.")
            raise forms.ValidationError(sentence, params={"limit": _MOST_CELLS})
        return text

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        answers = Answers(data.get("list_column", ""), data.get("list_date", ""))
        try:
            known = data.get("list_known", "").splitlines()[:_MOST_KNOWN]
            self.reading = read_list_with_known(data.get("names", ""), answers, known)
            self.ticks = _ticks(self.reading.entries, data, self.data)
            ticked = [tick for tick in self.ticks if tick.ticked]
            names = check_names([tick.text for tick in ticked], self._limit)
        except Refusal as refusal:
            self.add_error("names", refusal_text(refusal))
        else:
            for tick, name in zip(ticked, tell_apart(names, self._taken), strict=True):
                tick.person = name
        for field, question in (("column", self.reading.column), ("date", self.reading.date)):
            if question and question.chosen is None:
                self.add_error(f"list_{field}", _("Choose one."))
        return data

    @property
    def text(self) -> str:
        return str(self.data.get("names", ""))

    @property
    def blank(self) -> bool:
        return not self.text.strip()

    @property
    def names(self) -> list[str]:
        """Those ticked, in order and told apart: Ken, Ken (2)."""
        return [tick.person for tick in self._seated()]

    @property
    def spelt(self) -> list[str]:
        """Those ticked, before namesakes are numbered."""
        return [tick.text for tick in self._seated()]

    def _seated(self) -> list[Tick]:
        self.is_valid()
        return [tick for tick in self.ticks if tick.person]

    @property
    def preview(self) -> dict[str, Any]:
        """For ``_people.html``. An entry stays in its group when its tick changes."""
        self.is_valid()
        shown = self.ticks if len(self.ticks) <= _MOST_TICKS else []
        left_out = [tick for tick in shown if tick.reason]
        count = sum(tick.ticked for tick in self.ticks)
        return {
            "column": self.reading.column,
            "date": self.reading.date,
            "count": count,
            "stated": self._stated_count(count) if shown else 0,
            "taken": [tick for tick in shown if not tick.reason],
            "left_out": sorted(left_out, key=lambda t: t.reason == _REASONS[Status.NO_NAME]),
            "shown": " ".join(tick.key for tick in shown),
        }

    def _stated_count(self, ticked: int) -> int:
        """The count in the list's titles, if neither the reading nor the ticks agree with it."""
        counts = [count for count in map(headcount, self.text.splitlines()) if count]
        read = sum(entry.status is Status.COMING for entry in self.reading.entries)
        # Titles may repeat the whole count, or each count one section.
        return 0 if {read, ticked} & {*counts, sum(counts)} else max(counts, default=0)


def _ticks(entries: list[Entry], data: dict[str, Any], sent: Mapping[str, Any]) -> list[Tick]:
    """An entry keeps the host's tick and edit, whatever else in the text has changed."""
    shown, ticked = set(data.get("list_shown", "").split()), set(data.get("list_tick") or ())
    seen: Counter[Entry] = Counter()
    ticks = []
    for entry in entries:
        seen[entry] += 1
        identity = ascii((entry.text, entry.status.value, seen[entry]))
        key = hashlib.blake2s(identity.encode(), digest_size=5).hexdigest()
        on = key in ticked if key in shown else entry.status is Status.COMING
        text = tidy(sent.get(f"list_name_{key}", "")) or entry.text
        ticks.append(Tick(key, text, str(_REASONS.get(entry.status, "")), on))
    return ticks
