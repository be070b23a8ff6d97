"""The plans that the coach may advise, each with a reason that the engine can check.

A plan without a reason is not listed, and nor is one that gives up or passes up a role. So
neither can ever be advised.
"""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from rules.engine.cards import HAND_SIZE, Hand
from rules.engine.game import seats_after
from rules.engine.hands import Role, score
from rules.engine.moves import Draw, Exchange, Phase
from rules.engine.seat import SeatView
from rules.engine.showdown import declarable
from rules.practice.coach.figures import count_figures
from rules.practice.players.grades import FIRST_ROLE, STEPS, grader
from rules.practice.players.memory import live_cards, unplaced_cards
from rules.practice.players.outlooks import stored_outlooks
from rules.practice.players.plans import Plan, all_plans, plans_without_exchange
from rules.practice.players.steady import ENOUGH
from rules.practice.players.tells import read_tells

# Below this, even the best hand on offer is no reason to challenge.
_WORTH_A_CHALLENGE = 20


class Why(Enum):
    DECLARES = auto()
    MAKES_ROLE = auto()
    KEEPS_ROLE = auto()
    # The hand is good, and a challenge leaves the others one turn each.
    ENOUGH = auto()
    # Keeping the dealer's four would be a challenge.
    TOO_SOON = auto()
    MOST_POINTS = auto()
    BEST_AVERAGE = auto()
    # More draws would complete a role for these three cards than for the highest-scoring three.
    OUTS = auto()
    # The monte is left with fewer ways to a role for the next player.
    DENIES = auto()
    # A card of the suit or rank that the next player took goes from the monte under the stock.
    BURIES = auto()
    THREAT = auto()
    CENTRE = auto()


# These say why a fourth card is moved, and nothing of the three that are kept.
DEFENSIVE = (Why.DENIES, Why.BURIES)


class Reason(NamedTuple):
    """``cards`` are the draws that would help, or what the ``rival`` was seen to take.

    ``chips`` is what a Quarantuna would win.
    """

    why: Why
    cards: Hand = ()
    rival: str = ""
    chips: int = 0


def explained_plans(view: SeatView) -> dict[Plan, Reason]:
    """Never empty, as the most points are always a reason."""
    if view.phase is Phase.CHOICE:
        return _dealers_plans(view)
    ways: dict[frozenset[str], list[Plan]] = defaultdict(list)
    for plan in all_plans(view):
        ways[frozenset(plan.kept)].append(plan)
    gift = _Gifts(view)
    simplest = {
        min(plans, key=lambda plan: (_cards_moved(plan), gift.size(plan))): plans
        for plans in ways.values()
    }
    reasons = dict(_role_reasons(view, list(simplest))) or dict(
        _total_reasons(view, list(simplest))
    )
    for plan in list(reasons):
        meanest = min(simplest[plan], key=gift.size)
        if gift.size(meanest) < gift.size(plan):
            reasons[meanest] = Reason(Why.DENIES, rival=gift.rival)
        for way in simplest[plan]:
            if way != plan and (took := gift.goes_with_buried_card(way)):
                reasons[way] = Reason(Why.BURIES, took, gift.rival)
    return reasons


def staying(view: SeatView) -> Plan:
    """The plan that leaves the hand as it is, wherever the rules allow one."""
    return next(plans_without_exchange(view))


def has_role(cards: Hand, view: SeatView) -> bool:
    return bool(cards) and score(cards, view.rules).role is not Role.PLAIN


def role_reason(view: SeatView, plan: Plan) -> Reason:
    """For a plan that is sure of a role."""
    if score(plan.kept, view.rules).strength > score(view.hand, view.rules).strength:
        return Reason(Why.MAKES_ROLE)
    return Reason(Why.ENOUGH if plan.challenges else Why.KEEPS_ROLE)


def seen_taking(view: SeatView) -> dict[str, Hand]:
    """What each rival took from the monte, and has not given back."""
    tells = read_tells(view, stored_outlooks(view.rules.preset))
    return {player: tell.held for player, tell in tells.items() if player != view.player}


def threat(view: SeatView) -> Reason | None:
    """A rival who took a better hand than this good one, or a pair where this has no role."""
    own = score(view.hand, view.rules)
    for rival, cards in seen_taking(view).items():
        if own.points >= ENOUGH and len(cards) > 1:
            if (taken := score(cards, view.rules)).strength > own.strength:
                return Reason(Why.THREAT, taken.counting, rival)
            pair = [card for card in cards if [c.rank for c in cards].count(card.rank) == 2]
            if pair and own.role is Role.PLAIN:
                return Reason(Why.THREAT, tuple(pair), rival)
    return None


