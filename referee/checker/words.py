"""What the checker's scripts say, beyond the judge's own sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from referee.checker.question import HAND_LABEL, TOO_MANY
from rules.engine.cards import HAND_SIZE


def script_words() -> dict[str, str | list[str]]:
    return {
        "hand": str(HAND_LABEL),
        "tooMany": str(TOO_MANY),
        "title": _("Check a hand"),
        "hint": _("Tap each hand’s four cards. The verdict comes as you tap."),
        "tableHint": _("Tap a name, then their four cards. Two hands are enough to compare."),
        "running": _("These are the rules of your running game."),
        "needs": [
            ngettext(
                "%(name)s needs %(count)d more card", "%(name)s needs %(count)d more cards", count
            )
            for count in range(HAND_SIZE)
        ],
        "entered": _("%(title)s: %(text)s"),
        "held": _("That card is in another hand: %(name)s"),
        "full": _("This hand has four cards. Take one back, or add a hand."),
        "storedOnly": _("Without the server, write cards like this: AS KH 7D 2C."),
        "soFar": _("So far, %(names)s would pay."),
    }
