"""Deleted, names and all."""

import gc
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from mambassa_site.web.phrases import mark_phrases
from referee.common import sqlite_upkeep
from referee.common.forgetting import forget_deleted
from rules.engine.game import Game
from tests.pages import soup
from tests.referee.devices import Device, address

RELEASED = Path(__file__).parent.parent / "releases" / "1.0.0" / "mambassa.sqlite3"
NAMES = ["Zebedee", "山田花子", "Quillon"]


def names_in(files):
    data = b"".join(file.read_bytes() for file in files)
    return [n for n in NAMES if n.encode() in data or json.dumps(n)[1:-1].encode() in data]


@pytest.fixture(params=["table", "meetup"])
def named(request, transactional_db):
    """Its rows lie among those of a table that stays."""
    device = Device()
    staying = device.start()
    thing = (device.start if request.param == "table" else device.organise)(",".join(NAMES))
    table = thing if request.param == "table" else thing.tables.get()
    for _ in range(8):
        for one, player in ((table, NAMES[1]), (staying, "Ben")):
            device.lose(one, player)
            device.enter(one, "undo")
    device.get("/en/referee/")
    device.get(address(thing))
    return device, thing, staying


@pytest.mark.sqlite
def test_no_name_stays_in_the_database_file_or_its_journal(named):
    device, thing, staying = named
    file = Path(connection.settings_dict["NAME"])
    # As a server's other threads do, this keeps the journal from being removed.
    with closing(sqlite3.connect(file)) as other:
        other.execute("SELECT 1 FROM referee_table").fetchall()
        assert names_in(file.parent.glob(f"{file.name}*")) == NAMES
        device.act(thing, "delete/")
        assert names_in(file.parent.glob(f"{file.name}*")) == []
    device.lose(staying, "Ben")


@pytest.mark.sqlite
@pytest.mark.parametrize("obstacle", ["a reader", "a large database"])
def test_what_cannot_be_wiped_at_once_is_wiped_later(named, obstacle, monkeypatch, caplog):
    device, thing, _ = named
    file = Path(connection.settings_dict["NAME"])
    unwiped = Path(f"{file}-unwiped")
    monkeypatch.setattr(sqlite_upkeep, "_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(file)) as other:
        if obstacle == "a reader":
            other.executescript("BEGIN; SELECT 1 FROM referee_table")
        else:
            monkeypatch.setattr(sqlite_upkeep, "_SMALL_BYTES", 0)
        device.act(thing, "delete/")
        assert ("journal is in use" in caplog.text) == (obstacle == "a reader")
        other.rollback()
        sqlite_upkeep.keep_up()
        assert unwiped.exists()
        monkeypatch.setattr(sqlite_upkeep, "_QUIET_SECONDS", -1)
        sqlite_upkeep.keep_up()
        assert not unwiped.exists()
        assert names_in(file.parent.glob(f"{file.name}*")) == []


@pytest.mark.sqlite
def test_only_the_upkeep_checkpoints_the_journal(transactional_db):
    journal = Path(f"{connection.settings_dict['NAME']}-wal")
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
        cursor.execute("CREATE TABLE filler AS SELECT zeroblob(5000000)")
        cursor.execute("DROP TABLE filler")
    assert journal.stat().st_size > 5_000_000
    sqlite_upkeep.keep_up()
    assert journal.stat().st_size == 0
    connection.cursor().execute("VACUUM")


def test_no_game_with_those_names_stays_in_memory(named):
    def remembered():
        gc.collect()
        return any(type(one) is Game and NAMES[0] in one.chips for one in gc.get_objects())

    device, thing, _ = named
    device.get(address(thing, "ja"))
    assert remembered()
    device.act(thing, "delete/")
    assert not remembered()
    assert mark_phrases.cache_info().currsize == 0


@pytest.mark.sqlite
def test_it_also_goes_from_the_copy_taken_before_an_upgrade(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    copy = Path(shutil.copyfile(RELEASED, tmp_path / "before-upgrade-1.sqlite3"))
    (tmp_path / "before-upgrade-0.sqlite3").write_text("damaged, and no reason to stop")

    def query(statement):
        with closing(sqlite3.connect(copy)) as database:
            return database.execute(statement).fetchall()

    lone = query("SELECT slug FROM referee_table WHERE meetup_id IS NULL")
    for (slug,) in query("SELECT slug FROM referee_meetup"):
        forget_deleted(slug)
    assert query("SELECT slug FROM referee_table") == lone
    assert query("PRAGMA foreign_key_check") == []
    for (slug,) in lone:
        forget_deleted(slug)
        assert query("PRAGMA foreign_key_check") == []
    assert b'"players"' not in copy.read_bytes()
    assert b'"losers"' not in copy.read_bytes()


def test_a_phone_is_told_which_of_its_tables_have_gone(referee, table):
    deleted, meetup = referee.start(), referee.organise("X,Y,Z")
    referee.act(deleted, "delete/")
    slugs = [table.slug, deleted.slug, meetup.slug, "nonsense"]
    # The server has never had the last one, as after a restore.
    answer = Device().get("/en/referee/gone/", {"slug": [*slugs, "u" * 24]}).json()
    assert answer == {"gone": [deleted.slug], "erased": {}}
    page = Device().get(address(deleted))
    assert page.status_code == 404
    assert soup(page).select("#waiting[data-gone]")
