"""A game round by round, as the rows of ``rounds.csv``."""

from django.utils.translation import gettext as _

from rules.engine.corrections import standing_round
from rules.engine.events import Correct, Round
from rules.engine.log import Log, Step, take_step
from rules.engine.refusal import Refusal
from rules.wording.cards import listed
from rules.wording.changes import told_step
from rules.wording.payments import Line, next_line, run_on
from rules.wording.sentences import say


def round_rows(log: Log) -> list[list[object]]:
    """Give a heading, a row for each round, and one without a number for each other change.

    The chips are those that were on the table, also where a correction let the play stand.
    """
    game, players = log.game, list(log.game.chips)
    names = map(game.name, players)
    rows: list[list[object]] = [
        [_("Round"), _("Dealer"), _("Paid"), *names, _("Centre"), _("What happened")]
    ]
    steps = [step for step in log.steps if step.event is not None]
    corrected = {entry.event for entry in log.entries if isinstance(entry, Correct)}
    for step in steps:
        cells, lines = _describe_step(log, step, step.number in corrected)
        if step is steps[-1] and game.over:
            lines.append(next_line(game, game.name))
        counts = [*(step.after.chips.get(player, "") for player in players), step.after.pot]
        rows.append([*cells, *([""] * len(counts) if step.after.ranked else counts), run_on(lines)])
    return rows


def _describe_step(log: Log, step: Step, corrected: bool) -> tuple[list[object], list[Line]]:
    """Give the cells for the round, the dealer and who paid, and the lines on what happened."""
    lines, name = _past_lines(log, step), log.game.name
    if not step.outcome:
        if isinstance(step.event, Correct):
            number = log.round_step(step.event.event).before.rounds + 1
            title = say("corrected" if step.event.round else "removed", number=number)
            lines[0] = Line("note", title)
        return ["", "", ""], lines
    losers = step.outcome.losers
    # A correction with ``adjust`` names the right round, and leaves the step as it was played.
    if corrected and (right := standing_round(log, step.number)) != step.event:
        losers, right_lines = _judge_instead(log, step, right)
        mark = [Line("note", _("Corrected"))] if right else []
        played = Line("note", _("As played: %(text)s") % {"text": run_on(lines)})
        lines = [*mark, *right_lines, Line("note", say("play kept")), played]
    paid = listed(map(name, losers)) if losers else ""
    return [step.after.rounds, name(step.before.dealer), paid], lines


def _past_lines(log: Log, step: Step) -> list[Line]:
    """Tell a step without who deals or wins, because a later entry may have changed that."""
    lines = told_step(log, step, log.game.name)
    return [line for line in lines if line.kind not in ("deals", "wins")]


def _judge_instead(
    log: Log, played: Step, right: Round | None
) -> tuple[tuple[str, ...], list[Line]]:
    """Give who would have paid, and the lines, had this round been played in a step's place."""
    try:
        step = take_step(played.before, played.number, right)
    except Refusal:
        return (), _unjudged_lines(log, right) if right else []
    lines = [line for line in _past_lines(log, step) if line.kind != "out"]
    return step.outcome.losers if step.outcome else (), lines


def _unjudged_lines(log: Log, entered: Round) -> list[Line]:
    """Tell a round as it was entered, since it fits no state of the table."""
    lines, name = [], log.game.name
    if declarer := entered.mambassa or entered.quarantuna:
        lines.append(Line("note", say("declared", name=name(declarer))))
    if entered.losers:
        lines.append(Line("note", say("lost", names=listed(map(name, entered.losers)))))
    return lines
