"""Counting one suit."""

from django.utils.translation import gettext as _

from rules.engine.options import Rules
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.scoring import name_the_total, tap_what_counts


def lesson(rules: Rules) -> Lesson:
    steps = (
        Step(
            "points",
            _("What cards are worth"),
            _(
                "An ace is worth 11. K, Q and J are worth 10 each, and every other card is worth "
                "its number."
            ),
            name_the_total(rules, "AH KH 5H 2H"),
            "C2",
        ),
        Step(
            "one-suit",
            _("Only one suit counts"),
            _(
                "Most hands are a mix of suits. Add up the cards of your best suit, and ignore the "
                "rest."
            ),
            tap_what_counts(rules, "KS 6H 7S 4S"),
            "H7",
        ),
        Step(
            "best-suit",
            _("Count points, not cards"),
            _(
                "Your best suit is the one with the most points. That is not always the one with "
                "the most cards, and a single card is enough."
            ),
            tap_what_counts(rules, "2C 3C AD 5C"),
            "H7",
        ),
        Step(
            "two-ways",
            _("When two suits are level"),
            _(
                "Sometimes two suits come to the same total. Count whichever you like, but never "
                "both."
            ),
            tap_what_counts(rules, "QH 5S 5H KS"),
            "H7",
            moral=_("The other suit is right too."),
        ),
        Step(
            "add-up",
            _("Count it yourself"),
            _("Now do it as you would at the table. Find the best suit, then add it up."),
            name_the_total(rules, "JC AD QC 7D"),
            "H7",
        ),
    )
    return Lesson(_("Counting a hand"), _("Add up your best suit"), "7H", steps)
