"""What the coach says over many turns, how good its advice is, and how true its estimate.

    uv run python -m tests.benchmarks.coach [--only turns|reviews|advice|estimate]

Positions come from rounds that the engine plays. The coach was tuned on other seeds than the
default here. The exit status is 1 if a target is missed.
"""

import argparse
import os
import platform
import sys
import time
from collections import Counter, defaultdict
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, pstdev, quantiles

import django
from django.utils import translation

from rules.engine.game import MAX_PLAYERS, STARTING_CHIPS, Game
from rules.engine.hands import Role, score
from rules.engine.moves import Exchange, Phase
from rules.engine.options import PRESETS
from rules.engine.showdown import find_losers
from rules.engine.turns import deal, play
from rules.practice.coach.advice import advise
from rules.practice.coach.playouts import Ending
from rules.practice.coach.position import position_after
from rules.practice.coach.reasons import staying
from rules.practice.coach.review import Mark, review
from rules.practice.coach.trials import Trials
from rules.practice.notation import write_moves
from rules.practice.players.levels import LEVELS
from rules.practice.players.plans import all_plans
from rules.practice.simulation.games import play_on, seat
from rules.practice.sitting import YOU, deal_next, make_moves, sit_down
from rules.practice.wording.coaching import reason_text
from tests.decisions import losses_against_sharp
from tests.rules.practice.facts import gives_up_a_role, is_true
from tests.rules.practice.reading import hides_a_new_role, plain_text, unexplained_cards

LARGEST_REGRET = 0.03
SHARE_WANTED = 0.95
LARGEST_ERROR = 0.05

KINDS = ("dealer's choice", "roles", "duels", "last turns", "other turns")
BANDS = {16: "up to 16", 19: "17 to 19", 21: "20 to 21", 24: "22 to 24", 27: "25 to 27"}
BANDS |= {30: "28 to 30", 38: "31 to 38"}
ROLES = (Role.SHORT_SEQUENCE, Role.TRIS, Role.LONG_SEQUENCE, Role.FOUR_OF_A_KIND)
SEEN = "a rival was seen to take a role"
# A group's mean needs only a few imagined deals for each position.
DEALS_FOR_A_MEAN = 6


def played_round(players, random, learner="steady"):
    """P1 is the learner, among steady players, at some point of a game."""
    rules = random.choice(list(PRESETS.values()))
    seating = seat([LEVELS[learner], *[LEVELS["steady"]] * (players - 1)])
    chips = {player: random.randint(1, STARTING_CHIPS) for player in seating}
    pot = STARTING_CHIPS * random.randint(max(3, players), MAX_PLAYERS) - sum(chips.values())
    game = Game(rules, tuple(seating), chips, pot, random.choice(list(seating)))
    return play_on(deal(game.seats, game.dealer, rules, random), game, seating, random), game


def is_of_kind(view, kind, number):
    scored = score(view.hand, view.rules)
    if kind == "dealer's choice":
        # Most dealt hands are plainly too weak to keep, so two in three are sifted for better.
        return view.phase is Phase.CHOICE and scored.points >= (0, 21, 38.5)[number % 3]
    if view.phase is Phase.CHOICE:
        return False
    if kind == "roles":
        return scored.role is not Role.PLAIN
    # A discard is an easier decision than the exchange before it, so only one in five is one.
    if (view.phase is Phase.DRAW) != (number % 5 == 0):
        return False
    return kind == "duels" or (kind == "last turns") == (view.challenger is not None)


def find_position(kind, number, seed):
    random = Random(f"{seed}/position/{kind}/{number}")
    players = 2 if kind == "duels" else random.randint(3 - (kind in KINDS[:2]), MAX_PLAYERS)
    while True:
        learner = "steady" if kind == KINDS[0] else random.choice(list(LEVELS))
        states, game = played_round(players, random, learner)
        found = [
            at
            for at, state in enumerate(states[:-1])
            if (state.to_move == "P1" or state.phase is Phase.CHOICE)
            and is_of_kind(state.view(state.to_move), kind, number)
        ]
        if found:
            return position_after(states[: random.choice(found) + 1], game)


def strongest_rival(position, chosen, trials):
    """The best other plan, from all that the rules allow, with no help from the coach's list."""
    ways = defaultdict(list)
    for plan in all_plans(position.view):
        ways[frozenset(plan.kept)].append(plan)
    field = [plans[0] for plans in ways.values()]
    trials.play(field, 30)
    kept = [frozenset(plan.kept) for plan in (chosen, *sorted(field, key=trials.chance)[:10])]
    field = [plan for cards in dict.fromkeys(kept) for plan in ways[cards] if plan != chosen]
    for rounds, going_on in ((60, 12), (300, 3), (1200, 1)):
        trials.play(field, rounds)
        field = sorted(field, key=trials.chance)[:going_on]
    return field[0]


