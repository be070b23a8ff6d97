"""Routes and replies that versions 1.0.0 and 1.1.0 released, and that no page uses any more."""

import json
from collections.abc import Mapping

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from mambassa_site.web.requests import HtmxRequest
from referee.common.lookup import refereed_table, watched_table
from referee.common.writes import REVISION
from referee.models import Table
from referee.tables.board import board_context, server_state
from referee.tables.forms.round import RoundForm
from referee.tables.refusals import stale_reasons
from referee.tables.replays import load_log
from referee.tables.views.play import is_current


@require_safe
def poll(request: HtmxRequest, slug: str) -> HttpResponse:
    try:
        if is_current(request, slug):
            return HttpResponse(status=204)
    except Http404:
        if _wants_json(request):
            raise
        return HttpResponse(headers={"HX-Refresh": "true"})
    table = watched_table(slug)
    return _as_json(request, table, {}) if _wants_json(request) else _board(request, table)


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


def write_answer(
    request: HtmxRequest, table: Table, status: int, saved: int | None, reasons: list[str]
) -> HttpResponse | None:
    """The reply to a form that a script sent, or None for a plain form."""
    answer = {"saved": saved, "reasons": reasons, "revision": table.revision}
    if _wants_json(request):
        return _as_json(request, table, answer, status)
    if not request.htmx:
        return None
    response = _board(request, table, status)
    response["Mambassa-Write"] = json.dumps(answer)
    return response


def _board(request: HtmxRequest, table: Table, status: int = 200) -> HttpResponse:
    context = board_context(request, table) | {"polling": True}
    return render(request, "tables/_board.html", context, status=status)


def _as_json(
    request: HtmxRequest, table: Table, answer: Mapping[str, object], status: int = 200
) -> HttpResponse:
    # A page of 1.1.0 reads only a reply that begins with "known". Given this one, it keeps its
    # queue until it is reloaded.
    known = server_state(request, table)
    return JsonResponse({"revision": table.revision, **answer, "known": known}, status=status)


def _wants_json(request: HtmxRequest) -> bool:
    return request.headers.get("Accept") == "application/json"
