"""Everything a referee can enter. A player is known by the name they sat down with."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.engine.cards import Hand


@dataclass(frozen=True, slots=True)
class Round:
    hands: Mapping[str, Hand] = field(default_factory=dict)
    safe: tuple[str, ...] = ()
    losers: tuple[str, ...] | None = None
    mambassa: str | None = None
    quarantuna: str | None = None


@dataclass(frozen=True, slots=True)
class Join:
    """Sits ``after`` a player, in the seat of one it ``replaces``, or else last.

    One who is out or has left comes back as the same player, in their seat if they still have one.
    """

    player: str
    chips: int | None = None
    after: str | None = None
    replaces: str | None = None


@dataclass(frozen=True, slots=True)
class Leave:
    player: str


@dataclass(frozen=True, slots=True)
class Rename:
    player: str
    name: str


@dataclass(frozen=True, slots=True)
class Reseat:
    seats: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SetDealer:
    player: str


@dataclass(frozen=True, slots=True)
class MoveChips:
    """Chips from the centre to a player; a negative number goes the other way."""

    player: str
    chips: int
    note: str = ""


@dataclass(frozen=True, slots=True)
class End:
    """Time is up: places go by chips."""


@dataclass(frozen=True, slots=True)
class Result:
    """Everyone still in, in the order they went out, and so the winner last.

    Those in one group share a place. A second result corrects the first. Once the game is
    over, a result may also name those who went out or left. One who left and whose seat was taken
    may be named at any time.
    """

    order: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Correct:
    """Puts ``round`` in place of entry number ``event``, or removes that round if there is none.

    With ``mend``, the game is played again from every round as it now stands, so the order of
    corrections does not matter. The other forms are those of earlier versions. They are refused
    if a later round would have had other players, unless ``adjust`` moves these chips now and
    leaves play as it happened. With ``keep_dealers``, as with ``mend``, rounds keep who dealt them.

    ``with_previous`` marks a correction that was confirmed together with the one before it. It
    changes no result: a table's Undo button enters one ``Undo`` for each of them.
    """

    event: int
    round: Round | None = None
    adjust: Mapping[str, int] | None = None
    keep_dealers: bool = False
    mend: bool = False
    with_previous: bool = False


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Redo:
    pass


Change = Join | Leave | Rename | Reseat | SetDealer | MoveChips | End | Result
Entry = Round | Change | Correct | Undo | Redo
