"""Defines ``Beat``, one move that a lesson asks for (prompt, hint and goal), and common beats."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.engine.hands import Role
from rules.engine.moves import Challenge, Keep, LayDown, Stand
from rules.learn.tasks.goals import Goal, draw_wisely, only, reach


@dataclass(frozen=True)
class Beat:
    """``dilemma`` offers keeping the hand, even if illegal; ``holds`` means keeping is right."""

    prompt: str
    hint: str
    goal: Goal
    text: str = ""
    dilemma: bool = False
    holds: bool = False


def lay_down_beat() -> Beat:
    why = _(
        "If you keep them you get no turn to improve, and this hand would almost surely be last."
    )
    hint = _("Almost any four cards would be better than these.")
    return Beat(_("Keep these four, or lay them down?"), hint, only(LayDown, why))


def keep_beat(why: str) -> Beat:
    hint = _("Look at the score of your hand: it is a role.")
    return Beat(_("Keep these four, or lay them down?"), hint, only(Keep, why))


def exchange_beat(target: Role | int, hint: str, text: str = "") -> Beat:
    return Beat(_("Tap a monte card and one of yours, then exchange."), hint, reach(target), text)


def draw_beat(text: str = "") -> Beat:
    prompt = _("Tap the card you need least, and draw.")
    return Beat(prompt, _("Which card adds nothing to your score?"), draw_wisely, text)


def challenge_beat(text: str = "") -> Beat:
    why = _("Your hand is good enough. Waiting only helps the others.")
    return _holding(only(Challenge | Stand, why), text)


def stand_beat() -> Beat:
    return _holding(only(Stand, _("All four of your cards count, so there is nothing to gain.")))


def _holding(goal: Goal, text: str = "") -> Beat:
    hint = _("You need no cards for this move: just press the button.")
    return Beat(_("Make your move."), hint, goal, text, dilemma=True, holds=True)
