"""A pasted list, and whether each name on it is someone whom the meetup knows already."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from referee.common.limits import MAX_PEOPLE_A_MEETUP
from referee.common.people_form import PeopleForm
from referee.common.writes import digest
from referee.meetups.people import namesakes
from referee.models import Person
from rules.engine.names import tell_apart


@dataclass
class Question:
    """Is ``name`` this ``person``? The field ``same:NAME`` answers it.

    ``guessed:NAME`` is the ``guess`` that was on show. An answer that was left at the guess
    follows it when the list changes.
    """

    name: str
    person: Person
    guess: str = ""
    answer: str = ""

    @property
    def plain(self) -> bool:
        """Whether there is little to ask, so that it can be folded away."""
        return self.name == self.person.name and self.guess == "yes"


class Arrival(NamedTuple):
    name: str
    same_as: Person | None


class NewcomersForm(forms.Form):
    """Matches pasted names to the ``known`` people, of whom ``here`` are present or expected.

    If one name matches someone ``here``, the guess is a new person with the same name. If more
    do, the text is the ``whole_list`` of who has come. At the ``start`` of a meetup one match among
    three names is enough, and a whole list's only near spelling of a regular is taken as theirs.
    """

    def __init__(
        self, data: QueryDict, known: list[Person], here: Collection[Person], start: bool = False
    ) -> None:
        super().__init__(data)
        # The list's second Ken may be the Ken (2) who is known.
        spelt = tell_apart(PeopleForm(data, MAX_PEOPLE_A_MEETUP).spelt)
        self.questions = [Question(*pair) for pair in namesakes(spelt, known).items()]
        expected = sum(question.person in here for question in self.questions)
        self.whole_list = expected > 1
        if start and self.questions:
            self.whole_list |= data.get("listed") == "yes" or (expected > 0 and len(spelt) > 2)
        matches = Counter(question.person for question in self.questions)
        for question in self.questions:
            if question.name == question.person.name:
                question.guess = "no" if question.person in here and not self.whole_list else "yes"
            elif start and self.whole_list and matches[question.person] == 1:
                question.guess = "yes"
            sent = str(data.get(f"same:{question.name}"))
            chosen = sent in ("yes", "no") and sent != data.get(f"guessed:{question.name}")
            question.answer = sent if chosen else question.guess
        same = {one.name: one.person for one in self.questions if one.answer == "yes"}
        taken = [person.name for person in known if person not in same.values()]
        self.people = PeopleForm(data or None, MAX_PEOPLE_A_MEETUP, taken)
        self.arrivals = [
            Arrival(name, same.get(as_spelt))
            for name, as_spelt in zip(self.people.names, spelt, strict=False)
        ]

    def clean(self) -> dict[str, Any]:
        if any(not question.answer for question in self.questions):
            raise forms.ValidationError(_("Say whether it is the same person."))
        if self.people.is_bound and not self.people.is_valid():
            raise forms.ValidationError(_("Check the new names, then save."))
        return self.cleaned_data

    @property
    def mark(self) -> str:
        """A digest of the names in the preview, which shows that the organiser saw them."""
        return digest("names", ascii(self.people.spelt))

    @property
    def recognised(self) -> list[Question]:
        return [
            question for question in self.questions if question.plain and question.answer == "yes"
        ]
