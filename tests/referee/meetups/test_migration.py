"""A meetup as a release stored it is taken over whole."""

import json
from datetime import UTC, date, datetime

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.exceptions import IrreversibleError
from django.db.migrations.executor import MigrationExecutor

from referee.models import Meetup, Table
from tests.pages import text
from tests.referee.devices import Device, address, log_of
from tests.referee.meetups.hosting import about, done, names, points, rows, seated, submit, undo

RELEASED = [("referee", "0001_initial")]
THEN = datetime(2026, 5, 8, 16, tzinfo=UTC)


def store_as_released(apps):
    meetup = apps.get_model("referee", "Meetup").objects.create(
        slug="m" * 24,
        key="o" * 24,
        revision=1,
        rules={"rules": "meetup", "pack": "french"},
        people=list("ABCDEFG"),
        away=["G"],
    )
    meetup.writes.create(revision=1, write_id="w" * 24)

    def game(letter, number, players, *events, **fields):
        start = {"format": "mambassa-game", "version": 1, "players": players, "dealer": players[0]}
        table = meetup.tables.create(
            slug=letter * 24,
            key=letter.translate(str.maketrans("abcd", "pqrs")) * 24,
            number=number,
            start=json.dumps(start),
            revision=len(events),
            **fields,
        )
        for revision, event in enumerate(events, 1):
            made_by = "w" * 24 if event["type"] == "end" else f"write {revision}"
            table.writes.create(revision=revision, write_id=made_by, event=json.dumps(event))

    def lost(*losers):
        return {"type": "round", "losers": losers}

    # A latecomer who is on no list, someone who came back as "A (2)", and a table's own rename.
    game(
        "a",
        1,
        list("ABCD"),
        *[lost("A")] * 4,
        {"type": "join", "player": "Late", "chips": 1},
        {"type": "join", "player": "A (2)", "chips": 5},
        {"type": "rename", "player": "B", "name": "Bee"},
        {"type": "end"},
        people={"A (2)": "A"},
    )
    game("b", 2, list("EFG"), lost("G"), {"type": "end"})
    game("c", 1, ["A", "Bee", "E"], lost("E"), people={"Bee": "B"})
    game("d", 2, ["C", "D", "F"])
    type(meetup).objects.update(updated=THEN)


@pytest.fixture
def migrate(transactional_db):
    def to(target=None):
        executor = MigrationExecutor(connection)
        return executor.migrate(target or executor.loader.graph.leaf_nodes()).apps

    yield to
    to()


def test_a_released_meetup_keeps_its_people_links_and_ranking(migrate):
    store_as_released(migrate(RELEASED))
    migrate()
    meetup, organiser, referee = Meetup.objects.get(), Device(), Device()
    first, second, third, _ = Table.objects.order_by("pk")
    assert (meetup.updated, meetup.date) == (THEN, date(2026, 5, 9))
    assert names(meetup) == [*"ABCDEFG", "Late"]
    assert text(Device().get(address(meetup)), "#free") == "Late"
    assert rows(meetup) == [
        "1 A 1 1 1.00",
        "1 E 1 1 1.00",
        "1 F 1 1 1.00",
        "4 B 1 0 2.00",
        "4 C 1 0 2.00",
        "4 D 1 0 2.00",
        "7 G 1 0 3.00",
        "8 Late 1 0 5.00",
    ]
    assert organiser.take_link(f"{'m' * 24}.{'o' * 24}").url == address(meetup)
    for table in (first, second, third):
        assert referee.take_link(f"{table.slug}.{table.key}").url == address(table)
    assert referee.get(first.next_url).url == address(third)

    # A round that the old version left stranded on a phone.
    done(referee.lose_late(second, 1, "F"))
    assert (log_of(second).game.rounds, log_of(second).game.winner) == (2, "E")
    done(about(organiser, meetup, "B", "rename", name="Ben"))
    assert log_of(first).game.name("B") == "Ben"
    assert seated(meetup) == ["ABenE", "CDF"]
    done(submit(organiser, meetup, "reshuffle/"))
    now = meetup.tables.filter(number=1).latest("pk")
    referee.lose(now, log_of(now).game.dealer)
    assert len(seated(meetup)) == 2

    with pytest.raises(IrreversibleError):
        migrate(RELEASED)


