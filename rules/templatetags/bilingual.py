"""Text in a second language, on the slides and the bilingual aid."""

import re
from collections.abc import Mapping

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from mambassa_site.web.phrases import mark_phrases
from rules.engine.cards import CARDS
from rules.engine.options import Pack
from rules.reference.brief import paragraph
from rules.web.pictures import card_tile

register = template.Library()
register.simple_tag(paragraph)

_CARD = re.compile(r"\[([AKQJ2-7][SHDC])\]")
_CARDS = re.compile(rf"(?:{_CARD.pattern})+[を.]?")
_RUN = re.compile(r"[AKQJ2-7](?:-[AKQJ2-7])+")


@register.filter
def in_other(text: str, translations: Mapping[str, str]) -> str:
    """The text in the other language. Empty where both languages say the same, as for a number."""
    return "" if translations[text] == text else translations[text]


@register.filter
def phrased(text: str, language: str) -> SafeString:
    """Japanese breaks between phrases even on an English page, and 6-7-J never breaks."""
    marked = mark_phrases(escape(text)) if language == "ja" else escape(text)
    return mark_safe(_RUN.sub(r'<span class="whole">\g<0></span>', marked))


@register.filter
def with_cards(html: SafeString, pack: Pack) -> SafeString:
    """Draws each card that a line names as [AS]. A Japanese particle stays on the card's line."""
    html = mark_safe(_CARDS.sub(r'<span class="whole">\g<0></span>', html.replace("]<wbr>", "]")))
    return mark_safe(_CARD.sub(lambda found: card_tile(CARDS[found[1]], pack), html))


@register.simple_tag(takes_context=True)
def reading(context: template.Context, english: str) -> SafeString:
    """On the bilingual aid, the Japanese for a word and its sound. Elsewhere, nothing."""
    readings = context.get("readings")
    if not readings:
        return SafeString()
    html = ' <span class="word"><span lang="ja">{}</span> <i lang="ja-Latn">{}</i></span>'
    return format_html(html, *readings[english])
