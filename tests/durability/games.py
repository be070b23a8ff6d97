"""Seeded eight-player games of any length, in which nobody goes out."""

from dataclasses import replace
from random import Random
from uuid import uuid4

from rules.engine import record
from rules.engine.cards import HAND_SIZE, PACK, strongest_first
from rules.engine.events import Round
from rules.engine.game import new_game
from rules.engine.log import replay
from rules.engine.options import MEETUP
from rules.engine.refusal import Refusal
from rules.engine.settling import settle

PLAYERS = ("さくら", "Marco", "ゆうと", "Giulia", "田中", "Emma", "はると", "佐藤")
_RICH_CENTRE = 12


def deal(random):
    cards = iter(random.sample(PACK, HAND_SIZE * len(PLAYERS)))
    return {player: strongest_first(next(cards) for _ in range(HAND_SIZE)) for player in PLAYERS}


def long_game(count, seed=0):
    """About half the rounds have all eight hands. Quarantunas bring the chips back."""
    random, game, rounds = Random(seed), new_game(PLAYERS, PLAYERS[0], MEETUP), []
    while len(rounds) < count:
        entered = _any_round(random, game)
        try:
            outcome = settle(game, entered)
        except Refusal:
            continue
        if not outcome.out:
            game = outcome.game
            rounds.append(entered)
    return rounds


def _any_round(random, game):
    poorest, *others = sorted(PLAYERS, key=game.chips.get)
    if game.pot >= _RICH_CENTRE:
        return Round(losers=(random.choice(others),), quarantuna=poorest)
    luck = random.random()
    if luck < 0.55:
        return Round(deal(random))
    if luck < 0.97:
        return Round(losers=(random.choice(PLAYERS),))
    return Round(mambassa=poorest)


def record_text(entries, rules=MEETUP):
    log = replay(new_game(PLAYERS, PLAYERS[0], rules), entries)
    return record.dumps(replace(log, id=uuid4().hex))
