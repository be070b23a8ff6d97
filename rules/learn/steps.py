"""What a lesson is made of. A task is a chain of questions, each answered with one form."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from rules.learn.scenes import Scene


class Answer(NamedTuple):
    """The cards, seats or chips that were tapped, the option chosen, and the button pressed."""

    picked: tuple[str, ...] = ()
    option: str = ""
    button: str = ""

    @property
    def written(self) -> str:
        """As an address holds it."""
        return ".".join((self.button, self.option, *self.picked))


class Wrong(Exception):
    """An answer that does not do what was asked, with sentences that say why."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(*reasons)
        self.reasons = reasons


@dataclass(frozen=True)
class Reply:
    """A right answer leads to the next question, or to the felt as the task leaves it."""

    then: "Question | Scene"
    lines: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    """``picks`` are the keys of what can be tapped in the scene, and ``control`` is how.

    Picks and options go with the first of the ``buttons``. ``text`` replaces the step's own.
    """

    prompt: str
    hint: str
    scene: Scene
    judge: Callable[[Answer], Reply]
    picks: tuple[str, ...] = ()
    control: Literal["checkbox", "radio", "button"] = "checkbox"
    options: Mapping[str, str] = field(default_factory=dict)
    buttons: Mapping[str, str] = field(default_factory=lambda: {"check": _("Check my answer")})
    text: str = ""

    def answers(self) -> Iterator[Answer]:
        """Everything that the form can send, simplest first."""
        first, *others = self.buttons or [""]
        yield from (Answer(button=button) for button in others)
        most = len(self.picks) if self.control == "checkbox" else 1
        for count in range(most + 1):
            for picked in combinations(self.picks, count):
                yield from (Answer(picked, option, first) for option in self.options or [""])

    def is_blank(self, answer: Answer) -> bool:
        """Nothing was chosen. Where there are two buttons, pressing one is a choice."""
        untapped = bool(self.picks) and not answer.picked and len(self.buttons) < 2
        return untapped or (bool(self.options) and not answer.option)

    def accepts(self, answer: Answer) -> bool:
        if self.is_blank(answer):
            return False
        try:
            self.judge(answer)
        except Wrong:
            return False
        return True

    def solution(self) -> Answer:
        return self._first_right_answer

    @cached_property
    def _first_right_answer(self) -> Answer:
        return next(filter(self.accepts, self.answers()))


@dataclass(frozen=True)
class Step:
    """``id`` is in addresses and in stored progress, so it never changes.

    ``teaches`` has rule ids, ``moral`` is said once the task is done, and ``tally`` names the
    steps of a test whose result this step shows. ``footnotes`` are folded away under the felt.
    """

    id: str
    title: str
    text: str
    task: Question | Scene
    teaches: str = ""
    moral: str = ""
    tally: tuple[str, ...] = ()
    footnotes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lesson:
    """``emblem`` is the card that stands for it on the map."""

    title: str
    summary: str
    emblem: str
    steps: tuple[Step, ...]
