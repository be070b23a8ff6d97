"""How strong and quick the computer players are, and how true the coach's estimate is.

    uv run python -m tests.benchmarks.practice [--only strength|estimate]

The stored tables are counted on the seed "tables". Tune on any seed but the default here.
The exit status is 1 if a target is missed.
"""

import argparse
import platform
import sys
import time
from collections import defaultdict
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
    # Processor time, so that other work on the machine does not count.
    milliseconds = []

    def timed(view, game, random):
        start = time.process_time()
        move = LEVELS[options.level](view, game, random)
        milliseconds.append((time.process_time() - start) * 1000)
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
        f"{len(milliseconds)} decisions, processor time: median {cuts[49]:.1f} ms,"
        f" p95 {cuts[94]:.1f} ms, p99 {cuts[98]:.1f} ms, slowest {max(milliseconds):.0f} ms"
    )
    has_target = (options.level, options.players, options.rules) == ("sharp", 4, "meetup")
    return cuts[94] <= SLOWEST_P95_MS and (not has_target or wins / options.games >= WINS_WANTED)


def estimate(options):
    """The coach's chance of finishing last against fresh games, by preset, table size and band."""
    stored, groups = stored_tallies(), defaultdict(list)
    for rules in PRESETS.values():
        for case, fresh in count_challenges(rules, options.cases, options.seed).items():
            groups[case.preset, case.players, case.band].append((stored[case].chance, fresh))
    tried = {group: sum(fresh.challenges for _, fresh in groups[group]) for group in groups}
    errors = {
        group: abs(sum(said * fresh.challenges - fresh.last for said, fresh in stages))
        / tried[group]
        for group, stages in groups.items()
    }
    print("band from  fresh challenges  mean error  worst error (percentage points)")
    for band in BANDS:
        own = [group for group in groups if group[2] == band]
        worst = max(own, key=errors.get)
        print(
            f"{band:9g}  {sum(map(tried.get, own)):16}  {fmean(map(errors.get, own)) * 100:10.1f}"
            f"  {errors[worst] * 100:11.1f}  {worst[0]}, {worst[1]} players"
        )
    wanted = len({(case.preset, case.players, case.band) for case in stored})
    within = sum(error <= LARGEST_ERROR for error in errors.values())
    apart = [abs(said - fresh.chance) for stages in groups.values() for said, fresh in stages]
    print(
        f"{within} of {wanted} are within 5 points. With early and late apart, on fewer cases each:"
        f" {sum(error <= LARGEST_ERROR for error in apart)} of {len(stored)},"
        f" the worst {max(apart) * 100:.1f}"
    )
    return within == wanted


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=("strength", "estimate"))
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--level", choices=LEVELS, default="sharp")
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    parser.add_argument("--players", type=int, choices=sizes, default=4)
    parser.add_argument("--rules", choices=PRESETS, default="meetup")
    parser.add_argument("--cases", type=int, default=2000, help="fresh challenges per estimate")
    options = parser.parse_args()
    if min(options.games, options.cases) < 1:
        parser.error("--games and --cases must be at least 1")
    print(f"Python {platform.python_version()}, {platform.machine()}, seed {options.seed!r}")
    parts = [part for part in (strength, estimate) if options.only in (None, part.__name__)]
    met = [part(options) for part in parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
