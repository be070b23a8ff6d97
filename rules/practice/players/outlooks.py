"""The sharp player's tables: how often each visible situation led to each final score."""

import csv
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from operator import add, mul
from pathlib import Path

from rules.engine.options import Preset
from rules.practice.players.grades import QUARANTUNA, STEPS

# A row's key: words, from the most important to the least.
Situation = tuple[str, ...]
Counts = Mapping[Situation, Sequence[int]]
# A chance for each of ``STEPS``.
Chances = Sequence[float]

TABLES = Path(__file__).parent / "tables"

# A Quarantuna is on offer to the next player, who is certain to take it.
GIFT = ("gift",)

# Smoothing: a row is blended with the one without its last word, weighted as this many cases.
_SMOOTHING = 12
# A tie for last costs a chip too, but costs a rival one as well.
_TIE = 0.6


class Outlooks:
    def __init__(self, counts: Counts) -> None:
        self._counts: dict[Situation, list[int]] = {}
        self._chances: dict[Situation, Chances] = {(): [1 / len(STEPS)] * len(STEPS)}
        self._chances[GIFT] = [step == QUARANTUNA for step in range(len(STEPS))]
        self.at_least = cache(self._at_least)
        self.mean_points = cache(self._mean_points)
        for situation, row in counts.items():
            for length in range(1, len(situation) + 1):
                wider = self._counts.get(situation[:length], [0] * len(STEPS))
                self._counts[situation[:length]] = list(map(add, wider, row))

    def chances(self, situation: Situation) -> Chances:
        if situation not in self._chances:
            row = self._counts.get(situation, [0] * len(STEPS))
            cases = sum(row) + _SMOOTHING
            self._chances[situation] = [
                (count + _SMOOTHING * chance) / cases
                for count, chance in zip(row, self.chances(situation[:-1]), strict=True)
            ]
        return self._chances[situation]

    def _at_least(self, situation: Situation) -> Chances:
        """For each step, the chance that this hand leaves a hand on that step last."""
        chances = self.chances(situation)
        upto = accumulate(chances)
        return [1 - below + _TIE * tie for below, tie in zip(upto, chances, strict=True)]

    def _mean_points(self, situation: Situation) -> float:
        return weighted(self.chances(situation), STEPS)


@cache
def band(number: float, bands: tuple[float, ...]) -> str:
    """The word for the highest of the bands that the number reaches."""
    return f"{bands[bisect_right(bands, number) - 1]:g}+"


def weighted(chances: Chances, values: Sequence[float]) -> float:
    total: float = sum(map(mul, chances, values))
    return total


@cache
def stored_outlooks(preset: Preset) -> Outlooks:
    with (TABLES / f"{preset}.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return Outlooks({tuple(words.split()): list(map(int, row)) for words, *row in rows})


def outlooks_csv(counts: Counts) -> str:
    rows = [("situation", *(f"{points:g}" for points in STEPS))]
    rows += [(" ".join(words), *map(str, row)) for words, row in sorted(counts.items())]
    return "".join(",".join(row) + "\n" for row in rows)
