"""Starts a table from the names on the start form."""

from datetime import timedelta
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from mambassa_site.web.requests import HtmxRequest
from referee.common.links import opened
from referee.common.writes import Declined, Write
from referee.tables import store
from referee.tables.forms.start import StartForm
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
            write = Write.of(request)
            table = store.open_table(request, write, log, "table", finish_at=finish_at)
            return opened(request, table, write, "table")
        except Declined as declined:
            form.add_error(None, str(declined))
    context |= {"rules": form.rules, "sent": True}
    return render(request, "tables/start.html", context, status=200 if form.unseen else 422)
