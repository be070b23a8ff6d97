"""The three-minute start: the least that a player needs before sitting down."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from rules.engine.hands import Role
from rules.engine.options import Rules
from rules.learn.scenes import Scene, role_ladder
from rules.learn.seating import YOU, call
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.beats import (
    challenge_beat,
    draw_beat,
    exchange_beat,
)
from rules.learn.tasks.positions import position
from rules.learn.tasks.scoring import tap_what_counts
from rules.learn.tasks.turns import take_turns


def lesson(rules: Rules, course: Iterable[Step]) -> Lesson:
    """Some of its tasks are the course's own, told in fewer words."""
    tasks = {step.id: step.task for step in course}
    if rules.quarantuna_prize == "pot":
        declaring = _(
            "Declare these at once: the round ends. For a Mambassa, everyone else pays. For a "
            "Quarantuna, the lowest pays and you take the centre’s chips."
        )
    else:
        declaring = _(
            "Declare these at once: the round ends. For a Mambassa, everyone else pays. For a "
            "Quarantuna, the lowest pays and you win one chip."
        )
    top_two = role_ladder(rules).spots[:2]
    steps = (
        Step(
            "start-aim",
            _("Don’t be last"),
            _("The lowest hand pays a chip. Chips are lives: the last player left wins."),
            tasks["aim"],
        ),
        Step(
            "start-count",
            _("Only one suit counts"),
            _("Add up your best suit. An ace is 11; K, Q and J are 10; the rest are their number."),
            tap_what_counts(rules, "AS 6H 7S KD"),
        ),
        Step(
            "start-roles",
            _("Six special hands"),
            _("These roles beat any total. Collect one rank, or a run in one suit."),
            role_ladder(rules),
        ),
        Step(
            "start-seven",
            _("Seven joins jack"),
            _("There is no 8, 9 or 10, so 7 and J are neighbours. The ace is high only."),
            tasks["seven-jack"],
        ),
        Step("start-declare", _("Two hands stop play"), declaring, Scene("cards", top_two)),
        Step(
            "start-deal",
            _("The dealer’s choice"),
            _(
                "The dealer looks at four cards. Lay them face up as the monte and play four "
                "unseen cards, or keep them: the others get one turn each, you get none."
            ),
            tasks["lay-down"],
        ),
        _round(rules),
    )
    return Lesson(_("Three-minute start"), _("Just enough to sit down and play"), "3H", steps)


def _round(rules: Rules) -> Step:
    if rules.preset == "meetup":
        draw = _(
            "Then you must draw, unless you swapped all four. One card goes under the stock; you "
            "take the top one."
        )
    else:
        draw = _(
            "Then you may draw, unless you swapped all four. One card goes under the stock; you "
            "take the top one."
        )
    state = position(
        rules,
        "QH QS 3C 5D",
        "6C QD 2H 4S",
        stock="2C 6D 2S 5H",
        fox="AS 5S 3D 2D",
        owl="KC 7C 3H 4H",
    )
    beats = (
        exchange_beat(Role.TRIS, _("You already hold two of one rank.")),
        draw_beat(draw),
        challenge_beat(
            _("Sure you are not last? Then %(call)s instead of exchanging, to end the round.")
            % call(rules),
        ),
    )
    return Step(
        "start-round",
        _("Play a round"),
        _("On your turn, swap 0–4 cards with the monte. Try for three queens."),
        take_turns(
            replace(state, dealer=YOU if rules.preset == "meetup" else "owl"),
            *beats,
            to_showdown=True,
        ),
        moral=_("You are ready for a real table!"),
    )
