"""How often each role is dealt, counted over every hand there is."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from math import comb

from rules.engine.cards import HAND_SIZE, PACK, Hand, Suit
from rules.engine.hands import Role, score
from rules.engine.options import Rules
from rules.engine.ranking import ranker

ALL_HANDS = comb(len(PACK), HAND_SIZE)


@dataclass(frozen=True)
class Odds:
    hands: int
    least: float
    most: float

    @property
    def points(self) -> str:
        return f"{self.most:g}" if self.least == self.most else f"{self.least:g}–{self.most:g}"

    @property
    def percent(self) -> str:
        return f"{100 * self.hands / ALL_HANDS:#.3g}%"


def odds(rules: Rules) -> dict[Role, Odds]:
    # The other options order hands within a role, and move none from one role to another.
    return _odds(Rules(ace_low=rules.ace_low))


@cache
def _odds(rules: Rules) -> dict[Role, Odds]:
    strength = ranker(rules)
    points: dict[Role, Counter[float]] = {role: Counter() for role in Role}
    for lengths, ways in _shapes().items():
        hands = _hands(lengths)
        strengths = list(map(strength, hands))
        # Hands of one strength share their role and points, so scoring one of them is enough.
        samples = dict(zip(strengths, hands, strict=True))
        for found, count in Counter(strengths).items():
            scored = score(samples[found], rules)
            points[scored.role][scored.points] += count * ways
    return {role: Odds(found.total(), min(found), max(found)) for role, found in points.items()}


def _shapes() -> Counter[tuple[int, ...]]:
    """Suit lengths such as 2-1-1-0, and in how many ways the suits can have them.

    No role cares which suit is which, so one way stands for all: a fifth of the work.
    """
    splits = product(range(HAND_SIZE + 1), repeat=len(Suit))
    return Counter(tuple(sorted(split)) for split in splits if sum(split) == HAND_SIZE)


def _hands(lengths: tuple[int, ...]) -> list[Hand]:
    hands: list[Hand] = [()]
    for suit, length in zip(Suit, lengths, strict=True):
        holdings = list(combinations([card for card in PACK if card.suit == suit], length))
        hands = [hand + held for hand in hands for held in holdings]
    return hands
