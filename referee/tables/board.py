"""A table as it stands: for the page, and for the script on a referee's phone."""

import time
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from itertools import takewhile
from typing import Any

from django.db import connection
from django.dispatch import receiver
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from referee.common.forgetting import names_deleted
from referee.common.rights import may_change
from referee.models import Table
from referee.tables.felt import sides_of
from referee.tables.forms.round import RoundForm
from referee.tables.owners import owner_of
from referee.tables.replays import load_log
from referee.tables.results import results
from referee.tables.wording import edit_title, latest_news, round_title
from rules.engine.events import Redo, Round, Undo
from rules.engine.log import Log
from rules.pocket.snapshot import snapshot

# How many saved entries a phone can take back, or bring back, before it must hear from the server.
UNDO_OFFLINE = 20
_BOARD = "tables/table.html#board"

# Plain SQL: every open page asks this, and building a query costs more than the rest of a poll.
_VERSION = """
    SELECT t.revision, t.updated, t.key, m.key FROM referee_table t
    LEFT JOIN referee_meetup m ON m.id = t.meetup_id WHERE t.slug = %s
"""


def version_of(slug: str) -> tuple[int, str] | None:
    """The revision, and a stamp for what it does not tell.

    A restored backup uses the same revisions again, and a replaced link changes none.
    """
    with connection.cursor() as cursor:
        cursor.execute(_VERSION, [slug])
        row = cursor.fetchone()
    return (row[0], _stamp(*row[1:])) if row else None


def board_html(request: HttpRequest, table: Table) -> str:
    if may_change(request, table):
        return render_to_string(_BOARD, _context(table, True))
    return _watchers_board(table, table.revision, _stamp_of(table))


@lru_cache(maxsize=128)
def _watchers_board(table: Table, revision: int, stamp: str) -> str:
    """Drawn once for each change and language, however many are watching."""
    return render_to_string(_BOARD, _context(table, False))


@receiver(names_deleted)
def _forget(**kwargs: object) -> None:
    _watchers_board.cache_clear()


def board_context(request: HttpRequest, table: Table) -> dict[str, Any]:
    return _context(table, may_change(request, table))


def _context(table: Table, referee: bool) -> dict[str, Any]:
    log = load_log(table)
    game = log.game
    title, lines = latest_news(log)
    return {
        "table": table,
        "stamp": _stamp_of(table),
        "title": table.title,
        "heading": _("Result") if game.over else round_title(game.rounds + 1),
        "referee": referee,
        "log": log,
        "game": game,
        "sides": sides_of(game, game.name),
        "form": RoundForm(game, game.name) if referee else None,
        "news_title": title,
        "news": lines,
        "results": results(log) if game.over else None,
        "may_rematch": _may_rematch(table, log),
    }


def known(request: HttpRequest, table: Table) -> dict[str, Any]:
    """What ``machine.js`` calls Known."""
    log = load_log(table)
    title, lines = latest_news(log)
    news = {"title": title, "lines": [line._asdict() for line in lines]}
    recent = replace(log, done=log.done[-UNDO_OFFLINE:], undone=log.undone[-UNDO_OFFLINE:])
    return {
        "table": snapshot(recent, lambda edit: edit_title(log, edit)) | {"news": news},
        "revision": table.revision,
        "played": _last_played(table, log),
        "stamp": _stamp_of(table),
        "at": time.time(),
        "referee": may_change(request, table),
        "next": table.next_url,
        "mayRematch": _may_rematch(table, log),
    }


def _stamp_of(table: Table) -> str:
    return _stamp(table.updated, table.key, table.meetup.key if table.meetup else None)


def _stamp(updated: datetime, key: str, meetups_key: str | None) -> str:
    facts = f"{updated:%j%H%M%S%f} {key} {meetups_key} {get_language()}"
    return sha256(facts.encode()).hexdigest()[:12]


def _may_rematch(table: Table, log: Log) -> bool:
    return not table.next_url and (not log.game.over or owner_of(table).may_rematch())


def _last_played(table: Table, log: Log) -> int:
    """The revision of the last round, undo or redo. Only these can be entered on two phones."""
    since = takewhile(lambda entry: not isinstance(entry, Round | Undo | Redo), log.entries[::-1])
    count = len(list(since))
    # Unless something else raised the revision, entries and revisions have the same numbers.
    if len(log.entries) == table.revision:
        return table.revision - count
    writes = table.writes.filter(revision__lte=table.revision).order_by("-revision")
    return next(iter(writes.values_list("revision", flat=True)[count : count + 1]), 0)
