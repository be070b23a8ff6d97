"""Mambassa and Quarantuna."""

from django.utils.translation import gettext as _

from rules.engine.hands import Role
from rules.engine.options import Rules
from rules.learn.seating import game_with
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.beats import draw_beat, exchange_beat
from rules.learn.tasks.paying import shown, take_the_prize, who_pays
from rules.learn.tasks.positions import drawing, position
from rules.learn.tasks.turns import take_turns


def lesson(rules: Rules) -> Lesson:
    if rules.quarantuna_prize == "pot":
        prize = _(
            "Another Quarantuna! This time, take the whole centre yourself. Those chips are "
            "lives, so you can end up with more than four."
        )
    else:
        prize = _(
            "Another Quarantuna! This time, take your one chip yourself. It counts as a life "
            "like any other."
        )
    game = game_with(rules, "owl", you=2, fox=3, owl=3)
    steps = (
        Step(
            "mambassa",
            _("Mambassa!"),
            _(
                "Four aces are a Mambassa, the hand that gives the game its name. The moment you "
                "hold it, declare it, and the round is over."
            ),
            take_turns(
                position(rules, "AS AH 6C AD", "KH AC 4D 2S"),
                exchange_beat(Role.MAMBASSA, _("One suit is still missing.")),
            ),
            "H1 P6",
            _("You do not draw, and nobody gets a last turn."),
        ),
        Step(
            "mambassa-pays",
            _("Everyone else pays"),
            _(
                "After a Mambassa there is nothing to compare. Every other player pays a chip to "
                "the centre, whatever they hold."
            ),
            who_pays(
                game, shown(you="AS AH AC AD", fox="KS KD KC 3H", owl="5H 2H 4C 6D"), says="pays"
            ),
            "O2",
        ),
        Step(
            "quarantuna",
            _("Quarantuna!"),
            _(
                "A, K, Q and J of one suit are a Quarantuna, Italian for 41. It too is declared at "
                "once, whether it comes from the deal, an exchange or the draw. Feeling lucky?"
            ),
            take_turns(drawing(rules, "AD KD QD 3S", "5C 7H 2S 4C", stock="JD"), draw_beat()),
            "H2 P6",
        ),
        Step(
            "quarantuna-pays",
            _("The others still compare"),
            _(
                "A Quarantuna does not make everyone pay. The other hands are shown as they stand, "
                "and the lowest of them pays as usual."
            ),
            who_pays(
                game,
                shown(you="AD KD QD JD", fox="JS 5S 3H 2C", owl="KH 7H 4S 6C"),
                says="pays collects",
            ),
            "O3",
        ),
        Step(
            "prize",
            _("Lives come back"),
            prize,
            take_the_prize(game_with(rules, "owl", you=1, fox=3, owl=3), "fox"),
            "O3",
        ),
        Step(
            "shown-is-declared",
            _("Showing counts as declaring"),
            _(
                "Owl said nothing, but look at that hand. A Mambassa or a Quarantuna that turns up "
                "at the showdown counts as declared. If two players show a Quarantuna, ask who "
                "declared."
            ),
            who_pays(
                game_with(rules, "fox", fox=3, owl=2, bear=3),
                shown(fox="6D 6H 6S 2D", owl="QC AC JC KC", bear="AH QH 5H 3S"),
                says="pays collects",
            ),
            "O4",
        ),
    )
    return Lesson(_("Mambassa and Quarantuna"), _("The two hands that stop the round"), "AS", steps)
