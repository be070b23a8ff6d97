"""How strong and quick the computer players are, and how true the coach's estimate is.

    uv run python -m tests.benchmarks.practice [--only strength|estimate]

The stored tables are counted on the seed "tables". Tune on any seed but the default here.
The exit status is 1 if a target is missed.
"""

import argparse
import platform
import sys
import time
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, quantiles

from rules.engine.game import MAX_PLAYERS, MIN_PLAYERS
from rules.engine.options import PRESETS
from rules.practice.coach.challenging import BANDS, stored_tallies
from rules.practice.players.levels import LEVELS
from rules.practice.simulation.challenges import count_challenges
from rules.practice.simulation.games import play_game, seat

WINS_WANTED = 0.40
SLOWEST_P95_MS = 50
LARGEST_ERROR = 0.05


def wilson_interval(wins, games):
    z = NormalDist().inv_cdf(0.975)
    middle = wins + z * z / 2
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return (middle - spread) / (games + z * z), (middle + spread) / (games + z * z)


def strength(options):
    """One player of the level against steady ones, in each seat in turn."""
    milliseconds = []

    def timed(view, game, random):
        start = time.perf_counter()
        move = LEVELS[options.level](view, game, random)
        milliseconds.append((time.perf_counter() - start) * 1000)
        return move

    wins = 0
    for number in range(options.games):
        players = [LEVELS["steady"]] * options.players
        players[number % options.players] = timed
        seating = seat(players)
        name = list(seating)[number % options.players]
        random = Random(f"{options.seed}/{number}")
        for played in play_game(seating, PRESETS[options.rules], random):
            if name in played.outcome.out:
                break
        wins += played.outcome.game.winner == name
    low, high = wilson_interval(wins, options.games)
    cuts = quantiles(milliseconds, n=100)
    print(
        f"{options.level} against {options.players - 1} steady, {options.rules}:"
        f" won {wins} of {options.games}, {wins / options.games:.1%}"
        f" (95% interval {low:.1%} to {high:.1%}; chance {1 / options.players:.1%})\n"
        f"{len(milliseconds)} decisions: median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms,"
        f" p99 {cuts[98]:.1f} ms, slowest {max(milliseconds):.0f} ms"
    )
    has_target = (options.level, options.players, options.rules) == ("sharp", 4, "meetup")
    return cuts[94] <= SLOWEST_P95_MS and (not has_target or wins / options.games >= WINS_WANTED)


def estimate(options):
    """Each stored chance of finishing last, against challenges tried in fresh games."""
    stored, fresh = stored_tallies(), {}
    for rules in PRESETS.values():
        fresh |= count_challenges(rules, options.cases, options.seed)
    errors = {case: abs(stored[case].chance - tally.chance) for case, tally in fresh.items()}
    print("band from  cases  fresh challenges  mean error  worst error (percentage points)")
    for band in BANDS:
        cases = [case for case in fresh if case.band == band]
        worst = max(cases, key=errors.get)
        print(
            f"{band:9g}  {len(cases):5}  {sum(fresh[case].challenges for case in cases):16}"
            f"  {fmean(errors[case] for case in cases) * 100:10.1f}  {errors[worst] * 100:11.1f}"
            f"  {worst.preset}, {worst.players} players, {worst.stage}"
        )
    missed = [case for case, error in errors.items() if error > LARGEST_ERROR]
    print(f"{len(errors) - len(missed)} of {len(stored)} estimates are within 5 points")
    for case in missed:
        print(f"  {case}: stored {stored[case]}, fresh {fresh[case]}")
    return not missed and fresh.keys() == stored.keys()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=("strength", "estimate"))
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--level", choices=LEVELS, default="sharp")
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    parser.add_argument("--players", type=int, choices=sizes, default=4)
    parser.add_argument("--rules", choices=PRESETS, default="meetup")
    parser.add_argument("--cases", type=int, default=2500, help="fresh challenges per estimate")
    options = parser.parse_args()
    if min(options.games, options.cases) < 1:
        parser.error("--games and --cases must be at least 1")
    print(f"Python {platform.python_version()}, {platform.machine()}, seed {options.seed!r}")
    parts = [part for part in (strength, estimate) if options.only in (None, part.__name__)]
    met = [part(options) for part in parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
