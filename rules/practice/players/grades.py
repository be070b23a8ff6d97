"""Hands sorted coarsely, by what they score and by what they could become."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from itertools import combinations

from rules.engine.cards import HAND_SIZE, PACK, SUIT_BITS, Card, Hand
from rules.engine.hands import ROLE_POINTS, Role, score
from rules.engine.options import Rules
from rules.engine.ranking import ranker

# A hand's step is its place on this ladder of points; all below the first share its step.
STEPS: tuple[float, ...] = (*range(12, 39), *sorted(ROLE_POINTS.values()))
FIRST_ROLE = STEPS.index(ROLE_POINTS[Role.SHORT_SEQUENCE])
QUARANTUNA = STEPS.index(ROLE_POINTS[Role.QUARANTUNA])

# A grade is a step and one of these, in one number.
PROMISES = (
    *(f"{pair}-pair/{outs}-outs" for pair in ("low", "high") for outs in ("no", "few", "many")),
    "three-honours",
)
_HIGH_PAIR = 18
_ONE_SUIT = (1 << SUIT_BITS) - 1
_HONOURS = 0b1111


def step_of(points: float) -> int:
    return max(0, bisect_right(STEPS, points) - 1)


def split(grade: int) -> tuple[int, int]:
    """The step and the promise."""
    return divmod(grade, len(PROMISES))


def most_honours(cards: Iterable[Card]) -> int:
    """How many of A K Q J the cards hold in any one suit."""
    return max([(held & _HONOURS).bit_count() for held in _by_suit(cards)])


class Grader:
    """Remembers what it has worked out, so use ``grader``."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._strength = ranker(rules)
        self._points: dict[int, float] = {}
        self._suit_points: dict[int, float] = {0: 0}
        self._grades: dict[int, int] = {}
        self._rows: dict[int, bytes] = {}

    def points(self, hand: Hand) -> float:
        strength = self._strength(hand)
        if strength not in self._points:
            self._points[strength] = score(hand, self._rules).points
        return self._points[strength]

    def grade(self, hand: Hand) -> int:
        key = hand[0].key + hand[1].key + hand[2].key + hand[3].key
        if key not in self._grades:
            self._grades[key] = step_of(self.points(hand)) * len(PROMISES) + _promise(hand)
        return self._grades[key]

    def after_draw(self, three: Hand) -> bytes:
        """The grade of these three with each fourth card, by its number."""
        key = three[0].key + three[1].key + three[2].key
        if key not in self._rows:
            grades = [0 if card in three else self.grade((*three, card)) for card in PACK]
            self._rows[key] = bytes(grades)
        return self._rows[key]

    def reach(self, cards: Iterable[Card]) -> float:
        """About the most that four of any number of cards score."""
        a, b, c, d = suits = _by_suit(cards)
        three_of_a_rank = a & b & (c | d) | c & d & (a | b)
        return ROLE_POINTS[Role.TRIS] if three_of_a_rank else max(map(self._in_suit, suits))

    def _in_suit(self, held: int) -> float:
        if held not in self._suit_points:
            cards = [card for card in PACK[:SUIT_BITS] if held >> card.number & 1]
            fours = combinations(cards, min(len(cards), HAND_SIZE))
            self._suit_points[held] = max(score(four, self._rules).points for four in fours)
        return self._suit_points[held]


@cache
def grader(rules: Rules) -> Grader:
    return Grader(rules)


def _promise(hand: Hand) -> int:
    """Outs are the cards that would turn two of the hand into a role, roughly counted."""
    outs = high_pairs = honour_pairs = 0
    for one, other in combinations(hand, 2):
        if one.suit is other.suit:
            outs += max(0, 3 - abs(one.height - other.height))
            high_pairs += one.points + other.points >= _HIGH_PAIR
            honour_pairs += one.points >= 10 <= other.points
        elif one.height == other.height:
            outs += 2
    if honour_pairs >= 3:
        return len(PROMISES) - 1
    return 3 * bool(high_pairs) + (outs > 0) + (outs > 2)


def _by_suit(cards: Iterable[Card]) -> tuple[int, int, int, int]:
    held = 0
    for card in cards:
        held |= 1 << card.number
    return (
        held & _ONE_SUIT,
        held >> SUIT_BITS & _ONE_SUIT,
        held >> 2 * SUIT_BITS & _ONE_SUIT,
        held >> 3 * SUIT_BITS,
    )
