"""Players' ids and the names shown for them. A player's id is the name that they sat down with."""

import json
from collections.abc import Mapping
from typing import Any

from referee.common.deletions import note_deletion
from referee.models import Table, TableEntry
from referee.tables import store
from referee.tables.journal import Impossible, Row
from referee.tables.owners import Owner, register
from referee.tables.replays import load_log
from rules.engine import record
from rules.engine.changes import apply_change
from rules.engine.events import Rename
from rules.engine.log import Log
from rules.engine.names import tell_apart
from rules.engine.refusal import Refusal

_NAMING = {"players", "dealer", "player", "after", "replaces", "seats", "order"}
_NAMING |= {"losers", "safe", "mambassa", "quarantuna"}


class Host(Owner):
    """A lone table's owner, whose names for someone else's players are kept beside the record."""

    def keeps_name(self, player: str) -> bool:
        return self.table.received or player in self.table.labels

    def rename(self, row: Row) -> None:
        assert isinstance(row.event, Rename)
        try:
            apply_change(load_log(self.table).game, row.event)
        except Refusal as refusal:
            raise Impossible(row, refusal) from None
        set_label(self.table, row.event.player, row.event.name)


register(lambda table: None if table.meetup_id else Host(table))


def set_label(table: Table, player: str, name: str) -> None:
    """Show a player under another name, which is numbered if someone else in the game has it."""
    game = load_log(table).game
    (label,) = tell_apart([name], [game.name(other) for other in game.chips if other != player])
    table.labels = table.labels | {player: label}
    store.touch(table, "labels")


def erase(table: Table, player: str, name: str) -> str:
    """Rewrite the journal as if the player had always had this name, and give their new id."""
    rows = list(table.writes.all())
    start, events = json.loads(table.start), [json.loads(row.event) for row in rows]
    naming = [event for event in events if event["type"] in ("join", "rename")]
    others = [*start["players"], *table.labels.values()]
    others += [event.get("name", event["player"]) for event in naming]
    (new,) = tell_apart([name], others)
    known_as = {player, table.labels.get(player, player)}
    known_as |= {event.get("name", player) for event in naming if event["player"] == player}
    for row, event in zip(rows, events, strict=True):
        if event["type"] == "rename" and event["player"] == player:
            event["name"] = new
        if event.get("player") == player or any(old in event.get("note", "") for old in known_as):
            event.pop("note", None)
        row.event = json.dumps(_replaced(event, {player: new}))
    TableEntry.objects.bulk_update(rows, ["event"], batch_size=200)
    table.start = json.dumps(_replaced(start, {player: new}))
    table.labels.pop(player, None)
    store.touch(table, "start", "labels")
    note_deletion(table)
    return new


def labelled_log(table: Table) -> Log:
    """For export. A record has no place for a meetup's labels, so they become the players' ids."""
    log = table.identify(load_log(table))
    if not (table.meetup_id and table.labels):
        return log
    events = [_replaced(record.write_entry(entry), table.labels) for entry in log.entries]
    start = _replaced(record.write_head(log), table.labels)
    return record.read_record(start | {"events": events})


def _replaced(part: dict[str, Any], new: Mapping[str, str]) -> dict[str, Any]:
    """The start or an event of a game record, with other ids for some players."""

    def swap(value: Any) -> Any:
        return list(map(swap, value)) if isinstance(value, list) else new.get(value, value)

    for field, value in part.items():
        if field in _NAMING:
            part[field] = swap(value)
        elif field in ("hands", "adjust"):
            part[field] = {swap(player): held for player, held in value.items()}
        elif field == "round":
            _replaced(value, new)
    return part
