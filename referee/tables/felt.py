"""Splits a game's seats into the left and right columns of the table's page."""

from collections.abc import Callable

from rules.engine.game import Game
from rules.web.seats import Seat, seats_at


def sides_of(game: Game, name: Callable[[str], str]) -> list[list[tuple[str, Seat]]]:
    """Each player with their seat. Down the left and up the right is anticlockwise (P1)."""
    seats = list(seats_at(game, name).items())
    half = (len(seats) + 1) // 2
    return [seats[:half], seats[half:]]
