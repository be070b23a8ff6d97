"""How a learner is doing. The device keeps it, in a cookie, so drills need no script."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from django.http import HttpRequest, HttpResponse

from mambassa_site.web.cookies import set_lasting_cookie
from rules.drills.kinds import Kind

_VERSION = "1"
# A wrong answer makes its topic this much likelier, and each right one takes 1 off again.
_PENALTY = 3
_MOST_OWED = 9
# A missed topic goes first once this many questions have gone by without it.
_RECENT = 4
# The cookie travels with every request, so an endless drill remembers only the latest questions.
_REMEMBERED = 20


@dataclass(frozen=True)
class Progress:
    """One drill's record. ``owed`` is by topic; ``counted`` are question numbers, newest last."""

    asked: int = 0
    right: int = 0
    streak: int = 0
    best: int = 0
    owed: Mapping[str, int] = field(default_factory=dict)
    counted: tuple[int, ...] = ()

    @property
    def accuracy(self) -> int:
        """In per cent, rounded down: 100 means no mistake."""
        return 100 * self.right // self.asked if self.asked else 0

    def answered(self, kind: Kind, number: int, *, right: bool) -> Self:
        """Count an answer, unless its question has been answered already."""
        number, topic = kind.own_number(number), kind.topic_of(number)
        used = self._used(kind)
        if number in used:
            return self
        streak = self.streak + 1 if right else 0
        owed = min(self.owed.get(topic, 0) + (-1 if right else _PENALTY), _MOST_OWED)
        return replace(
            self,
            asked=self.asked + 1,
            right=self.right + right,
            streak=streak,
            best=max(self.best, streak),
            owed={name: count for name, count in {**self.owed, topic: owed}.items() if count > 0},
            counted=(*used, number)[-(kind.size or _REMEMBERED) :],
        )

    def next_number(self, kind: Kind, random: Random) -> int:
        """Choose a question that is not used yet. A missed topic is likelier."""
        used = self._used(kind)
        topics = self._next_topics(kind, used)
        (topic,) = random.choices(topics, [1 + self.owed.get(topic, 0) for topic in topics])
        while (number := random.choice(kind.numbers(topic))) in used:
            pass
        return number

    def _used(self, kind: Kind) -> list[int]:
        """Return the questions to leave out: all those answered, or the latest if none is left."""
        used = [one for one in dict.fromkeys(self.counted) if kind.own_number(one) == one]
        return used[-_RECENT:] if len(used) == kind.size else used

    def _next_topics(self, kind: Kind, used: list[int]) -> list[str]:
        """Return the topics that may come next.

        Each topic saves enough questions to keep coming until the others have run out too.
        """
        asked = [kind.topic_of(number) for number in used]
        left = {topic: len(kind.numbers(topic)) - asked.count(topic) for topic in kind.topics}
        all_left, longest_gap = sum(left.values()), len(left) + 1
        topics = [topic for topic in left if left[topic] * longest_gap >= all_left]
        overdue = [
            topic for topic in topics if topic in self.owed and topic not in asked[-_RECENT:]
        ]
        return overdue or [topic for topic in topics if topic not in asked[-1:]] or topics


def read_progress(request: HttpRequest, kind: Kind) -> Progress:
    """A cookie that is missing or damaged is a fresh start."""
    try:
        version, totals, topics, counted = request.COOKIES.get(_cookie(kind), "").split("|")
        asked, right, streak, best = map(_count, totals.split("."))
        pairs = [pair.split(":") for pair in topics.split(".") if pair]
        owed = {topic: min(_count(count), _MOST_OWED) for topic, count in pairs}
        numbers = tuple(_count(number) for number in counted.split(".") if number)
    except ValueError:
        return Progress()
    if version != _VERSION or not streak <= best <= right <= asked:
        return Progress()
    known = {topic: count for topic, count in owed.items() if topic in kind.topics}
    return Progress(asked, right, streak, best, known, numbers)


def keep_progress(
    request: HttpRequest, response: HttpResponse, kind: Kind, progress: Progress
) -> None:
    """As ``1|asked.right.streak.best|topic:owed.topic:owed|number.number``."""
    parts = (
        [_VERSION],
        [progress.asked, progress.right, progress.streak, progress.best],
        [f"{topic}:{count}" for topic, count in progress.owed.items()],
        progress.counted,
    )
    text = "|".join(".".join(map(str, part)) for part in parts)
    set_lasting_cookie(request, response, _cookie(kind), text)


def forget_progress(response: HttpResponse, kind: Kind) -> None:
    response.delete_cookie(_cookie(kind), samesite="Lax")


def _cookie(kind: Kind) -> str:
    return f"mambassa_drill_{kind.id}"


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError(text)
    return int(text)
