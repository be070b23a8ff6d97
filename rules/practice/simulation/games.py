"""Whole games between computer players."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from rules.engine.cards import PACK, Card
from rules.engine.game import Game, new_game, strongest_draws
from rules.engine.moves import Challenge, Phase
from rules.engine.options import Rules
from rules.engine.seat import is_legal
from rules.engine.settling import Outcome, settle
from rules.engine.turns import RoundState, deal, play
from rules.practice.players.levels import Player

Seating = Mapping[str, Player]

# Nothing in the rules ends a round in which the same few cards circle and nobody gets enough to
# challenge. So after this many moves for each seat (two to a turn), the player to move challenges.
_STUCK = 40


class PlayedRound(NamedTuple):
    """``states`` runs from the deal to the showdown, with one more for each move."""

    before: Game
    states: list[RoundState]
    outcome: Outcome


def seat(players: Sequence[Player]) -> Seating:
    return {f"P{number}": player for number, player in enumerate(players, 1)}


def draw_for_dealer(players: Sequence[str], random: Random) -> list[dict[str, Card]]:
    """S2: each draw, until one player has the strongest card."""
    draws = []
    while len(players) > 1:
        draws.append(dict(zip(players, random.sample(PACK, len(players)), strict=True)))
        players = strongest_draws(draws[-1])
    return draws


def next_state(state: RoundState, game: Game, seating: Seating, random: Random) -> RoundState:
    view = state.view(state.to_move)
    stuck = len(view.history) >= _STUCK * len(view.players) and is_legal(view, Challenge())
    return play(state, Challenge() if stuck else seating[view.player](view, game, random))


def play_on(state: RoundState, game: Game, seating: Seating, random: Random) -> list[RoundState]:
    """From this state until the round is over, or someone not in ``seating`` is to move."""
    states = [state]
    while state.phase is not Phase.OVER and state.to_move in seating:
        state = next_state(state, game, seating, random)
        states.append(state)
    return states


def play_game(seating: Seating, rules: Rules, random: Random) -> Iterator[PlayedRound]:
    players = tuple(seating)
    (dealer,) = strongest_draws(draw_for_dealer(players, random)[-1])
    game = new_game(players, dealer, rules)
    while not game.over:
        states = play_on(deal(game.playing, game.dealer, rules, random), game, seating, random)
        outcome = settle(game, states[-1].result)
        yield PlayedRound(game, states, outcome)
        game = outcome.game
