"""Hands as bit masks, to make the coach's playouts fast. Every score comes from the engine."""

from functools import cache, lru_cache

from rules.engine.cards import HAND_SIZE, PACK, SUIT_BITS, Hand
from rules.engine.hands import ROLE_POINTS, Role, score
from rules.engine.options import Rules
from rules.engine.ranking import ranking_rules
from rules.practice.players.grades import CardBits, bits
from rules.practice.players.steady import ENOUGH

# A row is a strength and the cards that make it, as one number, so the best row is the largest.
_CARD_BITS = len(PACK)
_CARDS = (1 << _CARD_BITS) - 1
_HOLDINGS = range(1 << SUIT_BITS)
_ONE_RANK = bits(PACK[::SUIT_BITS])

_KEYS = [
    [
        tuple([card.key for card in PACK[first : first + SUIT_BITS] if held << first & card.key])
        for held in _HOLDINGS
    ]
    for first in range(0, len(PACK), SUIT_BITS)
]
_HEIGHTS = {card.key: card.height for card in PACK}


def each_card(cards: CardBits) -> tuple[CardBits, ...]:
    a, b, c, d = _KEYS
    return a[cards & 1023] + b[cards >> 10 & 1023] + c[cards >> 20 & 1023] + d[cards >> 30]


def as_hand(cards: CardBits) -> Hand:
    return tuple([PACK[key.bit_length() - 1] for key in each_card(cards)])


def height(cards: CardBits) -> int:
    return sum(map(_HEIGHTS.__getitem__, each_card(cards)))


@cache
def _highest(cards: CardBits, count: int) -> CardBits:
    return sum(sorted(each_card(cards), key=_HEIGHTS.__getitem__, reverse=True)[:count])


class QuickHands:
    """Strengths, and the steady player's moves. Remembers what it works out: use ``quick_hands``.

    Between cards of one rank that count for nothing, it may choose another than steady does.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.points: dict[int, float] = {}
        self._suits = [self._suit_rows(first) for first in range(0, len(PACK), SUIT_BITS)]
        self._set_row = cache(self._row)
        self.strength = cache(self.best_strength)
        self.discard = cache(self._discard)
        self.content = self._least_strength(ENOUGH)
        self.quarantuna = self._least_strength(ROLE_POINTS[Role.QUARANTUNA])
        self.mambassa = self.strength(_ONE_RANK)

    def best_strength(self, cards: CardBits) -> int:
        """Of the best four among any number of cards."""
        return self._best_rows(cards)[-1] >> _CARD_BITS

    def exchange(self, hand: CardBits, monte: CardBits) -> CardBits:
        """The hand that the steady player exchanges up to."""
        rows = self._best_rows(hand | monte)
        counting = rows[-1] & _CARDS
        chosen = counting | _highest(hand & ~counting, HAND_SIZE - counting.bit_count())
        if (rows[-1] ^ rows[-2]) >> _CARD_BITS:
            return chosen
        equals = [row & _CARDS for row in rows if not (row ^ rows[-1]) >> _CARD_BITS]
        hands = [one | _highest(hand & ~one, HAND_SIZE - one.bit_count()) for one in equals]
        return max(hands, key=lambda one: ((one & hand).bit_count(), height(one)))

    def _discard(self, hand: CardBits) -> CardBits:
        strength = self.strength
        return max([(strength(hand ^ one), -_HEIGHTS[one], one) for one in each_card(hand)])[2]

    def _best_rows(self, cards: CardBits) -> list[int]:
        """The best of each suit, and every set, the best last."""
        a, b, c, d = cards & 1023, cards >> 10 & 1023, cards >> 20 & 1023, cards >> 30
        spades, hearts, diamonds, clubs = self._suits
        rows = [spades[a], hearts[b], diamonds[c], clubs[d]]
        if ranks := a & b & (c | d) | c & d & (a | b):
            rows += [self._set_row(cards & rank * _ONE_RANK) for rank in each_card(ranks)]
        rows.sort()
        return rows

    def _suit_rows(self, first: int) -> list[int]:
        rows = [0]
        for held in _HOLDINGS[1:]:
            if held.bit_count() <= HAND_SIZE:
                rows.append(self._row(held << first))
            else:
                rows.append(max([rows[held ^ card] for card in each_card(held)]))
        return rows

    def _row(self, cards: CardBits) -> int:
        scored = score(as_hand(cards), self._rules)
        self.points[scored.strength] = scored.points
        return scored.strength << _CARD_BITS | bits(scored.counting)

    def _least_strength(self, points: float) -> int:
        return min(strength for strength, own in self.points.items() if own >= points)


def quick_hands(rules: Rules) -> QuickHands:
    return _quick_hands(ranking_rules(rules))


_quick_hands = lru_cache(maxsize=3)(QuickHands)
