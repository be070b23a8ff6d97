"""The coach's input: what the learner has seen of this round, and what is at stake."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules.engine.cards import Hand
from rules.engine.game import Game
from rules.engine.moves import Draw
from rules.engine.seat import SeatView
from rules.engine.turns import RoundState
from rules.practice.players.stakes import Stakes, quarantuna_prize, stakes


class Position(NamedTuple):
    """``drawn`` has the cards that this seat has drawn, in order, which a view does not keep."""

    view: SeatView
    drawn: Hand
    stakes: Stakes
    prize: int


def position_after(states: Sequence[RoundState], game: Game) -> Position:
    """For the player to move in the last of a round's states."""
    player = states[-1].to_move
    drawn = [
        before.stock[0]
        for before, after in pairwise(states)
        if before.to_move == player and isinstance(after.history[-1].move, Draw)
    ]
    return Position(
        states[-1].view(player), tuple(drawn), stakes(game, player), quarantuna_prize(game)
    )
