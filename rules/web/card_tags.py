"""Cards, chips and rule links for templates."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from mambassa_site.web.tags import icon
from rules.engine.cards import CARDS, PACK, Card, Suit
from rules.engine.notation import read_cards
from rules.engine.options import Pack, Rules
from rules.web import pictures
from rules.web.choosing import option_fields, rules_query
from rules.wording.cards import card_name, suit_name
from rules.wording.hands import points_text, role_name
from rules.wording.rule_titles import rule_title

register = template.Library()

register.simple_tag(pictures.card_back, name="card_back")
register.simple_tag(pictures.chip_row, name="chips")
register.simple_tag(pictures.sprite, name="sprite")
register.simple_tag(pictures.suit_marks, name="suit_marks")
register.simple_tag(option_fields, name="option_fields")
register.filter("card_name", card_name)
register.filter("suit_name", suit_name)
register.filter("role_name", role_name)
register.filter("points", points_text)


@register.simple_tag
def card(code: str, pack: Pack, state: str = "") -> SafeString:
    return pictures.card_face(CARDS[code], pack, state)


@register.simple_tag
def hand(
    cards: str | Iterable[Card], pack: Pack, counting: Collection[Card] = (), size: str = ""
) -> SafeString:
    held = read_cards(cards) if isinstance(cards, str) else cards
    return pictures.hand_picture(held, pack, counting, size)


@register.simple_tag
def pack_by_suit() -> list[tuple[Suit, list[Card]]]:
    return [(suit, [card for card in PACK if card.suit == suit]) for suit in Suit]


@register.simple_tag
def cite(rule_ids: str | Iterable[str] | None, rules: Rules | None = None) -> SafeString:
    """Each rule by its title, linked to its lesson and to the reference under ``rules``."""
    ids = rule_ids.split() if isinstance(rule_ids, str) else dict.fromkeys(rule_ids or ())
    return _citations(tuple(ids), rules, get_language())


@lru_cache(maxsize=1024)
def _citations(rule_ids: tuple[str, ...], rules: Rules | None, language: str) -> SafeString:
    if not rule_ids:
        return SafeString()
    query = f"?{urlencode(rules_query(rules))}" if rules else ""
    titles = {rule: rule_title(rule, rules) for rule in rule_ids}
    links = format_html_join(
        "",
        '<span class="rule"><a href="{}{}#{}">{}</a>{}</span>',
        (
            (reverse("reference:rules"), query, rule, title, _lesson_link(rule, title, query))
            for rule, title in titles.items()
        ),
    )
    return format_html('<span class="rules">{}</span>', links)


def _lesson_link(rule: str, title: str, query: str) -> SafeString:
    return format_html(
        '<a href="{}" aria-label="{}">{}</a>',
        reverse("learn:rule", args=[rule]) + query,
        _("Lesson: %(title)s") % {"title": title},
        icon("learn"),
    )
