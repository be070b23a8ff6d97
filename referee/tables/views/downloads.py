"""The chart, the summary and the files of a game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from referee.common.downloads import download, spreadsheet
from referee.common.lookup import watched_table
from referee.tables import story
from referee.tables.chart import strips
from referee.tables.labels import labelled_log
from referee.tables.replays import load_log
from referee.tables.results import chat_summary, results
from referee.tables.wording import corrected_title
from rules.engine import record
from rules.engine.events import Correct
from rules.engine.log import Log, Step
from rules.wording.cards import listed
from rules.wording.payments import Line, run_on


@require_safe
def summary(request: HttpRequest, slug: str) -> HttpResponse:
    table = watched_table(slug)
    log = load_log(table)
    context = {"table": table, "game": log.game, "strips": strips(log), "text": chat_summary(log)}
    return render(request, "tables/summary.html", context)


@require_safe
def record_file(request: HttpRequest, slug: str) -> HttpResponse:
    table = watched_table(slug)
    return download(table, "game.json", "application/json", record.dumps(labelled_log(table)))


@require_safe
def rounds_file(request: HttpRequest, slug: str) -> HttpResponse:
    """A row for each round, and one without a number for each change between rounds.

    The chips are those that were on the table, also where a correction let the play stand.
    """
    table = watched_table(slug)
    log = load_log(table)
    players, name = list(log.game.chips), log.game.name
    head = [
        _("Round"),
        _("Dealer"),
        _("Paid"),
        *map(name, players),
        _("Centre"),
        _("What happened"),
    ]
    rows: list[list[object]] = [[*head]]
    steps = [step for step in log.steps if step.event is not None]
    corrected = {entry.event for entry in log.entries if isinstance(entry, Correct)}
    for step in steps:
        start, lines = _told(log, step, step.number in corrected)
        if step is steps[-1]:
            lines += story.ending(log)
        counts = [*(step.after.chips.get(player, "") for player in players), step.after.pot]
        rows.append([*start, *([""] * len(counts) if step.after.ranked else counts), run_on(lines)])
    return spreadsheet(table, "rounds", rows)


def _told(log: Log, step: Step, corrected: bool) -> tuple[list[object], list[Line]]:
    """The cells for round, dealer and payers, and what happened."""
    lines, name = story.past_lines(log, step), log.game.name
    if not step.outcome:
        if isinstance(step.event, Correct):
            number = log.round_step(step.event.event).before.rounds + 1
            lines[0] = Line("note", corrected_title(step.event, number))
        return ["", "", ""], lines
    losers = step.outcome.losers
    if corrected and (entered := story.standing_round(log, step)) != step.event:
        standing = story.judged(step, entered)
        losers = standing.outcome.losers if standing and standing.outcome else ()
        mark = [Line("note", _("Corrected"))] if entered else []
        played = Line("note", _("As played: %(text)s") % {"text": run_on(lines)})
        lines = [*mark, *story.version_lines(log, step, entered), story.kept_play_line(), played]
    paid = listed(map(name, losers)) if losers else ""
    return [step.after.rounds, name(step.before.dealer), paid], lines


@require_safe
def standings_file(request: HttpRequest, slug: str) -> HttpResponse:
    table = watched_table(slug)
    log = load_log(table)
    counted = not log.game.ranked
    rows = [(one.place, one.name, one.chips if counted else "", one.fate) for one in results(log)]
    return spreadsheet(
        table, "standings", [(_("Place"), _("Name"), _("Chips"), _("Result")), *rows]
    )
