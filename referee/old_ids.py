"""Works out the id of a game that was recorded without one, so that its copies all get the same.

``tonight/old-ids.js`` does the same on a phone. A migration uses this and the ids are stored, so
the result must never change.
"""

import json
from collections.abc import Mapping
from typing import Any

# Later plays are left out, as one copy may have had its last round undone and entered again.
_MOST_PLAYS = 10
# With fewer plays than this, the same people may well repeat a game on another evening.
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
        for event in record["events"]
        if event["type"] in ("round", "result")
    ]
    day = evening if len(plays) < _FEW_PLAYS else ""
    facts = [label(record["players"]), label(record["dealer"]), plays[:_MOST_PLAYS], day]
    # This is FNV-1a. On plain http, a browser offers no hash function.
    digest = 0xCBF29CE484222325
    for byte in json.dumps(facts, ensure_ascii=False, separators=(",", ":")).encode():
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return f"old-{digest:016x}-"
