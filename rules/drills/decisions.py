"""What would you do? Questions from the positions in ``decisions.jsonl``.

``python -m tests.decisions`` finds them and plays them out, so asking one costs almost nothing.
"""

import json
from functools import cache, reduce
from pathlib import Path
from random import Random
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rules.drills.question import Question
from rules.engine.hands import ROLE_RULES, score
from rules.engine.moves import Phase
from rules.engine.notation import read_cards
from rules.engine.options import Rules
from rules.engine.seat import SeatView
from rules.engine.turns import deal_from, play
from rules.practice.coach.reasons import Reason, Rival, Why
from rules.practice.notation import read_move, write_moves
from rules.practice.players.plans import Plan, all_plans
from rules.practice.scenes import turns_told
from rules.practice.sitting import YOU
from rules.practice.wording.coaching import estimate, plan_text, reason_text

POSITIONS = Path(__file__).with_suffix(".jsonl")
# From easy to hard, each with the rule whose lesson teaches it.
TOPICS = {"role": "H5", "points": "P3", "no-draw": "P5", "dealer": "S4", "challenge": "P2"}
# For each topic under each preset.
POSITIONS_PER_TOPIC = 14
_LEVELS = (
    pgettext_lazy("question", "Easy"),
    pgettext_lazy("question", "Medium"),
    pgettext_lazy("question", "Hard"),
)


class Decision(NamedTuple):
    """One line of the file. The first of the ``choices`` is the right one.

    ``steady`` and ``sharp`` say how often each choice lost the round against such rivals. The last
    four fields are the coach's reason; ``rival`` is empty unless they are a threat.
    """

    preset: str
    topic: str
    level: int
    players: list[str]
    dealer: str
    deck: str
    moves: list[str]
    choices: list[str]
    steady: list[float]
    sharp: list[float]
    why: str
    outs: str
    rival: str
    took: str

    def view(self, rules: Rules) -> SeatView:
        dealt = deal_from(read_cards(self.deck), self.players, self.dealer, rules)
        return reduce(play, map(read_move, self.moves), dealt).view(YOU)

    def plans(self, view: SeatView) -> list[Plan]:
        plans = {write_moves(plan.moves): plan for plan in all_plans(view)}
        return [plans[choice] for choice in self.choices]

    @property
    def reason(self) -> Reason:
        threat = Rival(self.rival, read_cards(self.took)) if self.rival else None
        return Reason(Why[self.why], read_cards(self.outs), threat)


@cache
def stored_decisions() -> list[Decision]:
    return [Decision(**json.loads(line)) for line in POSITIONS.read_text("utf-8").splitlines()]


def ask_decision(topic: str, index: int, rules: Rules) -> Question:
    stock = [one for one in stored_decisions() if (one.preset, one.topic) == (rules.preset, topic)]
    decision = stock[index]
    view = decision.view(rules)
    plans = decision.plans(view)
    # A position always has its choices in one order, so that it is one question and not six.
    values = [str(n) for n in Random(decision.deck).sample(range(1, len(plans) + 1), len(plans))]
    chances = [
        estimate(sum(both) / 2) for both in zip(decision.steady, decision.sharp, strict=True)
    ]
    costs = {values[0]: _("Chance of losing: %(yours)s with your move.") % {"yours": chances[0]}}
    for value, chance in zip(values[1:], chances[1:], strict=True):
        text = _("Chance of losing: %(yours)s with your move, %(best)s with the right one.")
        costs[value] = text % {"yours": chance, "best": chances[0]}
    labels = [format_html("<span>{}</span>", plan_text(plan, view)) for plan in plans]
    board = {"view": view, "turns": turns_told(view), "level": _LEVELS[decision.level]}
    return Question(
        prompt=_prompt(view) % {"count": len(view.players)},
        seats=[],
        board=render_to_string("drills/_decision.html", board),
        choices=dict(sorted(zip(values, labels, strict=True))),
        right=frozenset(values[:1]),
        reasons=[reason_text(decision.reason, plans[0], view)],
        costs=costs,
        rule_ids=[
            ROLE_RULES[score(plans[0].kept, rules).role] if topic == "role" else TOPICS[topic]
        ],
    )


def _prompt(view: SeatView) -> str:
    if view.phase is Phase.CHOICE:
        return _("%(count)d players. You deal.")
    if view.challenger:
        return _("%(count)d players. Your last turn.")
    return _("%(count)d players. Your turn.")
