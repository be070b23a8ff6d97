"""The table screen: seeing the game, and recording rounds."""

import json
from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from mambassa_site.web.requests import HtmxRequest
from referee.common.lookup import refereed_table, watched_table
from referee.common.rights import WATCHED, remember
from referee.common.writes import REVISION, Declined, Stale, Write
from referee.models import Table
from referee.tables import store
from referee.tables.board import board_context, board_html, known, version_of
from referee.tables.forms.round import RoundForm
from referee.tables.labels import with_ids
from referee.tables.refusals import error_text, stale_reasons
from referee.tables.replays import load_log
from rules.engine.events import Entry, Redo, Undo
from rules.engine.log import Log
from rules.engine.refusal import Refusal


@require_safe
def table_page(request: HtmxRequest, slug: str) -> HttpResponse:
    return _page(request, watched_table(slug))


@require_safe
def poll(request: HtmxRequest, slug: str) -> HttpResponse:
    """Empty while ``v`` is the revision and ``at``, if it is given, the stamp."""
    version = version_of(slug)
    if version is None:
        if _from_outbox(request):
            raise Http404
        return HttpResponse(headers={"HX-Refresh": "true"})
    revision, stamp = version
    if (request.GET.get("v"), request.GET.get("at", stamp)) == (str(revision), stamp):
        return HttpResponse(status=204)
    table = watched_table(slug)
    if _from_outbox(request):
        return JsonResponse({"known": known(request, table)})
    return HttpResponse(board_html(request, table))


@require_safe
def preview(request: HtmxRequest, slug: str) -> HttpResponse:
    """What recording this entry would do."""
    table = refereed_table(request, slug)
    game = load_log(table).game
    seen = request.GET.get("revision", "")
    behind = REVISION.fullmatch(seen) and int(seen) != table.revision
    reasons = stale_reasons(table, int(seen)) if behind else []
    context = {"form": RoundForm(game, game.name, request.GET), "reasons": reasons}
    return render(request, "tables/_preview.html", context)


@require_POST
def record_round(request: HtmxRequest, slug: str) -> HttpResponse:
    table = refereed_table(request, slug)

    def make_entry(log: Log) -> Entry:
        return RoundForm(log.game, log.game.name, with_ids(request.POST, log.game)).entered()

    return _enter(request, table, make_entry)


@require_POST
def undo(request: HtmxRequest, slug: str) -> HttpResponse:
    return _enter(request, refereed_table(request, slug), lambda log: Undo())


@require_POST
def redo(request: HtmxRequest, slug: str) -> HttpResponse:
    return _enter(request, refereed_table(request, slug), lambda log: Redo())


def _enter(request: HtmxRequest, table: Table, make_entry: Callable[[Log], Entry]) -> HttpResponse:
    """Make a write. The outbox gets data, htmx the board, and a plain form the page."""
    write = Write.of(request)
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
    answer = {"saved": saved, "reasons": reasons, "revision": table.revision}
    if _from_outbox(request):
        return JsonResponse({"known": known(request, table), **answer}, status=status)
    if request.htmx:
        context = board_context(request, table)
        response = render(request, "tables/table.html#board", context, status=status)
        response["Mambassa-Write"] = json.dumps(answer)
        return response
    if saved is not None:
        return redirect(table)
    game = load_log(table).game
    form = RoundForm(game, game.name, request.POST)
    return _page(request, table, status, form=form, reasons=reasons)


def _page(request: HtmxRequest, table: Table, status: int = 200, **extra: Any) -> HttpResponse:
    context = board_context(request, table) | extra
    if context["referee"]:
        context["known"] = known(request, table)
    response = render(request, "tables/table.html", context, status=status)
    return response if context["referee"] else remember(request, response, table.slug, WATCHED)


def _from_outbox(request: HtmxRequest) -> bool:
    return request.headers.get("Accept") == "application/json"
