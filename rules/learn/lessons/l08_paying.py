"""Paying, going out and the next dealer."""

from django.utils.translation import gettext as _

from rules.engine.options import Rules
from rules.learn.seating import game_with
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.paying import shown, who_pays
from rules.learn.tasks.seats import who_deals_next


def lesson(rules: Rules) -> Lesson:
    if rules.next_dealer == "loser":
        dealer = _(
            "Bear has just lost and paid. There is one small comfort: the loser deals the next "
            "round. If the loser is out, the deal just moves on to the next player."
        )
        several = _(
            "This time Fox and Hare tied for last. Of several losers, the first one after the "
            "dealer deals, counting anticlockwise."
        )
    else:
        dealer = _(
            "Bear has just lost and paid. That makes no difference to the deal, which moves one "
            "seat anticlockwise every round."
        )
        several = _(
            "This time Fox and Hare tied for last. The deal moves on as usual, but it skips anyone "
            "who is out."
        )
    steps = (
        Step(
            "pay",
            _("Paying up"),
            _(
                "At the showdown, the lowest hand pays one chip to the centre. Nobody wins it: it "
                "just stays there."
            ),
            who_pays(
                game_with(rules, "fox", fox=3, owl=2, bear=3),
                shown(fox="6H 7H JH 2S", owl="AC QC 4D 3H", bear="KD 5D 3D AS"),
                says="pays",
            ),
            "O1",
        ),
        Step(
            "going-out",
            _("The last chip"),
            _("Pay your last chip and you are out. The others play on until only one is left."),
            who_pays(
                game_with(rules, "owl", fox=1, owl=3, bear=1),
                shown(fox="AD 2D 3D KS", owl="QS JS 4H 6C", bear="7C 5C 2C AH"),
                says="pays out",
            ),
            "O5",
        ),
        Step(
            "next-dealer",
            _("The next dealer"),
            dealer,
            who_deals_next(game_with(rules, "fox", fox=3, owl=2, bear=3, hare=3), "bear"),
            "O7",
        ),
        Step(
            "next-dealer-tie",
            _("The deal after a tie"),
            several,
            who_deals_next(game_with(rules, "owl", fox=3, owl=2, bear=0, hare=2), "fox", "hare"),
            "O7",
        ),
        Step(
            "all-out",
            _("Everyone at once"),
            _(
                "Two players are left, with one chip each. If everyone would go out together, the "
                "dealer keeps that last chip and wins."
            ),
            who_pays(
                game_with(rules, "owl", fox=1, owl=1, bear=0),
                shown(fox="KS QS 4H 2D", owl="JD 6D 4D 3C"),
                says="spared wins",
            ),
            "O6",
        ),
    )
    return Lesson(_("Paying and going out"), _("Losing lives, and who deals next"), "2C", steps)
