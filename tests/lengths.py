"""``python -m tests.lengths``: count again how many rounds a game usually takes.

Steady computer players play rounds at each size of table. Games are then put together from
those rounds, drawn at random and settled by the engine, which is far quicker than playing each.
"""

import json
from itertools import product
from random import Random
from statistics import median_low

from referee.tables.lengths import STORED
from rules.engine.events import Round
from rules.engine.game import MAX_PLAYERS, MIN_PLAYERS, new_game
from rules.engine.options import OPTIONS, PRESETS, make_rules
from rules.engine.settling import settle
from rules.engine.turns import deal
from rules.practice.players.levels import LEVELS
from rules.practice.simulation.games import play_on

ROUNDS = 400
GAMES = 200
PLAYERS = [f"P{number}" for number in range(1, MAX_PLAYERS + 1)]


def played_rounds(rules, count, random):
    """How each round ended: the declared role, its declarer and the losers, by seat."""
    players = PLAYERS[:count]
    # A game cannot start with two, so the others are out.
    game = new_game(PLAYERS, "P1", rules).moved(dict.fromkeys(PLAYERS[count:], -rules.lives))
    seating = dict.fromkeys(players, LEVELS["steady"])
    for _ in range(ROUNDS):
        last = play_on(deal(game.playing, "P1", rules, random), game, seating, random)[-1]
        outcome = settle(game, last.result)
        declared = outcome.declaration
        declarer = {declared.role.value: players.index(declared.player)} if declared else {}
        yield declarer, [players.index(loser) for loser in outcome.losers]


def length(rules, count, rounds, random):
    game = new_game(PLAYERS[:count], "P1", rules)
    while not game.over:
        dealer = game.playing.index(game.dealer)
        seats = game.playing[dealer:] + game.playing[:dealer]
        declarer, losers = random.choice(rounds[len(seats)])
        declared = {role: seats[seat] for role, seat in declarer.items()}
        game = settle(game, Round(losers=tuple(seats[seat] for seat in losers), **declared)).game
    return game.rounds


def lengths():
    random = Random("lengths")
    for preset, usual in PRESETS.items():
        rounds = {n: list(played_rounds(usual, n, random)) for n in range(2, MAX_PLAYERS + 1)}
        for ante, chips in product(OPTIONS["ante"].values, OPTIONS["chips"].values):
            rules = make_rules(preset, options={"ante": ante, "chips": chips})
            medians = [
                median_low(length(rules, count, rounds, random) for _ in range(GAMES))
                for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)
            ]
            yield f"{preset} {ante} {chips}", medians


if __name__ == "__main__":
    lines = [f" {json.dumps(name)}: {medians}" for name, medians in lengths()]
    STORED.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
