"""The games of one evening at tables that belong to no meetup. The phone adds up their points."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from referee.common.rights import held
from referee.models import Table, tonight
from referee.tables.replays import read_logs
from rules.engine import record

# No evening is longer than this.
EVENING = timedelta(hours=12)


def evening_facts(request: HttpRequest, table: Table) -> dict[str, Any]:
    """Describe a table, and the other games that its standings may need, for ``tonight/table.js``.

    A watcher gets the table's rematches, and its referee all the games that they hold. Tonight's
    games are always among them, because the next round may move an old table to tonight.
    """
    keys = held(request)
    others = Table.objects.filter(
        meetup=None,
        key__in=keys if table.key in keys else [table.key],
        evening__in={table.evening, tonight()},
    )
    return {"own": _describe(table), "others": games_of(others.exclude(game_id=table.game_id))}


def games_of(found: QuerySet[Table]) -> list[dict[str, Any]]:
    """Describe each game at these tables once, with its record."""
    tables = list(found.order_by("pk"))
    logs = read_logs(tables)
    # Two tables are copies of one game if a referee was handed one after opening the other's link.
    shortest_first = sorted(tables, key=lambda one: len(logs[one.pk].entries))
    longest = {one.game_id: one for one in shortest_first}
    return [
        _describe(one) | {"record": record.dumps(one.identify(logs[one.pk]))}
        for one in tables
        if longest[one.game_id] is one
    ]


def _describe(table: Table) -> dict[str, Any]:
    return {
        "evening": table.evening or "",
        "opened": table.updated.timestamp() * 1000,
        "origin": "link" if table.received else "here",
        "labels": table.labels,
        "counts": table.counts,
    }
