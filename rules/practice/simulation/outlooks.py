"""Simulates games to count how often each situation leads to each score, for the sharp player."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from operator import add
from random import Random

from rules.engine.game import seats_after
from rules.engine.moves import LayDown, Phase
from rules.engine.options import Rules
from rules.practice.players import sharp, steady
from rules.practice.players.grades import STEPS, grader, step_of
from rules.practice.players.growth import growing
from rules.practice.players.levels import Player
from rules.practice.players.memory import live_cards
from rules.practice.players.outlooks import GIFT, Counts, Outlooks, Situation
from rules.practice.players.tells import ending, read_tells
from rules.practice.simulation.games import PlayedRound, play_game, seat

_TABLE_SIZES = (3, 3, 4, 4, 4, 6)
_LEARNER = "P1"
# Each pass plays by the counts of the one before; the first has a steady player in the seat.
_PASSES = (0.2, 0.8)
_FEWEST_CASES = 20


def count_outlooks(rules: Rules, games: int, seed: str) -> Counts:
    """From ``games`` games of one sharp player among steady ones."""
    counts: Counts = {}
    for number, share in enumerate(_PASSES):
        outlooks = Outlooks(counts)
        learner: Player = partial(sharp.choose, outlooks=outlooks) if number else steady.choose
        random = Random(f"{seed}/{rules.preset}/{number}")
        counts = _count(rules, round(games * share), learner, outlooks, random)
    return _with_rare_rows_merged({key: row for key, row in counts.items() if key != GIFT})


def _with_rare_rows_merged(counts: Counts) -> Counts:
    """Merge each rare situation into a broader one, by dropping the last part of its key."""
    merged: dict[Situation, list[int]] = defaultdict(lambda: [0] * len(STEPS))
    for situation, row in counts.items():
        kept = situation if sum(row) >= _FEWEST_CASES else situation[:-1]
        merged[kept] = list(map(add, merged[kept], row))
    return merged


def _count(rules: Rules, games: int, learner: Player, outlooks: Outlooks, random: Random) -> Counts:
    counts: dict[Situation, list[int]] = defaultdict(lambda: [0] * len(STEPS))
    for number in range(games):
        rivals = _TABLE_SIZES[number % len(_TABLE_SIZES)] - 1
        for played in play_game(seat([learner, *[steady.choose] * rivals]), rules, random):
            for situation, points in _cases(played, outlooks):
                counts[situation][step_of(points)] += 1
            if _LEARNER in played.outcome.out:
                break
    return counts


def _cases(played: PlayedRound, outlooks: Outlooks) -> Iterator[tuple[Situation, float]]:
    """At the end of each turn: what could be seen, and the points that it led to."""
    grades = grader(played.before.rules)
    final = {player: grades.points(hand) for player, hand in played.states[-1].hands.items()}
    for before, state in pairwise(played.states):
        mover = before.to_move
        if state.declaration or (state.to_move == mover and state.phase is not Phase.OVER):
            continue
        view = state.view(mover)
        tells, live = read_tells(view, outlooks), live_cards(view)
        if mover != _LEARNER and not isinstance(state.history[-1].move, LayDown):
            yield tells[mover].shown, grades.points(view.hand)
        step, chases, outs = grades.grade(view.hand)
        # Below ``steady.ENOUGH``, a steady player improves a hand much as a sharp one does.
        if state.challenger is None and (mover == _LEARNER or STEPS[step] < steady.ENOUGH):
            for situation in set(growing(step, chases, (outs & live).bit_count())):
                yield situation, final[mover]
        kept_unseen = before.phase is Phase.CHOICE and state.challenger is not None
        for place, other in enumerate(seats_after(state.players, mover)[:-1]):
            if other == state.challenger:
                break
            if other != _LEARNER:
                monte = None if place else () if kept_unseen else state.monte
                yield (
                    ending(view, tells[other], state.challenger is not None, monte, live),
                    final[other],
                )