def gap_between(trials, plan, other):
    """How much more often the plan lost on the same deals, and the standard error of that."""
    pairs = zip(trials.endings[plan], trials.endings[other], strict=True)
    gaps = [(own == Ending.LOST) - (theirs == Ending.LOST) for own, theirs in pairs]
    return fmean(gaps), pstdev(gaps) / sqrt(len(gaps))


def regret(position, chosen, seed):
    """How much more often the plan loses than the best, with the standard error of that."""
    trials = Trials(position, f"{seed}/search", 1200)
    trials.play([chosen], 1200)
    if trials.chance(chosen) <= LARGEST_REGRET:
        return 0, 0, chosen
    rival = strongest_rival(position, chosen, trials)
    if gap_between(trials, chosen, rival)[0] > LARGEST_REGRET / 2:
        # The winner of a search has been lucky, so a doubtful case is tried on new deals.
        trials = Trials(position, f"{seed}/again", 4000)
        trials.play([chosen, rival], 4000)
    return *gap_between(trials, chosen, rival), rival


def sittings(seed, move_for, tables):
    """Game after game, as the table stands at each of the learner's decisions and results."""
    for number in count():
        random = Random(f"{seed}/{number}")
        rivals, level = tables(random)
        sitting = sit_down(rivals, level, list(PRESETS.values())[number % 2], f"{seed}/{number}")
        while not sitting.finished:
            sitting = make_moves(sitting, move_for(sitting)) if sitting.turn else deal_next(sitting)
            yield sitting


def advice_at(sitting):
    return advise(position_after(sitting.states, sitting.game))


def turns(options):
    """The learner follows the coach, among 2 to 7 rivals of any level."""
    games = sittings(
        f"{options.seed}/turns",
        lambda sitting: advice_at(sitting).plan.moves,
        lambda random: (random.randint(2, MAX_PLAYERS - 1), random.choice(list(LEVELS))),
    )
    reasons, faults, seconds = Counter(), Counter(), []
    for sitting in islice((one for one in games if one.turn), options.turns):
        start = time.process_time()
        said, state = advice_at(sitting), sitting.states[-1]
        seconds.append(time.process_time() - start)
        reasons[said.reason.why.name] += 1
        with translation.override("en"):
            html = reason_text(said.reason, said.plan, sitting.turn)
        found = {
            "gives up a role": gives_up_a_role(state, said.plan),
            "no true reason": not is_true(said.reason, state, said.plan),
            "unmentioned new role": hides_a_new_role(state, said.plan.moves, html),
            "unexplained swap": bool(unexplained_cards(state, said.plan.moves, html)),
        }
        faults.update({name: int(fault) for name, fault in found.items()})
        if len(seconds) % 100 == 0:
            print(f"  {len(seconds)} turns: {dict(faults)}", flush=True)
        if any(found.values()):
            print(f"  {sitting.seed}, round {sitting.game.rounds}: {said.plan}, {plain_text(html)}")
    cuts = quantiles(seconds, n=20)
    print(f"{options.turns} turns: {dict(faults)}\nReasons: {dict(reasons.most_common())}")
    print(
        f"Processor time: median {cuts[9]:.2f} s, p95 {cuts[18]:.2f} s, most {max(seconds):.2f} s"
    )
    return not faults.total()


def reviews(options):
    """The learner takes the most points, as steady does, among four steady rivals."""
    games = sittings(
        f"{options.seed}/reviews",
        lambda sitting: [LEVELS["steady"](sitting.turn, sitting.game, Random())],
        lambda random: (4, "steady"),
    )
    marks, gaps = Counter(), []
    for sitting in islice((one for one in games if one.outcome), options.rounds):
        found = review(sitting.states, sitting.game, YOU)
        marks[found.mark.name if found else "no decision"] += 1
        if found and found.mark is Mark.MISTAKE:
            states = sitting.states[: len(found.view.history) + 1]
            plans = [found.played, found.advice.plan]
            lost = islice(losses_against_sharp(states, sitting.game, plans, options.seed), 40)
            gaps.append(round(100 * fmean(played - better for played, better in lost)))
    print(f"{options.rounds} rounds reviewed: {dict(marks.most_common())}")
    print(f"What each mistake cost against sharp rivals, in points, over 40 deals: {sorted(gaps)}")
    return not gaps or fmean(gaps) >= 5


