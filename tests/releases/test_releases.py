"""What users stored with each release opens, whole, in this one.

Each folder has a database, a record exported from it, and what one device held. Never change one.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from rules.engine import record
from tests.pages import soup, text
from tests.rules.running import run
from tests.servers import Device, Home

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/device.json"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def test_its_record_gives_the_same_result(release):
    result = json.loads(run("replay", release / "game.json", "--json").out)
    assert json.loads((release / "result.json").read_bytes()).items() <= result.items()


def test_its_database_cookies_and_links_still_work(release, start_server, tmp_path):
    held = json.loads((release / "device.json").read_bytes())
    shutil.copy(release / "mambassa.sqlite3", tmp_path)
    with closing(Home(tmp_path, sqlite=True)) as home:
        server = start_server(home=home, MAMBASSA_SECRET_KEY=held["secret_key"])
        device, table = Device(server, held["cookies"]), held["table"]

        exported = record.loads(device.get(f"{table}game.json").content.decode())
        assert exported == record.loads((release / "game.json").read_text("utf-8"))
        game = exported.game
        assert [*(game.chips[player] for player in game.seats), game.pot] == held["chips"]
        assert device.get(f"{table}history/").status_code == 200
        assert text(device.get(held["meetup"]), "#standings tbody") == held["standings"]
        assert device.get(f"{held['meetup']}people/").status_code == 200
        assert held["practice_revision"] in device.get("/en/practice/").content.decode()

        newcomer = Device(server)
        assert newcomer.post("/en/key/", {"link": held["link"]}).headers["Location"] == table
        revision = soup(newcomer.get(table)).select_one("[name=revision]")["value"]
        write = {"write_id": "a" * 32, "revision": revision}
        assert newcomer.post(f"{table}redo/", write).status_code == 302
        assert soup(device.get(table)).select(".places")