def _dealers_plans(view: SeatView) -> dict[Plan, Reason]:
    keep, lay_down = all_plans(view)
    if has_role(view.hand, view):
        return {keep: Reason(Why.DECLARES if declarable(view.hand) else Why.ENOUGH)}
    reasons = {lay_down: Reason(Why.TOO_SOON)}
    if score(view.hand, view.rules).points >= _WORTH_A_CHALLENGE:
        reasons[keep] = Reason(Why.ENOUGH)
    return reasons


def _role_reasons(view: SeatView, plans: list[Plan]) -> Iterator[tuple[Plan, Reason]]:
    """Nothing, if no role can be had for sure."""
    if winning := [plan for plan in plans if declarable(plan.kept)]:
        yield winning[0], Reason(Why.DECLARES)
        return
    roles = {plan: score(plan.kept, view.rules) for plan in plans if has_role(plan.kept, view)}
    now = score(view.hand, view.rules).strength
    # A compulsory draw can break a long sequence or four of a kind, whatever is put away.
    least = min(now, max([scored.strength for scored in roles.values()], default=0))
    for plan, scored in roles.items():
        if scored.strength >= least and (
            plan == staying(view) or not _skips_a_free_draw(view, plan)
        ):
            yield plan, role_reason(view, plan)


def _total_reasons(view: SeatView, plans: list[Plan]) -> Iterator[tuple[Plan, Reason]]:
    points = {plan: score(plan.kept, view.rules).points for plan in plans}
    most, unplaced = max(points.values()), unplaced_cards(view)
    outs = {plan: grader(view.rules).outs(plan.kept) for plan in plans if plan.draws}
    helping = {plan: tuple(card for card in unplaced if card.key & outs[plan]) for plan in outs}
    plain = max(outs, key=lambda plan: (points[plan], -_cards_moved(plan), len(helping[plan])))
    richest = max(outs, key=lambda plan: count_figures(view, plan).points)
    for plan in plans:
        if plan.challenges:
            if points[plan] >= min(ENOUGH, max(most, _WORTH_A_CHALLENGE)):
                yield plan, Reason(Why.ENOUGH)
        elif not plan.draws:
            if points[plan] == most and not _skips_a_free_draw(view, plan):
                yield plan, Reason(Why.MOST_POINTS)
        elif len(helping[plan]) > len(helping[plain]):
            yield plan, Reason(Why.OUTS, helping[plan])
        elif points[plan] == points[plain]:
            yield plan, Reason(Why.MOST_POINTS)
        elif plan == richest:
            yield plan, Reason(Why.BEST_AVERAGE)


def _skips_a_free_draw(view: SeatView, plan: Plan) -> bool:
    """Whether it holds a card that counts for nothing, and does not end the round either."""
    spare = len(score(plan.kept, view.rules).counting) < HAND_SIZE
    return spare and not plan.draws and not plan.challenges


def _cards_moved(plan: Plan) -> int:
    first = plan.moves[0]
    return len(first.take) if isinstance(first, Exchange) else 0


class _Gifts:
    """How much a plan leaves in the monte for the next player."""

    def __init__(self, view: SeatView) -> None:
        self.rival = seats_after(view.players, view.player)[0]
        self._plays = self.rival != view.challenger
        self._held, self._monte = seen_taking(view)[self.rival], view.monte
        self._grader, self._live = grader(view.rules), live_cards(view)

    def size(self, plan: Plan) -> tuple[bool, int]:
        """Whether a role is sure, and how many unseen cards would make one."""
        cards = self._held + plan.monte if self._plays else ()
        sure = self._grader.reach(cards) >= STEPS[FIRST_ROLE]
        return sure, (self._grader.outs(cards) & self._live).bit_count()

    def goes_with_buried_card(self, plan: Plan) -> Hand:
        """What they took of the suit or rank of a monte card that the plan puts under the stock."""
        last = plan.moves[-1]
        if not self._plays or not isinstance(last, Draw) or last.discard not in self._monte:
            return ()
        gone = last.discard
        return tuple(
            card for card in self._held if gone.suit == card.suit or gone.rank == card.rank
        )
