"""The chart, the summary and the files of a game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from referee.common.downloads import download, spreadsheet
from referee.common.lookup import watched_table
from referee.tables.chart import strips
from referee.tables.labels import labelled_log
from referee.tables.replays import load_log
from referee.tables.results import chat_summary, results
from referee.tables.story import round_rows
from rules.engine import record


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
    table = watched_table(slug)
    return spreadsheet(table, "rounds", round_rows(load_log(table)))


@require_safe
def standings_file(request: HttpRequest, slug: str) -> HttpResponse:
    table = watched_table(slug)
    log = load_log(table)
    counted = not log.game.ranked
    rows = [(one.place, one.name, one.chips if counted else "", one.fate) for one in results(log)]
    return spreadsheet(
        table, "standings", [(_("Place"), _("Name"), _("Chips"), _("Result")), *rows]
    )
