"""Gives every stored game an id, the time at which it was played, and so its evening."""

import json
import secrets
from collections import Counter
from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.utils import timezone

import referee.models
from referee.old_ids import old_id_prefix

DAWN = timedelta(hours=6)


def identify_games(apps: Any, schema_editor: Any) -> None:
    """Rows that have no time of their own leave a game at the time of its last change."""
    tables = apps.get_model("referee", "Table").objects
    entries = apps.get_model("referee", "TableEntry").objects.filter(withdrawn=False)
    originals: Counter[str] = Counter()
    stored = tables.order_by("pk").values_list("pk", "updated", "start", "labels", "meetup")
    for pk, updated, start, labels, meetup in list(stored):
        rows = list(entries.filter(table=pk).order_by("revision"))
        plays = _rounds_and_first_result(rows)
        imported = [row for row in rows if row.write_id.startswith("import ")]
        when = timezone.localtime(max((row.at for row in plays if row.at), default=updated))
        is_copy = bool(imported) and all(row in imported for row in plays)
        evening, events = (when - DAWN).date(), [json.loads(row.event) for row in rows]
        prefix = old_id_prefix(json.loads(start) | {"events": events}, str(evening), labels)
        # Equal games that were played here stay apart. A copy has the id of the latest of them.
        originals[prefix] += not is_copy
        game_id = f"{prefix}{max(originals[prefix] - 1, 0)}" if plays else secrets.token_hex(16)
        added = events[len(imported) :]
        if is_copy and not meetup and all(event["type"] == "rename" for event in added):
            labels = {event["player"]: event["name"] for event in added}
            entries.filter(pk__in=[row.pk for row in rows[len(imported) :]]).update(withdrawn=True)
        # Unlike save(), update() leaves the time of the last change as it is.
        tables.filter(pk=pk).update(
            game_id=game_id,
            labels=labels,
            played=when.isoformat(timespec="seconds") if plays else "",
            evening=evening,
            received=is_copy,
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
        migrations.AddField("table", "received", models.BooleanField(default=False)),
        migrations.RunPython(identify_games, migrations.RunPython.noop),
    )
