"""Decides who in a pasted table is coming, by its status, payment and date columns."""

import re

from django.utils.translation import gettext as _

from referee.common.lists import words
from referee.common.lists.grids import Grid, Row
from referee.common.lists.headings import Topic
from referee.common.lists.reading import Option, Question, Status

Column = list[Status | None]

_EVERYONE = "everyone"
_BETWEEN_DAYS = re.compile(r"\s?[,;、]\s?")
_WORST_FIRST = (Status.NOT_COMING, Status.WAITING, Status.MAYBE, Status.NO_ANSWER, Status.COMING)
_OFFERED = 60


def column_label(grid: Grid, at: int) -> str:
    return grid.headings[at] or _("Column %(number)d") % {"number": at + 1}


def read_attendance(
    grid: Grid, topics: list[Topic | None], answer: str
) -> tuple[Question | None, list[Status] | None]:
    """The question of the date, if there is one; and each row's status, once it is answered."""
    said: list[Column] = []
    days: dict[str, Column] = {}
    sure = True
    for at, topic in enumerate(topics):
        cells, heading = grid.column(at), grid.headings[at]
        if any(map(_answer, cells)) if topic is Topic.DAY else not topic and _holds_signs(cells):
            days[column_label(grid, at)] = [_answer(cell) or Status.NO_ANSWER for cell in cells]
            # Under an unknown heading, ○ and × may answer some other question.
            sure = sure and bool(topic or not heading)
        elif topic is Topic.DAYS and at:
            days |= _days_named(cells)
        elif topic is Topic.COMING:
            said.append([_answer(cell) for cell in cells])
        elif topic is Topic.CANCELLED:
            said.append([Status.NOT_COMING if _is_ticked(cell) else None for cell in cells])
        elif topic is Topic.PAYMENT:
            # A payment that is still pending excludes nobody. One that lapsed does.
            said.append([one if one is Status.NOT_COMING else None for one in map(_excuse, cells)])
        elif topic in (None, Topic.REMARK):
            said.append([_excuse(cell) for cell in cells])

    question = None
    if days:
        options = [Option(day, day) for day in list(days)[:_OFFERED]]
        usual = options[0].key if len(days) == 1 and sure else None
        question = Question([*options, Option(_EVERYONE, _("Everyone listed"))], usual, answer)
        if question.chosen is None:
            return question, None
        said += [days[question.chosen]] if question.chosen in days else []
    return question, _by_row(grid.rows, said)


def _by_row(rows: list[Row], columns: list[Column]) -> list[Status]:
    # A blank means no answer only where others have answered yes.
    blank = Status.NO_ANSWER if any(Status.COMING in c for c in columns) else Status.COMING
    statuses, section = [], None
    for at, row in enumerate(rows):
        first, *others = [cell for cell in row if cell] or [""]
        if not others and words.REPLY.match(words.plain(first)):
            section = words.status_in(first)
        found = {section, *(column[at] for column in columns)}
        statuses.append(next((status for status in _WORST_FIRST if status in found), blank))
    return statuses


def _answer(cell: str) -> Status | None:
    first_word = re.split("[ ,、。!]", words.plain(cell).lower())[0]
    late = Status.COMING if "遅" in cell or cell.lower() == "late" else None
    return words.status_in(cell) or words.SHORT_ANSWERS.get(first_word) or late


def _is_ticked(cell: str) -> bool:
    return cell not in ("", "-") and words.SHORT_ANSWERS.get(cell.lower()) is not Status.NOT_COMING


def _excuse(cell: str) -> Status | None:
    """A remark counts only if it begins with a reply: 「キャンセル」, not 「前回は欠席でした」."""
    status = words.status_in(cell) if words.REPLY.match(words.plain(cell)) else None
    return None if status is Status.COMING else status


def _holds_signs(cells: Row) -> bool:
    filled = [cell for cell in cells if cell]
    signs = [cell for cell in filled if words.plain(cell) in words.SIGNS]
    # The same sign on every row is a bullet.
    return len(signs) * 2 > len(filled) and len(set(cells)) > 1


def _is_date(cell: str) -> bool:
    return bool(words.DATE.search(words.plain(cell)))


def _days_named(cells: Row) -> dict[str, Column]:
    """A form's tick boxes arrive in one cell: "12/26, 12/27"."""
    ticked = [_BETWEEN_DAYS.split(cell) for cell in cells]
    days = sorted({day for row in ticked for day in row if _is_date(day)})
    if len(days) == sum(map(_is_date, cells)) > 2 and all(len(row) == 1 for row in ticked):
        # A different date on every row is when they signed up.
        return {}
    return {
        day: [Status.COMING if day in row else Status.NOT_COMING for row in ticked]
        for day in days[:_OFFERED]
    }
