"""``Score.strength`` without the reasons, for code that ranks hands by the thousand."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations

from rules.engine.cards import HAND_SIZE, PACK, RANKS, RANKS_SHIFT, SUIT_BITS, Card, Suit
from rules.engine.hands import score_set, score_suit
from rules.engine.options import Rules

Ranker = Callable[[Sequence[Card]], int]


@cache
def ranker(rules: Rules) -> Ranker:
    """A function from four cards to their strength under these rules."""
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
    set_strength = _set_table(rules).get

    def strength(hand: Sequence[Card]) -> int:
        a, b, c, d = hand
        key = a.key + b.key + c.key + d.key
        # Three of a rank leave at most two in a suit, so a set is always the best row.
        if best := set_strength(key >> RANKS_SHIFT):
            return best
        # Spelt out, because a call to max() would double the cost.
        best = spades[key & 1023]
        if (other := hearts[key >> 10 & 1023]) > best:
            best = other
        if (other := diamonds[key >> 20 & 1023]) > best:
            best = other
        if (other := clubs[key >> 30 & 1023]) > best:
            best = other
        return best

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
