"""Finds the names in a list that repeats a block of lines for each person.

A copy of an event's page is such a list: each person has a picture named after them, their name,
and details such as "3 events".
"""

import re
from collections import Counter
from itertools import pairwise

from referee.common.lists import words
from referee.common.lists.grids import holds_names, is_name

_FEWEST_PEOPLE = 3
_PICTURE = words.pattern(
    "(?:さん)?の(?:プロフィール)?(?:画像|写真|アイコン|アバター)",
    r"(?:['’]s)? (?:profile )?(?:photo|picture|image|avatar)\b(?! of)",
    r"^(?:profile )?(?:photo|picture|image|avatar) of (?:the user )?",
)
_NUMBERED_NAME = re.compile(r"[^\d:：×]+(?<! x )(\d{1,3})")
# もも is one name, so with no gap only two letters or more count as written twice.
_NAME_TWICE = re.compile(r"[\s,、]*(?:(\S.{0,59}?)[\s,、]+\1|(\S.{1,59}?)\2)(?![^\s,、])")


def one_name_per_block(lines: list[str]) -> tuple[list[str], list[str]]:
    """Returns the lines with each block reduced to its name, and the details that were taken out.

    A list that repeats no pattern comes back as it is.
    """
    whole = [_PICTURE.sub("", line).strip() for line in lines if line.strip()]
    parted = [part for line in whole for part in _part_doubled_names(line)]
    for tried, find_blocks in ((whole, _doubled), (parted, _doubled), (whole, _labelled)):
        starts, name_at = find_blocks(tried)
        if len({tried[start + name_at] for start in starts}) >= _FEWEST_PEOPLE:
            kept, details = _reduce(tried, starts, name_at)
            if len(starts) * 2 > sum(map(is_name, kept)):
                return kept, details
    return lines, []


def _part_doubled_names(line: str) -> list[str]:
    """Splits "Ken Ken 3 events" into "Ken", "Ken" and "3 events"."""
    parts, at = [], 0
    while twice := _NAME_TWICE.match(line, at):
        parts += [(twice[1] or twice[2]).strip()] * 2
        at = twice.end()
    return [*parts, rest] if (rest := line[at:].strip(" \t,、")) else parts


def _doubled(lines: list[str]) -> tuple[list[int], int]:
    """Returns where each pair of equal lines starts, and the name's place in a block."""
    starts: list[int] = []
    for at, (line, below) in enumerate(pairwise(lines)):
        if line == below and at - 1 not in starts[-1:]:
            starts.append(at)
    return starts, 0


def _labelled(lines: list[str]) -> tuple[list[int], int]:
    """Returns where the blocks with the commonest label start, and the name's place in a block."""
    shapes = list(map(_shape, lines))
    label = max(counts := Counter(shapes), key=counts.__getitem__, default="")
    labels = [at for at, shape in enumerate(shapes) if shape == label]
    size = _usual_gap(labels)
    if len(labels) < _FEWEST_PEOPLE or size < 2 or not _is_label(lines, labels, size):
        return [], 0
    above = max(
        n for n in range(min(size, labels[0] + 1)) if not n or is_name(lines[labels[0] - n])
    )
    # Between two of them, a whole number of blocks are people with another label.
    starts = [
        at - above
        for first, then in pairwise([*labels, labels[-1] + size])
        for at in (range(first, then, size) if (then - first) % size == 0 else [first])
    ]
    columns = [[shapes[at + n] for at in starts if at + n < len(lines)] for n in range(size)]
    named = [n for n, cells in enumerate(columns) if len(set(cells)) > 1 and holds_names(cells)]
    # Several names under each label are a group, such as a table, and not one person.
    if not 0 < len(named) <= (2 if above else 1):
        return [], 0
    return [at for at in starts if at + named[0] < len(lines)], named[0]


def _is_label(lines: list[str], places: list[int], size: int) -> bool:
    """Returns whether lines of one shape come in step, and are not names such as "Guest 2"."""
    gaps = [then - first for first, then in pairwise(places)]
    numbers = {int(found[1]) for at in places if (found := _NUMBERED_NAME.fullmatch(lines[at]))}
    if len(numbers) == len(places):
        # Guests are counted off, and stand anywhere in the list.
        return set(gaps) == {size} and max(numbers) - min(numbers) >= len(numbers)
    return sum(gap % size == 0 for gap in gaps) * 2 > len(gaps)


def _reduce(lines: list[str], starts: list[int], name_at: int) -> tuple[list[str], list[str]]:
    size = _usual_gap(starts)
    kept: list[str] = lines[: starts[0]]
    details: list[str] = []
    for start, end in pairwise([*starts, len(lines)]):
        block, below = lines[start:end][:size], lines[start:end][size:]
        name = lines[start + name_at]
        own = [line for line in block if line != name]
        replies = [line for line in own if words.REPLY.match(words.plain(line))]
        kept += [f"{name} ({replies[0]})" if replies else name, *below]
        details += own
    # A person with no picture has the details too.
    labels = {shape for shape, count in Counter(map(_shape, details)).items() if count > 1}
    kept = [line for line in kept if _shape(line) not in labels]
    return kept, list({_shape(line): line for line in details}.values())


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line)


def _usual_gap(places: list[int]) -> int:
    gaps = [after - before for before, after in pairwise(places)]
    return max(sorted(set(gaps)), key=gaps.count, default=0)
