"""What the scripts in ``static/referee/tonight/`` need from a page."""

from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from mambassa_site.web.qr import reachable_url
from referee.models import Table
from referee.tables import game_links
from referee.tables.forms.start import seat_names
from referee.tables.lengths import usual_rounds
from referee.tables.tonight import evening_facts
from rules.engine.game import MIN_PLAYERS
from rules.engine.options import OPTIONS, PRESETS, Rules
from rules.web.edition import in_pocket

register = template.Library()


@register.inclusion_tag("referee/_chips.html")
def chips_field(rules: Rules) -> dict[str, Any]:
    """The choice of chips. An element of the same form says how many play: ``data-table-size``."""
    facts = {
        "rounds": usual_rounds(),
        "fewest": MIN_PLAYERS,
        "antes": {name: preset.ante for name, preset in PRESETS.items()},
        "minutes": _("%(minutes)d min"),
        "guessed": _(
            "%(players)d players: about %(rounds)d rounds, at a guess of %(seconds)d seconds each."
        ),
        "timed": _(
            "%(players)d players: about %(rounds)d rounds, at your own %(seconds)d seconds each."
        ),
    }
    return {"choices": OPTIONS["chips"].values, "chosen": rules.chips, "facts": facts}


@register.simple_tag
def regulars_script(companies: list[list[str]]) -> SafeString:
    """``companies`` are the players of each game that this device has refereed, newest first."""
    numbered = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            numbered += seat_names()
    facts = {"companies": companies or [], "seats": seat_names(), "numbered": numbered}
    return json_script(facts, "start-facts")


@register.simple_tag
def game_link_address(request: HttpRequest) -> str:
    """Return the address that a game's link opens. It names no language, so the receiver's is used.

    A server's link leads to its pocket edition if it has one, which outlasts the laptop.
    """
    if in_pocket():
        return "../../referee/"
    if settings.POCKET_URL:
        return f"{settings.POCKET_URL}referee/"
    return reachable_url(request, "/referee/")


@register.simple_tag
def evening_script(request: HttpRequest, table: Table | None) -> SafeString:
    """Write the evening's games and sentences as JSON. A meetup has standings of its own."""
    games = evening_facts(request, table) if table and not table.meetup_id else {}
    one_and_many = (1, 2)
    words = {
        "brand": _("Mambassa"),
        "result": _("Result"),
        "standings": _("The evening’s standings"),
        "points": [ngettext("%(points)s point", "%(points)s points", n) for n in one_and_many],
        "wins": [ngettext("%(count)d win", "%(count)d wins", n) for n in one_and_many],
        "games": [ngettext("%(count)d game", "%(count)d games", n) for n in one_and_many],
        "line": _("%(place)d. %(name)s (%(fate)s)"),
        "pointsRule": _("Points: +1 per player below you, −1 per one above."),
        "noCode": _("This is too long for a QR code. Send the link."),
        "offline": _("The QR code needs a connection the first time. Send the link."),
        "past": _("That time has passed, or is more than 12 hours away."),
        "sooner": _("The meetup ends sooner. Only the organiser can change that."),
    }
    if in_pocket():
        words |= _pocket_words()
    return json_script(games | {"words": words}, "evening-facts")


def _pocket_words() -> dict[str, str]:
    return {
        "round": _("Round %(number)d"),
        "tonight": _("Tonight"),
        "undated": _("Earlier games"),
        "unfinished": _("Unfinished"),
        "nothing": _("Nothing recorded"),
        "new": _("The link’s game has joined its evening. Yours is as you left it."),
        "unfinishedCopy": _("The link’s game is in the list below. Yours is as you left it."),
        "newer": _("The link’s game is now up to date, and counts once."),
        "known": _("The link’s game is already on this phone, and counts once."),
        "openedMany": _(
            "New games: %(added)d. Brought up to date: %(updated)d. Already here: %(known)d."
        ),
        "full": _(
            "Not saved: this phone’s storage is full or switched off. What you opened will be gone "
            "when this page closes. Keep the link or the file, or delete old evenings to make room."
        ),
        "otherTab": _("Not recorded: this game has just changed in another tab. Check it first."),
        "cutShort": str(game_links.CUT_SHORT),
        "damaged": str(game_links.DAMAGED),
        "tooMany": str(game_links.TOO_MANY),
        "inGame": str(game_links.IN_GAME),
    }
