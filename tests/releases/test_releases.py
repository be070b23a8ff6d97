"""What users stored with each release opens, whole, in this one.

Each folder has a database, a record exported from it, and what one device held. Never change one.
tests/browser/test_releases.py opens ``phone.json``.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from django.utils import timezone

from rules.engine import record
from rules.engine.events import Redo
from rules.engine.identity import evening_of
from tests.durability.refereeing import round_write, saved, stored_log
from tests.pages import text
from tests.rules.running import run
from tests.servers import Device, postgresql

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/device.json"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def test_its_record_gives_the_same_result(release):
    result = json.loads(run("replay", release / "game.json", "--json").out)
    assert json.loads((release / "result.json").read_bytes()).items() <= result.items()


def restore(file, home):
    """The release's database: as it is, or row by row in PostgreSQL."""
    home.folder.mkdir()
    copy = shutil.copy(file, home.folder)
    if not home.database_url:
        return
    with closing(sqlite3.connect(copy)) as stored, postgresql(home.database_url) as database:
        for app, last in stored.execute("SELECT app, max(name) FROM django_migrations GROUP BY 1"):
            assert home.run("migrate", app, last).returncode == 0
        ours = "SELECT name FROM sqlite_master WHERE name GLOB 'referee_*' AND type = 'table'"
        database.execute("SET TIME ZONE 'UTC'")
        with database.transaction():
            for (table,) in [*stored.execute(ours), ("django_session",)]:
                rows = stored.execute(f"SELECT * FROM {table}")
                columns = ", ".join(f'"{column[0]}"' for column in rows.description)
                with database.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as writer:
                    for row in rows:
                        writer.write_row(row)
                if '"id"' in columns:
                    sequence = f"pg_get_serial_sequence('{table}', 'id')"
                    database.execute(f"SELECT setval({sequence}, max(id)) FROM {table}")


def evening_when_stored(release, address):
    """Every release's table was played and last changed within one minute."""
    uri = f"{(release / 'mambassa.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as stored:
        query = "SELECT updated FROM referee_table WHERE slug = ?"
        (updated,) = stored.execute(query, [address.split("/")[-2]]).fetchone()
    return evening_of(timezone.localtime(datetime.fromisoformat(f"{updated}Z")).isoformat())


def test_its_database_cookies_and_links_still_work(release, start_server, data_home):
    held = json.loads((release / "device.json").read_bytes())
    restore(release / "mambassa.sqlite3", data_home)
    server = start_server(MAMBASSA_SECRET_KEY=held["secret_key"])
    device, table = Device(server, held["cookies"]), held["table"]

    exported = record.loads(device.get(f"{table}game.json").content.decode())
    assert exported == record.loads((release / "game.json").read_text("utf-8"))
    assert exported.id
    assert evening_of(exported.played) == evening_when_stored(release, table)
    game = exported.game
    assert [*(game.chips[player] for player in game.seats), game.pot] == held["chips"]
    assert device.get(f"{table}summary/").status_code == 200
    assert text(device.get(held["meetup"]), "#standings tbody") == held["standings"]
    assert device.get(f"{held['meetup']}people/").status_code == 200
    assert held["practice_revision"] in device.get("/en/practice/").content.decode()

    newcomer = Device(server)
    assert newcomer.post("/en/key/", {"link": held["link"]}).headers["Location"] == table
    # Each release's table has its last entry undone, and a redo finishes the game.
    state = json.loads(newcomer.get(f"{table}state/").content)["server"]
    target = state["revisions"][exported.undone[-1].number - 1]
    assert saved(newcomer.post(*round_write(table, state["revision"], Redo(), target=target)))
    assert stored_log(device, table).game.over