def store_with_undo(apps):
    """As 1.2.0 did: A went home, was then marked as never having come, and E was merged into D."""
    meetup = apps.get_model("referee", "Meetup").objects.create(
        slug="m" * 24, key="o" * 24, revision=3, rules={"rules": "meetup", "pack": "french"}
    )
    start = {"format": "mambassa-game", "version": 1, "players": list("ABCD"), "dealer": "A"}
    table = meetup.tables.create(
        slug="a" * 24, key="p" * 24, number=1, start=json.dumps(start), revision=1, running=False
    )
    result = {"type": "result", "order": [[player] for player in "ABCD"]}
    table.writes.create(revision=1, write_id="w" * 24, event=json.dumps(result))
    for name in "ABCD":
        person = meetup.people.create(name=name, away=name == "A")
        table.seats.create(player=name, person=person, absent=name == "A", struck=name == "A")
    seat = table.seats.get(player="A")
    merged = {"meetup_id": meetup.pk, "name": "E", "identity": "e", "away": True, "stays_at": None}
    acts = [
        ("home", {"Person": [[seat.person_id, {"away": False}]]}, []),
        ("absent", {"Seat": [[seat.pk, {"absent": False, "struck": False}]]}, []),
        ("merge", {}, [[person.pk + 1, merged]]),
    ]
    for revision, (kind, old, deleted) in enumerate(acts, 1):
        news = {"deeds": [[kind, "", None]], "changes": [], "unseated": [], "undone": False}
        inverse = {key: [] for key in ("new_people", "new_tables", "entries", "identities")}
        inverse["old"] = {"Meetup": [], "Person": [], "Seat": [], "Table": []} | old
        meetup.writes.create(
            revision=revision,
            write_id=f"act {revision}",
            news=news | {"at": 0},
            undo=inverse | {"deleted_people": deleted},
        )


def test_attendance_and_undo_from_1_2_0_are_kept(migrate):
    store_with_undo(migrate([("referee", "0004_undo")]))
    migrate()
    meetup, organiser = Meetup.objects.get(), Device()
    organiser.take_link(f"{meetup.slug}.{meetup.key}")
    without_a, with_a = {"D": 2, "C": 0, "B": -2}, {"D": 3, "C": 1, "B": -1, "A": -3}

    def away():
        return {person.name: person.attendance for person in meetup.people.all() if person.away}

    assert text(organiser.get(address(meetup)), "#to-undo small") == "Merged"
    assert (away(), points(meetup)) == ({"A": "never"}, without_a)
    done(about(organiser, meetup, "A", "back"))
    assert points(meetup) == with_a
    for expected in [
        ({"A": "never"}, without_a),
        ({"A": "never", "E": "home"}, without_a),
        ({"A": "home", "E": "home"}, with_a),
        ({"E": "home"}, with_a),
    ]:
        done(undo(organiser, meetup))
        assert (away(), points(meetup)) == expected


def test_undo_works_while_someone_whom_1_0_0_ticked_as_away_plays_on(referee, meetup):
    meetup.people.filter(name="A").update(attendance="home")
    done(about(referee, meetup, "E", "rename", name="Eve")), done(undo(referee, meetup))
    assert seated(meetup) == ["ABCD", "EFG"]


def test_a_game_and_its_imported_copy_get_one_id_and_equal_games_get_two(migrate):
    tables = migrate(RELEASED).get_model("referee", "Table").objects
    start = {"format": "mambassa-game", "version": 1, "players": [*"ABC"], "dealer": "A"}
    for letter, source in zip("abc", ["write", "write", "import"], strict=True):
        table = tables.create(slug=letter * 24, key="k" * 24, start=json.dumps(start), revision=5)
        for revision, loser in enumerate("BCBC", 1):
            event = json.dumps({"type": "round", "losers": [loser]})
            table.writes.create(revision=revision, write_id=f"{source} {revision}", event=event)
    rename = {"type": "rename", "player": "A", "name": "A 2"}
    table.writes.create(revision=5, write_id="write 5", event=json.dumps(rename))
    migrate()
    first, second, copy = Table.objects.order_by("pk")
    assert (first.game_id, second.game_id) == ("old-d070e6fbec5a3e40-0", "old-d070e6fbec5a3e40-1")
    assert (copy.game_id, copy.labels) == (second.game_id, {"A": "A 2"})
    assert log_of(copy).entries == log_of(second).entries


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)
