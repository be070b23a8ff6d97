"""Counting how often a challenge finishes last.

Steady players play a round. Where one of them could challenge, a copy of the round goes on as if
they had. So weak hands are tried too, against hands that real turns have improved. Steady pays no
heed to chips, so each round can stand for any round of a game with that many players left.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from rules.engine.game import MAX_PLAYERS, STARTING_CHIPS, Game
from rules.engine.moves import Challenge, Keep, Phase
from rules.engine.options import Rules
from rules.engine.showdown import find_losers
from rules.engine.turns import RoundState, deal, play
from rules.practice.coach.challenging import Case, Tally, band_of, case_of
from rules.practice.players import steady
from rules.practice.players.grades import grader
from rules.practice.simulation.games import Seating, next_state, play_on, seat

# Hands dealt at each table size for each case wanted. A rare case gets fewer than it wants.
_HANDS_PER_CASE = 16
# Early hands are as dealt, and so few are dealt in these bands that deals are sifted for more.
_RARELY_DEALT = (28, 31)


def count_challenges(rules: Rules, cases: int, seed: str) -> dict[Case, Tally]:
    """Up to ``cases`` challenges where the chance is even; fewer do where it is nearly certain."""
    count = _Count(rules, cases)
    count.deal_at_random(Random(f"{seed}/{rules.preset}"))
    count.sift_for_rare_hands(Random(f"{seed}/{rules.preset}/rare"))
    return count.tallies


class _Count:
    def __init__(self, rules: Rules, cases: int) -> None:
        self.tallies: dict[Case, Tally] = {}
        self._rules, self._cases = rules, cases

    def deal_at_random(self, random: Random) -> None:
        for seating, game in self._tables():
            for _ in range(self._cases * _HANDS_PER_CASE // len(seating)):
                dealt = deal(game.seats, game.dealer, self._rules, random)
                self._try_challenges(dealt, game, seating, random)

    def sift_for_rare_hands(self, random: Random) -> None:
        points = grader(self._rules).points
        for (seating, game), band in product(self._tables(), _RARELY_DEALT):
            case = Case(self._rules.preset, len(seating), "early", band)
            while self._wants(case):
                dealt = deal(game.seats, game.dealer, self._rules, random)
                if band in [band_of(points(h)) for h in (*dealt.hands.values(), dealt.monte)]:
                    self._try_challenges(dealt, game, seating, random, only=case)

    def _tables(self) -> Iterator[tuple[Seating, Game]]:
        for size in range(2, MAX_PLAYERS + 1):
            seating = seat([steady.choose] * size)
            seats = tuple(seating)
            yield (
                seating,
                Game(self._rules, seats, dict.fromkeys(seats, STARTING_CHIPS), 0, seats[0]),
            )

    def _try_challenges(
        self,
        state: RoundState,
        game: Game,
        seating: Seating,
        random: Random,
        only: Case | None = None,
    ) -> None:
        while state.challenger is None and state.phase is not Phase.OVER:
            if state.phase is not Phase.DRAW:
                case = case_of(state.view(state.to_move))
                if only in (None, case) and self._wants(case):
                    tally = self.tallies.get(case, Tally())
                    lost = _challenge_loses(state, game, seating, random)
                    self.tallies[case] = Tally(tally.challenges + 1, tally.last + lost)
            state = next_state(state, game, seating, random)

    def _wants(self, case: Case) -> bool:
        """Until the standard error is that of ``cases`` tosses of a coin."""
        tally = self.tallies.get(case, Tally())
        chance = (tally.last + 2) / (tally.challenges + 4)
        return tally.challenges < self._cases * max(0.1, 4 * chance * (1 - chance))


def _challenge_loses(state: RoundState, game: Game, seating: Seating, random: Random) -> bool:
    move = Keep() if state.phase is Phase.CHOICE else Challenge()
    # Steady does not look back, and a round is quicker to play without its history.
    end = play_on(play(replace(state, history=()), move), game, seating, random)[-1]
    return state.to_move in find_losers(end.hands, end.rules, end.declaration)
