"""The best few moves, in the order that the sharp player would choose them."""

from typing import NamedTuple

from rules.engine.game import Game
from rules.engine.hands import score
from rules.engine.moves import Exchange, Phase
from rules.engine.seat import SeatView
from rules.practice.coach.figures import Figures, count_figures
from rules.practice.players.outlooks import stored_outlooks
from rules.practice.players.plans import Plan, all_plans
from rules.practice.players.weighing import Weighing

_FEW = 3


class Advice(NamedTuple):
    plan: Plan
    figures: Figures
    most_points: bool


def ranked_plans(view: SeatView, game: Game) -> dict[Plan, float]:
    """Every plan with its cost, the best first; of equals, the one that moves fewest cards."""
    weighing = Weighing(view, game, stored_outlooks(view.rules.preset))
    costs = {plan: round(weighing.cost(plan), 9) for plan in all_plans(view)}
    return dict(sorted(costs.items(), key=lambda item: (item[1], _cards_moved(item[0]))))


def idea(view: SeatView, plan: Plan) -> object:
    """Equal for plans that differ only in cards that do not count."""
    if view.phase is not Phase.TURN:
        return plan.moves
    return plan.draws, frozenset(score(plan.kept, view.rules).counting)


def advise(view: SeatView, game: Game) -> list[Advice]:
    """The plan with the most expected points is always among them."""
    ideas: dict[object, Plan] = {}
    keeping: dict[frozenset[str], Plan] = {}
    for plan in ranked_plans(view, game):
        keeping.setdefault(frozenset(plan.kept), plan)
    figures = {plan: count_figures(view, plan) for plan in keeping.values()}
    for plan in figures:
        ideas.setdefault(idea(view, plan), plan)
    richest = max(figures, key=lambda plan: figures[plan].points)
    shown = list(ideas.values())[:_FEW]
    if richest not in shown:
        shown = [*shown[: _FEW - 1], richest]
    return [Advice(plan, figures[plan], plan == richest) for plan in shown]


def _cards_moved(plan: Plan) -> int:
    first = plan.moves[0]
    return len(first.take) if isinstance(first, Exchange) else 0
