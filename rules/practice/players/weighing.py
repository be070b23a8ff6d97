"""The sharp player's cost of each plan: the chance of finishing last, less any prize."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from heapq import nsmallest
from itertools import combinations
from operator import mul
from random import Random
from statistics import fmean

from rules.engine.cards import HAND_SIZE, Hand
from rules.engine.game import seats_after
from rules.engine.moves import LayDown, Phase
from rules.engine.seat import SeatView
from rules.engine.showdown import declarable
from rules.practice.players.grades import QUARANTUNA, grader
from rules.practice.players.growth import growth
from rules.practice.players.memory import live_cards, unplaced_cards
from rules.practice.players.outlooks import Outlooks, Situation, weighted
from rules.practice.players.plans import (
    Plan,
    plans_keeping,
    plans_through,
    plans_without_exchange,
    reachable_hands,
)
from rules.practice.players.stakes import Stakes
from rules.practice.players.tells import ending, read_tells

# How many sets of three cards are looked at closely, and how many unseen fours a dealer imagines.
_SHORTLIST = 3
_IMAGINED_HANDS = 8
# The outlooks underrate the risk of playing on, most of all in a duel, so it is multiplied.
_IMPATIENCE = 1.15
_DUEL_IMPATIENCE = 1.35

# From a hand's step, whether it chases a Quarantuna, and how many of its outs are live.
Costs = Callable[[int, bool, int], float]


class Weighing:
    """One decision of one seat."""

    def __init__(self, view: SeatView, stakes: Stakes, outlooks: Outlooks) -> None:
        self._view, self._stakes, self._outlooks = view, stakes, outlooks
        self._grader = grader(view.rules)
        self._unplaced = unplaced_cards(view)
        self._numbers = [card.number for card in self._unplaced]
        self._live = live_cards(view)
        self._tells = read_tells(view, outlooks)
        self._others = seats_after(view.players, view.player)[:-1]
        challenger = view.challenger
        self._to_play = self._others[: self._others.index(challenger) if challenger else None]
        self._costs: dict[tuple[bool, Situation], Costs] = {}

    def best(self) -> Plan:
        return min(self.shortlist(), key=self.cost)

    def shortlist(self) -> Iterable[Plan]:
        """The plans that may be best: those that keep the most promising cards."""
        view = self._view
        yield from plans_without_exchange(view)
        if view.phase is not Phase.TURN:
            return
        costs = self._costs_after(view.challenger is not None, view.monte)
        pool = view.hand + view.monte
        threes = nsmallest(_SHORTLIST, combinations(pool, 3), lambda t: self._drawing(t, costs))
        fours = [view.monte, *filter(declarable, reachable_hands(view))]
        if not view.rules.draw_is_compulsory:
            fours += nsmallest(
                _SHORTLIST, reachable_hands(view), lambda four: self._holding(four, costs)
            )
        for four in fours:
            yield from (plan for plan in plans_through(view, four) if not plan.draws)
        for three in threes:
            # Any fourth card will do, so it can be one that the next player would have wanted.
            yield from plans_keeping(view, three)

    def cost(self, plan: Plan) -> float:
        if isinstance(plan.moves[0], LayDown):
            return self._laying_down()
        costs = self._costs_after(plan.challenges or self._view.challenger is not None, plan.monte)
        if plan.draws:
            return self._drawing(plan.kept, costs)
        return self._holding(plan.kept, costs)

    def _drawing(self, three: Hand, costs: Costs) -> float:
        grades = map(self._grader.after_draw(three).__getitem__, self._numbers)
        live = self._live
        each = [costs(step, chases, (outs & live).bit_count()) for step, chases, outs in grades]
        return sum(each) / len(each)

    def _holding(self, hand: Hand, costs: Costs) -> float:
        step, chases, outs = self._grader.grade(hand)
        return costs(step, chases, (outs & self._live).bit_count())

    def _laying_down(self) -> float:
        view = self._view
        # Seeded by the cards alone, so that one position always gets one cost.
        random = Random(" ".join(sorted(view.hand)))
        fours = [tuple(random.sample(self._unplaced, HAND_SIZE)) for _ in range(_IMAGINED_HANDS)]
        if not view.rules.dealer_starts:
            costs = self._costs_after(False, view.hand)
            return fmean([self._holding(four, costs) for four in fours])
        turns = [replace(view, hand=four, monte=view.hand, phase=Phase.TURN) for four in fours]
        weighings = [Weighing(turn, self._stakes, self._outlooks) for turn in turns]
        return fmean([weighing.cost(weighing.best()) for weighing in weighings])

    def _costs_after(self, last_turns: bool, monte: Hand) -> Costs:
        """The cost of each grade of hand, if the turn ends with this monte."""
        view, tells = self._view, self._tells
        following = tells[self._others[0]]
        first = (
            ending(view, following, last_turns, monte, self._live)
            if self._to_play
            else following.shown
        )
        if (last_turns, first) not in self._costs:
            rest = [
                ending(view, tells[other], last_turns)
                if other in self._to_play
                else tells[other].shown
                for other in self._others[1:]
            ]
            self._costs[last_turns, first] = self._against([first, *rest], last_turns)
        return self._costs[last_turns, first]

    def _against(self, rivals: Sequence[Situation], last_turns: bool) -> Costs:
        outlooks, stakes = self._outlooks, self._stakes
        impatience = _DUEL_IMPATIENCE if len(rivals) == 1 else _IMPATIENCE
        last = [1.0 if last_turns else impatience] * QUARANTUNA
        for rival in rivals:
            last = list(map(mul, last, outlooks.at_least(rival)))
        threat = stakes.their_quarantuna * sum([outlooks.chances(r)[QUARANTUNA] for r in rivals])
        by_step = [chance + threat for chance in last]
        by_step += [stakes.own_quarantuna, stakes.own_mambassa]

        @cache
        def cost(step: int, chases: bool, outs: int) -> float:
            if last_turns or step >= QUARANTUNA:
                return by_step[step]
            return weighted(growth(outlooks, step, chases, outs), by_step)

        return cost
