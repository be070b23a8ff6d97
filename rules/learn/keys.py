"""The keyboard's keys for a question's cards, seats, options and buttons."""

from typing import NamedTuple

from rules.learn.scenes import Scene
from rules.learn.seating import YOU
from rules.learn.steps import Question

_DIGITS = "1234567890"
_LETTERS = "QWERTYUIOP"


class Control(NamedTuple):
    value: str
    label: str
    key: str


def pick_keys(scene: Scene, picks: tuple[str, ...]) -> dict[str, str]:
    """Number the picks as they lie. In a round, the hand has Q to R, as at the practice table."""
    keys: dict[str, str] = {}
    if scene.layout == "round":
        hand = [face.code for face in scene.spot(YOU).faces if face.code in picks]
        keys = dict(zip(hand, _LETTERS, strict=False))
    lying = [
        name
        for spot in scene.spots
        if spot.kind != "model"
        for name in (spot.key, *(face.code for face in spot.faces), *(spot.chips or ()))
        if name in picks and name not in keys
    ]
    free = (_DIGITS + _LETTERS)[: len(lying)]
    return keys | dict(zip(lying, free, strict=True))


def option_controls(question: Question) -> list[Control]:
    keys = _LETTERS if question.picks else _DIGITS
    options = zip(question.options.items(), keys, strict=False)
    return [Control(value, label, key) for (value, label), key in options]


def button_controls(question: Question) -> list[Control]:
    """Enter sends what was picked. Two buttons that are the whole answer are numbered instead."""
    either_or = len(question.buttons) > 1 and not question.picks
    buttons = zip(question.buttons.items(), _DIGITS if either_or else ("Enter", "C"), strict=False)
    return [Control(value, label, key) for (value, label), key in buttons]
