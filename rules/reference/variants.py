"""Every wording that a text can have, for pages that learn their rules only in the browser."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from rules.engine.options import MEETUP, OPTIONS, PACKS, PRESETS, Rules, write_option

_T = TypeVar("_T")
_VALUES: dict[str, tuple[Any, ...]] = {
    "preset": tuple(PRESETS),
    "pack": PACKS,
    **{name: option.values for name, option in OPTIONS.items()},
}


@dataclass(frozen=True)
class Variant(Generic[_T]):
    """``when`` is a query that names the rules under which it holds. Empty, it always does."""

    when: str
    content: _T


def variants(text: Callable[[Rules], _T]) -> list[Variant[_T]]:
    """One for each combination of the fields of ``Rules`` that change what ``text`` gives."""
    fields = [
        field
        for field, values in _VALUES.items()
        if any(
            text(replace(preset, **{field: value})) != text(preset)
            for preset, value in product(PRESETS.values(), values)
        )
    ]
    found = []
    for values in product(*(_VALUES[field] for field in fields)):
        chosen = dict(zip(fields, values, strict=True))
        when = urlencode({field: write_option(value) for field, value in chosen.items()})
        found.append(Variant(when, text(replace(MEETUP, **chosen))))
    return found
