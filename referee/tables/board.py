"""A table as it stands, as data for the page's script."""

import time
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any

from django.db import connection
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language

from referee.common.forgetting import names_deleted
from referee.common.rights import may_change
from referee.models import Table
from referee.tables.batches import fingerprint
from referee.tables.owners import owner_of
from referee.tables.replays import load_log, load_timeline
from referee.tables.tonight import EVENING
from referee.tables.unapplied import unapplied_entries
from rules.engine import record
from rules.engine.events import Redo, Round, Undo

# Plain SQL: every open page asks this, and building a query costs more than the rest of a poll.
_VERSION = """
    SELECT t.revision, t.updated, t.key, m.key, m.revision FROM referee_table t
    LEFT JOIN referee_meetup m ON m.id = t.meetup_id WHERE t.slug = %s
"""


def version_of(slug: str) -> tuple[int, str] | None:
    """The revision, and a stamp that changes with a restore, a new link or an organiser's act."""
    with connection.cursor() as cursor:
        cursor.execute(_VERSION, [slug])
        row = cursor.fetchone()
    return (row[0], _stamp(*row[1:])) if row else None


def server_state(request: HttpRequest, table: Table) -> dict[str, Any]:
    """What ``table/machine.js`` calls ServerState."""
    referee, finish = may_change(request, table), table.finish_time
    # A game that was left from an earlier evening is not out of time.
    finish = finish if finish and timezone.now() - finish < EVENING else None
    return _history(table, table.revision, table.updated) | {
        "revision": table.revision,
        "stamp": _stamp_of(table),
        "at": time.time(),
        "referee": referee,
        "next": table.next_url,
        "mayRematch": referee and _may_rematch(table),
        "timeLeft": finish and max((finish - timezone.now()).total_seconds(), 0),
        **owner_of(table).extra_state(request),
    }


@lru_cache(maxsize=64)
def _history(table: Table, revision: int, updated: datetime) -> dict[str, Any]:
    """Written once for each change, however many are watching."""
    timeline = load_timeline(table)
    log, rows = timeline.log, timeline.rows
    plays = (row for row in reversed(rows) if isinstance(row.event, Round | Undo | Redo))
    played = next(plays, None)
    events = [record.write_entry(entry) for entry in log.entries]
    return {
        "record": record.write_head(table.identify(log)) | {"events": events},
        "names": table.labels if table.meetup_id else {},
        "labels": {} if table.meetup_id else table.labels,
        "revisions": [row.revision for row in timeline.placed],
        "acts": [row.revision for row in timeline.placed if row.is_act],
        "last": [rows[-1].revision, fingerprint(rows[-1])] if rows else None,
        "unapplied": unapplied_entries(timeline),
        "played": played and {"revision": played.revision, "author": played.author},
    }


@receiver(names_deleted)
def _forget(**kwargs: object) -> None:
    _history.cache_clear()


def _stamp_of(table: Table) -> str:
    meetup = (table.meetup.key, table.meetup.revision) if table.meetup else (None, None)
    return _stamp(table.updated, table.key, *meetup)


def _stamp(updated: datetime, key: str, meetup_key: str | None, meetup_revision: int | None) -> str:
    facts = f"{updated:%j%H%M%S%f} {key} {meetup_key} {meetup_revision} {get_language()}"
    return sha256(facts.encode()).hexdigest()[:12]


def _may_rematch(table: Table) -> bool:
    """Also while the game runs, as its last rounds may be recorded without the server."""
    return not table.next_url and (not load_log(table).game.over or owner_of(table).may_rematch())
