"""Gives every row of a journal a time and a target, and turns a meetup's renames into labels.

Rows from before version 1.2.0, and imported rows, had neither. They went first, in the order of
their revisions, and an undo was about whatever came before it.
"""

import json
from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.db.models import Q

INSTANT = timedelta(microseconds=1)


def convert(apps: Any, editor: Any) -> None:
    tables, entries = (apps.get_model("referee", name).objects for name in ("Table", "TableEntry"))
    old = Q(at=None) | Q(table__meetup__isnull=False, withdrawn=False, event__contains='"rename"')
    for pk in list(entries.filter(old).values_list("table", flat=True).distinct()):
        table = tables.get(pk=pk)
        rows = list(table.writes.order_by("revision"))
        for row in rows:
            row.kind = json.loads(row.event)["type"]
        untimed = [row for row in rows if row.at is None]
        _give_targets(untimed)
        _give_times(untimed, rows, table.updated)
        if table.meetup_id:
            # Unlike save(), update() leaves the time of the last change as it is.
            tables.filter(pk=pk).update(labels=_withdraw_renames(rows) | table.labels)
        entries.bulk_update(rows, ["at", "target", "withdrawn"], batch_size=100)
    # PostgreSQL alters no table while checks on its rows are pending.
    editor.connection.check_constraints()


def _give_targets(untimed: list[Any]) -> None:
    """Name the row that each undo, redo and correction was about. One with none is withdrawn."""
    in_log: list[int] = []
    done: list[int] = []
    undone: list[int] = []
    for row in untimed:
        if row.withdrawn:
            continue
        in_log.append(row.revision)
        if row.kind in ("undo", "redo"):
            source, other = (done, undone) if row.kind == "undo" else (undone, done)
            if source:
                other.append(source.pop())
                row.target = row.target or other[-1]
        else:
            done.append(row.revision)
            undone.clear()
            if row.kind == "correct" and (number := json.loads(row.event)["event"]) < len(in_log):
                row.target = row.target or in_log[number - 1]
        row.withdrawn = row.kind in ("undo", "redo", "correct") and row.target is None


def _give_times(untimed: list[Any], rows: list[Any], last_change: Any) -> None:
    """Put these rows before all others, but an organiser's after the play that did not see it."""
    first = min([last_change, *(row.at for row in rows if row.at)])
    for steps_back, row in enumerate(reversed(untimed), 1):
        row.at = first - steps_back * INSTANT
    plays = [row for row in rows if row.kind in ("round", "result") and row.seen is not None]
    for act in untimed:
        if act.write_id.startswith("meetup "):
            unaware = [r for r in plays if r.seen < act.revision < r.revision and not r.withdrawn]
            act.at = max([act.at, *(row.at + INSTANT for row in unaware)])


def _withdraw_renames(rows: list[Any]) -> dict[str, str]:
    """Withdraw the renames with their undos and redos, and return the names that were in force."""
    live = [row for row in rows if not row.withdrawn]
    names = {}
    for rename in [row for row in live if row.kind == "rename"]:
        history = [rename, *(row for row in live if row.target == rename.revision)]
        if history[-1].kind != "undo":
            event = json.loads(rename.event)
            names[event["player"]] = event["name"]
        for row in history:
            row.withdrawn = True
    return names


class Migration(migrations.Migration):
    dependencies = (("referee", "0006_game_ids"),)

    operations = (
        migrations.RunPython(convert, migrations.RunPython.noop),
        migrations.AlterField("tableentry", "at", models.DateTimeField()),
    )
