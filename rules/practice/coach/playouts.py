"""Plays the rest of a round on bit masks, far faster than the engine. Tests compare the two.

The rivals play as steady does. On later turns the learner plays a plain, sound game: the three or
four cards that are least likely to finish last, and a challenge when waiting would gain little.
People watch the monte as steady does not, so a card that the learner leaves there counts as gone.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations
from math import inf

from rules.engine.cards import HAND_SIZE, PACK
from rules.engine.game import seats_after
from rules.engine.moves import Draw, Keep, LayDown
from rules.engine.options import Preset
from rules.engine.seat import SeatView
from rules.practice.coach.imagining import Deal
from rules.practice.coach.quick import QuickHands, each_card, quick_hands
from rules.practice.players.grades import CardBits, bits, step_of
from rules.practice.players.outlooks import stored_outlooks
from rules.practice.players.plans import Plan

# The learner challenges at a risk up to 0.55, unless a move is 1.3 times safer.
_PATIENCE = 1.3
_BOLDNESS = 0.55
# As at the practice table, somebody challenges after this many turns each.
_MOST_TURNS = 20
_NOBODY = -1


class Ending(IntEnum):
    """What became of the learner."""

    SAFE = 0
    LOST = 1
    OWN_QUARANTUNA = 2


class Playouts:
    """For one seat's decision. Seats are numbered in playing order, and the learner's is 0."""

    def __init__(self, view: SeatView) -> None:
        self._rules = view.rules
        self._quick = quick_hands(view.rules)
        self._risks = _risks(self._quick, view.rules.preset, min(len(view.players) - 1, 4))
        self._must_draw = view.rules.draw_is_compulsory
        self._taking_all_challenges = view.rules.taking_all_challenges
        seats = (view.player, *seats_after(view.players, view.player)[:-1])
        self._challenger = seats.index(view.challenger) if view.challenger else _NOBODY

    def following(self, plan: Plan) -> Callable[[Deal], Ending]:
        """A function from a deal to the ``Ending`` that this plan comes to."""
        first, last = plan.moves[0], plan.moves[-1]
        kept, monte = bits(plan.kept), bits(plan.monte)
        challenger = 0 if plan.challenges else self._challenger
        discard = last.discard.key if isinstance(last, Draw) else 0
        seat = 0 if isinstance(first, LayDown) and self._rules.dealer_starts else 1
        keeps, lays_down = isinstance(first, Keep), isinstance(first, LayDown)

        def ending(deal: Deal) -> Ending:
            hands, stock = deal.hands[:], deal.stock[:]
            unseen = hands[0]
            hands[0] = unseen if lays_down else kept
            if discard:
                hands[0] |= stock.pop(0)
                stock.append(discard)
            if self._quick.strength(hands[0]) >= self._quick.quarantuna:
                return self._declared(hands, 0)
            return self._play(hands, unseen if keeps else monte, stock, seat, challenger)

        return ending

    def own_turn(self, hand: CardBits, monte: CardBits, last: bool) -> tuple[CardBits, CardBits]:
        """The hand that the learner exchanges up to, and the card then put under the stock.

        ``monte`` has only the cards that the learner may take. With no card put under the stock
        there is no draw, and the same hand again is a challenge or a stand.
        """
        quick, risks = self._quick, self._risks
        best = quick.exchange(hand, monte)
        if quick.strength(best) >= quick.quarantuna:
            return best, 0
        three = min(map(sum, combinations(each_card(hand | monte), 3)), key=risks.drawing)
        four = monte if self._must_draw else best
        drawing = risks.drawing(three)
        can_hold = four != hand and four.bit_count() == HAND_SIZE
        holding = risks.holding(quick.strength(four)) if can_hold else inf
        now, moving = risks.holding(quick.strength(hand)), min(drawing, holding)
        if now <= moving if last else now <= min(_BOLDNESS, moving * _PATIENCE):
            return hand, 0
        if holding <= drawing:
            return four, 0
        spare = each_card(hand & ~three)[0]
        return three | spare, spare

    def _play(
        self, hands: list[int], monte: CardBits, stock: list[int], seat: int, challenger: int
    ) -> Ending:
        quick = self._quick
        strength, content, declared = quick.strength, quick.content, quick.quarantuna
        count = len(hands)
        turns_left = _MOST_TURNS * count
        # A dealer who plays first takes from the monte before anyone else can.
        left = monte if seat else 0
        while seat != challenger:
            hand = made = hands[seat]
            last, discard = challenger != _NOBODY, 0
            turns_left -= 1
            if turns_left < 0 and not last:
                stays = True
            elif not seat:
                made, discard = self.own_turn(hand, monte & ~left, last)
                stays = made == hand and not discard
            elif not (stays := strength(hand) >= content):
                made = quick.exchange(hand, monte)
                if made != monte and (self._must_draw or not last or strength(made) < content):
                    discard = quick.discard(made)
            if not last and (stays or (made == monte and self._taking_all_challenges)):
                challenger = seat
            if not stays:
                monte ^= hand ^ made
                if discard and strength(made) < declared:
                    made ^= discard | stock.pop(0)
                    stock.append(discard)
                hands[seat] = made
                if strength(made) >= declared:
                    return self._declared(hands, seat)
            # A card that a rival takes and later gives back is on offer again.
            left = left & monte if seat else monte
            seat = (seat + 1) % count
        return Ending.LOST if strength(hands[0]) == min(map(strength, hands)) else Ending.SAFE

    def _declared(self, hands: list[CardBits], seat: int) -> Ending:
        strengths = list(map(self._quick.strength, hands))
        if strengths.pop(seat) == self._quick.mambassa:
            return Ending.LOST if seat else Ending.SAFE
        if not seat:
            return Ending.OWN_QUARANTUNA
        return Ending.LOST if strengths[0] == min(strengths) else Ending.SAFE


class _Risks:
    """Roughly how often a hand finishes last, from the stored outlooks."""

    def __init__(self, quick: QuickHands, preset: Preset, rivals: int) -> None:
        self._quick, self._rivals = quick, rivals
        self._beaten = stored_outlooks(preset).at_least(("ends", "last-turn"))
        self.holding = cache(self._holding)
        self.drawing = cache(self._drawing)

    def _holding(self, strength: int) -> float:
        # The last term puts the stronger of two roles with equal points first.
        return self._beaten[step_of(self._quick.points[strength])] ** self._rivals + 1e-3 / strength

    def _drawing(self, three: CardBits) -> float:
        hands = [three | card.key for card in PACK if not card.key & three]
        return sum(map(self.holding, map(self._quick.strength, hands))) / len(hands)


_risks = lru_cache(maxsize=12)(_Risks)
