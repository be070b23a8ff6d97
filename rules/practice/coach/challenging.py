"""“Should I challenge?”: how often such a challenge finished last in simulated play."""

import csv
from bisect import bisect_right
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules.engine.moves import Exchange
from rules.engine.seat import SeatView
from rules.practice.players.grades import grader

TABLE = Path(__file__).parent / "challenges.csv"

# The fewest points of each band; the last is any role.
BANDS = (0, 17, 20, 22, 25, 28, 31, 38.5)


class Case(NamedTuple):
    """It is ``early`` until every other player has had a turn."""

    preset: str
    players: int
    stage: str
    band: float


class Tally(NamedTuple):
    challenges: int = 0
    last: int = 0

    @property
    def chance(self) -> float:
        return self.last / self.challenges


def band_of(points: float) -> float:
    return BANDS[bisect_right(BANDS, points) - 1]


def case_of(view: SeatView) -> Case:
    played = {action.player for action in view.history if isinstance(action.move, Exchange)}
    early = len(played - {view.player}) < len(view.players) - 1
    band = band_of(grader(view.rules).points(view.hand))
    return Case(view.rules.preset, len(view.players), "early" if early else "late", band)


def chance_of_last(view: SeatView) -> float:
    """An estimate, for a challenge made now. A tie for last counts as last."""
    return stored_tallies()[case_of(view)].chance


@cache
def stored_tallies() -> dict[Case, Tally]:
    with TABLE.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {
        Case(preset, int(players), stage, float(band)): Tally(int(challenges), int(last))
        for preset, players, stage, band, challenges, last in rows
    }


def tallies_csv(tallies: Mapping[Case, Tally]) -> str:
    rows = [(*Case._fields, *Tally._fields), *(c + t for c, t in sorted(tallies.items()))]
    return "".join(",".join(map(str, row)) + "\n" for row in rows)
