"""Reads a typed list: names, perhaps under titles and among greetings.

Prose is not interpreted. It is listed as no name, for the host to tick and edit.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from referee.common.lists import words
from referee.common.lists.bare_names import (
    CIRCLED,
    NUMBERING,
    opens_a_remark,
    person_in,
    shared_sign,
    without_bullet,
)
from referee.common.lists.headings import Topic, topic_of
from referee.common.lists.reading import Entry, Status

_COMMAS = "\t,，、､;；"
# A comma inside quotation marks or brackets separates nothing.
_CELL = re.compile(
    rf' ?"(?:[^"]|""){{0,200}}"(?= ?(?:[{_COMMAS}]|$))'
    rf"|(?:[(（][^()（）]{{0,80}}[)）]|[^{_COMMAS}])+"
)
_BARE_NUMBER = re.compile(rf"(?:^|(?<=\s))(\d{{1,3}})(?:[\s{_COMMAS}]+|$)")
_ITEM_START = re.compile(rf"(?:^|\s)(?={NUMBERING}|[・･•✅☑@＠])|(?={CIRCLED})")
_AND = re.compile(r"(?:^|\s)(?:and|と|および)\s|\s[&＆/／|｜]\s")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})[.!]$|[。！]$")
_LABELLED = re.compile(r"(【[^】]{1,30}】|.{1,30}?(?:：|(?<!\d):(?!//)|:(?=\s)))[\s:：]*+(.+)")
_HEADLINE = re.compile(r"[【〈《＜].*[】〉》＞]|#+ .*|.*\D[:：]|[▼▽].+")
_LEADING_ANSWERS = words.SIGNS | dict.fromkeys("☐□⬜", Status.NO_ANSWER)
_MAY_LEAD_NAMES = (None, Topic.NAME, Topic.COMING, Topic.CANCELLED, Topic.DAY)


def read_message(lines: list[str]) -> list[Entry]:
    entries = list(_items_by_section(_numbered([line.strip() for line in lines if _cells(line)])))
    listed = [entry.text for entry in entries if entry.status is not Status.NO_NAME]
    sign = shared_sign(listed)
    # A leading × or @ is part of a name, unless the others have such a sign too.
    answered = len(listed) > 1 and not sign and all(one[0] in _LEADING_ANSWERS for one in listed)
    mentioned = sum(one[0] in "@＠" for one in listed) > max(1, len(listed) / 2)
    found = []
    for entry in entries:
        text, status = entry.text, entry.status
        if status is not Status.NO_NAME:
            if answered:
                text, status = text[1:].lstrip("\ufe0e\ufe0f \u3000"), _LEADING_ANSWERS[text[0]]
            person = person_in(without_bullet(text, sign).lstrip("@＠" if mentioned else ""))
            text, status = person.text, status if person.status is Status.COMING else person.status
        found.append(Entry(text, status))
    return [entry for entry in found if entry.text]


def _numbered(lines: list[str]) -> list[str]:
    """Gives numbers that count up before names a full stop. Any other number is part of a name."""
    if len(lines) == 1 and re.match(r"1\s+\D+\s2\s+\D", lines[0][:100]):
        return [_BARE_NUMBER.sub("1. ", lines[0])]
    leads = [_BARE_NUMBER.match(line) for line in lines]
    named = [int(m[1]) for m in leads if m and any(map(str.isalpha, m.string))]
    counts_up = all(after > before or after == 1 for before, after in pairwise(named))
    names = sum(bool(m) or not words.is_no_name(one) for m, one in zip(leads, lines, strict=True))
    if not counts_up or len(named) <= max(1, names / 2):
        return lines
    return [f"1. {one[m.end() :]}" if m else one for m, one in zip(leads, lines, strict=True)]


def _items_by_section(lines: list[str]) -> Iterator[Entry]:
    """Each item, with the status of the title or label that it is under."""
    all_quoted = shared_sign([cell for line in lines for cell in _cells(line)]) == '"'
    marked = [at for at, line in enumerate(lines) if without_bullet(line) != line]
    # What stands above a numbered list introduces it.
    first = marked[0] if len(marked) > max(2, len(lines) / 2) else 0
    section = Status.COMING
    for at, line in enumerate(lines):
        bare = (without_bullet(line) or line).strip('"')
        labelled = _LABELLED.fullmatch(bare)
        label, rest = (labelled[1].strip("【】:： "), labelled[2]) if labelled else ("", "")
        topic = topic_of(label) if label else None
        # In "Ann, Re:Zero, Bob" the colon belongs to a name.
        leads_list = len(_cells(label)) == 1 < len(_cells(rest)) and not words.is_remark(rest)
        if (at and words.ROLE.fullmatch(bare)) or topic not in _MAY_LEAD_NAMES:
            yield Entry(line, Status.NO_NAME)
        elif topic or words.is_no_name(label) or leads_list:
            yield Entry(label, Status.NO_NAME)
            status = words.status_in(label) or Status.COMING
            yield from (Entry(item, status) for item in _items(rest, all_quoted))
        elif (at < first and not _cells(line)[1:]) or _is_title(bare):
            yield Entry(line, Status.NO_NAME)
            if not words.SENTENCE.search(words.plain(bare)) or _HEADLINE.fullmatch(bare):
                section = words.status_in(bare) or Status.COMING
        elif label and opens_a_remark(rest):
            yield Entry(line, section)
        else:
            yield from (Entry(item, section) for item in _items(line, all_quoted))


def _is_title(line: str) -> bool:
    """Whether the line holds nobody. A greeting or a date may have commas in it."""
    cells = _cells(line) or [line]
    topics = [topic_of(word) for cell in cells[:10] for word in cell.split()[:10]]
    headings = (Topic.NAME in topics and all(topics)) or topic_of(line) is Topic.NAME
    nobody = all(person_in(cell).status is Status.NO_NAME for cell in {cells[0], cells[-1]})
    return headings or nobody or bool(_HEADLINE.fullmatch(line))


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _CELL.findall(line) if cell.strip()]


def _items(line: str, all_quoted: bool) -> list[str]:
    """Quotation marks stay on a nickname, and go where a spreadsheet would have put them."""
    found = []
    for cell in _cells(line):
        quoted = re.fullmatch('"(.*)"', cell)
        if quoted and (all_quoted or re.search(f'[{_COMMAS}"]', quoted[1])):
            found.append(quoted[1].replace('""', '"'))
            continue
        # ①Ann ②Bob is two items, but the second mark of "1. Ken (2)" belongs to the name.
        before, *marked = [part.strip() for part in _ITEM_START.split(cell)]
        marked = list(filter(None, marked))
        for item in marked if not before and all(map(without_bullet, marked)) else [cell]:
            found += [item] if words.SENTENCE.search(words.plain(item)) else _AND.split(item)
    if len(found) > 1:
        found[-1] = _FULL_STOP.sub("", found[-1])
    return [item.strip() for item in found if item.strip()]
