"""Players, levels and refusals by name, and cards within a sentence."""

from collections.abc import Iterable

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.engine.cards import Card
from rules.engine.options import Pack
from rules.engine.refusal import Refusal
from rules.web.pictures import card_tile
from rules.wording.refusals import refusal_text

_NAMES = {
    "you": pgettext_lazy("player", "You"),
    "ancona": pgettext_lazy("player", "Ancona"),
    "urbino": pgettext_lazy("player", "Urbino"),
    "pesaro": pgettext_lazy("player", "Pesaro"),
    "fano": pgettext_lazy("player", "Fano"),
    "fermo": pgettext_lazy("player", "Fermo"),
    "ascoli": pgettext_lazy("player", "Ascoli"),
    "loreto": pgettext_lazy("player", "Loreto"),
}
LEVEL_NAMES = {
    "easy": pgettext_lazy("level", "Easy"),
    "steady": pgettext_lazy("level", "Steady"),
    "sharp": pgettext_lazy("level", "Sharp"),
}
LEVEL_NOTES = {
    "easy": _("Makes a beginner’s mistakes."),
    "steady": _("Takes the most points on offer, and challenges at 28."),
    "sharp": _("Weighs the draw, watches what you take and leaves you little."),
}
_REFUSALS = {
    "stale": _("The game had already moved on, so nothing was changed. This is how it stands."),
    "unknown_move": _("That move could not be read, so nothing was changed."),
    "one_discard": _("Choose one card to put under the stock."),
    "round_unfinished": _("Finish this round first."),
    "still_playing": _("You are still in the game, so it cannot be skipped."),
    "busy": _("Many people are practising just now. Nothing was changed: try again in a moment."),
    "no_game": _("The saved game has expired or could not be read. Start a new one."),
}


def player_name(player: str) -> str:
    return str(_NAMES[player])


def practice_refusal_text(refusal: Refusal, pack: Pack = "french") -> str:
    return str(_REFUSALS.get(refusal.code) or refusal_text(refusal, pack, player_name))


def tiles(cards: Iterable[Card], pack: Pack) -> SafeString:
    row = mark_safe("".join(card_tile(card, pack) for card in cards))
    return format_html('<span class="hand tiles in-text" translate="no">{}</span>', row)


def filled(text: str, **facts: object) -> SafeString:
    """A translated sentence with pictures among its facts."""
    safe = {k: v if isinstance(v, SafeString) else escape(v) for k, v in facts.items()}
    return mark_safe(escape(text) % safe)
