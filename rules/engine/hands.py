"""What a hand is worth (H1 to H9), and how it stands among its kind (T1, T2)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from rules.engine.cards import HAND_SIZE, HEIGHT, Card, Hand, Suit, strongest_first
from rules.engine.options import Rules


class Role(StrEnum):
    MAMBASSA = "mambassa"
    QUARANTUNA = "quarantuna"
    FOUR_OF_A_KIND = "four_of_a_kind"
    LONG_SEQUENCE = "long_sequence"
    TRIS = "tris"
    SHORT_SEQUENCE = "short_sequence"
    PLAIN = "plain"


ROLE_POINTS: dict[Role, float] = {
    Role.MAMBASSA: 44,
    Role.QUARANTUNA: 41,
    Role.FOUR_OF_A_KIND: 40,
    Role.LONG_SEQUENCE: 39.5,
    Role.TRIS: 39,
    Role.SHORT_SEQUENCE: 38.5,
}
ROLE_RULES = {role: f"H{row}" for row, role in enumerate(Role, 1)}
SETS = frozenset({Role.MAMBASSA, Role.FOUR_OF_A_KIND, Role.TRIS})
SEQUENCES = frozenset({Role.QUARANTUNA, Role.LONG_SEQUENCE, Role.SHORT_SEQUENCE})

# Strongest first.
SET_ORDERS = {"natural": "AKQJ765432", "reversed": "A234567JQK"}
SUIT_ORDERS = {"french": "HDCS", "italian": "DSHC"}


@dataclass(frozen=True, slots=True)
class Score:
    """``counting`` are the cards that make the score, top card first.

    ``strength`` orders hands under one set of rules, and is equal exactly when they tie.
    """

    role: Role
    points: float
    counting: Hand
    strength: int

    @property
    def rule_ids(self) -> tuple[str, ...]:
        ids = [ROLE_RULES[self.role]]
        if self.role in SEQUENCES:
            ranks = {card.rank for card in self.counting}
            ids += ["H8"] * ({"7", "J"} <= ranks) + ["H9"] * ({"A", "2"} <= ranks)
        return tuple(ids)


def score(hand: Sequence[Card], rules: Rules) -> Score:
    """The best of H1 to H7 that the cards fit. Fewer than four are scored in the same way."""
    cards = strongest_first(hand)
    suits: dict[Suit, list[Card]] = {}
    ranks: dict[str, list[Card]] = {}
    for card in cards:
        suits.setdefault(card.suit, []).append(card)
        ranks.setdefault(card.rank, []).append(card)
    rows = [score_suit(tuple(suited), rules) for suited in suits.values()]
    rows += [score_set(tuple(same), rules) for same in ranks.values() if len(same) >= 3]
    return max(rows, key=lambda row: row.strength)


def score_set(cards: Hand, rules: Rules) -> Score:
    """Three or four cards of one rank."""
    rank = cards[0].rank
    role = Role.TRIS
    if len(cards) == HAND_SIZE:
        role = Role.MAMBASSA if rank == "A" else Role.FOUR_OF_A_KIND
    return _score(role, ROLE_POINTS[role], cards, 10 - SET_ORDERS[rules.set_order].index(rank))


def score_suit(cards: Hand, rules: Rules) -> Score:
    """Cards of one suit, strongest first: their best sequence, or else their total."""
    run = next(runs(cards, ace_low=rules.ace_low), None)
    if run is None:
        return _score(Role.PLAIN, sum(card.points for card in cards), cards)
    role = Role.SHORT_SEQUENCE
    if len(run) == HAND_SIZE:
        role = Role.QUARANTUNA if run[0].rank == "A" else Role.LONG_SEQUENCE
    suit = 4 - SUIT_ORDERS[rules.pack].index(run[0].suit) if rules.sequence_suits else 0
    return _score(role, ROLE_POINTS[role], run, run[0].height, suit)


def runs(cards: Hand, *, ace_low: bool) -> Iterator[Hand]:
    """Every four or three in a row, whatever their suits, best first, of cards strongest first."""
    for length in (HAND_SIZE, 3):
        for run in combinations(cards, length):
            if _in_a_row(run):
                yield run
            elif ace_low and run[0].rank == "A" and run[-1].rank == "2" and _in_a_row(run[1:]):
                yield (*run[1:], run[0])


def _in_a_row(cards: Hand) -> bool:
    # Heights have no gap between 7 and jack, which is all there is to H8.
    return all(card.height == cards[0].height - step for step, card in enumerate(cards))


def _score(role: Role, points: float, counting: Hand, height: int = 0, suit: int = 0) -> Score:
    strength = (int(points * 2) * (len(HEIGHT) + 1) + height) * (len(Suit) + 1) + suit
    return Score(role, points, counting, strength)
