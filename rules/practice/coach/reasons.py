"""The plans that the coach may advise, each with a reason that the engine can check.

A reason always says first what the kept cards achieve, and anything else is added to that. A plan
is not listed if it has no reason, if it gives up a sure role, or if it takes a card from the monte
that its reason does not need. So none of these can ever be advised.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from rules.engine.cards import HAND_SIZE, Card, Hand
from rules.engine.game import seats_after
from rules.engine.hands import Role, score
from rules.engine.moves import Exchange, Phase
from rules.engine.seat import SeatView
from rules.engine.showdown import declarable
from rules.practice.coach.figures import count_figures
from rules.practice.players.grades import FIRST_ROLE, STEPS, grader
from rules.practice.players.memory import live_cards, unplaced_cards
from rules.practice.players.outlooks import stored_outlooks
from rules.practice.players.plans import Plan, all_plans, plans_without_exchange, without
from rules.practice.players.steady import ENOUGH
from rules.practice.players.tells import read_tells

# Below this, even the best hand on offer is no reason to challenge.
_WORTH_A_CHALLENGE = 20


class Why(Enum):
    """What the cards that a plan keeps achieve."""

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
    # The same, where a card is taken for its points alone.
    OUTS_AND_POINTS = auto()


class Rival(NamedTuple):
    """A rival, and the cards that they were seen to take, as far as those matter to a reason."""

    player: str
    took: Hand = ()


class Reason(NamedTuple):
    """Why a plan is good.

    ``outs`` are the draws that would make a role. ``threat`` is the rival who makes a challenge
    unsafe. ``denied`` is the next player, from whom the plan keeps a monte card by putting it
    under the stock. ``prize`` is the chips of a Quarantuna for which the plan takes a risk.
    """

    why: Why
    outs: Hand = ()
    threat: Rival | None = None
    denied: Rival | None = None
    prize: int = 0


def explained_plans(view: SeatView) -> dict[Plan, Reason]:
    """Return each plan that may be advised, with its reason. There is always at least one."""
    if view.phase is Phase.CHOICE:
        return _dealers_plans(view)
    ways: dict[frozenset[str], list[Plan]] = defaultdict(list)
    for plan in all_plans(view):
        ways[frozenset(plan.kept)].append(plan)
    gift = _Gifts(view)
    simplest = {
        min(plans, key=lambda plan: (len(_taken(plan)), gift.size(plan))): plans
        for plans in ways.values()
    }
    reasons = dict(_role_reasons(view, list(simplest))) or dict(
        _total_reasons(view, list(simplest))
    )
    for plan, reason in list(reasons.items()):
        meanest = min(simplest[plan], key=gift.size)
        if gift.size(meanest) < gift.size(plan):
            reasons[meanest] = reason._replace(denied=Rival(gift.rival))
        for way in simplest[plan]:
            if took := gift.suits_only_the_buried_card(way, plan):
                reasons[way] = reason._replace(denied=Rival(gift.rival, took))
    return reasons


def staying(view: SeatView) -> Plan:
    """The plan that leaves the hand as it is, wherever the rules allow one."""
    return next(plans_without_exchange(view))


def has_role(cards: Hand, view: SeatView) -> bool:
    return bool(cards) and score(cards, view.rules).role is not Role.PLAIN


def role_reason(view: SeatView, plan: Plan) -> Reason:
    """Return the reason for a plan that is sure of a role."""
    if not set(score(plan.kept, view.rules).counting) <= set(view.hand):
        return Reason(Why.MAKES_ROLE)
    return Reason(Why.ENOUGH if plan.challenges else Why.KEEPS_ROLE)


def seen_taking(view: SeatView) -> dict[str, Hand]:
    """What each rival took from the monte, and has not given back."""
    tells = read_tells(view, stored_outlooks(view.rules.preset))
    return {player: tell.held for player, tell in tells.items() if player != view.player}


def threat(view: SeatView) -> Rival | None:
    """A rival who took a better hand than this good one, or a pair where this has no role."""
    own = score(view.hand, view.rules)
    for rival, cards in seen_taking(view).items():
        if own.points >= ENOUGH and len(cards) > 1:
            if (taken := score(cards, view.rules)).strength > own.strength:
                return Rival(rival, taken.counting)
            pair = [card for card in cards if [c.rank for c in cards].count(card.rank) == 2]
            if pair and own.role is Role.PLAIN:
                return Rival(rival, tuple(pair))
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
        if scored.strength < least or (plan != staying(view) and _skips_a_free_draw(view, plan)):
            continue
        if all(roles[other].strength != scored.strength for other in _simpler(plan, roles)):
            yield plan, role_reason(view, plan)


def _total_reasons(view: SeatView, plans: list[Plan]) -> Iterator[tuple[Plan, Reason]]:
    points = {plan: score(plan.kept, view.rules).points for plan in plans}
    most = max(points.values())
    for plan in plans:
        if plan.draws or any(points[other] >= points[plan] for other in _simpler(plan, plans)):
            continue
        if plan.challenges:
            if points[plan] >= min(ENOUGH, max(most, _WORTH_A_CHALLENGE)):
                yield plan, Reason(Why.ENOUGH)
        elif points[plan] == most and not _skips_a_free_draw(view, plan):
            yield plan, Reason(Why.MOST_POINTS)
    yield from _drawing_reasons(view, {plan: points[plan] for plan in plans if plan.draws})


def _drawing_reasons(view: SeatView, points: dict[Plan, float]) -> Iterator[tuple[Plan, Reason]]:
    """Yield the reasons for plans that draw to three cards, given what each three score."""
    unplaced = unplaced_cards(view)
    masks = {plan: grader(view.rules).outs(plan.kept) for plan in points}
    outs = {plan: tuple(card for card in unplaced if card.key & masks[plan]) for plan in points}
    plain = max(points, key=lambda plan: (points[plan], -len(_taken(plan)), len(outs[plan])))
    richest = max(points, key=lambda plan: (count_figures(view, plan).points, -len(_taken(plan))))
    for plan in points:
        simpler = _simpler(plan, points)
        as_many_outs = [other for other in simpler if len(outs[other]) >= len(outs[plan])]
        more_outs = len(outs[plan]) > len(outs[plain])
        if more_outs and not as_many_outs:
            yield plan, Reason(Why.OUTS, outs[plan])
        elif more_outs and all(points[other] < points[plan] for other in as_many_outs):
            yield plan, Reason(Why.OUTS_AND_POINTS, outs[plan])
        elif points[plan] == points[plain] and all(points[one] < points[plan] for one in simpler):
            yield plan, Reason(Why.MOST_POINTS)
        elif plan == richest:
            yield plan, Reason(Why.BEST_AVERAGE)


def _simpler(plan: Plan, plans: Iterable[Plan]) -> list[Plan]:
    """Return the plans that take only some of the cards that this one takes, and end as it does.

    Two plans end alike if both draw or neither does. A plan that challenges is compared only with
    others that challenge. One that does not is compared with both kinds, so the coach never advises
    swapping a card for its equal just to avoid a challenge.
    """
    taken = _taken(plan)
    return [
        other
        for other in plans
        if other.draws == plan.draws
        and (other.challenges or not plan.challenges)
        and _taken(other) < taken
    ]


def _skips_a_free_draw(view: SeatView, plan: Plan) -> bool:
    """Whether it holds a card that counts for nothing, and does not end the round either."""
    spare = len(score(plan.kept, view.rules).counting) < HAND_SIZE
    return spare and not plan.draws and not plan.challenges


def _taken(plan: Plan) -> frozenset[Card]:
    first = plan.moves[0]
    return frozenset(first.take if isinstance(first, Exchange) else ())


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

    def suits_only_the_buried_card(self, way: Plan, simplest: Plan) -> Hand:
        """Return what the next player took that goes with a monte card that ``way`` buries.

        ``simplest`` keeps the same cards and leaves that one in the monte. Returns nothing if
        what ``way`` leaves there instead is as useful to them.
        """
        if not self._plays or self.size(way) > self.size(simplest):
            return ()
        buried = [card for card in simplest.monte if card in self._monte and card not in way.monte]
        if self._going_with(without(way.monte, *simplest.monte)):
            return ()
        return self._going_with(buried)

    def _going_with(self, cards: Sequence[Card]) -> Hand:
        return tuple(
            held
            for held in self._held
            if any(card.suit == held.suit or card.rank == held.rank for card in cards)
        )
