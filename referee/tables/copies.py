"""Takes in a copy of a game. Copies with one id are one game, so a device has one table for it.

A copy that continues the table replaces it, and an older copy changes nothing. Copies that have
parted are left for the host to choose between. ``tonight/copies.js`` does the same on a phone.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from referee.common.rights import held
from referee.common.writes import Write
from referee.models import Table, dated
from referee.tables import store
from referee.tables.game_links import Copy
from referee.tables.labels import labelled_log
from referee.tables.replays import load_log
from rules.engine.events import Rename
from rules.engine.log import Log, replay
from rules.engine.names import tell_apart
from rules.engine.refusal import Refusal


@dataclass(frozen=True)
class Arrival:
    """What became of a copy. ``parted`` is the table's own game, if the two have parted."""

    table: Table
    copy: Copy
    is_new: bool = False
    parted: Log | None = None


def receive(
    request: HttpRequest, write: Write, copy: Copy, purpose: str, key: str, overwrite: bool
) -> Arrival:
    """Open a table for the copy, or bring the device's own table up to date. Needs a transaction.

    With ``overwrite``, the copy replaces the table's game even if the two have parted.
    """
    table = _table_of(request, copy.log)
    if table is None:
        log = _with_names(copy.log, copy.names)
        table = store.open_table(request, write, log, purpose, key=key, **_new_fields(copy))
        return Arrival(table, copy, is_new=True)
    if table.meetup_id:
        return Arrival(table, copy)
    table = store.lock(table)
    if table.counts is None and copy.counts is not None:
        table.counts = copy.counts
        store.touch(table, "counts")
    shown = load_log(table)
    kept = _without_host_names(table, shown)
    if _continues(shown, copy.log) and not overwrite:
        _add_names(table, shown, copy)
        return Arrival(table, copy)
    if _continues(copy.log, kept) or _continues(copy.log, shown):
        _replace_game(table, shown, copy)
        return Arrival(table, copy)
    if overwrite:
        kept = table.identify(kept)
        _replace_game(table, shown, copy)
        return Arrival(table, copy, parted=kept)
    return Arrival(table, copy, parted=table.identify(kept))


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
        shown = load_log(table)
        versions = (shown.entries, _without_host_names(table, shown).entries)
        if log.start == shown.start and log.entries in versions:
            return table
    return None


def _continues(later: Log, earlier: Log) -> bool:
    """Say whether one copy has every entry of the other, and perhaps more."""
    has_every_entry = store.shared_entries(later, earlier) == len(earlier.entries)
    return has_every_entry and later.start == earlier.start


def _new_fields(copy: Copy) -> dict[str, Any]:
    log = copy.log
    fields: dict[str, Any] = {"received": len(log.entries), "counts": copy.counts}
    if log.id:
        fields["game_id"] = log.id
    if log.played:
        return fields | dated(log.played)
    if copy.evening is not None:
        return fields | {"evening": copy.evening or None}
    return fields | (dated(timezone.now()) if log.latest_play else {})


def _replace_game(table: Table, shown: Log, copy: Copy) -> None:
    """Make the copy the table's game. The clock and the names that the host gave stay."""
    received = None if table.received is None else len(copy.log.entries)
    date = dated(copy.log.played) if copy.log.played else {}
    names = {**copy.names, **_host_names(table, shown)} if received is not None else {}
    store.rewrite(table, _with_names(copy.log, names), received=received, **date)


def _add_names(table: Table, shown: Log, copy: Copy) -> None:
    """Take the sender's names for someone else's players, where this host has given none."""
    if table.received is None:
        return
    named = _with_names(shown, {**copy.names, **_host_names(table, shown)})
    if named is not shown:
        store.rewrite(table, named)


def _as_received(table: Table, shown: Log) -> Log:
    if table.received in (None, len(shown.entries)):
        return shown
    return replay(shown.start, shown.entries[: table.received])


def _host_names(table: Table, shown: Log) -> dict[str, str]:
    """Return the names that the host has given to the players of someone else's game."""
    before, now = _as_received(table, shown).game, shown.game
    return {
        player: now.name(player) for player in now.chips if now.name(player) != before.name(player)
    }


def _without_host_names(table: Table, shown: Log) -> Log:
    """Return the game as it was received, if the host has only renamed its players since."""
    received = _as_received(table, shown)
    earlier = [edit.number for edit in received.done]
    numbers = [edit.number for edit in shown.done]
    added = [shown.entry(number) for number in numbers[len(earlier) :]]
    only_names = numbers[: len(earlier)] == earlier and all(isinstance(e, Rename) for e in added)
    return received if only_names else shown


def _with_names(log: Log, names: Mapping[str, str]) -> Log:
    for player, name in names.items():
        game = log.game
        if player in game.chips and game.name(player) != name:
            others = [game.name(other) for other in game.chips if other != player]
            # A game that has all the entries that it may have keeps its names.
            with suppress(Refusal):
                log = log.plus(Rename(player, tell_apart([name], others)[0]))
    return log
