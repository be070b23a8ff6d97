"""Reads a saved chat. Each speaker is coming, unless their last reply says otherwise."""

import re

from referee.common.lists import words
from referee.common.lists.bare_names import tidy
from referee.common.lists.headings import Topic, topic_of
from referee.common.lists.reading import Entry, Reading, Status

_TIME = r"(?:午[前後] ?)?\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?"
_DAY = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}"
# A time, a speaker and a message, as each program writes them. The first that fits is used.
_LAYOUTS = [
    re.compile(layout)
    for layout in (
        # LINE on a phone
        rf"{_TIME}\t(?P<name>[^\t]*)\t(?P<said>[^\t]*)",
        # WhatsApp and Zoom
        rf"\[?(?:{_DAY},? )?{_TIME}(?:, {_DAY})?\]?(?: -)?"
        r"\s(?P<name>[^:\t]{1,40}?) ?:\s(?P<said>.*)",
        # LINE on a computer, where only the length tells a given name from the message
        rf"{_TIME} (?P<name>[^\W\d]\S{{0,30}}(?:[ 　](?:[一-鿿]{{1,3}}|[A-Z][a-z]+)(?= \S))?)"
        r" (?P<said>.+)",
        # Slack and Discord, with the message on the lines below
        rf"(?P<name>[^\t,、\d][^\t,、]{{0,40}}?)"
        rf"(?: — .{{0,16}}?|\s{{2,}}\[?| \[){_TIME}\]?(?P<said>)",
    )
]
# LINE's own notices, which its layout for a computer does not set apart from messages.
_NOTICE = re.compile("が(?:メッセージの送信を取り消し|グループ[にを](?:参加|退[出会])し)ました")


def read_chat(lines: list[str]) -> Reading | None:
    lines = [line for line in lines if not _NOTICE.search(line)]
    for layout in _LAYOUTS:
        turns = [layout.fullmatch(line.strip(" ")) for line in lines]
        spoken = [turn for turn in turns if turn and words.could_be_a_name(turn["name"])]
        if len(spoken) > 1 and not _is_a_timetable(lines, turns):
            return Reading(_speakers(lines, turns))
    return None


def _is_a_timetable(lines: list[str], turns: list[re.Match[str] | None]) -> bool:
    """A notice may give the evening's times above its list of people."""
    others = [line for line, turn in zip(lines, turns, strict=True) if not turn]
    return any(topic_of(line.partition("：")[0].partition(":")[0]) is Topic.NAME for line in others)


def _speakers(lines: list[str], turns: list[re.Match[str] | None]) -> list[Entry]:
    statuses: dict[str, Status] = {}
    speaker = ""
    for line, turn in zip(lines, turns, strict=True):
        if turn:
            speaker = tidy(turn["name"])
        elif re.match(rf"\[?(?:{_DAY}|{_TIME})", line):
            # A new day, or the program's own notice.
            speaker = ""
        if speaker:
            said = words.status_in(turn["said"] if turn else line)
            statuses[speaker] = said or statuses.get(speaker, Status.COMING)
    return [Entry(name, status) for name, status in statuses.items()]
