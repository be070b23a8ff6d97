"""Someone who is removed also leaves the copies that were taken before upgrades."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mambassa_site.server.backups import copy_database
from referee.common.upgrade_copies import erase_from_copies
from referee.models import Meetup
from rules.engine import record
from tests.referee.devices import Device, done
from tests.referee.meetups.hosting import about

pytestmark = pytest.mark.sqlite
RELEASES = sorted(Path(__file__).parents[1].glob("releases/*/mambassa.sqlite3"))


def query(copy, statement, *values):
    with closing(sqlite3.connect(copy)) as database:
        return database.execute(statement, values).fetchall()


def chips_of_each_game(copy):
    # An organiser's entry may be moot, which only the journal can tell.
    events = """SELECT event FROM referee_tableentry
        WHERE table_id = ? AND write_id NOT LIKE 'meetup %' ORDER BY revision"""
    games = []
    for table, start in query(copy, "SELECT id, start FROM referee_table"):
        played = [json.loads(event) for (event,) in query(copy, events, table)]
        game = record.read_record(json.loads(start) | {"events": played}).game
        games.append((game.over, list(game.chips.values())))
    return games


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_each_releases_copy_loses_the_name_and_keeps_its_games(
    release, transactional_db, settings, tmp_path
):
    def has(name):
        with closing(sqlite3.connect(copy)) as database:
            return bool(re.search(f"[\"']{name}[\"']", "".join(database.iterdump())))

    settings.DATA_DIR = tmp_path
    copy = shutil.copyfile(release, tmp_path / "before-upgrade-1.sqlite3")
    before = chips_of_each_game(copy)
    for name in ("B", "D"):
        assert has(name)
        for (slug,) in query(copy, "SELECT slug FROM referee_meetup"):
            erase_from_copies(slug, 0, {name}, "(removed)")
        assert not has(name)
    assert has("A") and has("C")
    assert chips_of_each_game(copy) == before


@pytest.mark.parametrize("name", ["Zebedee", "山田花子"])
def test_removing_someone_who_was_renamed_before_and_after_the_copy(
    name, transactional_db, settings, tmp_path
):
    settings.DATA_DIR = tmp_path
    device, copy = Device(), tmp_path / "before-upgrade-1.sqlite3"
    meetup = device.organise(f"{name}, Quillon, Cho, round")
    device.lose(meetup.tables.get(), name)
    done(about(device, meetup, name, "rename", name="Secondname"))
    copy_database(copy)
    before = chips_of_each_game(copy)
    done(about(device, meetup, "Secondname", "rename", name="Thirdname"))
    for removed in ("Thirdname", "round"):
        done(about(device, Meetup.objects.get(), removed, "remove"))
    stored = copy.read_bytes()
    for spelling in (name, json.dumps(name)[1:-1], "Secondname"):
        assert spelling.encode() not in stored
    assert b"Quillon" in stored
    assert chips_of_each_game(copy) == before
