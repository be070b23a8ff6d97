"""The challenge and the last turns."""

from dataclasses import replace

from django.utils.translation import gettext as _

from rules.engine.options import Rules
from rules.learn.seating import call, fresh_game
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.beats import Beat, challenge_beat, stand_beat
from rules.learn.tasks.goals import reach
from rules.learn.tasks.paying import shown, who_pays
from rules.learn.tasks.positions import position
from rules.learn.tasks.seats import who_plays_last_turns
from rules.learn.tasks.turns import take_turns


def lesson(rules: Rules) -> Lesson:
    word = call(rules)
    if rules.knocks:
        how = _(
            "Happy with your hand? Knock instead of exchanging, and the round heads for its end "
            "before the others can catch up."
        )
        last = _(
            "Owl has knocked, so this is your last turn, and nobody can knock again. Exchange and "
            "draw as usual, or leave your hand untouched."
        )
    else:
        how = _(
            "Happy with your hand? Challenge instead of exchanging, and the round heads for its "
            "end. It is the only way to keep all four cards and skip the draw."
        )
        last = _(
            "Owl has challenged, so this is your last turn, and nobody can challenge again. For "
            "once you may leave your hand untouched; swap one to three cards and you must still "
            "draw."
        )
    improves = Beat(
        _("Make your move."),
        _("One card of the monte is in your best suit."),
        reach(25),
        dilemma=True,
    )
    second_best = position(
        rules, "AH KH 7H 5H", "5S 3C 4D 6D", stock="2H", fox="KS KD KC 2D", owl="JC 6C 3D 2S"
    )
    steps = (
        Step(
            "challenge",
            _("Ending the round"),
            how,
            take_turns(position(rules, "7S 7H 7D 7C", "AS KH 3D 2C"), challenge_beat()),
            "P2",
        ),
        Step(
            "last-turns",
            _("One last turn each"),
            _(
                "After a %(call)s, every other player has one last turn. Then everyone shows their "
                "hand."
            )
            % word,
            who_plays_last_turns(fresh_game(rules, "fox owl bear hare", dealer="hare"), "owl"),
            "P5",
        ),
        Step(
            "not-last",
            _("You need only not be last"),
            _(
                "Fox has been collecting kings, and may well beat you. That does not matter: only "
                "the lowest hand pays, and Owl has had no time to build one."
            ),
            take_turns(second_best, challenge_beat(), showdown="plain"),
            moral=_("Fox did beat you, and it cost you nothing."),
        ),
        Step(
            "too-soon",
            _("Not so fast"),
            _(
                "After your %(call)s the others all get a turn, and you do not. With a weak hand, "
                "improve it first."
            )
            % word,
            take_turns(position(rules, "JS 4S 3H 6D", "5C 2H AS 4D"), improves),
        ),
        Step(
            "your-last-turn",
            _("Your own last turn"),
            last,
            take_turns(
                replace(position(rules, "6D 7D JD QD", "AS 2S 5C 3H"), challenger="owl"),
                stand_beat(),
            ),
            "P5",
        ),
        Step(
            "challenger-loses",
            _("No bonus, no penalty"),
            _(
                "Bear risked an early %(call)s, and the others made good use of their last turns. "
                "The hands are compared just as always."
            )
            % word,
            who_pays(
                fresh_game(rules),
                shown(fox="AH 7H 6H 2C", owl="3S 4S 5S KD", bear="KC QC 2D 4H"),
                challenger="bear",
                says="pays",
            ),
            "O1",
            _("Bear pays one chip, like any other loser."),
        ),
    )
    return Lesson(
        _("Ending a round"), _("When to %(call)s, and the last turns") % word, "7S", steps
    )
