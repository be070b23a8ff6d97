"""Base class of the organiser's forms. Saving one also records its news and how to undo it."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict

from referee.common.name_lists import clean_name
from referee.meetups.evening import Evening
from referee.meetups.news import ChangeSummary, Reporter
from referee.meetups.store import Act
from referee.meetups.undo import Recorder
from rules.engine.refusal import Refusal
from rules.wording.refusals import refusal_text


class NameField(forms.CharField):
    widget = forms.TextInput({"autocomplete": "off"})

    def clean(self, value: Any) -> str:
        try:
            return clean_name(value or "")
        except Refusal as refusal:
            raise forms.ValidationError(refusal_text(refusal)) from None


def one_of(values: Iterable[str], complaint: str) -> forms.ChoiceField:
    """Make a field that takes one of these values, and otherwise shows the complaint."""
    messages = {"required": complaint, "invalid_choice": complaint}
    return forms.ChoiceField(choices=[(value, value) for value in values], error_messages=messages)


class MeetupForm(forms.Form):
    """A change to a meetup. ``save`` runs under the lock, and may raise ``Declined``."""

    def __init__(self, evening: Evening, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.evening, self.meetup = evening, evening.meetup
        self.entered = QueryDict() if data is None else data
        self.prepare()

    def prepare(self) -> None:
        """Add what depends on the meetup."""

    def unfinished(self) -> bool:
        """Whether what was sent is a step on the way, to be shown back and not yet saved."""
        return False

    def identities(self) -> list[str]:
        """Identities of the people whose rows in the season's other meetups also change."""
        return []

    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        """Make the change, and say what was done."""
        raise NotImplementedError

    def act(self, request: HttpRequest) -> Act:
        """Save, and return the news for the organiser and the data needed to undo the change."""
        reporter, recorder = Reporter(self.evening), Recorder(self.meetup, self.identities())
        summaries = self.save(request)
        inverse = recorder.inverse()
        if inverse is None:
            return Act()
        # A removal cannot be undone, because the undo data would keep the erased name.
        erased = any(summary.kind == "remove" for summary in summaries)
        return Act(reporter.news(summaries), None if erased else inverse)
