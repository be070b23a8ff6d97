"""How many rounds a game usually takes. ``python -m tests.lengths`` writes the stored figures."""

import json
from functools import cache
from pathlib import Path

STORED = Path(__file__).with_suffix(".json")


@cache
def usual_rounds() -> dict[str, list[int]]:
    """By "preset ante chips": the median for each number of players, from three up."""
    rounds: dict[str, list[int]] = json.loads(STORED.read_text(encoding="utf-8"))
    return rounds
