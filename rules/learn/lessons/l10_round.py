"""One whole guided round, then the final test."""

from django.utils.translation import gettext as _

from rules.engine.hands import Role
from rules.engine.notation import read_cards
from rules.engine.options import Rules
from rules.learn.scenes import Scene, Spot, faces
from rules.learn.seating import game_with
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.beats import (
    Beat,
    challenge_beat,
    draw_beat,
    exchange_beat,
    lay_down_beat,
)
from rules.learn.tasks.goals import reach
from rules.learn.tasks.paying import shown, who_pays
from rules.learn.tasks.positions import dealing, position
from rules.learn.tasks.scoring import name_the_total, tap_what_counts
from rules.learn.tasks.seats import who_deals_next
from rules.learn.tasks.turns import take_turns


def lesson(rules: Rules) -> Lesson:
    test = _test(rules)
    result = Step(
        "test-result",
        _("You can play Mambassa"),
        _(
            "That is the whole game. Go back to any question that tripped you up, or go on to "
            "learn how to referee."
        ),
        Scene("fan", (Spot("run", faces=faces(read_cards("JH QH KH AH"))),)),
        tally=tuple(step.id for step in test),
    )
    return Lesson(
        _("A whole round"),
        _("Play from deal to showdown, then a short test"),
        "KH",
        (_round(rules), *test, result),
    )


def _round(rules: Rules) -> Step:
    state = dealing(
        rules,
        "2C 4D 6S JH",
        "7H QH 3S 5D",
        stock="4C 2S 3C 4H 5H 6D",
        fox="AS 5S 3D 2H",
        owl="KC 7C 3H 2D",
    )
    beats = (
        lay_down_beat(),
        exchange_beat(
            Role.SHORT_SEQUENCE,
            _("Remember that seven joins jack."),
            _(
                "Your turn. Look closely at the monte: one of the cards you laid down is just what "
                "your new hand needs."
            ),
        ),
        draw_beat(_("A role already! Three cards make it, so the fourth is free to go.")),
        challenge_beat(
            _(
                "Back to you. Fox and Owl are still collecting, and they get stronger with every "
                "turn. Is your hand safe enough?"
            ),
        ),
    )
    return Step(
        "whole-round",
        _("From deal to showdown"),
        _("Time to put it all together. You are the dealer, so the first decision is yours."),
        take_turns(state, *beats, showdown="plain"),
        moral=_("That was a whole round, just as it goes at a real table."),
    )


def _test(rules: Rules) -> tuple[Step, ...]:
    game = game_with(rules, "fox", fox=3, owl=2, bear=3)
    best = Beat(
        _("Make the best hand you can."), _("It takes two cards of the monte."), reach(Role.TRIS)
    )
    return (
        Step(
            "test-total",
            _("Test: the score"),
            _("Five questions, with no explanations. See how many you get right first time."),
            name_the_total(rules, "3S AS KD 2S"),
        ),
        Step(
            "test-counting",
            _("Test: the cards that count"),
            _("You show these four cards. Which of them do you count?"),
            tap_what_counts(rules, "QC 2C 7C JC"),
        ),
        Step(
            "test-exchange",
            _("Test: the exchange"),
            _("It is your turn, and the monte is better than it looks."),
            take_turns(position(rules, "5S KH 7H 2C", "5D AH 3S 5C"), best),
        ),
        Step(
            "test-showdown",
            _("Test: the showdown"),
            _("The hands are down, and everyone is looking at you."),
            who_pays(
                game, shown(fox="KH AH 2H 4C", owl="6C 7C JC 2D", bear="QS JS 3S AD"), says="pays"
            ),
        ),
        Step(
            "test-dealer",
            _("Test: the next deal"),
            _("Hare has just lost and paid. Who deals next?"),
            who_deals_next(game_with(rules, "owl", fox=2, owl=3, bear=3, hare=2), "hare"),
        ),
    )
