"""The six roles."""

from django.utils.translation import gettext as _

from rules.engine.hands import Role
from rules.engine.options import Rules
from rules.learn.scenes import role_ladder
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.scoring import complete_the_role, tap_what_counts


def lesson(rules: Rules) -> Lesson:
    steps = (
        Step(
            "roles",
            _("Six special hands"),
            _(
                "Some hands have a name and a fixed score. They are called roles, and even the "
                "lowest of them beats any total. Here they are, best first."
            ),
            role_ladder(rules),
        ),
        Step(
            "tris",
            _("Tris"),
            _(
                "Three cards of one rank are a tris, whatever their suits. A pair is worth "
                "nothing, but it is only one card away."
            ),
            complete_the_role(
                rules, Role.TRIS, "4S 4H KD", "KS AD 4C 5H", _("You already hold two of one rank.")
            ),
            "H5",
        ),
        Step(
            "short-sequence",
            _("Short sequence"),
            _(
                "Three in a row, all in one suit, are a short sequence. It is the lowest role, and "
                "a very safe hand."
            ),
            complete_the_role(
                rules,
                Role.SHORT_SEQUENCE,
                "4H 5H QS",
                "6C 3H KH 6H",
                _("Stay in the same suit. Either end of the run will do."),
            ),
            "H6",
        ),
        Step(
            "seven-jack",
            _("Seven joins jack"),
            _(
                "This pack has no 8, 9 or 10, so the 7 and the jack are neighbours. That makes "
                "6-7-J and 7-J-Q real sequences, and they are easy to miss."
            ),
            complete_the_role(
                rules,
                Role.SHORT_SEQUENCE,
                "JD QD 2S",
                "AD 7C 7D 6D",
                _("Which card comes just below the jack?"),
            ),
            "H8",
        ),
        Step(
            "ace-high",
            _("The ace is high"),
            _(
                "In a sequence the ace sits above the king, and nowhere else. Q-K-A counts, but "
                "A-2-3 and K-A-2 do not."
            ),
            complete_the_role(
                rules,
                Role.SHORT_SEQUENCE,
                "AC 2C KC",
                "3C QH JC QC",
                _("Build down from the ace and the king."),
            ),
            "H9",
        ),
        Step(
            "long-sequence",
            _("Long sequence"),
            _("Four in a row in one suit are a long sequence. That is good enough to beat a tris."),
            complete_the_role(
                rules,
                Role.LONG_SEQUENCE,
                "6S 7S JS",
                "KS QH 5S 4S",
                _("Stay in the same suit. Either end of the run will do."),
            ),
            "H4",
        ),
        Step(
            "four-of-a-kind",
            _("Four of a kind"),
            _(
                "All four cards of one rank are four of a kind. Only a Quarantuna or a Mambassa "
                "can beat it, and you will meet those later."
            ),
            complete_the_role(
                rules,
                Role.FOUR_OF_A_KIND,
                "3S 3H 3C",
                "AD 3D 2S 4H",
                _("One suit is still missing."),
            ),
            "H3",
        ),
        Step(
            "spot-the-role",
            _("Spot the role"),
            _("Real hands do not come sorted. Look for a role before you start adding."),
            tap_what_counts(rules, "JH AH 6H 7H"),
            "H8",
        ),
    )
    return Lesson(_("The six roles"), _("Sets, sequences, and why 7 joins the jack"), "JS", steps)
