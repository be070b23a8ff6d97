"""``replay FILE``: replays a game record and prints each round and the result."""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine.corrections import rounds_to_mend
from rules.engine.events import Round
from rules.engine.game import Game
from rules.engine.hands import score
from rules.engine.log import Log, Step
from rules.engine.notation import write_cards
from rules.engine.record import MAX_RECORD_BYTES
from rules.engine.refusal import Refusal
from rules.engine.settling import Outcome
from rules.management.base import RulesCommand, standard_input
from rules.record_files import read_record_file
from rules.wording.changes import told_step
from rules.wording.hands import score_text
from rules.wording.options import PACK_NAMES, rules_text
from rules.wording.payments import next_line, outcome_rules, run_on
from rules.wording.refusals import placed_refusal_text


class Command(RulesCommand):
    help = gettext_lazy("Referee a game record.")  # type: ignore[assignment]

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", help=_("the record, or - for standard input"))

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        place = _("standard input") if file == "-" else file
        try:
            with standard_input() if file == "-" else Path(file).open("rb") as source:
                log = read_record_file(source.read(MAX_RECORD_BYTES + 1))
        except OSError as error:
            text = _("The file cannot be read (%(cause)s).") % {"cause": error.strerror}
            raise CommandError(f"{place}: {text}") from None
        except Refusal as refusal:
            cited = f" [{refusal.rule}]" if refusal.rule else ""
            raise CommandError(f"{place}: {placed_refusal_text(refusal)}{cited}") from None
        if options["json"]:
            self.say_json(_result(log))
        else:
            self.say("\n\n".join(_story(log)))


def _result(log: Log) -> dict[str, object]:
    game = log.game
    rounds = [
        {"dealer": step.before.dealer, "losers": step.outcome.losers, **_chips(step.after)}
        for step in log.steps
        if step.outcome
    ]
    dealer = None if game.over else game.dealer
    result: dict[str, object] = {"rounds": rounds, "winner": game.winner, "next_dealer": dealer}
    if all(isinstance(entry, Round) for entry in log.entries):
        return result
    if misfits := rounds_to_mend(log):
        result["to_mend"] = [misfit.round for misfit in misfits]
    return {
        **result,
        **_chips(game),
        "places": game.places,
        "left": [player for player in game.chips if player in game.left],
        "names": {player: game.name(player) for player in game.chips},
    }


def _chips(game: Game) -> dict[str, object]:
    return {"chips": dict(game.chips), "pot": game.pot}


def _story(log: Log) -> Iterator[str]:
    """One paragraph for each thing that happened."""
    start, game = log.start, log.game
    yield f"{rules_text(start.rules)} · {PACK_NAMES[start.rules.pack]}\n{_chips_line(start)}"
    for step in log.steps:
        if step.outcome:
            yield "\n  ".join(_round_lines(log, step, step.outcome))
        elif step.event is not None:
            moved = step.before.chips != step.after.chips and not step.after.ranked
            lines = [line.text for line in told_step(log, step, step.after.name)]
            yield "\n  ".join(lines + [_chips_line(step.after)] * moved)
    places = [f"{place}. {game.name(player)}" for player, place in game.places.items()]
    yield "\n  ".join([next_line(game, game.name).text, *(places if game.over else [])])


def _round_lines(log: Log, step: Step, outcome: Outcome) -> Iterator[str]:
    game = step.before
    facts = {"number": game.rounds + 1, "name": game.name(game.dealer)}
    yield _("Round %(number)s, dealt by %(name)s") % facts
    hands = step.event.hands if isinstance(step.event, Round) else {}
    for player, hand in hands.items():
        yield f"{write_cards(hand)}  {game.name(player)}: {score_text(score(hand, game.rules))}"
    payments = run_on(told_step(log, step, game.name)[:-1])
    yield f"{payments} [{', '.join(rule for rule in outcome_rules(outcome) if rule != 'O7')}]"
    yield _chips_line(step.after)


def _chips_line(game: Game) -> str:
    held = ", ".join(f"{game.name(player)} {game.chips[player]}" for player in game.seats)
    return _("Chips: %(held)s; centre %(pot)s") % {"held": held, "pot": game.pot}
