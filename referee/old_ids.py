"""Works out the id of a game that was recorded without one, so that its copies all get the same.

``tonight/old-ids.js`` does the same on a phone. A migration uses this and the ids are stored, so
the result must never change.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rules.engine.record import read_entry, read_record
from rules.engine.refusal import Refusal

# Later plays are left out, as a copy may have been taken while the game went on.
_MOST_PLAYS = 10
# With fewer plays than this and no cards, the same people may well repeat a game another evening.
_FEW_PLAYS = 4


def old_id_prefix(record: Mapping[str, Any], evening: str, labels: Mapping[str, str]) -> str:
    """Return the id but for its last part, a number from 0 that tells equal games apart."""

    def label(value: Any) -> Any:
        return list(map(label, value)) if isinstance(value, list) else labels.get(value, value)

    plays = [
        [
            label(event.get("losers") or []),
            sorted((event.get("hands") or {}).values()),
            [label(one if isinstance(one, list) else [one]) for one in event.get("order") or []],
        ]
        for event in _events_until_first_end(record)
        if event["type"] in ("round", "result")
    ]
    is_distinctive = len(plays) >= _FEW_PLAYS or any(hands for _, hands, _ in plays)
    day = "" if is_distinctive else evening
    facts = [label(record["players"]), label(record["dealer"]), plays[:_MOST_PLAYS], day]
    # This is FNV-1a. On plain http, a browser offers no hash function.
    digest = 0xCBF29CE484222325
    for byte in json.dumps(facts, ensure_ascii=False, separators=(",", ":")).encode():
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return f"old-{digest:016x}-"


def _events_until_first_end(record: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Return the events that every finished copy has, whatever was undone or corrected later."""
    events: list[dict[str, Any]] = record["events"]
    # A meetup's rows may be stored in an order that the engine refuses.
    with suppress(Refusal):
        log = read_record({**record, "events": []})
        for count, event in enumerate(events, 1):
            log = log.plus(read_entry(event))
            if log.game.over and log.latest_play:
                return events[:count]
    return events
