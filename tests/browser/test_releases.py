"""What each release kept in a phone's localStorage opens in this one."""

import json

import pytest
from playwright.sync_api import expect

from referee.tables.game_links import read_copies
from rules.engine import record
from rules.engine.identity import evening_of
from tests.browser.referee_phone import RefereePhone, from_menu
from tests.releases.test_releases import RELEASES, restore

GAME_KEY = "mambassa:pocket game "
WITH_A_PHONE = [release for release in RELEASES if (release / "phone.json").exists()]
pytestmark = pytest.mark.parametrize("release", WITH_A_PHONE, ids=lambda path: path.name)


def phone_holding(phone, storage, address, **options):
    page = phone(**options)
    page.goto(address)
    page.evaluate(
        "kept => Object.entries(kept).map((one) => localStorage.setItem(...one))", storage
    )
    return page


@pytest.mark.sqlite
def test_what_waited_arrives_and_the_half_entered_round_is_back(
    release, phone, start_server, data_home
):
    held = json.loads((release / "device.json").read_bytes())
    kept = json.loads((release / "phone.json").read_bytes())["table"]
    restore(release / "mambassa.sqlite3", data_home)
    url = f"http://localhost:{start_server(MAMBASSA_SECRET_KEY=held['secret_key']).port}"
    page = phone_holding(phone, kept["storage"], "/en/rules/aid/", base_url=url)
    page.context.add_cookies(
        [{"name": n, "value": v, "url": url} for n, v in held["cookies"].items()]
    )
    with page.expect_response("**/sync/") as sent:
        page.goto(held["table"])
    assert sent.value.ok
    referee = RefereePhone(page)
    referee.status("saved")
    assert referee.chips() == kept["chips"] != held["chips"]
    expect(page.locator("[name=loser]:checked")).to_have_count(1)


@pytest.mark.parametrize("lost_from_the_list", [False, True])
def test_the_pocket_editions_games_open_whole(release, lost_from_the_list, phone, file_host):
    """Version 1.2.0 listed its games, and a second tab could drop any of them from the list."""
    kept = json.loads((release / "phone.json").read_bytes())["pocket"]
    stored = [json.loads(value) for key, value in kept["storage"].items() if GAME_KEY in key]
    storage = kept["storage"] | ({"mambassa:pocket games": "[]"} if lost_from_the_list else {})
    options = {"base_url": file_host.url, "service_workers": "block"}
    page = phone_holding(phone, storage, "en/rules/", **options)
    page.goto("en/")
    page.tap("#in-progress a")
    assert RefereePhone(page).ready().standing() == kept["standing"]
    page.reload()
    from_menu(page, "#to-tonight")
    for name, score in kept["scores"].items():
        row = page.locator(f"#games [data-standing='{name}']")
        expect(row).to_have_attribute("data-score", score)

    with page.expect_download() as download:
        page.tap("#save-all button")
    copies = read_copies(download.value.path().read_text("utf-8"))
    saved = [(one.log, str(evening_of(one.log.played))) for one in copies]
    assert len(saved) == len(stored)
    assert all((record.loads(game["record"]), game["evening"]) in saved for game in stored)
