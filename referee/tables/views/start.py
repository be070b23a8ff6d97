"""Starting a table: from names, or from a record or its link."""

from datetime import timedelta
from typing import Any

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from mambassa_site.web.requests import HtmxRequest
from referee.common.links import opened
from referee.common.writes import Declined, Write, digest
from referee.tables import store
from referee.tables.forms.start import ImportForm, StartForm
from rules.engine import record
from rules.engine.log import Log
from rules.web.preferences import page_rules


def start_table(request: HtmxRequest, page: dict[str, Any]) -> HttpResponse:
    """``page`` is whatever else the page shows."""
    form = StartForm(request.POST)
    log = form.log()
    context = page | {"form": form, "people": form.people}
    if request.method != "POST":
        return render(request, "tables/start.html", context | {"rules": page_rules(request)[0]})
    if request.htmx:
        return render(request, "tables/start.html#players", context)
    if log:
        try:
            minutes = form.cleaned_data["minutes"]
            finish_at = timezone.now() + timedelta(minutes=minutes) if minutes else None
            return _open(request, Write.of(request), log, finish_at=finish_at)
        except Declined as declined:
            form.add_error(None, str(declined))
    context |= {"rules": form.rules, "sent": True}
    return render(request, "tables/start.html", context, status=200 if form.unseen else 422)


@require_http_methods(["GET", "HEAD", "POST"])
def import_record(request: HtmxRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            write = _link_write(request) if form.from_link else Write.of(request)
            return _open(request, write, form.log)
        except Declined as declined:
            form.add_error(None, str(declined))
    status = 422 if form.is_bound else 200
    return render(request, "tables/import.html", {"form": form}, status=status)


def _link_write(request: HtmxRequest) -> Write:
    """The same for all of a device's links, so that one link opened again is the same table."""
    get_token(request)
    return Write(digest("link", request.META["CSRF_COOKIE"]), 0)


def _open(request: HtmxRequest, write: Write, log: Log, **fields: Any) -> HttpResponse:
    # A file is not among the form's fields, so the record itself tells two imports apart.
    purpose = record.dumps(log)
    table = store.open_table(request, write, log, purpose, **fields)
    return opened(request, table, write, purpose)
