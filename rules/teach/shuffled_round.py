"""Prompts for a first round that the table shuffles, deals and plays face up."""

from django.utils.translation import gettext as _

from rules.engine.options import Rules
from rules.teach.slides import dealt_face_up, slides
from rules.teach.stage import Line, Slide


def shuffled_round(rules: Rules) -> list[Slide]:
    """Each prompt repeats a whole slide, so that no rule loses its exception."""
    taught = {slide.id: slide for slide in slides(rules)}
    if rules.dealer_sees_own_hand:
        face_up = _("This time, turn every hand face up.")
    else:
        face_up = _("This time, turn up all hands but the dealer’s.")
    choice = taught["dealer"].lines
    laying = Line(_("This time, lay them face up."), choice[1].frames)
    steps = {
        _("Deal face up"): [*taught["deal"].lines, Line(face_up, dealt_face_up(rules))],
        taught["dealer"].title: [*choice, laying],
        _("Take turns"): taught["turn"].lines,
        _("Say your score"): taught["counting"].lines,
        taught["declaring"].title: taught["declaring"].lines,
        taught["challenge"].title: taught["challenge"].lines,
    }
    return [
        Slide(f"shuffled-{number}", name, lines)
        for number, (name, lines) in enumerate(steps.items(), 1)
    ]
