"""``Score.strength`` without the reasons, for code that ranks hands by the thousand."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, permutations

from rules.engine.cards import HAND_SIZE, PACK, RANKS, RANKS_SHIFT, SUIT_BITS, Card, Suit
from rules.engine.hands import score_set, score_suit
from rules.engine.options import Rules

Ranker = Callable[[Sequence[Card]], int]

_ONE_SUIT = (1 << SUIT_BITS) - 1


@cache
def ranker(rules: Rules) -> Ranker:
    """A function from four different cards to their strength under these rules."""
    return _ranker(
        Rules(
            pack=rules.pack if rules.sequence_suits else "french",
            ace_low=rules.ace_low,
            set_order=rules.set_order,
            sequence_suits=rules.sequence_suits,
        )
    )


@cache
def _ranker(rules: Rules) -> Ranker:
    spades, hearts, diamonds, clubs = (_suit_table(suit, rules) for suit in Suit)
    sets = _set_table(rules)
    # The strength of each hand met so far: a row for three cards, and a place for the fourth.
    known: list[list[list[list[int]]]] = [[[[]] * len(PACK) for _ in PACK] for _ in PACK]
    for three in combinations(range(len(PACK)), 3):
        row = [0] * len(PACK)
        for first, second, third in permutations(three):
            known[first][second][third] = row

    def work_out(key: int) -> int:
        return max(
            sets.get(key >> RANKS_SHIFT, 0),
            spades[key & _ONE_SUIT],
            hearts[key >> SUIT_BITS & _ONE_SUIT],
            diamonds[key >> 2 * SUIT_BITS & _ONE_SUIT],
            clubs[key >> 3 * SUIT_BITS & _ONE_SUIT],
        )

    def strength(hand: Sequence[Card]) -> int:
        a, b, c, d = hand
        row = known[a.number][b.number][c.number]
        if not (found := row[d.number]):
            found = row[d.number] = work_out(a.key + b.key + c.key + d.key)
        return found

    return strength


def _suit_table(suit: Suit, rules: Rules) -> list[int]:
    table = [0] * (1 << SUIT_BITS)
    suited = [card for card in PACK if card.suit == suit]
    for count in range(1, HAND_SIZE + 1):
        for cards in combinations(suited, count):
            held = sum(1 << RANKS.index(card.rank) for card in cards)
            table[held] = score_suit(cards, rules).strength
    return table


def _set_table(rules: Rules) -> dict[int, int]:
    table = {}
    for rank in RANKS:
        same = tuple(card for card in PACK if card.rank == rank)
        for fourth in PACK:
            counting = same if fourth.rank == rank else same[:3]
            key = sum(card.key for card in (*same[:3], fourth))
            table[key >> RANKS_SHIFT] = score_set(counting, rules).strength
    return table
