"""For organisers: recording rounds, and settling slips."""

from dataclasses import replace

from django.utils.translation import gettext as _

from rules.engine.events import Round
from rules.engine.game import Game
from rules.engine.options import Rules
from rules.learn.scenes import Scene
from rules.learn.seating import game_with, seats
from rules.learn.steps import Lesson, Step
from rules.learn.tasks.paying import shown, who_pays
from rules.learn.tasks.refereeing import record, ruling


def lesson(rules: Rules) -> Lesson:
    game = game_with(rules, "fox", fox=3, owl=3, bear=2, hare=3)
    steps = (*_recording(game), *_slips(game))
    return Lesson(_("For organisers"), _("Record a round, and settle a slip"), "KD", steps)


def _recording(game: Game) -> tuple[Step, ...]:
    three = game_with(game.rules, "fox", fox=3, owl=3, bear=2)
    hands = shown(fox="AS 2S 3S QH", owl="6D 7D JD 4C", bear="KC 5C 3C AH")
    return (
        Step(
            "record",
            _("Tap the loser, tap Record"),
            _(
                "This is a sample of the referee’s screen, which keeps the chips and says who "
                "deals. “Losers only” needs no cards. Owl has just lost."
            ),
            record(game, Round(losers=("owl",)), _("Tap Owl’s seat, then the gold button.")),
        ),
        Step(
            "record-tie",
            _("Recording a tie"),
            _("Fox and Bear have tied for last. Tap both seats before you record."),
            record(game, Round(losers=("fox", "bear")), _("Tap two seats, then the gold button.")),
        ),
        Step(
            "record-quarantuna",
            _("Recording a declaration"),
            _(
                "Bear declares a Quarantuna, and Hare has the lowest of the other hands. "
                "Declarations have modes of their own, and the prize is worked out for you."
            ),
            record(
                game,
                Round(losers=("hare",), quarantuna="bear"),
                _("Choose “Quarantuna”, tap Bear, and then tap Hare."),
            ),
            moral=_("A Mambassa is quicker still: only the declarer is tapped."),
        ),
        Step(
            "record-cards",
            _("When players disagree"),
            _(
                "Fox says that A-2-3 is a sequence. At a real table, choose “Enter hands”, and "
                "the screen gives the loser, the reason and the rule. Can you get there first?"
            ),
            who_pays(three, hands, says="misleads pays"),
            "H9",
        ),
    )


def _slips(game: Game) -> tuple[Step, ...]:
    table = seats(game, "tiles")

    def noting(player: str, note: str) -> Scene:
        return table.changed(player, replace(table.spot(player), note=note, mood="active"))

    no_penalty = _("A slip like this costs no chip.")
    return (
        Step(
            "misdeal",
            _("A misdeal"),
            _(
                "Slips happen, and neither account of the game covers them, so what follows is our "
                "advice. The table’s help has it too. First: Owl turns out to hold five cards."
            ),
            ruling(
                noting("owl", _("Five cards")),
                table,
                _("The round cannot be saved, and it is nobody’s loss."),
                (_("Owl pays a chip"), no_penalty),
                (
                    _("Owl puts one card back"),
                    _(
                        "Owl has seen five cards and would keep the best four, which is unfair to "
                        "the others."
                    ),
                ),
                (_("Nobody pays, and Fox deals again"), None),
            ),
            "X1",
        ),
        Step(
            "forgotten-draw",
            _("A forgotten draw"),
            _(
                "Bear exchanged a card, but forgot the draw that was due. Someone notices before "
                "any hand is shown."
            ),
            ruling(
                noting("bear", _("Has not drawn")),
                table,
                _("Nothing has been revealed yet, so it can still be put right."),
                (_("Bear draws now"), None),
                (_("Bear pays a chip"), no_penalty),
                (_("Deal again"), _("There is no need to throw the round away.")),
            ),
            "X2",
            _("Once the hands are shown it is too late, and the result stands."),
        ),
        Step(
            "out-of-turn",
            _("A move out of turn"),
            _(
                "Hare jumps in too early and swaps a card with the monte. You stop play before "
                "Hare has seen any card of the stock."
            ),
            ruling(
                noting("hare", _("Played too early")),
                table,
                _("Has Hare learnt anything that was secret?"),
                (
                    _("It stands as Hare’s next turn"),
                    _("That is the ruling only once a stock card has been seen."),
                ),
                (_("Hare takes the move back"), None),
                (_("Hare pays a chip"), no_penalty),
            ),
            "X3",
            _("Had a stock card been seen, the move would stand as Hare’s next turn."),
        ),
        Step(
            "false-declaration",
            _("A false declaration"),
            _(
                "Fox calls “Quarantuna!”, the others show their hands, and Fox’s jack turns out to "
                "be in the wrong suit. Once another hand has been shown, the declarer alone loses "
                "the round."
            ),
            record(
                game,
                Round(losers=("fox",)),
                _("There was no Quarantuna. Record an ordinary round that Fox lost."),
            ),
            "X4",
            _("If no other hand had been shown, play would simply go on."),
        ),
    )
