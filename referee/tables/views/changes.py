"""The table's menu, and the changes that it leads to."""

from contextlib import suppress
from urllib.parse import urlencode

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from mambassa_site.web.requests import HtmxRequest
from referee.common.lookup import refereed_table, watched_table
from referee.common.rights import may_change
from referee.common.writes import Declined, Stale, Write
from referee.tables import store
from referee.tables.forms.base import ChangeForm
from referee.tables.forms.changes import CHANGE_FORMS
from referee.tables.labels import with_ids
from referee.tables.owners import owner_of
from referee.tables.refusals import error_text, stale_reasons
from referee.tables.replays import load_log
from rules.engine.events import Entry
from rules.engine.log import Log
from rules.engine.refusal import Refusal
from rules.web.choosing import rules_query
from rules.wording.options import rules_text


@require_safe
def menu(request: HtmxRequest, slug: str) -> HttpResponse:
    table = watched_table(slug)
    game = load_log(table).game
    context = {
        "table": table,
        "title": table.title,
        "referee": may_change(request, table),
        "changes": [
            (kind, form.title_for(game), form.icon)
            for kind, form in CHANGE_FORMS.items()
            if form.offered(game)
        ],
        "rules_text": rules_text(game.rules),
        "rules_query": "?" + urlencode(rules_query(game.rules)),
    }
    return render(request, "tables/menu.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HtmxRequest, slug: str, kind: str) -> HttpResponse:
    if kind not in CHANGE_FORMS:
        raise Http404
    table, form_class = refereed_table(request, slug), CHANGE_FORMS[kind]
    data = request.POST if request.method == "POST" else None
    # A host who enters results from the meetup's page goes back there.
    back = (request.GET.get("to") == "meetup" and table.meetup) or table
    failure: Stale | Refusal | Declined | None = None

    def form_for(log: Log) -> ChangeForm:
        return form_class(log.game, owner_of(table), data and with_ids(data, log.game))

    def make_entry(log: Log) -> Entry:
        form = form_for(log)
        if form.unfinished():
            raise _Unfinished
        if not form.is_valid():
            raise Declined
        return form.entry()

    # htmx only asks how the form would look.
    if data is not None and not request.htmx:
        try:
            with suppress(_Unfinished):
                store.append(table, Write.of(request), make_entry)
                return redirect(back)
        except (Stale, Refusal, Declined) as error:
            failure = error
            table.refresh_from_db()

    log = load_log(table)
    form = form_for(log)
    reasons = []
    if isinstance(failure, Stale):
        reasons = stale_reasons(table, Write.of(request).revision)
    elif isinstance(failure, Refusal) and failure.code in form.blamed:
        form.add_error(form.blamed[failure.code], error_text(failure, log))
    elif failure and form.is_valid():
        reasons = [error_text(failure, log)]
    context = {
        "table": table,
        "back": back.get_absolute_url(),
        "kind": kind,
        "title": form.title_for(log.game),
        "form": form,
        "reasons": reasons,
    }
    status = 409 if isinstance(failure, Stale) else 422 if failure else 200
    return render(request, "tables/change.html", context, status=status)


class _Unfinished(Exception):
    """The form has more to ask."""
