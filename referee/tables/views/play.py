"""The table's page, and the requests of its script."""

from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from referee.common.lookup import refereed_table, watched_table
from referee.common.rights import WATCHED, held, may_change, remember
from referee.common.writes import Declined, Stale
from referee.models import Table
from referee.tables import batches
from referee.tables.batch_format import Batch, read_batch
from referee.tables.board import server_state, version_of
from referee.tables.owners import owner_of
from referee.tables.tonight import evening_facts


@require_safe
def table_page(request: HttpRequest, slug: str) -> HttpResponse:
    table = watched_table(slug)
    state = server_state(request, table)
    context = {"table": table, "title": table.title, "referee": state["referee"], "state": state}
    response = render(request, "tables/table.html", context)
    return response if state["referee"] else remember(request, response, table.slug, WATCHED)


def is_current(request: HttpRequest, slug: str) -> bool:
    """Whether ``v`` is the revision and ``at``, if it is given, the stamp."""
    version = version_of(slug)
    if version is None:
        raise Http404
    revision, stamp = version
    return (request.GET.get("v"), request.GET.get("at", stamp)) == (str(revision), stamp)


@require_safe
def state(request: HttpRequest, slug: str) -> HttpResponse:
    if is_current(request, slug):
        return HttpResponse(status=204)
    return JsonResponse({"server": server_state(request, watched_table(slug))})


@require_POST
def sync(request: HttpRequest, slug: str) -> HttpResponse:
    """Take a batch of entries. Every answer carries the table as it now is.

    With ``?preview`` nothing is stored, and the answer has the table as it would be.
    """
    table = watched_table(slug)
    if not may_change(request, table):
        return JsonResponse({"server": server_state(request, table)}, status=403)
    batch = read_batch(request.body)
    if "preview" not in request.GET:
        return _answer_batch(request, table, batch)
    with transaction.atomic():
        response = _answer_batch(request, table, batch)
        transaction.set_rollback(True)
    return response


def _answer_batch(request: HttpRequest, table: Table, batch: Batch) -> HttpResponse:
    status = 200
    answer: dict[str, Any] = {}
    try:
        answer["saved"] = batches.take(table, batch, held(request))
    except Stale:
        status = 409
    except Declined as declined:
        status = 422
        answer = {"reason": str(declined), "blamed": declined.write_id}
        answer["blamesLater"] = declined.and_later
    table = watched_table(table.slug)
    if status != 200:
        answer |= batches.conflict_facts(table, batch)
    return JsonResponse({"server": server_state(request, table), **answer}, status=status)


@require_safe
def evening(request: HttpRequest, slug: str) -> HttpResponse:
    return JsonResponse(evening_facts(request, watched_table(slug)))


@require_safe
def people(request: HttpRequest, slug: str) -> HttpResponse:
    """Who is free at the table's meetup, and whom a typed ``name`` may mean."""
    table = refereed_table(request, slug)
    owner, name = owner_of(table), request.GET.get("name", "")
    namesake = owner.namesake(name) if name else None
    return JsonResponse({"free": owner.free_names(), "namesake": namesake})
