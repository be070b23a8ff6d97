"""Lines of text for past steps and their corrections: for the history, correction page and CSV.

They leave out who deals or wins, because a later entry may have changed that.
"""

from referee.tables.wording import step_lines
from rules.engine import corrections
from rules.engine.events import Round
from rules.engine.log import Log, Step, take_step
from rules.engine.refusal import Refusal
from rules.wording.cards import listed
from rules.wording.payments import Line, next_line
from rules.wording.sentences import say


def standing_round(log: Log, step: Step) -> Round | None:
    return corrections.standing_round(log, step.number)


def judged(played: Step, entered: Round | None) -> Step | None:
    """Another version of a round. It may not fit the table as later corrections have left it."""
    if entered == played.event:
        return played
    try:
        return take_step(played.before, played.number, entered)
    except Refusal:
        return None


def past_lines(log: Log, step: Step) -> list[Line]:
    return [line for line in step_lines(log, step) if line.kind not in ("deals", "wins")]


def version_lines(log: Log, played: Step, entered: Round | None) -> list[Line]:
    """Lines for one version of a round. Only the version that was played says who went out."""
    step = judged(played, entered)
    if step is None:
        return entered_lines(log, entered) if entered else []
    lines = [line for line in past_lines(log, step) if step is played or line.kind != "out"]
    return lines + entered_lines(log, entered) if step.fault and entered else lines


def entered_lines(log: Log, entered: Round) -> list[Line]:
    """Lines for a round as it was entered, unjudged, since it may fit no state of the table."""
    lines, name = [], log.game.name
    if declarer := entered.mambassa or entered.quarantuna:
        lines.append(Line("note", say("declared", name=name(declarer))))
    if entered.losers:
        losers = listed(map(name, entered.losers))
        lines.append(Line("note", say("lost", names=losers)))
    return lines


def kept_play_line() -> Line:
    return Line("note", say("play kept"))


def ending(log: Log) -> list[Line]:
    return [next_line(log.game, log.game.name)] if log.game.over else []
