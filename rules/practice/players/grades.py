"""Cached facts about a hand for the computer players: its points, and what would make a role."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from rules.engine.cards import HAND_SIZE, PACK, SUIT_BITS, Card, Hand
from rules.engine.hands import ROLE_POINTS, Role, score
from rules.engine.options import Rules
from rules.engine.ranking import ranker

# A hand's step is its place on this ladder of points; all below the first share its step.
STEPS: tuple[float, ...] = (*range(12, 39), *sorted(ROLE_POINTS.values()))
FIRST_ROLE = STEPS.index(ROLE_POINTS[Role.SHORT_SEQUENCE])
QUARANTUNA = STEPS.index(ROLE_POINTS[Role.QUARANTUNA])

# Cards as one number, with a bit for each by its place in the pack.
CardBits = int

_ONE_SUIT = (1 << SUIT_BITS) - 1
_HONOURS = 0b1111


class Grade(NamedTuple):
    """``outs`` would make it a role, or a Quarantuna if it ``chases`` one with three honours."""

    step: int
    chases: bool
    outs: CardBits


def step_of(points: float) -> int:
    return max(0, bisect_right(STEPS, points) - 1)


def bits(cards: Iterable[Card]) -> CardBits:
    held = 0
    for card in cards:
        held |= 1 << card.number
    return held


def most_honours(cards: Iterable[Card]) -> int:
    """How many of A K Q J the cards hold in any one suit."""
    return max([(held & _HONOURS).bit_count() for held in _by_suit(cards)])


class Grader:
    """Remembers what it has worked out, so use ``grader``."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._strength = ranker(rules)
        self._points: dict[int, float] = {}
        self._grades: dict[int, Grade] = {}
        self._rows: dict[int, list[Grade]] = {}
        self._in_suit = cache(self._best_in_suit)
        self._completing = cache(self._completing_cards)

    def points(self, hand: Hand) -> float:
        strength = self._strength(hand)
        if strength not in self._points:
            self._points[strength] = score(hand, self._rules).points
        return self._points[strength]

    def grade(self, hand: Hand) -> Grade:
        key = hand[0].key + hand[1].key + hand[2].key + hand[3].key
        if key not in self._grades:
            self._grades[key] = self._grade(hand)
        return self._grades[key]

    def after_draw(self, three: Hand) -> list[Grade]:
        """The grade of these three with each other card, by its number."""
        key = three[0].key + three[1].key + three[2].key
        if key not in self._rows:
            nothing = Grade(0, False, 0)
            self._rows[key] = [nothing if c in three else self.grade((*three, c)) for c in PACK]
        return self._rows[key]

    def outs(self, cards: Hand) -> CardBits:
        """The cards that make a role with any two of these."""
        found = 0
        for one, other in combinations(cards, 2):
            found |= self._completing(one, other)
        return found

    def reach(self, cards: Iterable[Card]) -> float:
        """About the most that four of any number of cards score."""
        a, b, c, d = suits = _by_suit(cards)
        three_of_a_rank = a & b & (c | d) | c & d & (a | b)
        return ROLE_POINTS[Role.TRIS] if three_of_a_rank else max(map(self._in_suit, suits))

    def _grade(self, hand: Hand) -> Grade:
        step = step_of(self.points(hand))
        for suit, held in enumerate(_by_suit(hand)):
            if (held & _HONOURS).bit_count() == HAND_SIZE - 1:
                return Grade(step, True, (~held & _HONOURS) << suit * SUIT_BITS)
        return Grade(step, False, self.outs(hand) if step < FIRST_ROLE else 0)

    def _completing_cards(self, one: Card, other: Card) -> CardBits:
        return bits(
            third
            for third in PACK
            if (third.suit == one.suit == other.suit or third.rank == one.rank == other.rank)
            and third not in (one, other)
            and score((one, other, third), self._rules).role is not Role.PLAIN
        )

    def _best_in_suit(self, held: CardBits) -> float:
        cards = [card for card in PACK[:SUIT_BITS] if held >> card.number & 1]
        fours = combinations(cards, min(len(cards), HAND_SIZE))
        return max(score(four, self._rules).points for four in fours) if cards else 0


def grader(rules: Rules) -> Grader:
    # No other option changes what a hand scores.
    return _grader(rules.ace_low)


@cache
def _grader(ace_low: bool) -> Grader:
    return Grader(Rules(ace_low=ace_low))


def _by_suit(cards: Iterable[Card]) -> tuple[int, int, int, int]:
    held = bits(cards)
    return (
        held & _ONE_SUIT,
        held >> SUIT_BITS & _ONE_SUIT,
        held >> 2 * SUIT_BITS & _ONE_SUIT,
        held >> 3 * SUIT_BITS,
    )
