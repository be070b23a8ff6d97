"""Finds the names in a list that repeats a block of lines for each person.

A copy of an event's page is such a list: each person has a picture named after them, their name,
and details such as "3 events". Blocks are found by the doubled name, or else by a repeated label.
"""

import re
from collections import Counter
from itertools import pairwise

from referee.common.lists import words
from referee.common.lists.grids import holds_names, is_name

_PICTURE = words.pattern(
    "(?:さん)?の(?:プロフィール)?(?:画像|写真|アイコン|アバター)",
    r"^(?:profile )?(?:photo|picture|image|avatar) (?:of|for) (?:the user )?",
    r"(?:['’]s)? (?:profile )?(?:photo|picture|image|avatar)\b",
    r"^view (?=.{1,60} profile$)|['’]s profile$",
)
_ACCOUNT = re.compile(r"\(?@\w+\)?|\([a-z][\w-]+\)", re.ASCII)
_NUMBERED_NAME = re.compile(r"[^\d:：×]+(?<! x )(\d{1,3})")
# もも is one name, so with no gap only two letters or more count as written twice.
_NAME_TWICE = re.compile(r"[\s,、]*(?:(\S.{0,59}?)[\s,、]+\1|(\S.{1,59}?)\2)(?![^\s,、])")


def one_name_per_block(lines: list[str]) -> tuple[list[str], list[str]]:
    """Return the lines with each block reduced to its name, and the details that were taken out.

    A list that repeats no pattern comes back as it is.
    """
    whole = [_PICTURE.sub("", line.strip()).strip() for line in lines if line.strip()]
    split = [part for pair in pairwise(["", *whole]) for part in _split_line(*pair)]
    # ぽんぽん and coco are names, unless longer ones are written twice beside them.
    if all(len(line) <= 4 for line in whole if not words.is_no_name(line)):
        split = whole
    stated = set(map(words.headcount, whole)) - {0}
    for tried, find_blocks in ((whole, _doubled), (split, _doubled), (whole, _labelled)):
        starts, name_at = find_blocks(tried)
        if not starts:
            continue
        counted = len(starts) in stated
        kept, details = _reduce(tried, starts, name_at, counted)
        # A title that counts every line as a person says that the namesakes are real.
        if _count_names(tried) in stated - {_count_names(kept)}:
            continue
        names = [tried[start + name_at] for start in starts]
        if counted or _is_convincing(names, kept, details):
            return kept, list({_shape(line): line for line in details}.values())
    return lines, []


def _split_line(above: str, line: str) -> list[str]:
    """Split "Ken Ken 3 events" into "Ken", "Ken" and "3 events". The first Ken may be ``above``."""
    parts, at = [], 0
    while twice := _NAME_TWICE.match(line, at):
        parts += [(twice[1] or twice[2]).strip()] * 2
        at = twice.end()
    after = line.removeprefix(f"{above} ")
    if not parts and after != line and (words.is_no_name(after) or _ACCOUNT.fullmatch(after)):
        parts, at = [above], len(above)
    rest = (cell.strip(" ,、") for cell in line[at:].split("\t"))
    return [*parts, *filter(None, rest)]


def _doubled(lines: list[str]) -> tuple[list[int], int]:
    """Return where each picture stands above its name, and the name's place in a block."""
    starts: list[int] = []
    for at, (picture, name) in enumerate(pairwise(lines)):
        # Someone with no picture gets their initials.
        initials = "".join(word[0] for word in name.split())
        same = picture.removesuffix("さん") == name.removesuffix("さん")
        if (same or picture in (initials, name[:1])) and at - 1 not in starts[-1:]:
            starts.append(at)
    return starts, 1


def _labelled(lines: list[str]) -> tuple[list[int], int]:
    """Return where the blocks with the commonest label start, and the name's place in a block."""
    shapes = list(map(_shape, lines))
    label = max(counts := Counter(shapes), key=counts.__getitem__, default="")
    labels = [at for at, shape in enumerate(shapes) if shape == label]
    size = _usual_gap(labels)
    if size < 2 or not _is_label(lines, labels, size):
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
    """Return whether lines of one shape come in step, and are not names such as "Guest 2"."""
    gaps = [then - first for first, then in pairwise(places)]
    numbers = {int(found[1]) for at in places if (found := _NUMBERED_NAME.fullmatch(lines[at]))}
    if len(numbers) == len(places):
        # Guests are counted off, and stand anywhere in the list.
        return set(gaps) == {size} and max(numbers) - min(numbers) >= len(numbers)
    return sum(gap % size == 0 for gap in gaps) * 2 > len(gaps)


def _reduce(
    lines: list[str], starts: list[int], name_at: int, counted: bool
) -> tuple[list[str], list[str]]:
    """Return the names with the lines outside every block, and the blocks' other lines.

    If a title has ``counted`` the blocks, a line that is left over between two is nobody.
    """
    size = max(_usual_gap([*starts, len(lines)]), name_at + 1)
    kept: list[str] = lines[: starts[0]]
    details: list[str] = []
    for start, end in pairwise([*starts, len(lines)]):
        block, below = lines[start:end][:size], lines[start:end][size:]
        if counted and all(map(is_name, below[:1])):
            block, below = block + below[:1], below[1:]
        name = lines[start + name_at]
        own = [line for line in block if line != name]
        replies = [line for line in own if words.REPLY.match(words.plain(line))]
        kept += [f"{name} ({replies[0]})" if replies else name, *below]
        details += own
    # A person with no picture has the details too.
    labels = {shape for shape, count in Counter(map(_shape, details)).items() if count > 1}
    return [line for line in kept if _shape(line) not in labels], details


def _is_convincing(names: list[str], kept: list[str], details: list[str]) -> bool:
    """Return whether the blocks are too regular to be namesakes in a plain list."""
    others = _count_names(kept) - len(names)
    if len(set(names)) > 2:
        return others < len(names) - 1
    # Two blocks can be chance, so nothing else in the list may look like a person.
    figures = [line for line in details if re.search(r"\d", line)]
    labels = Counter(_shape(line) for line in figures if not _NUMBERED_NAME.fullmatch(line))
    others += _count_names([line for line in details if labels[_shape(line)] < 2])
    return len(set(names)) == 2 and others <= 0


def _count_names(lines: list[str]) -> int:
    return sum(is_name(line) and not words.ROLE.fullmatch(line) for line in lines)


def _shape(line: str) -> str:
    """Return the line without what differs from person to person: numbers, and a handle."""
    return re.sub(r"^@\w+$|\d+", "0", line)


def _usual_gap(places: list[int]) -> int:
    gaps = [after - before for before, after in pairwise(places)]
    return max(sorted(set(gaps)), key=gaps.count, default=0)
