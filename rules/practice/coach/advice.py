"""Which plan to advise: those that have a reason are played out, and the safest is chosen."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rules.engine.cards import HAND_SIZE
from rules.engine.hands import score
from rules.engine.seat import SeatView
from rules.practice.coach.playouts import Ending
from rules.practice.coach.position import Position
from rules.practice.coach.reasons import Reason, Why, explained_plans, has_role, staying, threat
from rules.practice.coach.trials import Trials
from rules.practice.players.grades import most_honours
from rules.practice.players.plans import Plan

# Each heat is a number of rounds to play out, and how many plans go on from it.
_HEATS = ((24, 12), (100, 3))
ROUNDS = 600
# The chances are estimates, so only from this difference is one plan safer than another.
CLEARLY = 0.03
# A smaller chance of a Quarantuna is not played for.
_WORTH_CHASING = 0.02
# One seed, so that the coach says the same whenever it is asked.
_SEED = "coach"


class Advice(NamedTuple):
    """``reasons`` has the advised plan first, and then the next best.

    ``losing`` is the chance of losing the round, for those and for leaving the hand as it is.
    """

    plan: Plan
    reasons: Mapping[Plan, Reason]
    losing: Mapping[Plan, float]

    @property
    def reason(self) -> Reason:
        return self.reasons[self.plan]


@lru_cache(maxsize=256)
def advise(position: Position) -> Advice:
    view, trials = position.view, Trials(position, _SEED, ROUNDS)
    reasons = explained_plans(view)
    handicaps = _handicaps(view, reasons)

    def cost(plan: Plan) -> float:
        return trials.chance(plan) + handicaps[plan]

    # The plainest plan, the challenge and a chase for the centre are never dropped by chance.
    field, stay = sorted(reasons, key=handicaps.__getitem__), staying(view)
    chases = [plan for plan in field if plan.draws and most_honours(plan.kept) == HAND_SIZE - 1][:1]
    always = [field[0], *chases, *[stay] * (stay in reasons)]
    for rounds, going_on in _HEATS:
        trials.play(field, rounds)
        field = list(dict.fromkeys([*sorted(field, key=cost)[:going_on], *always]))
    trials.play([*field, stay], ROUNDS)
    best = min(field, key=cost)

    if chases and _worth_the_risk(trials, chases[0], best, -position.stakes.own_quarantuna):
        if trials.chance(chases[0]) > trials.chance(best):
            reasons[chases[0]] = reasons[chases[0]]._replace(prize=position.prize)
        best = chases[0]
    elif reasons[best].why not in (Why.DECLARES, Why.MAKES_ROLE):
        unsafe = best != stay and trials.chance(stay) > min(0.5, trials.chance(best) + CLEARLY)
        if unsafe and not stay.draws:
            reasons[best] = reasons[best]._replace(threat=threat(view))
    return Advice(
        best,
        {plan: reasons[plan] for plan in (best, *sorted(field, key=cost))},
        {plan: trials.chance(plan) for plan in (*field, stay)},
    )


@lru_cache(maxsize=256)
def chance_of_losing(position: Position, plan: Plan) -> float:
    """For any plan, on the deals that ``advise`` uses."""
    if plan in (known := advise(position).losing):
        return known[plan]
    trials = Trials(position, _SEED, ROUNDS)
    trials.play([plan], ROUNDS)
    return trials.chance(plan)


def idea(view: SeatView, plan: Plan) -> object:
    """Equal for plans that differ only in cards that do not count."""
    counting = plan.kept and frozenset(score(plan.kept, view.rules).counting)
    return plan.draws, plan.challenges, counting


def _handicaps(view: SeatView, reasons: Mapping[Plan, Reason]) -> dict[Plan, float]:
    """How much safer each plan must be to be chosen, so that a plain one wins a close call."""
    strengths = {plan: score(plan.kept or view.hand, view.rules).strength for plan in reasons}
    top = max(strengths.values())
    return {
        plan: 0.01 * (strengths[plan] < top)
        + 0.005 * bool(reason.outs)
        + 0.02 * bool(reason.denied)
        - 0.02 * (plan.challenges and strengths[plan] == top and has_role(plan.kept, view))
        for plan, reason in reasons.items()
    }


def _worth_the_risk(trials: Trials, chase: Plan, safest: Plan, prize: float) -> bool:
    """``prize`` is what a Quarantuna is worth, where losing the round costs 1."""
    ending = Ending.OWN_QUARANTUNA
    gain = trials.chance(chase, ending) - trials.chance(safest, ending)
    return gain > _WORTH_CHASING and gain * prize > trials.chance(chase) - trials.chance(safest)
