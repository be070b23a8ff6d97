"""Reads a list in which some names are already known, such as the regulars that were tapped.

``tonight/known-names.js`` does the same on a phone.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from referee.common.lists.reading import Answers, Entry, Question, Reading
from referee.common.name_lists import read_list

_SEPARATORS = r"\n\r\t,，、"


def read_list_with_known(text: str, answers: Answers, known: Iterable[str]) -> Reading:
    """Read the list, taking each known name that fills a line or a cell as one person.

    A name that the reader would split or trim, such as "Ken, Jr.", is hidden from it behind a
    plain word.
    """
    fragile = [name for name in set(known) if name and name in text and not _reads_as_one(name)]
    stand_ins = {}
    for number, name in enumerate(sorted(fragile, key=len, reverse=True)):
        stand_in = f"Known{number}name"
        whole_cell = rf"(^|[{_SEPARATORS}])( *){re.escape(name)}(?= *(?:[{_SEPARATORS}]|$))"
        text = re.sub(whole_cell, rf"\1\2{stand_in}", text)
        stand_ins[stand_in] = name

    def restore(words: str) -> str:
        return re.sub(r"Known\d+name", lambda found: stand_ins.get(found[0], found[0]), words)

    def restore_samples(question: Question | None) -> Question | None:
        if question is None:
            return None
        options = [
            replace(option, label=restore(option.label), sample=tuple(map(restore, option.sample)))
            for option in question.options
        ]
        return replace(question, options=options)

    reading = read_list(text, answers)
    entries = [Entry(restore(entry.text), entry.status) for entry in reading.entries]
    return Reading(entries, restore_samples(reading.column), restore_samples(reading.date))


def _reads_as_one(name: str) -> bool:
    return read_list(name, Answers()).entries == [Entry(name)]
