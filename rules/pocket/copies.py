"""Merges a page's versions for each preset and pack ("copies") into one static HTML file.

The file is the page of the first copy. Comments mark the lines that not every copy has, and hold
those that only the others have. ``copies.js`` makes the wanted copy from them.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, product

from rules.engine.options import PACKS, PRESETS, Rules, make_rules

COPIES = [make_rules(preset, pack) for preset, pack in product(PRESETS, PACKS)]
_PAGE = re.compile(r"(.*?<body[^>]*>)(.*)(</body>.*)", re.DOTALL)
# A line never ends where a comment could not go.
_LINE = re.compile(r"(?:<(script|textarea)\b.*?</\1>|<[^>]*>|[^<\n])*\n?", re.DOTALL)


def copy_name(rules: Rules) -> str:
    return f"{rules.preset}-{rules.pack}"


def merged(pages: Sequence[str]) -> str:
    """``pages`` are in the order of ``COPIES``. A line is marked with the numbers of its copies."""
    lines: list[tuple[str, str]] = []
    for number, page in enumerate(pages):
        body = _PAGE.split(page)[2]
        lines = list(_with_copy(lines, [line[0] for line in _LINE.finditer(body)], str(number)))
    _, head, _body, end, _ = _PAGE.split(pages[0])
    parts = []
    for copies, run in groupby(lines, lambda line: line[0]):
        text = "".join(line for _copies, line in run)
        if len(copies) == len(pages):
            parts.append(text)
        elif "0" in copies:
            parts.append(f"<!--{copies}-->{text}<!--/-->")
        else:
            parts.append(f"<!--{copies}:{text}-->")
    return head + "".join(parts) + end


def _with_copy(
    lines: list[tuple[str, str]], new: list[str], number: str
) -> Iterator[tuple[str, str]]:
    matcher = SequenceMatcher(None, [text for _copies, text in lines], new, autojunk=False)
    for change, start, stop, new_start, new_stop in matcher.get_opcodes():
        if change == "equal":
            yield from ((copies + number, text) for copies, text in lines[start:stop])
        else:
            yield from lines[start:stop]
            yield from ((number, text) for text in new[new_start:new_stop])
