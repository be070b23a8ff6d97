"""Splits pasted text into rows and columns, and finds its heading row."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import pairwise

from referee.common.lists import words
from referee.common.lists.bare_names import tidy, without_brackets, without_bullet
from referee.common.lists.headings import Topic, topic_of

Row = list[str]

_DELIMITERS = "\t,;|，、"
_RULED_LINE = re.compile(r"[-:=]{3,}|")
# Headings are looked for only this far down and across.
_TOP_ROWS, _COLUMNS = 12, 50
# Names typed with commas, several to a line, rarely fill more lines than this.
_LINES_TYPED = 6


@dataclass(frozen=True)
class Grid:
    """A person to a row. Where the text has no heading row, each heading is empty."""

    titles: list[str]
    headings: Row
    rows: list[Row]

    def column(self, place: int) -> Row:
        return [row[place] for row in self.rows]


def read_grid(text: str) -> Grid | None:
    """None unless the text is a table."""
    splits = {delimiter: _split(text, delimiter) for delimiter in _DELIMITERS if delimiter in text}
    delimiter = max(splits, key=lambda one: sum(len(row) > 1 for row in splits[one]), default="")
    rows = splits.get(delimiter, [])
    scores = [_heading_score(row, below) for row, below in pairwise(rows[:_TOP_ROWS])]
    headed = max(scores, default=0) >= 2
    wide = [at for at, row in enumerate(rows) if _filled(row) > 1]
    start = scores.index(max(scores)) if headed else min(wide, default=0)
    titles, rows = [" ".join(filter(None, row)) for row in rows[:start]], rows[start:]
    # One very long row among many short ones is no table, and would be slow to pad.
    if len(rows) < 2 or max(map(len, rows)) * len(rows) > 2 * len(text):
        return None
    ragged = delimiter in ",，、" and len(set(map(len, rows))) > 1
    used = sorted({place for row in rows for place, cell in enumerate(row) if cell})
    rows = [[row[place] if place < len(row) else "" for place in used] for row in rows]
    if turned := _turned(rows):
        return Grid(titles, turned[0], turned[1:])
    if (headed and not (ragged and topic_of(rows[0][-1]) is None)) or _heads_figures(rows):
        return Grid(titles, rows[0], rows[1:])
    few = len(rows) <= (_LINES_TYPED if delimiter in ",，、" else 2)
    typed = few and all(is_name(cell) for row in rows for cell in row if cell)
    if typed or ragged or len(wide) <= max(1, len(rows) / 2):
        return None
    return Grid(titles, [""] * len(used), rows)


def holds_names(cells: Row) -> bool:
    """Whether most of a column reads as names, and differs from row to row as names do."""
    filled = [cell for cell in cells if cell]
    names = [cell for cell in filled if is_name(cell)]
    return len(names) * 2 > len(filled) and (len(names) < 4 or len(set(names)) * 3 > len(names) * 2)


def is_name(cell: str) -> bool:
    name = without_brackets(without_bullet(cell)).text
    return words.could_be_a_name(name) and name.lower() not in words.SHORT_ANSWERS


def has_signs(cells: Row) -> bool:
    return any(words.plain(cell) in words.SIGNS for cell in cells)


def _split(text: str, delimiter: str) -> list[Row]:
    def rows(quote: str | None) -> list[Row]:
        reader = csv.reader(
            io.StringIO(text),
            delimiter=delimiter,
            quotechar=quote,
            skipinitialspace=True,
            strict=True,
        )
        return [[tidy(cell) for cell in row] for row in reader]

    try:
        found = rows('"')
    except csv.Error:
        # A quotation mark that closes no cell is part of a name, as in "Ace" Ken.
        found = rows(None)
    return [row for row in found if not all(map(_RULED_LINE.fullmatch, row))]


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _heading_score(row: Row, below: Row) -> int:
    """Two or more if the row reads as headings."""
    topics = {cell: topic for cell in row[:_COLUMNS] if (topic := topic_of(cell))}
    if len(row) < 2 or len(below) < 2 or (_filled(row) < 2 and _filled(below) > 2):
        return 0
    if {Topic.NAME, Topic.FAMILY_NAME, Topic.DAYS, Topic.SENT_AT} & set(topics.values()):
        return 2 + len(topics)
    if has_signs(row) or any(map(words.CONTACT.search, row)):
        return 0
    if has_signs(below) and Topic.DAY in (*topics.values(), topic_of(below[0])):
        return 2
    # A reply or a date is as likely to be somebody's answer as a heading.
    return sum(not words.is_remark(cell) for cell in topics)


def _turned(rows: list[Row]) -> list[Row] | None:
    """Rows and columns swapped, if each person is a column, as in 調整さん."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    known = [sum(bool(topic_of(cell)) for cell in one[1:_TOP_ROWS]) for one in columns[:_COLUMNS]]
    labels = columns.pop(known.index(max(known))) if any(known) else [""] * len(rows)
    people = [column for column in columns if is_name(column[0]) and not topic_of(column[0])]
    if any(topic_of(column[0]) is Topic.NAME for column in columns):
        return None
    answered = sum(map(has_signs, people)) * 2 > len(people)
    named = topic_of(labels[0]) in (Topic.NAME, Topic.DAYS) and len(people) == len(columns) > 1
    return [labels, *people] if answered or (named and all(map(topic_of, labels))) else None


def _heads_figures(rows: list[Row]) -> bool:
    """Headings in unknown words show by standing above a column of numbers, signs or addresses."""

    def is_figure(cell: str) -> bool:
        return bool(cell and (not any(map(str.isalpha, cell)) or words.CONTACT.search(cell)))

    if len(rows) < 3 or not all(map(is_name, filter(None, rows[0]))):
        return False
    return any(top and all(map(is_figure, below)) for top, *below in zip(*rows, strict=True))
