"""Names with only spaces or dots between them, such as あき けん さくら.

One or two words are always one name. With more, the host can choose how they are read.
``typed-names.js`` does the same on a phone, and ``tests/cases/typed-names.json`` tests both.
"""

import re

from django.utils.translation import gettext as _

from referee.common.lists.bare_names import tidy
from referee.common.lists.reading import Entry, Option, Question, Reading, Status

_DOT = re.compile("[・･/／|｜]")
# Beside other entries, Ann Marie Smith, ジャン・ポール・ゴルチエ and a handle are each one name.
_ONE_NAME = re.compile("[^ぁ-ヶ一-鿿・･/／|｜]+|[ァ-ヶー・･ 　]+|[^@＠]*[@＠].*")
# A word with what belongs to it: J. R. Smith, Ann de Vries, Marco 2, Ken (2).
_WORD = re.compile(
    r"(?:[A-Za-z]\.\s)*\S+(?:\s(?:(?:van|von|der?|del|di|da|la|le)\s)+\S+)*"
    r"(?:\s(?:\d+|[(（]\S+|[A-Za-z]\.|Jr\.?)(?!\S))*"
)


def part_at_spaces(entries: list[Entry], answer: str) -> Reading:
    people = [entry.text for entry in entries if entry.status is Status.COMING]
    ways = {
        text: found
        for text in people
        if (len(people) == 1 or not _ONE_NAME.fullmatch(text)) and (found := _ways(text))
    }
    labels = {
        "words": _("Each word is a person"),
        "pairs": _("Two words for each person"),
        "whole": _("All one name"),
    }
    offered = [key for key in labels if ways and all(key in way for way in ways.values())]
    usual = "words"
    if len(ways) < len(people) and all(len(way["words"]) < 4 for way in ways.values()):
        usual = "whole"
    elif "pairs" in offered and all(map(_looks_paired, ways)):
        usual = "pairs"
    question = Question([Option(key, labels[key]) for key in offered], usual, answer)
    parted = {text: way[question.chosen or usual] for text, way in ways.items()}
    found_entries = [
        Entry(tidy(name), entry.status)
        for entry in entries
        for name in parted.get(entry.text, [entry.text])
    ]
    return Reading(found_entries, question if ways else None)


def _ways(text: str) -> dict[str, list[str]]:
    """The names under each way of reading the text. Empty if it is one name."""
    words = _WORD.findall(text)
    splits = (_DOT.split(text), re.split(r"\s{2,}|　", text), words)
    parts = next((split for split in splits if len(split) > 2 and all(map(str.strip, split))), None)
    if parts is None:
        return {}
    pairs = [" ".join(words[at : at + 2]) for at in range(0, len(words), 2)]
    even = len(words) > 2 and len(words) % 2 == 0
    if even and len(parts) > len(pairs):
        return {"words": words, "pairs": pairs, "whole": [text]}
    return {"words": parts, "whole": [text]}


def _looks_paired(text: str) -> bool:
    """A family name comes twice, or wide and narrow gaps take turns."""
    families, gaps = text.split()[::2], re.findall(r"\s+", text)
    return len(set(families)) < len(families) or not set(gaps[::2]) & set(gaps[1::2])
