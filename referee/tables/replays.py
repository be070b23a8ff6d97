"""Reads a table's journal from the database, and caches its replay."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields, replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from django.dispatch import receiver

from referee.common.forgetting import names_deleted
from referee.models import Table, TableEntry
from referee.tables.journal import Row, Timeline, arrange
from rules.engine import record
from rules.engine.events import Entry
from rules.engine.game import Game
from rules.engine.log import Log

_COLUMNS = [field.name for field in fields(Row)]
# The time is part of a version because a restored backup uses the same revisions again.
_Version = tuple[int, datetime]


def load_timeline(table: Table) -> Timeline:
    """Every watcher shares one replay, and a new revision replays only what was added."""
    cache, version = _cache_of(table.slug), (table.revision, table.updated)
    known = cache.get("latest")
    if known is None or known[0] != version:
        earlier = known[1] if known else None
        known = cache["latest"] = version, arrange(_opening(table), _rows(table), earlier)
    return known[1]


def load_log(table: Table) -> Log:
    return _with_host_labels(table, load_timeline(table).log)


def load_game(table: Table) -> Game:
    """For lists of tables, whose whole logs would crowd out those being played."""
    return _game(table, table.revision, table.updated)


def read_log(table: Table) -> Log:
    """Replayed from the start, and not cached."""
    return arrange(_opening(table), _rows(table)).log


def read_logs(tables: Sequence[Table]) -> dict[int, Log]:
    """Replay several tables, and give their logs by id."""
    if not tables:
        return {}
    return {table.pk: log for table, log in zip(tables, each_log(tables), strict=True)}


def each_log(tables: Sequence[Table]) -> Iterator[Log]:
    """In one query. Each is replayed when it is asked for, so that a season's are not all held."""
    rows = defaultdict(list)
    stored = TableEntry.objects.filter(table__in=[table.pk for table in tables])
    for table_id, *values in stored.order_by("revision").values_list("table", *_COLUMNS):
        rows[table_id].append(_row(*values))
    return (arrange(_opening(table), rows.pop(table.pk, [])).log for table in tables)


def timeline_with(
    table: Table, rows: Sequence[Row], may_refuse: Collection[int] | None = None
) -> Timeline:
    """What the table would be with these rows in place of its own."""
    return arrange(_opening(table), rows, load_timeline(table), may_refuse)


@receiver(names_deleted)
def _forget(**kwargs: object) -> None:
    for cached in (_cache_of, _game, _event):
        cached.cache_clear()


@lru_cache(maxsize=64)
def _cache_of(slug: str) -> dict[str, tuple[_Version, Timeline]]:
    return {}


@lru_cache(maxsize=1024)
def _game(table: Table, revision: int, updated: datetime) -> Game:
    return _with_host_labels(table, read_log(table)).game


def _opening(table: Table) -> Game:
    start = record.read_start(json.loads(table.start))
    return replace(start, renamed=table.labels) if table.meetup_id else start


def _with_host_labels(table: Table, log: Log) -> Log:
    """Show a lone table's labels in its latest game, over any renames in the record."""
    if table.meetup_id or not table.labels:
        return log
    game = replace(log.game, renamed={**log.game.renamed, **table.labels})
    if not log.steps:
        return replace(log, start=game)
    return replace(log, steps=(*log.steps[:-1], replace(log.steps[-1], after=game)))


def _rows(table: Table) -> list[Row]:
    stored = table.writes.filter(revision__lte=table.revision).order_by("revision")
    return [_row(*values) for values in stored.values_list(*_COLUMNS)]


def _row(revision: int, write_id: str, event: str, *rest: Any) -> Row:
    return Row(revision, write_id, _event(event), *rest)


@lru_cache(maxsize=4096)
def _event(text: str) -> Entry:
    return record.read_entry(json.loads(text))
