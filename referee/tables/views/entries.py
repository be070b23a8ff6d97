"""A round, an undo or a redo as one form each, for a browser without scripts."""

from collections.abc import Callable

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from mambassa_site.web.requests import HtmxRequest
from referee.common.lookup import refereed_table
from referee.common.writes import Declined, Stale, Write
from referee.tables import store
from referee.tables.forms.round import RoundForm
from referee.tables.labels import with_ids
from referee.tables.refusals import error_text, stale_reasons
from referee.tables.replays import load_log
from referee.tables.views import released
from referee.tables.views.play import page
from rules.engine.events import Entry, Redo, Undo
from rules.engine.log import Log
from rules.engine.refusal import Refusal


@require_POST
def record_round(request: HtmxRequest, slug: str) -> HttpResponse:
    def make_entry(log: Log) -> Entry:
        return RoundForm(log.game, log.game.name, with_ids(request.POST, log.game)).entered()

    return _enter(request, slug, make_entry)


@require_POST
def undo(request: HtmxRequest, slug: str) -> HttpResponse:
    return _enter(request, slug, lambda log: Undo())


@require_POST
def redo(request: HtmxRequest, slug: str) -> HttpResponse:
    return _enter(request, slug, lambda log: Redo())


def _enter(request: HtmxRequest, slug: str, make_entry: Callable[[Log], Entry]) -> HttpResponse:
    table, write = refereed_table(request, slug), Write.of(request)
    saved, status, reasons = None, 200, []
    try:
        saved = store.append(table, write, make_entry)
    except Stale:
        status = 409
    except (Refusal, Declined) as error:
        status, reasons = 422, [error_text(error, load_log(table))]
    table.refresh_from_db()
    if status == 409:
        reasons = stale_reasons(table, write.revision)
    if answer := released.write_answer(request, table, status, saved, reasons):
        return answer
    if saved is not None:
        return redirect(table)
    game = load_log(table).game
    form = RoundForm(game, game.name, request.POST)
    return page(request, table, status, form=form, reasons=reasons)
