"""Prompts for a first round that the table shuffles, deals and plays face up."""

from django.utils.translation import gettext as _

from rules.engine.notation import read_cards
from rules.engine.options import Rules
from rules.reference import brief
from rules.teach.hand_frames import highest
from rules.teach.slides import dealt_face_up, slides
from rules.teach.stage import Line, Slide


def shuffled_round(rules: Rules) -> list[Slide]:
    """Most prompts borrow the picture of the line that taught them, as a reminder."""
    taught = {slide.id: slide.lines for slide in slides(rules)}

    def prompt(text: str, slide: str, line: int) -> Line:
        return Line(text, taught[slide][line].frames)

    if rules.dealer_sees_own_hand:
        dealing = _("Shuffle. Deal 4 cards each, face up. The rest is the stock.")
        looking = _("Dealer: count your 4 cards aloud.")
    else:
        dealing = _("Shuffle. Deal 4 cards each, face up but for the dealer’s.")
        looking = _("Dealer: turn up the next 4 of the stock, and count them.")
    if rules.knocks:
        title, calling = _("Knock, and show"), _("Not last, and likely to stay so? Knock.")
    else:
        title, calling = _("Challenge, and show"), _("Not last, and likely to stay so? Challenge.")
    steps = {
        _("Deal face up"): [
            Line(_("All draw a card. The highest deals first."), highest(read_cards("4C KH 7S"))),
            Line(dealing, dealt_face_up(rules)),
        ],
        _("The dealer’s choice"): [
            prompt(looking, "dealer", 0),
            prompt(_("This time, make them the monte, and play the other 4."), "dealer", 1),
        ],
        _("Take turns"): [
            prompt(brief.order(rules), "dealer", 3),
            *taught["turn"][:2],
        ],
        title: [
            prompt(_("After each turn, say your score."), "counting", 2),
            prompt(calling, "challenge", 0),
            taught["challenge"][1],
        ],
    }
    return [
        Slide(f"shuffled-{number}", name, lines)
        for number, (name, lines) in enumerate(steps.items(), 1)
    ]
