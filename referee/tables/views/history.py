"""The history, newest first."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from referee.common.lookup import watched_table
from referee.common.rights import may_change
from referee.tables.history import items_of
from referee.tables.replays import load_log
from referee.tables.story import ending
from rules.engine.corrections import rounds_to_mend


@require_safe
def history(request: HttpRequest, slug: str) -> HttpResponse:
    table = watched_table(slug)
    log = load_log(table)
    context = {
        "table": table,
        "referee": may_change(request, table),
        "game": log.game,
        "ending": ending(log),
        "misfits": rounds_to_mend(log),
        "items": list(items_of(log))[::-1],
    }
    return render(request, "tables/history.html", context)
