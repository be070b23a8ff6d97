"""Rounds laid out by hand, and positions taken from seeded games."""

from random import Random

import pytest

from rules.engine.cards import PACK
from rules.engine.game import new_game
from rules.engine.notation import read_cards
from rules.engine.options import MEETUP
from rules.engine.turns import deal_from, play
from rules.practice.coach import advice, imagining
from rules.practice.coach.position import position_after
from rules.practice.notation import read_move
from rules.practice.players.levels import LEVELS
from rules.practice.simulation.games import play_game, seat


@pytest.fixture
def hasty_coach(monkeypatch):
    """It plays few rounds out: for tests of all but the quality of its advice."""
    monkeypatch.setattr(advice, "_HEATS", ((2, 6), (8, 2)))
    monkeypatch.setattr(advice, "ROUNDS", 40)
    monkeypatch.setattr(imagining, "_STEPS_TO_FIT", 120)
    forget_advice()
    yield
    forget_advice()


def forget_advice():
    advice.advise.cache_clear()
    advice.chance_of_losing.cache_clear()


def full_deck(*fours):
    first = read_cards(" ".join(fours))
    return (*first, *(card for card in PACK if card not in first))


def laid_out(hands, spare, *moves, stock="", rules=MEETUP):
    """P1 deals. ``spare`` is the four dealt to nobody. Gives every state, and the game."""
    players = [f"P{number + 1}" for number in range(len(hands))]
    states = [deal_from(full_deck(*hands, spare, stock), players, "P1", rules)]
    for move in moves:
        states.append(play(states[-1], read_move(move)))
    return states, new_game(players, "P1", rules)


def round_of(hand, monte, *moves, rules=MEETUP, stock=""):
    """P1, of three, has laid down ``monte`` and holds ``hand``, under the meetup order of play."""
    used = read_cards(f"{hand} {monte} {stock}")
    rest = [card for card in PACK if card not in used]
    others = [" ".join(rest[start::5][:4]) for start in (0, 2)]
    return laid_out([monte, *others], hand, "lay-down", *moves, stock=stock, rules=rules)


def turn_of(*arguments, **options):
    states, game = round_of(*arguments, **options)
    return states[-1].view(states[-1].to_move), game


def position_of(*arguments, **options):
    return position_after(*round_of(*arguments, **options))


def rounds_so_far(players, rules, rounds, level="steady"):
    """The states up to each move in the first rounds of a seeded game, with the game."""
    game = play_game(seat([LEVELS[level]] * players), rules, Random(f"{players}/{rules.preset}"))
    for _, played in zip(range(rounds), game, strict=False):
        for moves in range(1, len(played.states)):
            yield played.states[:moves], played.before


def positions(*arguments, **options):
    """Each state that awaits a move in those rounds."""
    return ((states[-1], game) for states, game in rounds_so_far(*arguments, **options))
