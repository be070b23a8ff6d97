"""Plays a little in Chromium, and gives what the phone's localStorage then holds."""

import shutil
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.conftest import PHONE
from tests.browser.pocket import FileHost, publish
from tests.browser.referee_phone import RefereePhone
from tests.servers import Home, Server

_STORAGE = "({...localStorage})"


@contextmanager
def _new_page(base_url):
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        yield browser.new_page(base_url=base_url, viewport=PHONE, has_touch=True)


def at_a_table(database, held):
    """A round and a correction wait, and another round is half entered."""
    with TemporaryDirectory() as folder:
        shutil.copy(database, folder)
        server = Server(Home(folder, sqlite=True), MAMBASSA_SECRET_KEY=held["secret_key"])
        with closing(server), _new_page(server.wait().url) as page:
            cookies = held["cookies"].items()
            page.context.add_cookies(
                [{"name": n, "value": v, "url": server.url} for n, v in cookies]
            )
            page.goto(held["table"])
            referee = RefereePhone(page).ready()
            page.context.set_offline(True)
            referee.queue("山田 太郎")
            referee.correct(3, "Ken", "山田 太郎")
            page.tap("#make-correction")
            referee.tap_seats("さくら")
            return {"storage": page.evaluate(_STORAGE), "chips": referee.chips()}


def in_the_pocket_edition():
    """One game is finished, and its rematch has begun."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        publish(folder / "edition", folder / "no-data")
        host = FileHost(folder / "edition", folder)
        with _new_page(host.url) as page:
            page.goto("en/referee/")
            page.fill("#names", "さくら, Ken, Mia")
            page.tap("#start .actions .primary")
            referee = RefereePhone(page).ready()
            referee.queue(*["Ken"] * 4, *["Mia"] * 4)
            page.tap("#rematch")
            referee.queue("さくら")
            kept = {"storage": page.evaluate(_STORAGE), "standing": referee.standing()}
        host.stop()
        return kept | {"scores": {"さくら": "2", "Mia": "0", "Ken": "-2"}}
