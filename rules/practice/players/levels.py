"""The three levels of computer player."""

from collections.abc import Callable
from random import Random

from rules.engine.game import Game
from rules.engine.moves import Move
from rules.engine.seat import SeatView
from rules.practice.players import easy, sharp, steady

# A seat's view and the chips on the table are all that a player is handed.
Player = Callable[[SeatView, Game, Random], Move]

LEVELS: dict[str, Player] = {"easy": easy.choose, "steady": steady.choose, "sharp": sharp.choose}
