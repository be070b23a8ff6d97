"""Gives every stored game an id, the time at which it was played, and so its evening."""

import json
import secrets
from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.utils import timezone

import referee.models

DAWN = timedelta(hours=6)


def identify_games(apps: Any, schema_editor: Any) -> None:
    """Rows that have no time of their own leave a game at the time of its last change."""
    tables = apps.get_model("referee", "Table").objects
    entries = apps.get_model("referee", "TableEntry").objects.filter(withdrawn=False)
    for pk, updated in list(tables.values_list("pk", "updated")):
        rows = list(entries.filter(table=pk).order_by("revision"))
        plays = _rounds_and_first_result(rows)
        imported = [row for row in rows if row.write_id.startswith("import ")]
        when = timezone.localtime(max((row.at for row in plays if row.at), default=updated))
        is_copy = bool(imported) and all(row in imported for row in plays)
        # Unlike save(), update() leaves the time of the last change as it is.
        tables.filter(pk=pk).update(
            game_id=secrets.token_hex(16),
            played=when.isoformat(timespec="seconds") if plays else "",
            evening=(when - DAWN).date(),
            received=len(imported) if is_copy else None,
        )


def _rounds_and_first_result(rows: list[Any]) -> list[Any]:
    kinds = [(json.loads(row.event)["type"], row) for row in rows]
    results = [row for kind, row in kinds if kind == "result"]
    return [row for kind, row in kinds if kind == "round"] + results[:1]


class Migration(migrations.Migration):
    dependencies = (("referee", "0005_attendance"),)

    operations = (
        migrations.AddField(
            "table",
            "game_id",
            models.CharField(db_index=True, default=referee.models.new_game_id, max_length=64),
        ),
        migrations.AddField("table", "played", models.CharField(default="", max_length=40)),
        migrations.AddField(
            "table", "evening", models.DateField(default=referee.models.tonight, null=True)
        ),
        migrations.AddField("table", "received", models.PositiveIntegerField(null=True)),
        migrations.RunPython(identify_games, migrations.RunPython.noop),
    )
