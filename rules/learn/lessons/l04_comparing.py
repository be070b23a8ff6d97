"""Comparing hands, and ties."""

from django.utils.translation import gettext as _

from rules.engine.options import Rules
from rules.learn.seating import fresh_game
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.paying import shown, who_pays
from rules.learn.tasks.scoring import order_hands


def lesson(rules: Rules) -> Lesson:
    game = fresh_game(rules)
    if rules.set_order == "natural":
        sets = _(
            "When two players have a tris, or both have four of a kind, the stronger rank wins. "
            "Aces are best and twos are worst."
        )
    else:
        sets = _(
            "Between equal sets, traditional rules turn the ranks upside down. Aces are still "
            "best, but then come 2, 3, 4 and so on, with kings last."
        )
    if not rules.sequence_suits:
        same_top = _(
            "Sequences with the same top card are equal, because no suit outranks another. "
            "Everyone who ties for last pays a chip."
        )
    elif rules.pack == "french":
        same_top = _(
            "If the top cards match too, the suit decides. Hearts are best, then diamonds, clubs "
            "and spades."
        )
    else:
        same_top = _(
            "If the top cards match too, the suit decides. Coins are best, then swords, cups and "
            "batons."
        )
    steps = (
        Step(
            "role-beats-total",
            _("Any role beats any total"),
            _("Big cards can fool you. The best total there is still loses to the smallest role."),
            who_pays(
                game, shown(fox="2H 3H 4H QC", owl="AS KS JS 7S", bear="5D 5C 5H 2D"), says="why"
            ),
        ),
        Step(
            "order-hands",
            _("Line them up"),
            _(
                "From the top: four of a kind, long sequence, tris, short sequence. Plain totals "
                "come after all of them."
            ),
            order_hands(
                rules, fox="QH KH AH 2C", owl="3D 4D 5D 6D", bear="AC KC 7C 4S", hare="JS JD JC 5H"
            ),
        ),
        Step(
            "equal-sets",
            _("Tris against tris"),
            sets,
            who_pays(
                game, shown(fox="KS KH KD 4C", owl="6S 6H 6C 2D", bear="3S 3D 3C AH"), says="why"
            ),
            "T1",
        ),
        Step(
            "equal-sequences",
            _("Sequence against sequence"),
            _(
                "Between sequences of one length, the higher top card wins. The spare fourth card "
                "plays no part, even if it is an ace."
            ),
            who_pays(
                game, shown(fox="6S 7S JS 2H", owl="5D 6D 7D AS", bear="JC QC KC 3H"), says="why"
            ),
            "T2",
        ),
        Step(
            "same-top",
            _("The same top card"),
            same_top,
            who_pays(
                game, shown(fox="4S 5S 6S KD", owl="7D JD QD 2C", bear="4H 5H 6H 3C"), says="why"
            ),
            "T2",
        ),
        Step(
            "ties",
            _("A tie is a tie"),
            _(
                "Equal totals are equal, and neither high cards nor suits change that. If several "
                "players are last, each of them pays."
            ),
            who_pays(
                game, shown(fox="AS 6S 4H 2D", owl="KD 7D 3C 5H", bear="QC 5C 4C JH"), says="pays"
            ),
            "T3",
        ),
    )
    return Lesson(_("Comparing hands"), _("Who is lowest, and what a tie means"), "KC", steps)
