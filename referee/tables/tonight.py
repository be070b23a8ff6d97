"""The games of one evening at tables that belong to no meetup. The phone adds up their points."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest

from referee.common.rights import held
from referee.models import Table
from referee.tables.replays import read_logs
from rules.engine import record

# Games this close together are of one evening.
EVENING = timedelta(hours=12)
_MOST_GAMES = 20


def games_tonight(request: HttpRequest, table: Table) -> list[dict[str, Any]]:
    """Oldest first: the table's rematches, and for its referee all that they refereed that evening.

    The table itself has no record here, as its page has a newer one.
    """
    keys = held(request)
    evening = Table.objects.filter(
        meetup=None,
        key__in=keys if table.key in keys else [table.key],
        updated__range=(table.updated - EVENING, table.updated + EVENING),
    )
    tables = list(evening.order_by("-pk")[:_MOST_GAMES])[::-1]
    others = read_logs([one for one in tables if one != table])
    records = {pk: record.dumps(log) for pk, log in others.items()}
    return [{"record": records.get(one.pk), "here": one.key == table.key} for one in tables]
