"""Reads the request in which a phone sends everything that waited. ``table/requests.js`` writes it.

A batch is JSON: the phone's ``author`` token, ``after`` (the last row that it knew), and ``items``.
Each item has an ``id``, ``seen`` and ``agreed`` revisions, its ``age`` in seconds, and one of:

- ``event``, with the ``target`` of an undo, redo or correction, or a latecomer's typed ``name``;
- ``withdraw``, the rows that the referee takes out on comparing two phones;
- ``keeps`` and ``event``, which put such a row back at this place, under its own revision.

A stored row is named by its revision, and an item by its id.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from django.core.exceptions import BadRequest
from django.utils import timezone

from rules.engine import record
from rules.engine.events import Correct, Entry, Join, Redo, Undo
from rules.engine.log import MAX_ENTRIES
from rules.engine.names import check_name
from rules.engine.refusal import Refusal

_TOKEN = re.compile(r"[\w-]{16,32}", re.ASCII)
_MAX_REVISION = 2**31 - 1
_MAX_AGE = timedelta(days=3650)
Key = int | str


@dataclass(frozen=True)
class Item:
    """``agreed`` is the revision up to which the referee has taken other phones' entries in.

    ``misread`` says why a typed hand in its event could not be read.
    """

    id: str
    seen: int
    agreed: int
    age: timedelta
    event: Entry | None = None
    target: Key | None = None
    name: str = ""
    misread: Refusal | None = None
    withdraw: Sequence[Key] | None = None
    keeps: Key | None = None


@dataclass(frozen=True)
class Batch:
    author: str
    after: tuple[int, str] | None
    items: Sequence[Item]
    # Ages count back from this, and not from the end of a wait for the lock.
    arrived: datetime = field(default_factory=lambda: timezone.now())


def read_batch(body: bytes) -> Batch:
    """Parse a request's body, or raise ``BadRequest``."""
    try:
        data = json.loads(body)
        if len(data["items"]) > MAX_ENTRIES:
            raise ValueError
        after = (_revision(data["after"][0]), str(data["after"][1])) if data.get("after") else None
        return Batch(_token(data["author"]), after, [_read_item(one) for one in data["items"]])
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        RecursionError,
        Refusal,
        TypeError,
        ValueError,
    ) as error:
        raise BadRequest("This is not a batch of entries.") from error


def _read_item(data: dict[str, Any]) -> Item:
    age = _MAX_AGE if data.get("age") is None else timedelta(seconds=max(data["age"], 0))
    seen, agreed = _revision(data["seen"]), _revision(data["agreed"])
    item = Item(_token(data["id"]), seen, agreed, min(age, _MAX_AGE))
    if "withdraw" in data:
        return replace(item, withdraw=[_key(key) for key in data["withdraw"]])
    try:
        event = record.read_entry(data["event"])
    except Refusal as refusal:
        # The phone passes on a typed hand that it cannot read itself.
        if "hand_of" not in refusal.facts:
            raise
        return replace(item, misread=refusal)
    item = replace(item, event=event, keeps=_key(data["keeps"]) if "keeps" in data else None)
    if isinstance(event, Undo | Redo | Correct):
        return replace(item, target=_key(data["target"]))
    if isinstance(event, Join):
        return replace(item, name=check_name(data.get("name", check_name(event.player))))
    return item


def _token(value: str) -> str:
    if not _TOKEN.fullmatch(value):
        raise ValueError
    return value


def _revision(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _MAX_REVISION:
        raise ValueError
    return value


def _key(value: object) -> Key:
    return _token(value) if isinstance(value, str) else _revision(value)
