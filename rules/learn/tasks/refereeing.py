"""Tasks for organisers: a sample of the referee's table, and rulings on slips (X1 to X4)."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.events import Round
from rules.engine.game import Game
from rules.engine.refusal import Refusal
from rules.engine.settling import settle
from rules.learn.scenes import Scene
from rules.learn.seating import name, paid, payment, seats
from rules.learn.steps import Answer, Question, Reply, Wrong
from rules.wording.refusals import refusal_text


def record(game: Game, happened: Round, hint: str) -> Question:
    """Any entry is right that leaves the game as the round that happened would."""
    scene = seats(game, "tiles")
    modes = {
        "losers": _("Losers only"),
        "cards": _("Enter hands"),
        "quarantuna": _("Quarantuna"),
        "mambassa": _("Mambassa"),
    }
    buttons = {"record": pgettext("button of the sample table", "Record")}

    def enter(entered: Round, felt: Scene = scene) -> Reply:
        try:
            outcome = settle(game, entered)
        except Refusal as refusal:
            raise Wrong(refusal_text(refusal, name=name)) from None
        lines = payment(outcome)
        if outcome.game != settle(game, happened).game:
            would = [text for kind, text in lines.items() if kind in ("declares", "pays")]
            raise Wrong(_("That would record a different round:"), *would)
        return Reply(paid(felt, outcome), tuple(lines.values()))

    def judge(answer: Answer) -> Reply:
        if answer.option == "cards":
            raise Wrong(_("That mode judges the hands. This result is already known."))
        if answer.option == "losers":
            return enter(Round(losers=answer.picked))
        declarer, *others = answer.picked
        if others:
            raise Wrong(_("Only one player declares. Tap that seat alone."))
        if answer.option == "mambassa":
            return enter(Round(mambassa=declarer))
        if declarer != happened.quarantuna:
            raise Wrong(_("That player did not declare a Quarantuna."))
        marked = replace(scene.spot(declarer), note=modes["quarantuna"], mood="active")
        return Reply(
            Question(
                _("Now tap the loser, and record."),
                hint,
                scene.changed(declarer, marked),
                lambda answer: enter(Round(losers=answer.picked, quarantuna=declarer)),
                game.playing,
                buttons=buttons,
            )
        )

    question = Question(_("Record this round."), hint, scene, judge, game.playing)
    if happened.quarantuna:
        prompt = _("Choose the mode, then tap the declarer.")
        return replace(question, prompt=prompt, control="button", options=modes, buttons={})
    return replace(question, options=modes, buttons=buttons)


def ruling(scene: Scene, after: Scene, hint: str, *choices: tuple[str, str | None]) -> Question:
    """Each choice is a ruling and what is wrong with it, or ``None`` for the right one.

    The engine knows nothing of slips: they are advice to the referee.
    """

    def judge(answer: Answer) -> Reply:
        chosen, fault = choices[int(answer.option)]
        if fault:
            raise Wrong(fault)
        return Reply(after, (_("The ruling: %(ruling)s.") % {"ruling": chosen},))

    options = {str(number): choice[0] for number, choice in enumerate(choices)}
    return Question(_("What do you rule?"), hint, scene, judge, options=options)
