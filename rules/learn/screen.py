"""What the page of a step shows of an attempt."""

from dataclasses import dataclass
from typing import Any

from rules.engine.options import Rules
from rules.learn.attempts import Attempt, Help
from rules.learn.drawing import answer_text, drawn_felt
from rules.learn.keys import Control, button_controls, option_controls
from rules.learn.places import Place
from rules.learn.progress import Progress
from rules.learn.steps import Step


@dataclass(frozen=True)
class Screen:
    step: Step
    attempt: Attempt
    rules: Rules

    @property
    def felt(self) -> str:
        return drawn_felt(self.attempt.at, self.attempt.marked.picked, self.rules.pack)

    @property
    def options(self) -> list[Control]:
        return option_controls(self.attempt.question) if self.attempt.question else []

    @property
    def buttons(self) -> list[Control]:
        return button_controls(self.attempt.question) if self.attempt.question else []

    @property
    def solved(self) -> bool:
        """A picture is done as soon as it is seen, but only a task is solved."""
        return bool(self.attempt.past) and not self.attempt.question

    @property
    def said(self) -> list[str]:
        """About the last answer."""
        moral = [self.step.moral] if self.solved and self.step.moral else []
        return [*self.attempt.lines, *moral]

    @property
    def hint(self) -> str:
        question = self.attempt.question
        return question.hint if question and self.attempt.help is Help.HINT else ""

    @property
    def solution(self) -> str:
        question = self.attempt.question
        if not question or self.attempt.help is not Help.SOLUTION:
            return ""
        return answer_text(question, self.attempt.marked, self.rules.pack)


def form_context(
    place: Place, attempt: Attempt, rules: Rules, progress: Progress
) -> dict[str, Any]:
    """What ``learn/_form.html`` needs."""
    step = place.step
    return {
        "place": place,
        "route": place.route,
        "step": step,
        "rules": rules,
        "attempt": attempt,
        "question": attempt.question,
        "screen": Screen(step, attempt, rules),
        "tally": progress.record(other for other in place.lesson.steps if other.id in step.tally),
    }
