"""Working out a correction before it is made, and which rounds it leaves to be mended."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.engine.events import Correct, Round
from rules.engine.game import Game
from rules.engine.log import Log, Step, find_round
from rules.engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Proposal:
    """``conflict`` names the first entry that would not fit the corrected game."""

    entry: Correct
    before: Game
    after: Game
    conflict: Refusal | None


class Misfit(NamedTuple):
    """Entry ``number``, which is round ``round`` of the game, is impossible for this ``reason``."""

    number: int
    round: int
    reason: Refusal


def propose(log: Log, number: int, corrected: Round | None) -> Proposal:
    entry = Correct(number, corrected, mend=True)
    mended = log.plus(entry)
    # A change between rounds cannot be mended, so it is reported only when it stops fitting.
    known = {step.number for step in log.steps if step.fault and not step.outcome}
    conflicts = (_conflict(s) for s in mended.steps if s.fault and s.number not in known)
    return Proposal(entry, log.game, mended.game, next(conflicts, None))


def standing_round(log: Log, number: int) -> Round | None:
    """The round as its last correction has it. None if that removed it."""
    if corrections := log.corrections(number):
        return corrections[-1].round
    event = log.round_step(number).event
    return event if isinstance(event, Round) else None


def game_before(log: Log, number: int) -> Game:
    """The table on which a round is played in the game as now corrected."""
    steps = log.corrected_steps()
    return steps[find_round(steps, number)].before


def rounds_to_mend(log: Log) -> list[Misfit]:
    """The rounds that the corrections in force make impossible, earliest first."""
    steps = log.corrected_steps()
    return [Misfit(s.number, s.after.rounds, s.fault) for s in steps if s.fault and s.outcome]


def _conflict(step: Step) -> Refusal:
    fault = "round" if step.outcome else "refused"
    return Refusal(
        "later_impossible", fault=fault, after_round=step.before.rounds, cause=step.fault
    )
