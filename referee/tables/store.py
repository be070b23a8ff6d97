"""Writes a table's journal."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import takewhile
from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from referee.common.limits import count_new_table
from referee.common.writes import Write
from referee.models import Table, TableEntry, dated, new_token
from referee.tables.journal import ACT_PREFIX, Impossible, Row, Timeline
from referee.tables.owners import owner_of
from referee.tables.replays import load_timeline, timeline_with
from rules.engine import record
from rules.engine.events import Correct, Entry, Redo, Rename, Undo
from rules.engine.log import MAX_ENTRIES, Log
from rules.engine.refusal import Refusal

# Withdrawn rows are not in the log, so the engine's limit does not count them.
MAX_ROWS = 2 * MAX_ENTRIES


def open_table(
    request: HttpRequest, write: Write, log: Log, purpose: str = "table", **fields: Any
) -> Table:
    """A new table with this log. The same write and purpose give the same table again."""
    defaults = {
        "key": write.secret(f"{purpose} key"),
        "start": json.dumps(record.write_start(log.start)),
        "revision": len(log.entries),
    }
    with transaction.atomic():
        table, new = Table.objects.get_or_create(
            slug=write.secret(f"{purpose} slug"), defaults=defaults | fields
        )
        if new:
            count_new_table(request)
            _insert(table, _imported_rows(log, [], 1, timezone.now()))
    return table


def lock(table: Table) -> Table:
    """The table as it is now. Other writers wait until this transaction ends."""
    owner_of(table).hold()
    return get_object_or_404(Table.objects.select_for_update(), pk=table.pk)


def touch(table: Table, *changed: str) -> None:
    """Save a change under a new revision, so that every phone hears of it."""
    # One act may reach a table through several copies of its row.
    table.refresh_from_db(fields=["revision"])
    _advance(table, 1, *changed)


def _advance(table: Table, revisions: int, *changed: str) -> None:
    table.revision += revisions
    table.save(update_fields=["revision", "updated", *changed])


def commit(
    table: Table,
    rows: Sequence[Row],
    changed: Sequence[Row] = (),
    keys: Collection[str] | None = None,
) -> None:
    """The one way into a journal: add rows, and put ``changed`` ones in place of stored ones.

    The caller holds the lock. ``keys`` are the writer's, or None for the server's own writes.
    Raises ``Impossible``, or the owner's ``Declined``.
    """
    owner, before = owner_of(table), load_timeline(table)
    if rows and len(before.rows) + len(rows) > MAX_ROWS:
        raise Impossible(rows[-1], Refusal("too_many_entries", limit=MAX_ENTRIES))
    # Where the owner keeps the names, a rename's row is only a receipt.
    renames = [
        row
        for row in rows
        if isinstance(row.event, Rename)
        and not row.withdrawn
        and owner.keeps_name(row.event.player)
    ]
    rows = [replace(row, withdrawn=True) if row in renames else row for row in rows]
    by_revision = {row.revision: row for row in changed}
    kept = [by_revision.get(row.revision, row) for row in before.rows]
    after = timeline_with(table, [*kept, *rows], before.refused)
    owner.admit(rows, before.log, after.log, keys)
    _insert(table, rows)
    for row in changed:
        event = json.dumps(record.write_entry(row.event))
        stored = table.writes.filter(revision=row.revision)
        stored.update(withdrawn=row.withdrawn, at=row.at, event=event)
    _advance(table, max(len(rows), 1), *_note_play(table, after, rows))
    last_word = {row.target: row.event for row in rows if isinstance(row.event, Undo | Redo)}
    for row in renames:
        if not isinstance(last_word.get(row.revision), Undo):
            owner.rename(row)


def _note_play(table: Table, after: Timeline, rows: Sequence[Row]) -> list[str]:
    """Date the table, if one of these new rows is its latest play. Return the changed fields."""
    number = after.log.latest_play
    if not number or after.placed[number - 1] not in rows:
        return []
    fields = dated(after.placed[number - 1].at) | {"received": False}
    vars(table).update(fields)
    return list(fields)


def shared_entries(one: Log, other: Log) -> int:
    """Count the entries that two copies of a game begin with in common."""
    if one.start != other.start:
        return 0
    pairs = zip(one.entries, other.entries, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def rewrite(table: Table, log: Log, **fields: Any) -> None:
    """Make a lone table's game this log, and set these fields. The caller holds the lock.

    The entries that both begin with keep their rows, so what waits on a phone can still name them.
    """
    before = load_timeline(table)
    kept = [row.revision for row in before.placed[: shared_entries(before.log, log)]]
    rows = _imported_rows(log, kept, table.revision + 1, time_after(before.rows))
    if len(before.rows) + len(rows) > MAX_ROWS:
        raise Impossible(rows[-1], Refusal("too_many_entries", limit=MAX_ENTRIES))
    table.writes.exclude(revision__in=kept).update(withdrawn=True)
    _insert(table, rows)
    fields["start"] = json.dumps(record.write_start(log.start))
    vars(table).update(fields)
    _advance(table, max(len(rows), 1), *fields)


def _imported_rows(log: Log, kept: Sequence[int], first: int, at: datetime) -> list[Row]:
    """Make rows for a log's entries, numbered from ``first``, after those stored as ``kept``."""
    revisions = [*kept, *range(first, first + len(log.entries) - len(kept))]
    done: list[int] = []
    undone: list[int] = []
    rows = []
    for revision, entry in zip(revisions, log.entries, strict=True):
        if isinstance(entry, Undo):
            undone.append(target := done.pop())
        elif isinstance(entry, Redo):
            done.append(target := undone.pop())
        else:
            done.append(revision)
            target = revisions[entry.event - 1] if isinstance(entry, Correct) else 0
        rows.append(Row(revision, f"import {revision}", entry, at, target=target or None))
    return rows[len(kept) :]


