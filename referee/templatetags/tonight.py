"""What the scripts in ``static/referee/tonight/`` need from a page."""

from typing import Any

from django import template
from django.utils.translation import gettext as _

from referee.tables.lengths import usual_rounds
from rules.engine.game import MIN_PLAYERS
from rules.engine.options import OPTIONS, PRESETS, Rules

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
