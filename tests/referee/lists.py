import json
from pathlib import Path

from referee.common.lists.reading import Answers, Status
from referee.common.name_lists import check_names, read_list

TYPED = json.loads((Path(__file__).parents[1] / "cases/typed-names.json").read_bytes())


def read_names(text, limit):
    """Those who are coming, in order. Two that are alike stay alike: see ``tell_apart``."""
    entries = read_list(text, Answers()).entries
    return check_names([entry.text for entry in entries if entry.status is Status.COMING], limit)
