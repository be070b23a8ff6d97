"""Shortens names for a narrow place, keeping them distinct. ``short-names.js`` does the same."""

import re
from collections.abc import Sequence
from itertools import takewhile

# A character with the accents, skin tone and joined emoji that belong to it.
_LETTER = re.compile(r".(?:[\u0300-\u036f\u3099\u309a\ufe0f\U0001f3fb-\U0001f3ff]|\u200d.)*", re.S)
_BEFORE_WORD = re.compile(r"^.*[\sの・/_]", re.S)
_CUT = "…"


def short_names(names: Sequence[str], width: int) -> list[str]:
    """Each name in at most ``width`` columns, of which a kanji takes two. Give at least 8."""
    spelt = [_LETTER.findall(name) for name in names]
    short = [_shorten(letters, spelt, width) for letters in spelt]
    # Names that differ in two distant places can still come out alike, and are then numbered.
    return [
        f"{place}.{_shorten(letters, spelt, width - 2)}" if short.count(one) > 1 else one
        for place, (one, letters) in enumerate(zip(short, spelt, strict=True), 1)
    ]


def _shorten(letters: list[str], everyone: list[list[str]], width: int) -> str:
    if _columns(letters) <= width:
        return "".join(letters)
    shared = max((_shared(letters, other) for other in everyone if other != letters), default=0)
    room = width - _columns([_CUT])
    if len(head := _fitting(letters, room)) > shared:
        return "".join(head) + _CUT
    if len(tail := _fitting(letters[::-1], room)) >= len(letters) - shared:
        # Of what is shared, only the start of the word that differs is worth keeping.
        word = _BEFORE_WORD.sub("", "".join(letters[len(letters) - len(tail) : shared + 1]))
        return _CUT + word + "".join(letters[shared + 1 :])
    return _CUT + "".join(_fitting(letters[shared:], room - _columns([_CUT]))) + _CUT


def _shared(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _fitting(letters: list[str], width: int) -> list[str]:
    return [one for at, one in enumerate(letters, 1) if _columns(letters[:at]) <= width]


def _columns(letters: list[str]) -> int:
    return sum(2 if letter >= "\u2000" else 1 for letter in letters)
