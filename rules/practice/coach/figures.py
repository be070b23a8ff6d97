"""Exact figures for a plan, counted over every card that the seat cannot place."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from rules.engine.cards import HAND_SIZE
from rules.engine.hands import Role, score
from rules.engine.ranking import ranker
from rules.engine.seat import SeatView
from rules.practice.players.memory import unplaced_cards
from rules.practice.players.plans import Plan


class Figures(NamedTuple):
    """Expected points, the chance of a role, and the chance of a hand below the present one."""

    points: float
    role: float
    worse: float


def count_figures(view: SeatView, plan: Plan) -> Figures:
    """Over the card drawn; over no card for a plan with no draw; over the dealer's unseen four."""
    strength = ranker(view.rules)
    arrivals = combinations(unplaced_cards(view), HAND_SIZE - len(plan.kept))
    hands = [plan.kept + cards for cards in arrivals]
    strengths = list(map(strength, hands))
    examples = dict(zip(strengths, hands, strict=True))
    scores = [(score(examples[one], view.rules), n) for one, n in Counter(strengths).items()]
    now = strength(view.hand)
    return Figures(
        points=sum(one.points * n for one, n in scores) / len(hands),
        role=sum(n for one, n in scores if one.role is not Role.PLAIN) / len(hands),
        worse=sum(n for one, n in scores if one.strength < now) / len(hands),
    )
