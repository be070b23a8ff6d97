"""What the learner is asked, and the buttons that answer: only moves that the engine allows."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.moves import Challenge, Exchange, Phase, Stand
from rules.engine.seat import SeatView, is_legal
from rules.practice.sitting import YOU, Sitting
from rules.wording.options import challenge_name


class Button(NamedTuple):
    action: str
    label: str


class Choices(NamedTuple):
    """The last of the ``buttons`` is the main one. ``picking`` is exchange, draw or nothing."""

    prompt: str
    buttons: list[Button]
    picking: str = ""


def choices(sitting: Sitting) -> Choices:
    if view := sitting.turn:
        return {Phase.CHOICE: _choosing, Phase.TURN: _exchanging, Phase.DRAW: _drawing}[view.phase](
            view
        )
    if not sitting.deck:
        return Choices(_opening(sitting), [Button("deal", pgettext("button", "Deal the cards"))])
    if sitting.standing.over:
        return Choices("", [])
    if sitting.standing.chips[YOU]:
        return Choices("", [Button("deal", _("Next round"))])
    return Choices("", [Button("deal", _("Watch on")), Button("finish", _("Skip to the result"))])


def _opening(sitting: Sitting) -> str:
    sentences = []
    if len(sitting.dealer_draws) > 1:
        sentences.append(_("Those who tied for the strongest card drew again."))
    if sitting.game.pot:
        sentences.append(_("Everyone has paid 1 chip to the centre."))
    return " ".join([*sentences, _("The last player with chips wins.")])


def _choosing(view: SeatView) -> Choices:
    prompt = _("Lay these down as the monte and play four unseen cards, or keep them.")
    keep = _("Keep and knock") if view.rules.knocks else _("Keep and challenge")
    return Choices(prompt, [Button("keep", keep), Button("lay-down", _("Lay down"))])


def _exchanging(view: SeatView) -> Choices:
    if is_legal(view, Challenge()):
        prompt = _("Your turn. Tap the cards to exchange.")
        other = Button("challenge", challenge_name(view.rules))
    else:
        prompt = _("Your last turn. Tap the cards to exchange, or keep this hand.")
        other = Button("stand", pgettext("move", "Keep this hand"))
    return Choices(prompt, [other, Button("exchange", pgettext("move", "Exchange"))], "exchange")


def _drawing(view: SeatView) -> Choices:
    draw = Button("draw", pgettext("move", "Draw"))
    if not is_legal(view, Stand()):
        return Choices(_("You must draw. Tap the card to put under the stock."), [draw], "draw")
    knocks = view.challenger is None and view.history[-1].move == Exchange()
    stand = Button("stand", challenge_name(view.rules) if knocks else pgettext("move", "No draw"))
    return Choices(_("To draw, tap the card to put under the stock."), [stand, draw], "draw")
