"""Tells the organiser what their last act was, and what it changed in the standings.

It is stored with the act's receipt in no language, and worded when it is shown.
"""

from datetime import timedelta
from typing import NamedTuple, TypedDict

from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from referee.meetups.evening import Evening
from referee.meetups.standings import by_points, standings

# After this long, the meetup's page has it only in its menu.
_FRESH = timedelta(minutes=5)
_LABELS = {
    "arrived": pgettext_lazy("act", "Arrived"),
    "home": pgettext_lazy("act", "Gone home"),
    "absent": pgettext_lazy("act", "Never came"),
    "back": pgettext_lazy("act", "Came back"),
    "played": pgettext_lazy("act", "Changed the games played"),
    "rename": pgettext_lazy("act", "Renamed"),
    "merge": pgettext_lazy("act", "Merged"),
    "part": pgettext_lazy("act", "Parted into two people"),
    "remove": pgettext_lazy("act", "Removed a person for good"),
    "stay": pgettext_lazy("act", "Kept at one table"),
    "mix": pgettext_lazy("act", "No longer kept at one table"),
    "move": pgettext_lazy("act", "Moved"),
    "sit out": pgettext_lazy("act", "Sitting out"),
    "seat": pgettext_lazy("act", "Seated those who were free"),
    "reshuffle": pgettext_lazy("act", "Reshuffled everyone"),
    "counts": pgettext_lazy("act", "Changed which games count"),
    "result": pgettext_lazy("act", "Entered the result"),
    "time": pgettext_lazy("act", "Set the finish time"),
    "no time": pgettext_lazy("act", "Removed the finish time"),
    "end": pgettext_lazy("act", "Ended the meetup"),
    "reopen": pgettext_lazy("act", "Reopened the meetup"),
}


class ChangeSummary(NamedTuple):
    """A line of news: what was done, to whom, and at which table."""

    kind: str
    detail: str = ""
    table: int | None = None

    @property
    def text(self) -> str:
        table = gettext("Table %(number)d") % {"number": self.table} if self.table else ""
        act, detail = str(_LABELS[self.kind]), " → ".join(filter(None, (self.detail, table)))
        return gettext("%(act)s: %(detail)s") % {"act": act, "detail": detail} if detail else act


class ScoreChange(NamedTuple):
    """A person's points, or rank in a meetup of version 1.0.0. Empty means no result."""

    name: str
    before: str
    after: str


class News(TypedDict):
    summaries: list[ChangeSummary]
    changes: list[ScoreChange]
    undone: bool
    at: float


class Reporter:
    """Make one before an act."""

    def __init__(self, evening: Evening) -> None:
        self.meetup, self.before = evening.meetup, _scores(evening)

    def news(self, summaries: list[ChangeSummary], undone: bool = False) -> News:
        evening = Evening(self.meetup)
        after = _scores(evening)
        names = {person.pk: person.name for person in evening.people}
        changes = [
            ScoreChange(names[pk], self.before.get(pk, ""), after.get(pk, ""))
            for pk in after | self.before
            if pk in names
        ]
        return News(
            summaries=summaries,
            changes=[change for change in changes if change.before != change.after],
            undone=undone,
            at=timezone.now().timestamp(),
        )


def read(stored: News) -> News:
    """JSON has turned the tuples into lists."""
    summaries = [ChangeSummary(*summary) for summary in stored["summaries"]]
    changes = [ScoreChange(*change) for change in stored["changes"]]
    return stored | {"summaries": summaries, "changes": changes}


def is_fresh(news: News) -> bool:
    return 0 <= timezone.now().timestamp() - news["at"] < _FRESH.total_seconds()


def _scores(evening: Evening) -> dict[int, str]:
    rows, points = standings(evening), by_points(evening.meetup)
    return {r.person.pk: r.signed_points if points else f"#{r.rank}" for r in rows}
