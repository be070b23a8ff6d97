"""Data classes for the cards, seats and chips that a lesson's step shows.

Each card and chip has a key, which the page uses to animate it between scenes.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rules.engine.cards import Hand
from rules.engine.hands import score
from rules.engine.options import Pack, Rules
from rules.examples import role_examples
from rules.web.seats import Mood
from rules.wording.hands import score_text

Layout = Literal["cards", "fan", "cheer", "ladder", "rows", "ring", "tiles", "round"]


@dataclass(frozen=True)
class Face:
    """``pack`` is set where a card is shown in one pack, whichever the learner chose."""

    code: str
    state: Literal["", "lifted", "spare", "back", "gap"] = ""
    pack: Pack | None = None


@dataclass(frozen=True)
class Spot:
    """A place on the felt: a seat, the monte, the centre, or a row of cards."""

    key: str
    label: str = ""
    faces: tuple[Face, ...] = ()
    kind: Literal["cards", "model", "seat", "centre", "stock"] = "cards"
    chips: tuple[str, ...] | None = None
    deals: bool = False
    score: str = ""
    note: str = ""
    badges: tuple[str, ...] = ()
    mood: Mood = ""


@dataclass(frozen=True)
class Scene:
    layout: Layout
    spots: tuple[Spot, ...]

    def changed(self, key: str, change: Spot) -> "Scene":
        return replace(self, spots=tuple(change if s.key == key else s for s in self.spots))

    def spot(self, key: str) -> Spot:
        return next(spot for spot in self.spots if spot.key == key)


def faces(
    cards: Iterable[str], counting: Collection[str] = (), pack: Pack | None = None
) -> tuple[Face, ...]:
    if not counting:
        return tuple(Face(card, "", pack) for card in cards)
    return tuple(Face(card, "lifted" if card in counting else "spare", pack) for card in cards)


def backs(cards: Iterable[str]) -> tuple[Face, ...]:
    return tuple(Face(card, "back") for card in cards)


def gaps(count: int) -> tuple[Face, ...]:
    return (Face("", "gap"),) * count


def scored(spot: Spot, hand: Hand, rules: Rules) -> Spot:
    """The spot holding this hand, with the engine's score and the cards that make it."""
    worth = score(hand, rules)
    return replace(spot, faces=faces(hand, worth.counting), score=score_text(worth))


def role_ladder(rules: Rules) -> Scene:
    """An example of each role, best first."""
    rungs = (scored(Spot(worth.role), hand, rules) for hand, worth in role_examples(rules))
    return Scene("ladder", tuple(rungs))
