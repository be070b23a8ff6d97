"""A table's log in words."""

from itertools import chain

from rules.engine.events import Correct, Redo, Round, Undo
from rules.engine.game import Game
from rules.engine.log import Edit, Log, Step
from rules.wording.changes import chip_moves, told_step
from rules.wording.payments import Line, next_line, outcome_lines, stake_text
from rules.wording.sentences import say


def round_title(number: int) -> str:
    return say("round", number=number)


def latest_news(log: Log) -> tuple[str, list[Line]]:
    """A title for the last entry, and what to do about it with the real chips."""
    game = log.game
    if not log.entries:
        stake = Line("stake", stake_text(game.rules))
        return say("no entry"), [stake, next_line(game, game.name)]
    if isinstance(log.entries[-1], Undo | Redo | Correct):
        return _rewrite_title(log), table_moves(
            log.previous, game, isinstance(log.entries[-1], Undo)
        )
    step = log.steps[-1]
    if step.outcome:
        return say("recorded", number=game.rounds), outcome_lines(step.outcome)
    return say("change recorded"), [*step_lines(log, step), next_line(game, game.name)]


def step_lines(log: Log, step: Step) -> list[Line]:
    return told_step(log, step, log.game.name)


def table_moves(before: Game, after: Game, undoing: bool = False) -> list[Line]:
    """The chips to move, and then who deals or has won."""
    return [*chip_moves(before, after, after.name, undoing), next_line(after, after.name)]


def edit_title(log: Log, edit: Edit) -> str:
    """A few words for what an entry did."""
    entry, step = log.entry(edit.number), edit.new[0]
    if isinstance(entry, Correct):
        return corrected_title(entry, _round_corrected(log, entry))
    if isinstance(entry, Round):
        return round_title(step.before.rounds + 1)
    return step_lines(log, step)[0].text


def corrected_title(entry: Correct, number: int) -> str:
    return say("corrected" if entry.round else "removed", number=number)


def _round_corrected(log: Log, entry: Correct) -> int:
    """The round's number. The round itself may have been undone since."""
    undone = (step for other in reversed(log.undone) for step in other.new)
    steps = chain(log.steps, undone)
    return next(step for step in steps if step.number == entry.event).before.rounds + 1


def _rewrite_title(log: Log) -> str:
    if isinstance(log.entries[-1], Undo):
        return say("undo", what=edit_title(log, log.undone[-1]))
    title = edit_title(log, log.done[-1])
    return say("redo", what=title) if isinstance(log.entries[-1], Redo) else title
