"""Rewords a round's outcome in the second person, for the player whom it concerns."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from rules.engine.settling import Outcome
from rules.wording.cards import chip_count
from rules.wording.hands import role_name
from rules.wording.payments import Line, outcome_lines


def payment_lines(outcome: Outcome, name: Callable[[str], str], you: str) -> list[Line]:
    """The referee's lines, in the second person where they are about ``you`` alone."""
    game, declared = outcome.game, outcome.declaration
    own = {}
    if declared and declared.player == you:
        own["declares"] = _("You declare a %(role)s!") % {"role": role_name(declared.role)}
        own["collects"] = _("You take %(chips)s from the centre.") % {
            "chips": chip_count(outcome.prize)
        }
    if outcome.losers == (you,):
        own["pays"] = _("You pay 1 chip to the centre.")
    if outcome.spared == (you,):
        own["spared"] = _("Everyone would be out at once, so you, the dealer, keep your last chip.")
    if outcome.out == (you,):
        own["out"] = _("You are out.")
    if game.dealer == you:
        own["deals"] = _("You deal next.")
    if game.winner == you:
        own["wins"] = _("You win!")
    return [Line(kind, own.get(kind, text)) for kind, text in outcome_lines(outcome, name)]
