"""Takes everything that waited on a phone, in one transaction. ``table/requests.js`` sends it.

A batch is JSON: the phone's ``author`` token, ``after`` (the last row that it knew), and ``items``.
Each item has an ``id``, ``seen`` and ``agreed`` revisions, its ``age`` in seconds, and one of:

- ``event``, with the ``target`` of an undo, redo or correction, or a latecomer's typed ``name``;
- ``withdraw``, the rows that the referee has dropped on comparing two phones.

A stored row is named by its revision, and an item by its id.
"""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any

from django.core.exceptions import BadRequest
from django.db import transaction
from django.utils import timezone

from referee.common.writes import Declined, Stale
from referee.models import Table
from referee.tables import store
from referee.tables.journal import Impossible, Row
from referee.tables.owners import owner_of
from referee.tables.refusals import error_text
from referee.tables.replays import load_timeline
from rules.engine import record
from rules.engine.events import Correct, Entry, Join, MoveChips, Redo, Result, Round, Undo
from rules.engine.log import MAX_ENTRIES
from rules.engine.names import check_name
from rules.engine.refusal import Refusal

_TOKEN = re.compile(r"[\w-]{16,32}", re.ASCII)
_OLDEST = timedelta(days=3650)
Key = int | str


@dataclass(frozen=True)
class Item:
    """``agreed`` is the revision up to which the referee has taken other phones' entries in."""

    id: str
    seen: int
    agreed: int
    age: timedelta | None
    event: Entry | None = None
    target: Key | None = None
    name: str = ""
    misread: Refusal | None = None
    withdraw: Sequence[Key] | None = None


@dataclass(frozen=True)
class Batch:
    author: str
    after: tuple[int, str] | None
    items: Sequence[Item]
    # Ages count back from this, and not from the end of a wait for the lock.
    arrived: datetime = field(default_factory=lambda: timezone.now())


def read_batch(body: bytes) -> Batch:
    try:
        data = json.loads(body)
        if len(data["items"]) > MAX_ENTRIES:
            raise ValueError
        after = data.get("after") and (int(data["after"][0]), str(data["after"][1]))
        return Batch(_token(data["author"]), after, [_read_item(one) for one in data["items"]])
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, Refusal) as error:
        raise BadRequest("This is not a batch of entries.") from error


def _read_item(data: dict[str, Any]) -> Item:
    age = None if data.get("age") is None else timedelta(seconds=max(data["age"], 0))
    seen, agreed = abs(int(data["seen"])), abs(int(data["agreed"]))
    item = Item(_token(data["id"]), seen, agreed, age and min(age, _OLDEST))
    if "withdraw" in data:
        return replace(item, withdraw=[_key(key) for key in data["withdraw"]])
    try:
        event = record.read_entry(data["event"])
    except Refusal as refusal:
        # The phone passes on a typed hand that it cannot read itself.
        if "hand_of" not in refusal.facts:
            raise
        return replace(item, misread=refusal)
    target = _key(data["target"]) if isinstance(event, Undo | Redo | Correct) else None
    name = check_name(data.get("name", event.player)) if isinstance(event, Join) else ""
    return replace(item, event=event, target=target, name=name)


def _token(value: str) -> str:
    if not _TOKEN.fullmatch(value):
        raise ValueError
    return value


def _key(value: object) -> Key:
    if not isinstance(value, int | str):
        raise TypeError
    return value


def fingerprint(row: Row) -> str:
    """Tells a row from the one that has its revision after a backup is restored."""
    return sha256(row.write_id.encode()).hexdigest()[:8]


def ages_since(table: Table, batch: Batch) -> dict[int, float]:
    """In seconds, by revision, for the rows that the batch's phone had not taken in."""
    agreed, now = min((item.agreed for item in batch.items), default=0), timezone.now()
    rows = (row for row in load_timeline(table).rows if row.revision > agreed)
    return {row.revision: (now - row.at).total_seconds() for row in rows}


def take(table: Table, batch: Batch, keys: Collection[str]) -> dict[str, int]:
    """Store all of the batch or none of it, and give each entry's revision by its id.

    Raises ``Stale`` if another phone may have recorded the same, or ``Declined`` with an item's id.
    """
    with transaction.atomic():
        intake = _Intake(store.lock(table), batch)
        try:
            intake.run(keys)
        except Impossible as fault:
            raise intake.declined(fault.refusal, fault.row.write_id) from None
        except Declined as declined:
            raise intake.declined(declined, declined.write_id) from None
        return intake.revisions


