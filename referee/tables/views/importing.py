"""Opens the games in a link or a file, and asks which is right where two copies have parted."""

import json
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from referee.common.rights import remember
from referee.common.writes import Declined, Write, digest
from referee.models import Table
from referee.tables.copies import receive
from referee.tables.forms.importing import ImportForm
from referee.tables.game_links import COLLECTION
from referee.tables.journal import Impossible
from referee.tables.results import results
from referee.tables.wording import round_title
from rules.engine import record
from rules.engine.log import Log, Step
from rules.wording.changes import told_step
from rules.wording.refusals import refusal_text


@require_http_methods(["GET", "HEAD", "POST"])
def import_games(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            return _open_games(request, form)
        except Declined as declined:
            form.add_error(None, str(declined))
        except Impossible as fault:
            form.add_error(None, refusal_text(fault.refusal))
    status = 422 if form.is_bound else 200
    return render(request, "tables/import.html", {"form": form}, status=status)


def _open_games(request: HttpRequest, form: ImportForm) -> HttpResponse:
    write = _link_write(request) if form.from_link else Write.of(request)
    overwrite, undo = form.cleaned_data["overwrite"], form.cleaned_data["undo"]
    # A file is not among the form's fields, so its text tells two imports apart.
    purpose = digest("import", ascii(form.source))
    # The new tables share one key, as a cookie has room for only so many.
    key = write.secret(f"{purpose} key")
    parted = []
    needs_key = False
    with transaction.atomic():
        for number, copy in enumerate(form.copies):
            table, kept = receive(request, write, copy, f"{purpose} {number}", key, overwrite)
            needs_key |= table.key == key
            if kept:
                parted.append((table, copy.log, kept) if undo else (table, kept, copy.log))
    response = _parted_page(request, parted, overwrite and not undo) if parted else redirect(table)
    return remember(request, response, key) if needs_key else response


def _link_write(request: HttpRequest) -> Write:
    """Return one write for all of a device's links, so that a link sent again is a repeat."""
    get_token(request)
    return Write(digest("link", request.META["CSRF_COOKIE"]), 0)


def _parted_page(
    request: HttpRequest, pairs: Sequence[tuple[Table, Log, Log]], replaced: bool
) -> HttpResponse:
    """Ask which copies to keep or, once they are replaced, offer to put the earlier ones back."""
    set_aside = [kept if replaced else opened for _, kept, opened in pairs]
    games = [{"record": json.loads(record.dumps(log))} for log in set_aside]
    context = {
        "replaced": replaced,
        "games": [_side_by_side(kept, opened) for _, kept, opened in pairs],
        "table": pairs[-1][0],
        "text": json.dumps(COLLECTION | {"games": games}, ensure_ascii=False),
    }
    return render(request, "tables/parted.html", context)


def _side_by_side(kept: Log, opened: Log) -> dict[str, Any]:
    """Describe each copy by the first round or change in which they differ, and by its places."""
    pairs = zip_longest(kept.steps, opened.steps)
    differing = (pair for pair in pairs if None in pair or pair[0].event != pair[1].event)
    ours, theirs = next(differing, (None, None))
    return {"kept": _describe(kept, ours), "opened": _describe(opened, theirs)}


def _describe(log: Log, step: Step | None) -> dict[str, Any]:
    return {
        "title": round_title(step.after.rounds) if step and step.outcome else "",
        "line": told_step(log, step, log.game.name)[0].text if step else "",
        "places": results(log),
    }
