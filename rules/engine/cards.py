"""The pack (C1) and what its cards are worth (C2)."""

from collections.abc import Iterable
from enum import StrEnum

HAND_SIZE = 4


class Suit(StrEnum):
    """Named for the French suits; an Italian pack has swords, cups, coins and batons (C3)."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


RANKS = "AKQJ765432"
HEIGHT = {rank: len(RANKS) - place for place, rank in enumerate(RANKS)}
POINTS = {"A": 11, "K": 10, "Q": 10, "J": 10} | {rank: int(rank) for rank in "765432"}
SUIT_BITS = len(RANKS)


class Card(str):
    """One of the 40 cards. As text it is its stored form, such as ``AS``.

    ``number`` is its place in ``PACK``, and ``key`` that place as a bit: a sum of keys names a
    set of cards. ``height`` runs from 1 for a two to 10 for an ace.
    """

    __slots__ = ("height", "key", "number", "points", "rank", "suit")

    rank: str
    suit: Suit
    height: int
    points: int
    number: int
    key: int


def _make(rank: str, suit: Suit) -> Card:
    card = Card(rank + suit)
    card.rank, card.suit, card.height, card.points = rank, suit, HEIGHT[rank], POINTS[rank]
    card.number = list(Suit).index(suit) * SUIT_BITS + RANKS.index(rank)
    card.key = 1 << card.number
    return card


Hand = tuple[Card, ...]

PACK: tuple[Card, ...] = tuple(_make(rank, suit) for suit in Suit for rank in RANKS)
CARDS: dict[str, Card] = {card: card for card in PACK}


def strongest_first(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=lambda card: (-card.height, card.number)))
