"""Stores what this version's users would hold, for later versions to open.

uv run python -m tests.releases
"""

import json
import os
import sys
from importlib.metadata import version
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings  # noqa: E402
from django.contrib.sessions.models import Session  # noqa: E402

from mambassa_site.server.backups import copy_database  # noqa: E402
from mambassa_site.server.startup import prepare  # noqa: E402
from referee.common.links import key_path  # noqa: E402
from tests.pages import text  # noqa: E402
from tests.referee.devices import Device, address, log_of  # noqa: E402
from tests.referee.meetups.hosting import done, hand_in, next_month, submit  # noqa: E402
from tests.releases import phone  # noqa: E402
from tests.rules.running import run  # noqa: E402


def play_a_table(device):
    """It ends with its last entry undone, so that a redo finishes the game."""
    table = device.start("さくら\nKen\n山田 太郎\nMia", chips="3")
    device.lose(table, "Mia", "さくら+Mia", "Ken")
    done(device.correct(table, 1, losers=["Ken"]))
    done(device.enter(table, "leave", player="Mia"))
    done(device.enter(table, "end"))
    done(device.enter(table, "undo"))
    return table


def hold_two_meetups(device):
    first = device.organise("A,B,C,D", name="November")
    hand_in(device, first.tables.get(), "B", "A", "C")
    done(submit(device, first, "end/"))
    second = next_month(device, first)
    hand_in(device, second.tables.get(), "D", "B", "A")
    return second


def main(folder):
    prepare()
    device = Device()
    table, meetup = play_a_table(device), hold_two_meetups(device)
    practice = {"opponents": 2, "level": "steady", "rules": "meetup", "pack": "french"}
    done(device.post("/en/practice/new/", practice))
    Session.objects.update(expire_date="2999-01-01T00:00Z")
    game = log_of(table).game
    held = {
        "secret_key": settings.SECRET_KEY,
        "cookies": {name: c.value for name, c in device.cookies.items() if name != "csrftoken"},
        "table": address(table),
        "link": key_path(table),
        "chips": [*(game.chips[player] for player in game.seats), game.pot],
        "meetup": address(meetup),
        "standings": text(device.get(address(meetup)), "#standings tbody"),
        "practice_revision": device.session["practice"]["revision"],
    }
    folder.mkdir()
    (folder / "device.json").write_text(json.dumps(held, indent=1, ensure_ascii=False), "utf-8")
    (folder / "game.json").write_bytes(device.get(f"{address(table)}game.json").content)
    (folder / "result.json").write_text(run("replay", folder / "game.json", "--json").out, "utf-8")
    copy_database(folder / "mambassa.sqlite3")
    kept = {
        "table": phone.at_a_table(folder / "mambassa.sqlite3", held),
        "pocket": phone.in_the_pocket_edition(),
    }
    (folder / "phone.json").write_text(json.dumps(kept, indent=1, ensure_ascii=False), "utf-8")


if __name__ == "__main__":
    release = Path(__file__).parent / version("mambassa")
    if release.exists():
        sys.exit(f"{release} is there already, and a release's folder never changes.")
    main(release)
