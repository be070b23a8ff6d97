"""The three-minute start: the least that a player needs before sitting down.

The aim and a whole round come first, so that a guest who stops half way can still play.
"""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from rules.engine.options import Rules
from rules.examples import EXAMPLES
from rules.learn.scenes import Scene, Spot, faces, role_ladder
from rules.learn.seating import YOU, call
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.beats import challenge_beat, draw_beat, exchange_beat
from rules.learn.tasks.positions import position
from rules.learn.tasks.scoring import tap_what_counts
from rules.learn.tasks.turns import take_turns


def lesson(rules: Rules, course: Iterable[Step]) -> Lesson:
    """Some of its tasks are the course's own, told in fewer words."""
    tasks = {step.id: step.task for step in course}
    if rules.next_dealer == "loser":
        next_dealer = _("The loser deals the next round.")
    else:
        next_dealer = _("Each round, the next player deals.")
    if rules.quarantuna_prize == "pot":
        declaring = _(
            "Declare these at once. Mambassa: everyone else pays. Quarantuna: the lowest pays, and "
            "you take the centre."
        )
    else:
        declaring = _(
            "Declare these at once. Mambassa: everyone else pays. Quarantuna: the lowest pays, and "
            "you take one chip."
        )
    ladder = role_ladder(rules)
    steps = (
        Step(
            "start-aim",
            _("Don’t be last"),
            _("The lowest hand pays a chip. Chips are lives: the last player left wins."),
            tasks["aim"],
            moral=next_dealer,
        ),
        _round(rules),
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
            ladder,
        ),
        Step(
            "start-seven",
            _("Seven joins jack"),
            _("There is no 8, 9 or 10, so 7 and J are neighbours. A-2-3 is no run."),
            tasks["seven-jack"],
        ),
        Step(
            "start-declare",
            _("Two roles end the round"),
            declaring,
            Scene("cards", ladder.spots[:2]),
        ),
        Step(
            "start-deal",
            _("The dealer’s choice"),
            _(
                "The dealer looks at four cards. Lay them down as the monte and play four unseen "
                "cards, or keep them, which counts as a %(call)s."
            )
            % call(rules),
            tasks["lay-down"],
        ),
        Step(
            "start-ready",
            _("You are ready!"),
            _("Take the player aid to the table: it has the turn, the roles and who pays."),
            Scene("cheer", (Spot("aces", _("Have fun!"), faces(EXAMPLES["H1"][0])),)),
        ),
    )
    return Lesson(_("Three-minute start"), _("Just enough to sit down and play"), "3H", steps)


def _round(rules: Rules) -> Step:
    if rules.draw_is_compulsory:
        draw = _("Then you must draw, unless you swapped all four.")
    else:
        draw = _("Then you may draw, unless you swapped all four.")
    # However the learner swaps, Fox and Owl end up tied for last.
    state = position(
        rules,
        "KH 7H 3C 2S",
        "5C AH 4D 6S",
        stock="5H QC 5D 2C 6C",
        fox="KD 2D QH JC",
        owl="6D 3S 2H AD",
    )
    beats = (
        exchange_beat(28, _("One card of the monte is in your best suit.")),
        replace(draw_beat(draw), prompt=_("Tap a card to put under the stock, and draw.")),
        challenge_beat(
            _("Sure you are not last? Then %(call)s instead of exchanging.") % call(rules)
        ),
    )
    return Step(
        "start-round",
        _("Play a round"),
        _("Collect high cards of one suit. On your turn, swap 0–4 cards with the face-up monte."),
        take_turns(
            replace(state, dealer=YOU if rules.dealer_starts else "owl"),
            *beats,
            showdown="scored",
        ),
    )
