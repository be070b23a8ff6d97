"""Stores everything that waited on a phone in one transaction, or says why it cannot."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.utils import timezone

from referee.common.writes import Declined, Stale
from referee.models import Table
from referee.tables import store
from referee.tables.batch_format import Batch, Item, Key
from referee.tables.journal import Impossible, Row
from referee.tables.owners import owner_of
from referee.tables.refusals import error_text
from referee.tables.replays import load_timeline
from rules.engine.events import Correct, Entry, Join, MoveChips, Redo, Result, Round, Undo


def fingerprint(row: Row) -> str:
    """Tell a row from the one that has its revision after a backup is restored."""
    return sha256(row.write_id.encode()).hexdigest()[:8]


def take(table: Table, batch: Batch, keys: Collection[str]) -> dict[str, int]:
    """Store all of the batch or none of it, and return each entry's revision by its id.

    Raises ``Stale`` if another phone may have recorded the same, or ``Declined`` with an item's id.
    """
    with transaction.atomic():
        return _Intake(store.lock(table), batch).run(keys)


def conflict_facts(table: Table, batch: Batch) -> dict[str, Any]:
    """Return what a phone needs to compare its refused batch with the table.

    ``arrived`` has the revision of each item that an earlier request stored, and ``ages`` the
    age of each row in seconds. ``restored`` says that the table has lost rows that the phone had.
    """
    rows, now = load_timeline(table).rows, timezone.now()
    ids = {item.id for item in batch.items}
    return {
        "arrived": {row.write_id: row.revision for row in rows if row.write_id in ids},
        # A row is dated ahead of now when the server's clock has been set back.
        "ages": {row.revision: (now - row.at).total_seconds() for row in rows if row.at <= now},
        "restored": _was_restored(rows, batch),
    }


def _was_restored(rows: Iterable[Row], batch: Batch) -> bool:
    if batch.after is None:
        return False
    revision, mark = batch.after
    return not any(row.revision == revision and fingerprint(row) == mark for row in rows)


class _Intake:
    """Applies a batch's items to a copy of the table's rows, and commits the difference."""

    def __init__(self, table: Table, batch: Batch) -> None:
        self.table, self.batch = table, batch
        self.timeline = load_timeline(table)
        self.stored = {row.revision: row for row in self.timeline.rows}
        self.rows = dict(self.stored)
        self.by_write_id = {row.write_id: row.revision for row in self.timeline.rows}
        # The items that are still to be applied. An earlier request may have stored some.
        self.pending = {item.id for item in batch.items}
        self.from_other_phones = [
            row
            for row in self.timeline.rows
            if not (row.is_act or row.withdrawn or row.write_id in self.pending)
            and row.author != batch.author
        ]

    def run(self, keys: Collection[str]) -> dict[str, int]:
        if _was_restored(self.timeline.rows, self.batch):
            raise Stale
        # Seating someone may raise the table's revision, so it comes before any row is numbered.
        for item in self.batch.items:
            if isinstance(item.event, Join) and not (item.keeps or item.id in self.by_write_id):
                owner_of(self.table).seat(item.event.player, item.name)
        for item in self.batch.items:
            self._apply(item)
            self.pending.discard(item.id)
        added = [row for row in self.rows.values() if row.revision not in self.stored]
        changed = [self.rows[key] for key, row in self.stored.items() if self.rows[key] != row]
        try:
            if added or changed:
                store.commit(self.table, added, changed, keys)
        except Impossible as fault:
            text = error_text(fault.refusal, self.timeline.log)
            raise Declined(text, fault.row.write_id) from None
        ids = (item.id for item in self.batch.items)
        return {one: self.by_write_id[one] for one in ids if one in self.by_write_id}

    def _apply(self, item: Item) -> None:
        if item.misread:
            raise Declined(error_text(item.misread, self.timeline.log), item.id)
        if item.withdraw is not None:
            if self._unseen_by(item):
                raise Stale
            for row in map(self._row_named, item.withdraw):
                self.rows[row.revision] = replace(row, withdrawn=True)
        elif item.keeps is not None:
            self._put_back(item, self._row_named(item.keeps))
        elif item.id not in self.by_write_id:
            self._add(item)

    def _put_back(self, item: Item, row: Row) -> None:
        """Move a row behind the table's other entries. It keeps its revision, so whatever another
        phone has queued about it still finds it."""
        if self._unseen_by(item) or isinstance(row.event, Undo | Redo):
            raise Stale
        entries = [one for one in self._rows_so_far() if not one.is_act and one is not row]
        latest = max((one.at for one in entries), default=None)
        if latest and row.at <= latest:
            row = replace(row, at=latest + timedelta(microseconds=1))
        # The other phone may have the round's cards, and a correction may now need `mend`.
        if isinstance(item.event, Round | Correct) and type(item.event) is type(row.event):
            row = replace(row, event=item.event)
        self.rows[row.revision] = replace(row, withdrawn=False)

    def _add(self, item: Item) -> None:
        assert item.event is not None
        target = None if item.target is None else self._row_named(item.target, or_act=True)
        if target and isinstance(target.event, Undo | Redo):
            raise Stale
        # The round that it would bring back was withdrawn when two phones were compared.
        is_withdrawn_round = target and target.withdrawn and isinstance(target.event, Round)
        if is_withdrawn_round and isinstance(item.event, Redo):
            raise Stale
        about = target.revision if target else None
        group, unseen = self._conflict_group(item.event, about), self._unseen_by(item)
        if group and any(self._conflict_group(row.event, row.target) == group for row in unseen):
            raise Stale
        # It was entered after all that its phone had shown, whatever that phone's clock did.
        seen = min(item.seen, self.table.revision)
        before = [
            row
            for row in self._rows_so_far()
            if row.revision <= seen or not (row.is_act or row in unseen)
        ]
        at = store.time_after(before, self.batch.arrived - item.age)
        revision = self.table.revision + len(self.rows) - len(self.stored) + 1
        self.rows[revision] = Row(revision, item.id, item.event, at, seen, about, self.batch.author)
        self.by_write_id[item.id] = revision

    def _rows_so_far(self) -> list[Row]:
        rows = self.rows.values()
        return [row for row in rows if not (row.withdrawn or row.write_id in self.pending)]

    def _unseen_by(self, item: Item) -> set[Row]:
        return {row for row in self.from_other_phones if row.revision > item.agreed}

    def _row_named(self, key: Key, or_act: bool = False) -> Row:
        """Return the row with this revision or id. If there is none, the phone is out of step."""
        row = self.rows.get(key if isinstance(key, int) else self.by_write_id.get(key, 0))
        if row is None or (row.is_act and not or_act):
            raise Stale
        return row

    def _conflict_group(self, event: Entry, target: int | None) -> str:
        """Name the kind of an entry. Two phones' entries of one kind may be the same thing."""
        if isinstance(event, Undo | Redo):
            about = self.rows.get(target or 0)
            return self._conflict_group(about.event, about.target) if about else "play"
        if isinstance(event, Correct):
            return f"correct {target}"
        if isinstance(event, Round | Result):
            return "play"
        return "chips" if isinstance(event, MoveChips) else ""
