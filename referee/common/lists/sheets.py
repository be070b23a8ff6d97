"""Reads a table from a spreadsheet, a form or a sign-up site: which column holds the names."""

from django.utils.translation import gettext as _

from referee.common.lists import words
from referee.common.lists.attendance import column_label, read_attendance
from referee.common.lists.bare_names import shared_sign, without_brackets, without_bullet
from referee.common.lists.grids import Grid, Row, holds_names
from referee.common.lists.headings import Topic, topic_of
from referee.common.lists.reading import Answers, Entry, Option, Question, Reading, Status

# More columns than this would make a question too long to read.
_OFFERED = 12


def read_sheet(grid: Grid, answers: Answers) -> Reading | None:
    """None for a table that has neither headings nor a column of names."""
    topics = [topic_of(heading) for heading in grid.headings]
    ways, usual = _ways_to_read(grid, topics)
    if not ways:
        rows = [" ".join(filter(None, row)) for row in (grid.headings, *grid.rows)]
        return Reading([Entry(row, Status.NO_NAME) for row in rows]) if rows[0] else None
    options = [
        Option(key, label, tuple(name for row in people for name in row if name)[:3])
        for key, (label, people) in ways.items()
    ]
    column = Question(options, usual, answers.column)
    date, statuses = read_attendance(grid, topics, answers.date)
    asked = column if len(options) > 1 or usual is None else None
    if column.chosen is None or statuses is None:
        return Reading([], asked, date)
    people = ways[column.chosen][1]
    entries = [Entry(title, Status.NO_NAME) for title in grid.titles]
    repeated = _answered_again(grid, topics, people)
    sign = shared_sign([name for row in people for name in row if name])
    for at, (names, status) in enumerate(zip(people, statuses, strict=True)):
        if grid.rows[at] != grid.headings:
            said = Status.REPEATED if at in repeated else status
            entries += [_entry(without_bullet(name, sign), said) for name in names if name]
    return Reading([entry for entry in entries if entry.text], asked, date)


def _entry(cell: str, status: Status) -> Entry:
    entry = without_brackets(cell)
    if words.is_no_name(entry.text):
        return Entry(cell, Status.NO_NAME)
    return entry if status is Status.COMING else Entry(entry.text, status)


def _ways_to_read(
    grid: Grid, topics: list[Topic | None]
) -> tuple[dict[str, tuple[str, list[Row]]], str | None]:
    """Each way by its key, with a label and the names that it gives in each row; and the usual."""

    # A picture's column repeats the names, and is no second way to read them.
    columns = list(map(grid.column, range(len(topics))))
    distinct = [
        at
        for at, cells in enumerate(columns)
        if any(cells) and (topics[at] or not at or cells != columns[at - 1])
    ]

    def under(*wanted: Topic | None) -> list[int]:
        return [at for at in distinct if topics[at] in wanted]

    family, given = under(Topic.FAMILY_NAME), under(Topic.GIVEN_NAME)
    # Beside 姓, a column headed 名前 is the given name.
    parts = family[:1] + (given or under(Topic.NAME))[:1] if family else []
    # A Japanese name always begins with the family's. Others keep the order of their columns.
    if parts and grid.headings[parts[0]].isascii():
        parts.sort()
    named = [at for at in under(Topic.NAME) if at not in parts]
    possible = [at for at in under(*topics) if holds_names(grid.column(at))]
    unnamed = [at for at in possible if topics[at] in (None, Topic.DAYS)]
    likely = named or ([] if len(parts) == 2 else family + given or unnamed or under(Topic.ACCOUNT))

    ways: dict[str, tuple[str, list[Row]]] = {}
    usual = []
    for at in list(dict.fromkeys(likely + possible))[:_OFFERED]:
        label = column_label(grid, at)
        ways[f"{at}:{label}"] = label, [[cell] for cell in grid.column(at)]
        usual += [f"{at}:{label}"] * (at in likely)
    pair = parts if len(parts) == 2 else likely[:2] if not named else []
    if len(pair) == 2:
        joined = [[" ".join(filter(None, (row[at] for at in pair)))] for row in grid.rows]
        ways["joined"] = " + ".join(column_label(grid, at) for at in pair), joined
        usual += ["joined"] * (pair == parts)
    if len(likely) > 1:
        ways["all"] = _("Each cell is a person"), [[row[at] for at in likely] for row in grid.rows]
        if named and len({grid.headings[at] for at in named}) == 1:
            usual = ["all"]
    return ways, usual[0] if len(usual) == 1 else None


def _answered_again(grid: Grid, topics: list[Topic | None], people: list[Row]) -> set[int]:
    """The rows of a form that a later answer replaces. Namesakes differ in their account."""
    if Topic.SENT_AT not in topics:
        return set()
    accounts = [at for at, topic in enumerate(topics) if topic is Topic.ACCOUNT]
    last = {
        (*names, *(row[place] for place in accounts)): at
        for at, (names, row) in enumerate(zip(people, grid.rows, strict=True))
    }
    return set(range(len(people))) - set(last.values())
