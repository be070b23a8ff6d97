"""Takes in a copy of a game. Copies with one id are one game, so a device has one table for it.

A copy that continues the table replaces it, and an older copy changes nothing. Copies that have
parted are left for the host to choose between. ``tonight/copies.js`` does the same on a phone.
"""

import json
from itertools import count
from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from referee.common.rights import held
from referee.common.writes import Write
from referee.models import Table, dated
from referee.old_ids import old_id_prefix
from referee.tables import store
from referee.tables.game_links import Copy
from referee.tables.labels import labelled_log
from referee.tables.replays import load_timeline
from rules.engine import record
from rules.engine.log import Log


def receive(
    request: HttpRequest, write: Write, copy: Copy, purpose: str, key: str, overwrite: bool
) -> tuple[Table, Log | None]:
    """Open a table for the copy, or bring the device's own table up to date. Needs a transaction.

    Returns the table and, if the two have parted, its game as it was. With ``overwrite``, the copy
    replaces that game all the same.
    """
    table = _table_of(request, copy.log)
    if table is None:
        fields = _new_fields(request, copy)
        return store.open_table(request, write, copy.log, purpose, key=key, **fields), None
    if table.meetup_id:
        return table, None
    table = store.lock(table)
    kept = table.identify(load_timeline(table).log)
    is_known, is_newer = _continues(kept, copy.log), _continues(copy.log, kept)
    if not (is_known or is_newer or overwrite):
        return table, kept
    _take_additions(table, copy)
    if overwrite or not is_known:
        store.rewrite(table, copy.log, **(dated(copy.log.played) if copy.log.played else {}))
    return table, kept if overwrite and not is_newer else None


def _table_of(request: HttpRequest, log: Log) -> Table | None:
    """Find the table of this game among those that the device may change."""
    keys = held(request)
    tables = Table.objects.filter(Q(key__in=keys) | Q(meetup__key__in=keys)).order_by("-pk")
    if log.id:
        # Only its organiser changes a meetup's game. A copy that went further gets its own table.
        found = tables.filter(game_id=log.id)
        return next((t for t in found if not t.meetup_id or _continues(labelled_log(t), log)), None)
    players = json.dumps(list(log.start.seats))
    for table in tables.filter(meetup=None, start__contains=players):
        kept = load_timeline(table).log
        if (log.start, log.entries) == (kept.start, kept.entries):
            return table
    return None


def _continues(later: Log, earlier: Log) -> bool:
    """Say whether one copy has every entry of the other, and perhaps more."""
    has_every_entry = store.shared_entries(later, earlier) == len(earlier.entries)
    return has_every_entry and later.start == earlier.start


def _new_fields(request: HttpRequest, copy: Copy) -> dict[str, Any]:
    log = copy.log
    fields: dict[str, Any] = {"received": True, "counts": copy.counts, "labels": _labels(copy)}
    if not log.played and copy.evening is not None:
        fields["evening"] = copy.evening or None
    elif log.played or log.latest_play:
        fields |= dated(log.played or timezone.now())
    if log.id:
        fields["game_id"] = log.id
    elif log.game.over:
        # Other devices give this game the same id.
        prefix = old_id_prefix(json.loads(record.dumps(log)), str(fields.get("evening") or ""), {})
        taken = {*Table.objects.filter(key__in=held(request)).values_list("game_id", flat=True)}
        fields["game_id"] = next(f"{prefix}{n}" for n in count() if f"{prefix}{n}" not in taken)
    return fields


def _labels(copy: Copy) -> dict[str, str]:
    return {player: name for player, name in copy.names.items() if player in copy.log.game.chips}


def _take_additions(table: Table, copy: Copy) -> None:
    """Take what the sender had added beside the record, wherever this host has added nothing."""
    counts = copy.counts if table.counts is None else table.counts
    labels = _labels(copy) | table.labels if table.received else table.labels
    if (counts, labels) != (table.counts, table.labels):
        table.counts, table.labels = counts, labels
        store.touch(table, "counts", "labels")
