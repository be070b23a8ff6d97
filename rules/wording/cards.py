"""The names of cards, and lists of things."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext, pgettext_lazy

from rules.engine.cards import Card, Suit
from rules.engine.options import Pack

_SUITS = {
    "french": {
        Suit.SPADES: pgettext_lazy("suit", "spades"),
        Suit.HEARTS: pgettext_lazy("suit", "hearts"),
        Suit.DIAMONDS: pgettext_lazy("suit", "diamonds"),
        Suit.CLUBS: pgettext_lazy("suit", "clubs"),
    },
    "italian": {
        Suit.SPADES: pgettext_lazy("suit", "swords"),
        Suit.HEARTS: pgettext_lazy("suit", "cups"),
        Suit.DIAMONDS: pgettext_lazy("suit", "coins"),
        Suit.CLUBS: pgettext_lazy("suit", "batons"),
    },
}
_RANKS = {
    "french": {
        "A": pgettext_lazy("rank", "ace"),
        "K": pgettext_lazy("rank", "king"),
        "Q": pgettext_lazy("rank", "queen"),
        "J": pgettext_lazy("rank", "jack"),
    },
    "italian": {
        "A": pgettext_lazy("rank", "asso"),
        "K": pgettext_lazy("rank", "re"),
        "Q": pgettext_lazy("rank", "cavallo"),
        "J": pgettext_lazy("rank", "fante"),
    },
}


def suit_name(suit: Suit, pack: Pack) -> str:
    return str(_SUITS[pack][suit])


def rank_name(rank: str, pack: Pack) -> str:
    return str(_RANKS[pack].get(rank, rank))


def card_name(card: Card, pack: Pack) -> str:
    names = {"rank": rank_name(card.rank, pack), "suit": suit_name(card.suit, pack)}
    return _("%(rank)s of %(suit)s") % names


def run_text(cards: Iterable[Card]) -> str:
    """A run given top card first, as players say it: 6-7-J."""
    return "-".join(reversed([card.rank for card in cards]))


def chip_count(count: int) -> str:
    return ngettext("%(count)d chip", "%(count)d chips", count) % {"count": count}


def listed(items: Iterable[str]) -> str:
    """A, B and C."""
    *most, last = items
    if not most:
        return last
    joined = pgettext("between the items of a list", ", ").join(most)
    return pgettext("the end of a list", "%(most)s and %(last)s") % {"most": joined, "last": last}
