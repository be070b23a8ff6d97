"""Cards and chips as HTML. The drawings themselves are the sprites in ``static/rules``."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from rules.engine.cards import Card, Suit
from rules.engine.options import PACKS, Pack
from rules.wording.cards import card_name, chip_count

# What a chat app shows beside a link.
LINK_PREVIEW = "site/link-preview.png"
# A longer row is harder to count at a glance than a number is.
_CHIPS_IN_A_ROW = 5
_DRAWINGS = Path(__file__).parents[1] / "static" / "rules"


@cache
def sprite(pack: Pack) -> str:
    return static(f"rules/{pack}.svg")


def suit_marks() -> SafeString:
    """Each pack's four marks, for scripts to copy."""
    return mark_safe("".join(_mark(pack, suit) for pack in PACKS for suit in Suit))


def card_face(card: Card, pack: Pack, state: str = "") -> SafeString:
    """``state`` is a class from cards.css: ``lifted``, ``spare``, or none."""
    return _face(card, pack, state, get_language())


def card_tile(card: Card, pack: Pack, state: str = "") -> SafeString:
    """Rank and suit only, for places too small for a face."""
    return _tile(card, pack, state, get_language())


def card_back(pack: Pack) -> SafeString:
    return format_html(
        '<svg class="card" viewBox="0 0 60 84" aria-hidden="true"><use href="{}#back"/></svg>',
        sprite(pack),
    )


def hand_picture(
    cards: Iterable[Card], pack: Pack, counting: Collection[Card] = (), size: str = ""
) -> SafeString:
    """A row of cards with the ``counting`` ones lifted out. Sizes: small, large or tiles."""
    draw, language = _tile if size == "tiles" else _face, get_language()
    rest = "spare" if counting else ""
    row = "".join(draw(c, pack, "lifted" if c in counting else rest, language) for c in cards)
    return format_html('<span class="hand {}">{}</span>', size, mark_safe(row))


def chip_row(count: int) -> SafeString:
    return _chip_row(count, get_language())


@cache
def _face(card: Card, pack: Pack, state: str, language: str) -> SafeString:
    return format_html(
        '<svg class="card {}" viewBox="0 0 60 84" role="img" aria-label="{}" data-code="{}">'
        '<use href="{}#{}"/></svg>',
        state,
        card_name(card, pack),
        card,
        sprite(pack),
        card,
    )


@cache
def _mark(pack: Pack, suit: Suit) -> SafeString:
    """A copy from the sprite: a ``<use>`` would fetch all forty faces, and is slow to make."""
    parts = {}
    for part in ElementTree.parse(_DRAWINGS / f"{pack}.svg").iter():
        part.tag, part.text, part.tail = part.tag.rpartition("}")[2], None, None
        parts[part.attrib.pop("id", "")] = part
    shape = ElementTree.tostring(parts[parts[suit][0].attrib["href"][1:]], "unicode")
    start = f'<svg class="mark" data-mark="{pack}-{suit}" viewBox="-12 -12 24 24">'
    return mark_safe(f"{start}{shape}</svg>")


@cache
def _tile(card: Card, pack: Pack, state: str, language: str) -> SafeString:
    return format_html(
        '<span class="tile {}-{} {}" role="img" aria-label="{}" translate="no">{}{}</span>',
        pack,
        card.suit,
        state,
        card_name(card, pack),
        card.rank,
        _mark(pack, card.suit),
    )


@cache
def _chip_row(count: int, language: str) -> SafeString:
    chip = '<i class="chip"></i>'
    row = chip * count if count <= _CHIPS_IN_A_ROW else f"{chip}<b>× {count}</b>"
    return format_html(
        '<span class="chips" role="img" aria-label="{}" data-chips="{}">{}</span>',
        chip_count(count),
        count,
        mark_safe(row),
    )
