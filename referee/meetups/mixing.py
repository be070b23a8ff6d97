"""Seating people so that as few pairs as possible meet again."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from math import comb
from random import Random

# The search stops after weighing this many swaps, so its time does not depend on luck.
_SWAPS_WEIGHED = 120_000
# Any repeat costs this. Among equally many repeats, pairs who have met less often are cheaper.
_REPEAT = 100


def mix(
    people: Sequence[int],
    tables: int,
    companies: Sequence[Sequence[int]],
    seed: str,
    fixed: Mapping[int, int] | None = None,
) -> list[list[int]]:
    """Even tables, the larger first. ``companies`` have shared a game, oldest first.

    ``fixed`` gives the table, counted from 0, of each person who must sit at a certain one.
    """
    chance = Random(seed)
    order = chance.sample(people, len(people))
    last_game = {person: n for n, company in enumerate(companies) for person in company}
    # Dealing each old table out in turn spreads it as evenly as can be. For a second game
    # nothing does better.
    order.sort(key=lambda person: last_game.get(person, -1))
    at = [place % tables for place in range(len(order))]
    spread = Counter((last_game[p], n) for p, n in zip(order, at, strict=True) if p in last_game)
    floor = (_REPEAT + 1) * sum(comb(together, 2) for together in spread.values())
    staying = {order.index(person): table for person, table in (fixed or {}).items()}
    _seat_fixed(at, staying)
    at = _improve(at, tables, _costs(order, companies), floor, chance, staying)
    groups = [[p for p, n in zip(order, at, strict=True) if n == t] for t in range(tables)]
    return [chance.sample(group, len(group)) for group in groups]


def _seat_fixed(at: list[int], fixed: Mapping[int, int]) -> None:
    """Each changes places with someone at their table, so that the sizes stay even if they can."""
    for person, table in fixed.items():
        if at[person] != table:
            others = (p for p, n in enumerate(at) if n == table and fixed.get(p) != table)
            at[next(others, person)] = at[person]
            at[person] = table


def _costs(order: list[int], companies: Sequence[Sequence[int]]) -> list[list[int]]:
    """What it costs to seat each pair together."""
    place = {person: n for n, person in enumerate(order)}
    costs = [[0] * len(order) for _person in order]
    for company in companies:
        for a, b in combinations([place[person] for person in company if person in place], 2):
            costs[a][b] = costs[b][a] = (costs[a][b] or _REPEAT) + 1
    return costs


def _improve(
    at: list[int],
    tables: int,
    costs: list[list[int]],
    floor: int,
    chance: Random,
    fixed: Collection[int],
) -> list[int]:
    """A tabu search: someone with a repeat makes their best swap, and then rests for a while.

    No seating can cost less than ``floor``.
    """
    everyone = range(len(at))
    movable = [person for person in everyone if person not in fixed]
    # load[t][p] is what p would cost at table t.
    load = [[0] * len(at) for _table in range(tables)]
    for person in everyone:
        load[at[person]] = [a + b for a, b in zip(load[at[person]], costs[person], strict=True)]
    cost = least = sum(load[at[p]][p] for p in everyone) // 2
    best, rests_until = list(at), [0] * len(at)
    for step in range(_SWAPS_WEIGHED // max(len(at), 40)):
        own = [load[at[p]][p] for p in everyone]
        repeating = [p for p in movable if own[p]]
        if cost == floor or not repeating:
            break
        one = chance.choice(repeating)
        here, pair = at[one], costs[one]
        mine, there = [row[one] - own[one] for row in load], load[here]
        swaps = [
            (mine[at[p]] + there[p] - own[p] - 2 * pair[p], p)
            for p in movable
            if at[p] != here and rests_until[p] <= step
        ]
        if not swaps:
            continue
        change = min(swaps)[0]
        other = chance.choice([p for gain, p in swaps if gain == change])
        # A swap for the worse is the way out of a dead end, but most lead nowhere.
        if change > _REPEAT // 2 and chance.random() > 0.02:
            continue
        away = at[other]
        moved = [b - a for a, b in zip(pair, costs[other], strict=True)]
        load[here] = [a + b for a, b in zip(load[here], moved, strict=True)]
        load[away] = [a - b for a, b in zip(load[away], moved, strict=True)]
        at[one], at[other] = away, here
        rests_until[one] = rests_until[other] = step + chance.randint(2, 6)
        cost += change
        if cost < least:
            least, best = cost, list(at)
    return best
