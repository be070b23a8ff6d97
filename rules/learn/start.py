"""The three-minute start: the least that a player needs before sitting down.

The aim and a whole round come first, so that a guest who stops half way can still play.
"""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from rules.engine.options import Rules
from rules.examples import EXAMPLES
from rules.learn.scenes import Scene, Spot, faces, role_ladder
from rules.learn.seating import YOU
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.beats import challenge_beat, draw_beat, exchange_beat
from rules.learn.tasks.positions import position
from rules.learn.tasks.scoring import tap_what_counts
from rules.learn.tasks.turns import take_turns
from rules.reference import brief


def lesson(rules: Rules, course: Iterable[Step]) -> Lesson:
    """Some of its tasks are the course's own, told in fewer words."""
    tasks = {step.id: step.task for step in course}
    ladder = role_ladder(rules)
    short = brief.short_rules(rules)

    def told(*names: str) -> str:
        """Return these rules with one sentence on each line."""
        return "\n".join(sentence for name in names for sentence in short[name].sentences)

    steps = (
        Step(
            "start-aim",
            _("Don’t be last"),
            told("lives", "lowest_pays"),
            tasks["aim"],
            moral=told("going_out", "stake"),
        ),
        _round(rules),
        Step(
            "start-count",
            _("Only one suit counts"),
            told("counting"),
            tap_what_counts(rules, "AS 6H 7S KD"),
        ),
        Step("start-roles", _("Six special hands"), told("roles"), ladder),
        Step("start-seven", _("Seven joins jack"), told("sequences"), tasks["seven-jack"]),
        Step(
            "start-declare",
            _("Two roles end the round"),
            told("declaring"),
            Scene("cards", ladder.spots[:2]),
        ),
        Step(
            "start-deal",
            _("The dealer’s choice"),
            told("deal", "dealers_choice"),
            tasks["lay-down"],
        ),
        Step(
            "start-ready",
            _("You are ready!"),
            _("Learn the rest by playing."),
            Scene("cheer", (Spot("aces", _("Have fun!"), faces(EXAMPLES["H1"][0])),)),
            footnotes=(
                told("pack", "first_dealer"),
                told("next_dealer"),
                told("ties"),
                told("all_out"),
            ),
        ),
    )
    return Lesson(_("Three-minute start"), _("Just enough to sit down and play"), "3H", steps)


def _round(rules: Rules) -> Step:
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
        draw_beat(str(brief.draw(rules))),
        challenge_beat(brief.challenge(rules).sentences[0]),
    )
    return Step(
        "start-round",
        _("Play a round"),
        brief.paragraph(_("Collect high cards of one suit."), brief.swap(rules)),
        take_turns(
            replace(state, dealer=YOU if rules.dealer_starts else "owl"),
            *beats,
            showdown="scored",
        ),
    )
