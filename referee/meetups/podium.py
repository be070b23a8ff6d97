"""An evening's first three places, and its standings as a message to post."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from referee.meetups.standings import Standing, by_points
from referee.models import Meetup

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def podium(meetup: Meetup, rows: list[Standing]) -> list[tuple[int, str, list[Standing]]]:
    """The first three places, each with its score and everyone who shares it."""
    steps = {rank: [row for row in rows if row.rank == rank] for rank in _MEDALS}
    return [(rank, score_text(meetup, step[0]), step) for rank, step in steps.items() if step]


def score_text(meetup: Meetup, row: Standing) -> str:
    if by_points(meetup):
        text = ngettext("%(points)s point", "%(points)s points", abs(row.points))
        return text % {"points": row.signed_points}
    return ngettext("%(count)d win", "%(count)d wins", row.wins) % {"count": row.wins}


def score_legend(points: bool) -> str:
    """One line that says what the scores are."""
    if points:
        return _("Points: +1 for each opponent placed below, −1 for each placed above.")
    return _(
        "Most wins come first, then the lowest average place."
        " A shared first place is a win for each."
    )


def chat_text(meetup: Meetup, rows: list[Standing]) -> str:
    head = _("Mambassa: %(name)s, %(date)s") % {
        "name": meetup.title,
        "date": date_format(meetup.date),
    }
    line = _("%(place)d. %(name)s (%(fate)s)")
    lines = [
        _MEDALS.get(row.rank, "")
        + line % {"place": row.rank, "name": row.name, "fate": score_text(meetup, row)}
        for row in rows
    ]
    return "\n".join([head, *lines, score_legend(by_points(meetup))])
