"""What a drill's page shows of a question, before and after an answer."""

from typing import Any

from django.utils.translation import gettext as _

from rules.drills.kinds import Kind
from rules.drills.question import Question
from rules.engine.options import Rules
from rules.wording.cards import listed


def question_context(
    kind: Kind, asked: Question, rules: Rules, given: frozenset[str] | None
) -> dict[str, Any]:
    """What ``drills/_question.html`` needs. ``given`` is None until the form is sent."""
    error = "" if given is None else fault(asked, given)
    verdict = _verdict(asked, given) if given and not error else {}
    seats = asked.drawn_seats(answered=bool(verdict))
    return {
        "kind": kind,
        "rules": rules,
        "question": asked,
        "seats": seats,
        "error": error,
    } | verdict


def fault(asked: Question, given: frozenset[str]) -> str:
    """Why this cannot count as an answer, or nothing."""
    if not given:
        return _("Tap at least one hand first.") if asked.by_seat else _("Choose an answer first.")
    if not given <= asked.choices.keys() or (len(given) > 1 and not asked.by_seat):
        return _("That is not one of the answers to this question. Choose again.")
    return ""


def _verdict(asked: Question, given: frozenset[str]) -> dict[str, Any]:
    def said(values: frozenset[str]) -> str:
        labels = [label for value, label in asked.choices.items() if value in values]
        # Joining would lose a label's markup.
        return labels[0] if len(labels) == 1 else listed(labels)

    mistakes = [asked.mistakes[value] for value in given if value in asked.mistakes]
    if given < asked.right:
        mistakes.append(_("All who tie for last place pay."))
    return {
        "given": given,
        "correct": given == asked.right,
        "given_text": said(given),
        "right_text": said(asked.right),
        "reasons": [
            *mistakes,
            *asked.reasons,
            *(asked.costs[one] for one in given & asked.costs.keys()),
        ],
    }
