"""A learner's try at one step: the answers so far and the help given, read from the address."""

from dataclasses import dataclass, replace
from enum import IntEnum

from django.http import QueryDict
from django.utils.translation import gettext as _

from rules.engine.options import PACKS, PRESETS, Rules, make_rules
from rules.learn.scenes import Scene
from rules.learn.steps import Answer, Question, Reply, Step, Wrong

_UNMARKED = Answer()


class Help(IntEnum):
    """Each wrong answer brings the next of these."""

    NONE = 0
    REASON = 1
    HINT = 2
    SOLUTION = 3


@dataclass(frozen=True)
class Attempt:
    """``past`` are the right answers that led to ``at``; ``marked`` is what the form shows."""

    at: Question | Scene
    text: str
    past: tuple[Answer, ...] = ()
    help: Help = Help.NONE
    helped: bool = False
    marked: Answer = _UNMARKED
    verdict: str = ""
    lines: tuple[str, ...] = ()

    @property
    def question(self) -> Question | None:
        return self.at if isinstance(self.at, Question) else None

    @property
    def scene(self) -> Scene:
        return self.at.scene if isinstance(self.at, Question) else self.at

    @property
    def written_past(self) -> list[str]:
        return [answer.written for answer in self.past]


class _Mangled(Exception):
    pass


def rules_of_attempt(query: QueryDict, preferred: Rules) -> Rules:
    """An answer is judged as its question was shown, whatever another tab has chosen since.

    Only ``rules`` or ``pack`` in the same address changes that.
    """
    preset = None if "rules" in query else query.get("under")
    pack = None if "pack" in query else query.get("cards")
    return make_rules(
        preset if preset in PRESETS else preferred.preset, pack if pack in PACKS else preferred.pack
    )


def read_attempt(step: Step, rules: Rules, query: QueryDict) -> Attempt:
    fresh = Attempt(step.task, step.text)
    if "under" not in query:
        return fresh
    # Answers given under the other preset may not be right under this one.
    if query["under"] != rules.preset:
        text = _("The rules have changed, so the step starts afresh.")
        return replace(fresh, verdict="warn", lines=(text,))
    try:
        attempt = _replayed(fresh, query)
        return _with_new_answer(attempt, attempt.question, query) if attempt.question else attempt
    except _Mangled:
        text = _("The answer in this address does not fit the step, so it starts afresh.")
        return replace(fresh, verdict="warn", lines=(text,))


def _replayed(attempt: Attempt, query: QueryDict) -> Attempt:
    for written in query.getlist("past"):
        button, _dot, rest = written.partition(".")
        option, *picked = rest.split(".")
        answer = Answer(tuple(picked), option, button)
        question = attempt.question
        if not question or not _fits(question, answer) or not question.accepts(answer):
            raise _Mangled
        attempt = _advanced(attempt, answer, question.judge(answer))
    level = next((level for level in Help if str(level.value) == query.get("help")), Help.NONE)
    return replace(attempt, help=level, helped="helped" in query)


def _with_new_answer(attempt: Attempt, question: Question, query: QueryDict) -> Attempt:
    answer = Answer(tuple(query.getlist("pick")), query.get("option", ""), query.get("do", ""))
    if not _fits(question, answer):
        raise _Mangled
    return answered(attempt, question, answer, stuck="stuck" in query)


def answered(attempt: Attempt, question: Question, answer: Answer, *, stuck: bool) -> Attempt:
    """After the form is sent. With ``stuck``, it was sent by the hint's button."""
    attempt = replace(attempt, marked=answer)
    if stuck:
        return with_help(attempt, question, max(attempt.help + 1, Help.HINT))
    if question.is_blank(answer) or (question.buttons and not answer.button):
        attempt = replace(attempt, verdict="warn", lines=(_("Tap your answer first."),))
        return with_help(attempt, question, attempt.help)
    if answer.button in list(question.buttons)[1:]:
        # Cards that were left ticked mean nothing to a second button, such as Challenge.
        answer = Answer(button=answer.button)
    try:
        reply = question.judge(answer)
    except Wrong as wrong:
        attempt = replace(attempt, verdict="bad", lines=wrong.reasons)
        return with_help(attempt, question, attempt.help + 1)
    return replace(_advanced(attempt, answer, reply), verdict="good", lines=reply.lines)


def _advanced(attempt: Attempt, answer: Answer, reply: Reply) -> Attempt:
    text = reply.then.text if isinstance(reply.then, Question) else ""
    return Attempt(reply.then, text or attempt.text, (*attempt.past, answer), helped=attempt.helped)


def with_help(attempt: Attempt, question: Question, level: int) -> Attempt:
    if level < Help.SOLUTION:
        return replace(attempt, help=Help(level), helped=attempt.helped or level > Help.NONE)
    return replace(attempt, help=Help.SOLUTION, helped=True, marked=question.solution())


def _fits(question: Question, answer: Answer) -> bool:
    picked = set(answer.picked)
    return (
        picked <= set(question.picks)
        and len(picked) == len(answer.picked)
        and (question.control == "checkbox" or len(picked) < 2)
        and answer.option in ("", *question.options)
        and answer.button in ("", *question.buttons)
    )
