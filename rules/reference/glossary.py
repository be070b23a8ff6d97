"""The game's words in Japanese, English and Italian."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import pgettext

from rules.engine.cards import Suit
from rules.engine.hands import ROLE_RULES, Role
from rules.wording.cards import rank_name, suit_name
from rules.wording.hands import role_name

_ROLES = ("mambassa", "quarantuna", "poker", "scala di quattro", "tris", "scala di tre")
_SUITS = {
    Suit.DIAMONDS: "denari",
    Suit.HEARTS: "coppe",
    Suit.SPADES: "spade",
    Suit.CLUBS: "bastoni",
}
_RANKS = {"A": "asso", "K": "re", "Q": "cavallo", "J": "fante"}


class Term(NamedTuple):
    japanese: str
    english: str
    italian: str
    rule: str


def glossary() -> list[Term]:
    """Names come from the catalogs, so that they are the ones used all over the site."""
    with translation.override("ja"):
        japanese = [name for name, *_rest in _terms()]
    with translation.override("en"):
        return [Term(name, *term) for name, term in zip(japanese, _terms(), strict=True)]


def _terms() -> Iterator[tuple[str, str, str]]:
    yield pgettext("term", "dealer"), "mazziere", "S4"
    yield pgettext("term", "hand"), "mano", "S4"
    yield pgettext("term", "monte"), "monte", "S4"
    yield pgettext("term", "stock"), "tallone", "P3"
    yield pgettext("term", "turn"), "turno", "P2"
    yield pgettext("term", "exchange, swap"), "scambiare", "P2"
    yield pgettext("term", "draw"), "pescare", "P3"
    yield pgettext("term", "challenge, knock"), "bussare", "P5"
    yield pgettext("term", "declare"), "dichiarare", "P6"
    yield pgettext("term", "chip"), "gettone", "S1"
    yield pgettext("term", "stake"), "posta", "S3"
    yield pgettext("term", "centre"), "piatto", "O1"
    yield pgettext("term", "out"), "eliminato", "O5"
    yield pgettext("term", "role"), "combinazione", "H7"
    for role, italian in zip(Role, _ROLES, strict=False):
        yield role_name(role), italian, ROLE_RULES[role]
    yield pgettext("term", "suit"), "seme", "C1"
    for suit, italian in _SUITS.items():
        yield suit_name(suit, "italian"), italian, "C3"
    for rank, italian in _RANKS.items():
        yield f"{rank_name(rank, 'italian')} ({rank})", italian, "C3"