def advice(options):
    """What the advice gives away against the safest of all plans, with a reason or without."""
    results = defaultdict(list)
    for number in range(options.positions):
        for kind in KINDS:
            position = find_position(kind, number, options.seed)
            said = advise(position)
            if said.reason.prize:
                continue
            gap, error, rival = regret(position, said.plan, f"{options.seed}/{number}")
            results[kind].append((gap, error))
            if gap > LARGEST_REGRET:
                own, better = (write_moves(plan.moves) for plan in (said.plan, rival))
                print(f"  {kind} {number}: {own} is {gap:.1%} ± {error:.1%} worse than {better}")
    print("kind             positions  within 3  allowing for error  worst")
    for kind, gaps in results.items():
        plainly = sum(gap <= LARGEST_REGRET for gap, _ in gaps)
        allowing = sum(gap - 1.96 * error <= LARGEST_REGRET for gap, error in gaps)
        print(f"{kind:16} {len(gaps):9} {plainly:9} {allowing:19} {max(gaps)[0] * 100:6.1f}")
    every = [gap - 1.96 * error for gaps in results.values() for gap, error in gaps]
    return fmean(gap <= LARGEST_REGRET for gap in every) >= SHARE_WANTED


def groups_of(view):
    scored = score(view.hand, view.rules)
    plain = scored.role is Role.PLAIN
    yield BANDS[min(top for top in BANDS if top >= scored.points)] if plain else scored.role
    taken = [
        action.move.take
        for action in view.history
        if isinstance(action.move, Exchange) and action.player != view.player
    ]
    if any(len(take) > 2 and score(take, view.rules).role is not Role.PLAIN for take in taken):
        yield SEEN


def challenge_loses(state, game, random):
    """On the real cards, through the engine."""
    seating = dict.fromkeys(game.seats, LEVELS["steady"])
    (move,) = staying(state.view(state.to_move)).moves
    end = play_on(play(state, move), game, seating, random)[-1]
    return state.to_move in find_losers(end.hands, end.rules, end.declaration)


def estimate(options):
    """What the coach says of a challenge against what comes of it."""
    print("table   hand                            challenges   said   lost  error")
    met = True
    for table, sizes in (("duel", [2]), ("3 to 8", range(3, MAX_PLAYERS + 1))):
        random = Random(f"{options.seed}/estimate/{table}")
        cases = {group: [] for group in (*BANDS.values(), *ROLES, SEEN)}
        wanted = set(cases)
        for number in count():
            if not wanted or number >= 20 * options.cases:
                break
            states, game = played_round(random.choice(sizes), random)
            for at, state in enumerate(states[:-1]):
                if state.challenger or state.phase is Phase.DRAW:
                    continue
                view = state.view(state.to_move)
                if not (groups := wanted.intersection(groups_of(view))):
                    continue
                trials = Trials(
                    position_after(states[: at + 1], game), f"{number}/{at}", DEALS_FOR_A_MEAN
                )
                trials.play([staying(view)], DEALS_FOR_A_MEAN)
                case = trials.chance(staying(view)), challenge_loses(state, game, random)
                for group in groups:
                    cases[group].append(case)
                    if len(cases[group]) >= options.cases:
                        wanted.remove(group)
        for group, pairs in cases.items():
            if pairs:
                said, lost = (fmean(column) * 100 for column in zip(*pairs, strict=True))
                error = pstdev([a - b for a, b in pairs]) / sqrt(len(pairs)) * 100
                print(
                    f"{table:7} {group:31} {len(pairs):10} {said:6.1f} {lost:6.1f}"
                    f" {said - lost:+6.1f} ± {error:.1f}",
                    flush=True,
                )
            met &= bool(pairs) and abs(said - lost) <= LARGEST_ERROR * 100
    return met


PARTS = (turns, reviews, advice, estimate)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=[part.__name__ for part in PARTS])
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--turns", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=150, help="to review")
    parser.add_argument("--positions", type=int, default=30, help="of each kind")
    parser.add_argument("--cases", type=int, default=800, help="challenges for each role and band")
    options = parser.parse_args()
    if min(options.turns, options.rounds, options.positions, options.cases) < 2:
        parser.error("every count must be at least 2")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mambassa_site.settings")
    django.setup()
    print(f"Python {platform.python_version()}, {platform.machine()}, seed {options.seed!r}")
    parts = [part for part in PARTS if options.only in (None, part.__name__)]
    met = [part(options) for part in parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
