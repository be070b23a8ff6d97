"""A name without what is written round it: numbers, bullets, notes and addresses."""

import re
import unicodedata
from itertools import pairwise

from referee.common.lists import words
from referee.common.lists.reading import Entry, Status

# The joiner (U+200D) is not among these: emoji need it.
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Normalising would turn the old forms of kanji, which people keep in their names, into new ones.
_NOT_OLD_KANJI = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")

_CIRCLED = "[①-⒛⓫-⓾❶-➓㉑-㉟㊱-㊿]"
_NUMBERING = rf"[(（\[［]\d{{1,3}}[)）\]］]|\d{{1,3}}(?:[)）]|[.．。:：](?!\d))|{_CIRCLED}"
_MARK = re.compile(
    rf"(?:{_NUMBERING})[.．]?|[・･•·‣⁃◦▪]\ufe0f?|(?i:no)[.．] ?\d{{1,3}}[.:]?\s"
    r"|\d\ufe0f?\u20e3(?=.)|[✅☑✔][\ufe0e\ufe0f]?|\[[xX]\]"
)
_COUNTED_ITEM = re.compile(rf"(?:^|\s)(?:{_NUMBERING}|[・･•✅☑])|{_CIRCLED}")
# These also decorate names, as in -Ken- and ★ゆき.
_SIGNS = "-*+>－＊‐–—−ー●○◯◎■□◆◇★☆▶►→※✓☐⬜⭕🔸🔹🔶🔷👉👤"
_BRACKETED_NOTE = re.compile(r"\s?[(（\[［【]([^()（）\[\]［］【】]{1,80})[)）\]］】]")
_BEFORE_A_NOTE = re.compile(r"\s?[:：→⇒※…]+\s?|\s[-–—]\s|\s|(?=[○◯〇△×✕❌⭕]\ufe0f?$)")
_ABOUT_SOMEONE = re.compile(r"(.{1,12}?)(?:[はもが]|です[。、！!]?\s?)(.+)")


def tidy(text: str) -> str:
    visible = " ".join(INVISIBLE.sub("", text).split())
    return _NOT_OLD_KANJI.sub(lambda run: unicodedata.normalize("NFC", run[0]), visible)


def counted_items(cell: str) -> list[str]:
    """A list that was run into one line, such as ①Ann ②Bob, parts at its marks."""
    starts = [mark.start() for mark in _COUNTED_ITEM.finditer(cell)]
    if starts[:1] != [0]:
        return [cell]
    items = [cell[start:end].strip() for start, end in pairwise([*starts, len(cell)])]
    # In "1. Ken (2)" the second mark leads nothing, and belongs to the name.
    return items if all(map(without_mark, items)) else [cell]


def shared_sign(items: list[str]) -> str:
    """The sign that leads every item, if there is one."""
    leads = {item[0] for item in items}
    return leads.pop() if len(items) > 1 and len(leads) == 1 else ""


def without_bullet(item: str, shared: str = "") -> str:
    """A sign is a bullet if a space follows it, or if it leads every name."""
    rest = item[1:].lstrip("\ufe0e\ufe0f")
    decorates = len(item) > 1 and item[-1] == item[0]
    if item and item[0] in _SIGNS and not decorates and (item[0] == shared or not rest[:1].strip()):
        item = rest.strip()
    return without_mark(item)


def without_mark(item: str) -> str:
    mark = _MARK.match(item)
    return item[mark.end() :].strip() if mark else item


def without_brackets(item: str) -> Entry:
    """Brackets that hold a remark go; those of Ken (2) and 佐藤（兄） stay."""
    status = Status.COMING
    for note in _BRACKETED_NOTE.finditer(item):
        rest = item.replace(note[0], "", 1).strip()
        if rest and words.is_bracketed_remark(note[1]):
            item, status = rest, words.status_in(note[1]) or status
    return Entry(words.CONTACT.sub("", item).strip() or item, status)


def person_in(item: str) -> Entry:
    """The name that an item begins with, and what the rest says of them."""
    entry = without_brackets(item)
    head = entry.text[:100]
    splits = [(head[: gap.start()], head[gap.end() :]) for gap in _BEFORE_A_NOTE.finditer(head)]
    if (about := _ABOUT_SOMEONE.fullmatch(head)) and words.opens_with_a_reply(about[2]):
        splits.insert(0, (about[1], about[2]))
    for name, note in splits:
        if words.could_be_a_name(name) and words.opens_a_remark(note):
            return Entry(name.strip(), words.status_in(note) or entry.status)
    return entry
