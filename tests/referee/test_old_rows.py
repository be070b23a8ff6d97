"""Rows that were stored without a time or a target give the same game after the migration."""

import json
from datetime import UTC, datetime
from random import Random

from referee.models import Table
from rules.engine import record
from rules.engine.options import MEETUP
from tests.referee.devices import Device, done, log_of
from tests.referee.meetups.hosting import about, undo
from tests.referee.meetups.test_migration import RELEASED, migrate  # noqa: F401
from tests.rules.engine.strategies import random_log

BEFORE_TIMES = [("referee", "0004_undo")]
START = {"format": "mambassa-game", "version": 1, "players": list("ABCD"), "dealer": "A"}
RULES = {"rules": "meetup", "pack": "french"}
UNDO = {"type": "undo"}


def lost(loser):
    return {"type": "round", "losers": [loser]}


def renamed(player, name):
    return {"type": "rename", "player": player, "name": name}


def store_table(tables, letter, start, events, **fields):
    table = tables.create(
        slug=letter * 24, key="k" * 24, start=json.dumps(start), revision=len(events), **fields
    )
    for revision, event in enumerate(events, 1):
        table.writes.create(revision=revision, write_id=f"old {revision}", event=json.dumps(event))
    return table


def test_lone_tables_keep_every_entry_and_a_late_round_keeps_its_place(migrate):  # noqa: F811
    tables = migrate(BEFORE_TIMES).get_model("referee", "Table").objects
    logs = [random_log(Random(seed), MEETUP, most=70) for seed in range(8)]
    logs.append(record.read_record(START | {"events": [lost("A"), UNDO, {"type": "redo"}]}))
    for letter, log in zip("abcdefghi", logs, strict=True):
        events = [record.write_entry(entry) for entry in log.entries]
        store_table(tables, letter, record.write_start(log.start), events)
    # Version 1.2.0 put a round ahead of an old act of which its phone had not heard.
    late = store_table(tables, "z", START, [lost("A"), {"type": "leave", "player": "D"}, lost("B")])
    late.writes.filter(revision=2).update(write_id="meetup old")
    late.writes.filter(revision=3).update(seen=1, at=datetime(2016, 5, 8, tzinfo=UTC))
    migrate()

    *migrated, late = map(log_of, Table.objects.order_by("pk"))
    assert [(log.entries, log.steps) for log in migrated] == [(g.entries, g.steps) for g in logs]
    assert [type(entry).__name__ for entry in late.entries] == ["Round", "Round", "Leave"]
    kinds = {type(entry).__name__ for log in logs for entry in log.entries}
    assert kinds >= {"Undo", "Redo", "Correct", "Rename"}


def test_a_meetup_of_1_0_0_keeps_its_names_and_its_organiser_can_undo(migrate):  # noqa: F811
    meetups = migrate(RELEASED).get_model("referee", "Meetup").objects
    # A is ticked as away, and is still playing.
    old = meetups.create(slug="m" * 24, key="o" * 24, rules=RULES, people=list("ABCD"), away=["A"])
    correction = {"type": "correct", "event": 4, "round": lost("D")}
    events = [renamed("B", "Bee"), renamed("C", "Slip"), UNDO, lost("A"), correction]
    store_table(old.tables, "a", START, events, number=1)
    migrate()

    table, organiser = Table.objects.get(), Device()
    organiser.take_link(f"{'m' * 24}.{'o' * 24}")

    def shown():
        game = log_of(table).game
        return {game.name(player): chips for player, chips in game.chips.items()}

    assert shown() == {"A": 4, "Bee": 4, "C": 4, "D": 3}
    done(about(organiser, table.meetup, "B", "rename", name="Ben"))
    done(about(organiser, table.meetup, "D", "rename", name="Dee"))
    done(undo(organiser, table.meetup))
    done(organiser.enter(table, "undo"))
    assert shown() == {"A": 3, "Ben": 4, "C": 4, "D": 4}
