"""A slide: lines to say, and a picture that moves through a few frames for each line.

A picture is 400 wide and 275 high. A piece that is in two frames glides from one to the other.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from rules.engine.cards import Hand
from rules.web.seats import Seat

Kind = Literal["plate", "dish", "arrow", "card", "pile", "ghost", "chip", "disc", "label", "tag"]
Look = Literal["", "back", "lit", "dim", "bad", "big"]

_LAYERS = {"plate": 0, "dish": 0, "arrow": 0, "card": 1, "pile": 2}
_TOP = 4
_ROOM_FOR_LETTERS = 140


@dataclass(frozen=True)
class Piece:
    """A card's ``text`` is its code. ``key`` tells apart pieces that look the same."""

    kind: Kind
    text: str = ""
    key: str = ""
    over_the_pile: bool = field(default=False, compare=False)

    @property
    def layer(self) -> int:
        return _TOP if self.over_the_pile else _LAYERS.get(self.kind, _TOP)


class Pose(NamedTuple):
    x: float
    y: float
    scale: float = 1
    look: Look = ""

    def __str__(self) -> str:
        return f"{self.x:.0f} {self.y:.0f} {self.scale:g} {self.look}".strip()


Frame = dict[Piece, Pose]


class Line(NamedTuple):
    text: str
    frames: list[Frame]


class Track(NamedTuple):
    """One piece through all the frames. ``still`` is its pose when nothing moves."""

    piece: Piece
    poses: list[Pose | None]
    still: Pose | None

    @property
    def moves(self) -> str:
        """What the script reads. Empty for a piece that stays put."""
        if len(set(self.poses)) == 1:
            return ""
        return "|".join(str(pose or "") for pose in self.poses)

    @property
    def start(self) -> Pose:
        return self.still or next(filter(None, self.poses))

    @property
    def looks(self) -> set[str]:
        return {pose.look for pose in self.poses if pose}


class Place(NamedTuple):
    """A seat and its cards, on a slide that shows every hand at once and does not move."""

    seat: Seat
    cards: Hand
    counting: Hand = ()
    points: str = ""


@dataclass(frozen=True)
class Slide:
    id: str
    title: str
    lines: list[Line]
    places: list[Place] = field(default_factory=list)

    @property
    def wordy(self) -> bool:
        """Whether the lines need smaller type. A Japanese character is as wide as two letters."""
        text = "".join(line.text for line in self.lines)
        width = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
        return len(self.lines) > 3 or width > _ROOM_FOR_LETTERS

    @property
    def frames(self) -> list[Frame]:
        return [frame for line in self.lines for frame in line.frames]

    @property
    def tracks(self) -> list[Track]:
        """From the bottom layer up. The still is where the first line ends."""
        frames = self.frames
        pieces = dict.fromkeys(piece for frame in frames for piece in frame)
        return [
            Track(piece, [f.get(piece) for f in frames], self.lines[0].frames[-1].get(piece))
            for piece in sorted(pieces, key=lambda piece: piece.layer)
        ]

    def texts(self) -> Iterator[str]:
        yield self.title
        yield from (line.text for line in self.lines)
        yield from (track.piece.text for track in self.tracks)
        yield from (place.seat.name for place in self.places)