def add_act(table: Table, event: Entry, provisional: bool = False) -> str:
    """Add an organiser's act and give its write id. The caller holds the lock.

    One that has no effect now raises a ``Refusal``, unless it may be ``provisional``: rounds
    that still wait on a phone may give it one.
    """
    table.refresh_from_db()
    timeline = load_timeline(table)
    at = time_after(timeline.rows)
    row = Row(table.revision + 1, ACT_PREFIX + new_token(), event, at, seen=table.revision)
    if timeline_with(table, [*timeline.rows, row]).log == timeline.log:
        if not provisional:
            timeline.log.plus(event)
        row = replace(row, provisional=True)
    commit(table, [row])
    return row.write_id


def withdraw(table: Table, write_ids: Collection[str]) -> None:
    """Take acts back. Raises a ``Refusal`` if what the table has entered since needs them."""
    rows = load_timeline(table).rows
    try:
        commit(table, [], [replace(r, withdrawn=True) for r in rows if r.write_id in write_ids])
    except Impossible as fault:
        raise fault.refusal from None


def restore(table: Table, write_id: str) -> None:
    """Put back an act, if it was withdrawn. Raises ``Impossible`` if it no longer fits."""
    rows = [row for row in load_timeline(table).rows if row.write_id == write_id and row.withdrawn]
    if rows:
        commit(table, [], [replace(row, withdrawn=False) for row in rows])


def time_after(rows: Sequence[Row], wanted: datetime | None = None) -> datetime:
    """Now, or the time that is wanted, but never before these rows: clocks get set back."""
    return max([wanted or timezone.now(), *(row.at for row in rows)])


def _insert(table: Table, rows: Sequence[Row]) -> None:
    TableEntry.objects.bulk_create(
        TableEntry(
            table=table,
            revision=row.revision,
            write_id=row.write_id,
            event=json.dumps(record.write_entry(row.event)),
            at=row.at,
            seen=row.seen,
            target=row.target,
            author=row.author,
            provisional=row.provisional,
            withdrawn=row.withdrawn,
        )
        for row in rows
    )
