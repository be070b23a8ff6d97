"""Telling the referee why a write was not made."""

from django.utils.translation import gettext as _

from referee.common.writes import Declined
from referee.models import Table
from referee.tables.replays import load_timeline
from referee.tables.wording import news_since
from rules.engine.log import Log
from rules.engine.refusal import Refusal
from rules.wording.refusals import refusal_text


def error_text(error: Refusal | Declined, log: Log | None = None) -> str:
    if isinstance(error, Declined):
        return str(error)
    return refusal_text(error, log.game.rules.pack, log.game.name) if log else refusal_text(error)


def stale_reasons(table: Table, seen: int) -> list[str]:
    """What has happened since the revision that a phone saw."""
    timeline = load_timeline(table)
    missed = news_since(timeline.log, sum(row.revision > seen for row in timeline.placed))
    return [_("The table changed while you were entering this."), *missed]
