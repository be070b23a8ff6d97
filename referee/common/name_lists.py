"""Reads a typed name or a pasted list. The readers for each kind of list are in ``lists``."""

from referee.common.lists.bare_names import INVISIBLE, tidy
from referee.common.lists.chats import read_chat
from referee.common.lists.grids import read_grid
from referee.common.lists.messages import read_message
from referee.common.lists.reading import Answers, Entry, Reading, Status
from referee.common.lists.repeats import one_name_per_block
from referee.common.lists.sheets import read_sheet
from referee.common.lists.spaces import part_at_spaces
from rules.engine.names import check_name
from rules.engine.refusal import Refusal

# Room for a sign-up site's export of 200 people, with their comments.
MAX_LIST_LENGTH = 60_000


def clean_name(text: str) -> str:
    """The name in one field."""
    return check_name(tidy(text))


def read_list(text: str, answers: Answers) -> Reading:
    """Everything in a pasted list, people or not, and what must be asked about it."""
    if len(text) > MAX_LIST_LENGTH:
        raise Refusal("long_list", limit=MAX_LIST_LENGTH)
    lines = INVISIBLE.sub("", text).splitlines()
    if chat := read_chat(lines):
        return chat
    grid = read_grid("\n".join(lines))
    if sheet := grid and read_sheet(grid, answers):
        return sheet
    lines, details = one_name_per_block(lines)
    entries = read_message(lines) + [Entry(detail, Status.NO_NAME) for detail in details]
    return part_at_spaces(entries, answers.column)


def check_names(names: list[str], limit: int) -> list[str]:
    if len(names) > limit:
        raise Refusal("too_many_names", count=len(names), limit=limit)
    return [clean_name(name) for name in names]
