"""Players' names: short, printable, and different from one another."""

import unicodedata
from collections.abc import Iterable

from rules.engine.refusal import Refusal

MAX_NAME_LENGTH = 30
MAX_NOTE_LENGTH = 200
_BLANK = " \u200b\u200c\u200d\u2060\u2800\u3000\u3164\ufe0f\ufeff\uffa0"


def check_name(name: str) -> str:
    if not name.strip(_BLANK).strip():
        raise Refusal("empty_name")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("long_name", name=name, length=len(name), limit=MAX_NAME_LENGTH)
    return _printable(name)


def check_note(note: str) -> str:
    if len(note) > MAX_NOTE_LENGTH:
        raise Refusal("long_note", length=len(note), limit=MAX_NOTE_LENGTH)
    return _printable(note)


def tell_apart(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Number each name that would look like an earlier one: Ken, Ken (2)."""
    seen = {look(name) for name in taken}
    result = []
    for name in names:
        unique, count = name, 1
        while look(unique) in seen:
            count += 1
            mark = f" ({count})"
            unique = name[: MAX_NAME_LENGTH - len(mark)] + mark
        seen.add(look(unique))
        result.append(unique)
    return result


def look(name: str) -> str:
    """A key for comparing names that ignores case, character width and extra spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _printable(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text):
        raise Refusal("control_character")
    return text
