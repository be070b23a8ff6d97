"""Plays several plans out on the same sampled deals, and counts how each ends."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from rules.practice.coach.imagining import imagine
from rules.practice.coach.playouts import Ending, Playouts
from rules.practice.coach.position import Position
from rules.practice.players.plans import Plan


class Trials:
    def __init__(self, position: Position, seed: str, deals: int) -> None:
        random = Random(seed)
        self._deals = list(islice(imagine(position, random), deals))
        # Neighbours in the walk are alike, and a plan that meets only a few should meet all sorts.
        random.shuffle(self._deals)
        self._playouts = Playouts(position.view)
        self.endings: dict[Plan, bytearray] = {}

    def play(self, plans: Iterable[Plan], rounds: int) -> None:
        """Until each plan has been played out on this many deals."""
        for plan in plans:
            endings = self.endings.setdefault(plan, bytearray())
            endings.extend(map(self._playouts.following(plan), self._deals[len(endings) : rounds]))

    def chance(self, plan: Plan, ending: Ending = Ending.LOST) -> float:
        endings = self.endings[plan]
        return endings.count(ending) / len(endings)
