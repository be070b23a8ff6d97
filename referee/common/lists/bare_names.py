"""Takes numbering, bullets, remarks and addresses off a name."""

import re
import unicodedata

from referee.common.lists import words
from referee.common.lists.reading import Entry, Status

# The joiner (U+200D) is not among these: emoji need it.
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Normalising would turn the old forms of kanji, which people keep in their names, into new ones.
_NOT_OLD_KANJI = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")

CIRCLED = "[①-⒛⓫-⓾❶-➓㉑-㉟㊱-㊿]"
NUMBERING = rf"[(（\[［]\d{{1,3}}[)）\]］]|\d{{1,3}}(?:[)）]|[.．。:：](?!\d))|{CIRCLED}"
_MARK = re.compile(
    rf"^(?:(?:{NUMBERING})[.．]?|[・･•·‣⁃◦▪]\ufe0f?|(?i:no)[.．] ?\d{{1,3}}[.:]?\s"
    r"|\d\ufe0f?\u20e3(?=.)|[✅☑✔][\ufe0e\ufe0f]?|\[[xX]\])\s*"
)
# These also decorate names, as in -Ken- and ★ゆき.
_BULLETS = "-*+>－＊‐–—−ー●○◯◎■□◆◇★☆▶►→※✓☐⬜⭕🔸🔹🔶🔷👉👤"
_BRACKETS = re.compile(r"\s?[(（\[［【]([^()（）\[\]［］【】]{1,80})[)）\]］】]")
_ONLY_IN_BRACKETS = words.pattern("初|仮|新規|host|new|guest|organi[sz]er")
# After a bare space, a word with a capital is a surname: Ann Going, Bob Late.
_BEFORE_A_REMARK = re.compile(
    r"\s?[:：→⇒※…]+\s?|\s[-–—]\s|\s(?![A-Z][a-z])(?:is |are )?|(?=[○◯〇△×✕❌⭕]\ufe0f?$)"
)


def tidy(text: str) -> str:
    visible = " ".join(INVISIBLE.sub("", text).split())
    return _NOT_OLD_KANJI.sub(lambda run: unicodedata.normalize("NFC", run[0]), visible)


def shared_sign(items: list[str]) -> str:
    """The character that leads every item, if there is one."""
    leads = {item[0] for item in items}
    return leads.pop() if len(items) > 1 and len(leads) == 1 else ""


def without_bullet(item: str, shared: str = "") -> str:
    """A sign is a bullet if a space follows it, or if it is the ``shared`` one."""
    sign, rest = item[:1], item[1:].lstrip("\ufe0e\ufe0f")
    decorates = len(item) > 1 and item[-1] == sign
    if sign in _BULLETS and not decorates and (sign == shared or not rest[:1].strip()):
        item = rest.strip()
    return _MARK.sub("", item)


def without_brackets(item: str) -> Entry:
    """Brackets that hold a remark go; those of Ken (2) and 佐藤（兄） stay."""
    status = Status.COMING
    for note in _BRACKETS.finditer(item[:200]):
        rest = item.replace(note[0], "", 1).strip()
        if rest and (words.is_remark(note[1]) or _ONLY_IN_BRACKETS.fullmatch(note[1])):
            item, status = rest, words.status_in(note[1]) or status
    return Entry(words.CONTACT.sub("", item).strip() or item, status)


def person_in(item: str) -> Entry:
    """The name in an item, and its status. A remark is cut off only from its first word."""
    entry = without_brackets(item)
    for gap in _BEFORE_A_REMARK.finditer(entry.text[:100]):
        name, remark = entry.text[: gap.start()].strip(), entry.text[gap.end() :]
        if opens_a_remark(remark) and words.could_be_a_name(name):
            return Entry(name, words.status_in(remark) or entry.status)
    return Entry(entry.text, Status.NO_NAME) if words.is_no_name(entry.text) else entry


def opens_a_remark(text: str) -> bool:
    said = words.plain(text)
    opens = any(kind.match(said) for kind in (words.REPLY, words.ASIDE, words.TIME, words.SENTENCE))
    return opens or said in words.SIGNS or bool(words.SENTENCE.search(said.partition(" ")[0]))
