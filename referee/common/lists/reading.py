"""The result of reading a pasted list: its entries, and questions for the host."""

from dataclasses import dataclass, field
from enum import StrEnum


class Status(StrEnum):
    """What the list says of an entry. Only ``COMING`` is ticked at first."""

    COMING = "coming"
    MAYBE = "maybe"
    WAITING = "waiting"
    NOT_COMING = "not_coming"
    NO_ANSWER = "no_answer"
    REPEATED = "repeated"
    NO_NAME = "no_name"


@dataclass(frozen=True)
class Entry:
    text: str
    status: Status = Status.COMING


@dataclass(frozen=True)
class Option:
    """``sample`` is the first few people that this option would give."""

    key: str
    label: str
    sample: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    """``usual`` is the key of the default option. If there is none, the host must choose."""

    options: list[Option]
    usual: str | None
    answer: str

    @property
    def chosen(self) -> str | None:
        return self.answer if any(o.key == self.answer for o in self.options) else self.usual


@dataclass(frozen=True)
class Answers:
    column: str = ""
    date: str = ""


@dataclass(frozen=True)
class Reading:
    """``entries`` is empty while a question is open."""

    entries: list[Entry] = field(default_factory=list)
    column: Question | None = None
    date: Question | None = None
