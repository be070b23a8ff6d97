"""Counting how often a challenge finishes last.

Steady players play whole games. Where one of them could challenge, a copy of the round goes on as
if they had. So weak hands are tried too, against hands that real turns have improved.
"""

from random import Random

from rules.engine.game import MAX_PLAYERS, MIN_PLAYERS
from rules.engine.moves import Challenge, Keep, Phase
from rules.engine.options import Rules
from rules.engine.showdown import find_losers
from rules.engine.turns import play
from rules.practice.coach.challenging import BANDS, Case, Tally, case_of
from rules.practice.players import steady
from rules.practice.simulation.games import PlayedRound, Seating, play_game, play_on, seat

_STAGES = ("early", "late")
# A rare case gets fewer than it wants: a table size stops after this many rounds per case wanted.
_ROUNDS_PER_CASE = 2


def count_challenges(rules: Rules, cases: int, seed: str) -> dict[Case, Tally]:
    """Up to ``cases`` challenges where the chance is even; fewer do where it is nearly certain."""
    random = Random(f"{seed}/{rules.preset}")
    tallies: dict[Case, Tally] = {}
    for players in range(MAX_PLAYERS, 1, -1):
        seating = seat([steady.choose] * max(players, MIN_PLAYERS))
        wanted = [Case(rules.preset, players, stage, band) for stage in _STAGES for band in BANDS]
        rounds = 0
        while rounds < cases * _ROUNDS_PER_CASE * MAX_PLAYERS // players and not all(
            _is_enough(tallies.get(case, Tally()), cases) for case in wanted
        ):
            for played in play_game(seating, rules, random):
                rounds += len(played.before.playing) == players
                _try_challenges(played, seating, tallies, cases, random)
                if len(played.outcome.game.playing) < players:
                    break
    return tallies


def _try_challenges(
    played: PlayedRound, seating: Seating, tallies: dict[Case, Tally], cases: int, random: Random
) -> None:
    for state in played.states:
        if state.challenger is not None or state.phase not in (Phase.CHOICE, Phase.TURN):
            continue
        case = case_of(state.view(state.to_move))
        tally = tallies.get(case, Tally())
        if not _is_enough(tally, cases):
            challenged = play(state, Keep() if state.phase is Phase.CHOICE else Challenge())
            end = play_on(challenged, played.before, seating, random)[-1]
            lost = state.to_move in find_losers(end.hands, end.rules, end.declaration)
            tallies[case] = Tally(tally.challenges + 1, tally.last + lost)


def _is_enough(tally: Tally, cases: int) -> bool:
    """Once the standard error is that of ``cases`` tosses of a coin."""
    chance = (tally.last + 2) / (tally.challenges + 4)
    return tally.challenges >= cases * max(0.1, 4 * chance * (1 - chance))
