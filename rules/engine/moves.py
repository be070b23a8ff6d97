"""What a player can do in a round, and what the others see of it."""

from dataclasses import dataclass
from enum import StrEnum

from rules.engine.cards import Card, Hand


class Phase(StrEnum):
    CHOICE = "choice"
    TURN = "turn"
    DRAW = "draw"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Keep:
    """S4: the dealer keeps the four looked at, which is a challenge."""


@dataclass(frozen=True, slots=True)
class LayDown:
    """S4: the four looked at become the monte, and the dealer plays the unseen four."""


@dataclass(frozen=True, slots=True)
class Exchange:
    """P2: none to four cards of the hand for as many of the monte."""

    give: Hand = ()
    take: Hand = ()


@dataclass(frozen=True, slots=True)
class Draw:
    """P3: ``discard`` goes under the stock, and the top card takes its place."""

    discard: Card


@dataclass(frozen=True, slots=True)
class Challenge:
    """P2: the traditional knock."""


@dataclass(frozen=True, slots=True)
class Stand:
    """Leave the hand as it is: in a last turn (P5), or in place of an optional draw (P3)."""


@dataclass(frozen=True, slots=True)
class Drew:
    """A draw as the others see it: without its cards."""


Move = Keep | LayDown | Exchange | Draw | Challenge | Stand


@dataclass(frozen=True, slots=True)
class Action:
    """A move in a round's history. ``challenges`` if it began the last turns."""

    player: str
    move: Move | Drew
    challenges: bool = False