@dataclass
class _Intake:
    table: Table
    batch: Batch
    added: dict[int, Row] = field(default_factory=dict)
    revisions: dict[str, int] = field(default_factory=dict)
    withdrawn: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.timeline = load_timeline(self.table)
        self.stored = {row.revision: row for row in self.timeline.rows}
        own = {item.id for item in self.batch.items}
        self.others = [
            row
            for row in self.timeline.rows
            if not (row.is_act or row.withdrawn or row.write_id in own)
            and row.author != self.batch.author
        ]

    def run(self, keys: Collection[str]) -> None:
        self._check_not_restored()
        done = {row.write_id: row.revision for row in self.timeline.rows}
        # Seating someone may raise the table's revision, so it comes before any row is numbered.
        for item in self.batch.items:
            if isinstance(item.event, Join) and item.id not in done:
                owner_of(self.table).seat(item.event.player, item.name)
        for item in self.batch.items:
            if item.withdraw is not None:
                self._withdraw(item, item.withdraw)
                continue
            if item.id not in done:
                done[item.id] = self._add(item)
            self.revisions[item.id] = done[item.id]
        rows = [
            replace(row, withdrawn=row.revision in self.withdrawn) for row in self.added.values()
        ]
        dropped = [r for r in self.withdrawn if r in self.stored and not self.stored[r].withdrawn]
        if rows or dropped:
            store.commit(self.table, rows, dropped, keys)

    def declined(self, error: Refusal | Declined, write_id: str) -> Declined:
        blamed = next((item.id for item in self.batch.items if item.id == write_id), "")
        return Declined(error_text(error, self.timeline.log), blamed)

    def _check_not_restored(self) -> None:
        if self.batch.after:
            revision, mark = self.batch.after
            if revision not in self.stored or fingerprint(self.stored[revision]) != mark:
                raise Stale

    def _withdraw(self, item: Item, named: Sequence[Key]) -> None:
        if any(row.revision > item.agreed for row in self.others):
            raise Stale
        revisions = {self._revision_of(key) for key in named}
        self.withdrawn |= {r for r in revisions if not (r in self.stored and self.stored[r].is_act)}

    def _add(self, item: Item) -> int:
        if item.misread:
            raise Declined(error_text(item.misread, self.timeline.log), item.id)
        seen = min(item.seen, self.table.revision)
        event, target = item.event, item.target and self._revision_of(item.target)
        unseen = [row for row in self.others if row.revision > item.agreed]
        assert event is not None
        assert not isinstance(target, str)
        group = self._clash_group(event, target)
        if group and any(self._clash_group(row.event, row.target) == group for row in unseen):
            raise Stale
        # It was entered after all that its phone had shown, whatever that phone's clock did.
        before = [*self.added.values()][-1:] + [
            row
            for row in self.timeline.rows
            if not (row.withdrawn or row.revision in self.withdrawn)
            and (row.revision <= seen or not (row.is_act or row in unseen))
        ]
        at = store.time_after(
            before, self.batch.arrived - (_OLDEST if item.age is None else item.age)
        )
        revision = self.table.revision + len(self.added) + 1
        self.added[revision] = Row(revision, item.id, event, at, seen, target, self.batch.author)
        return revision

    def _revision_of(self, key: Key) -> int:
        if isinstance(key, int):
            return key
        sent_before = (row.revision for row in self.timeline.rows if row.write_id == key)
        return self.revisions.get(key) or next(sent_before, 0)

    def _clash_group(self, event: Entry, target: int | None) -> str:
        """Entries of one group from two phones may be the same thing, entered twice."""
        if isinstance(event, Undo | Redo):
            about = self.stored.get(target or 0) or self.added.get(target or 0)
            if about is None or isinstance(about.event, Undo | Redo):
                return "play"
            return self._clash_group(about.event, about.target)
        if isinstance(event, Correct):
            return f"correct {target}"
        if isinstance(event, Round | Result):
            return "play"
        return "chips" if isinstance(event, MoveChips) else ""
