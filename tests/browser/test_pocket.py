"""The pocket edition, as `publish` writes it and a file host serves it."""

import json
import re
from itertools import cycle
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rules.pocket.copies import COPIES
from tests.benchmarks.pocket import MOST_KB, kilobytes
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.pocket import UPDATE, take_off, visit_once, words
from tests.browser.referee_phone import RefereePhone, from_menu
from tests.browser.setting import choose
from tests.pages import soup
from tests.rules.running import run

FIXED = (
    "",
    "learn/",
    "learn/start/",
    "learn/drills/",
    "rules/",
    "rules/aid/",
    "teach/",
    "check/",
    "referee/",
)
_ADDRESSES = ("href", "src", "action", "formaction", "hx-get", "hx-post")


def test_every_link_leads_to_a_file_under_any_path(whole_edition):
    edition = whole_edition
    root = "https://example.org/any/path/"
    wanted = {f"{language}{page}index.html" for language in ("ja/", "en/") for page in FIXED}
    pages = {path.relative_to(edition).as_posix() for path in edition.rglob("*.html")}
    assert pages >= wanted | {"index.html", "learn/start/index.html"}
    links = []
    for name in pages:
        # What only another copy shows is in a comment.
        html = re.sub(r"<!--\d+:|<!--[\d/]+-->|-->", "", (edition / name).read_text())
        assert not re.search(r"csrf|localhost|[\"']/(static|ja|en)/", html), name
        tags = BeautifulSoup(html, "html.parser").find_all(True)
        links += [(name, tag[key]) for tag in tags for key in _ADDRESSES if tag.has_attr(key)]
    for path in edition.rglob("learn/*/replies.js"):
        found = re.findall(r'href=\\"(\.[^\\]+)', path.read_text())
        assert found
        links += [(path.relative_to(edition).as_posix(), link) for link in found]
    for name in ("ja/manifest.webmanifest", "en/manifest.webmanifest"):
        app = json.loads((edition / name).read_text())
        named = [one.get("src") or one["url"] for one in (*app["icons"], *app["shortcuts"])]
        links += [(name, link) for link in (app["start_url"], *named)]
        assert urljoin(root + name, app["scope"]) == root
    assert len(links) > 500
    for name, link in set(links):
        if not urlsplit(link).scheme:
            address = urlsplit(urljoin(root + name, link))._replace(query="", fragment="").geturl()
            file = re.sub(r"(?<=/)$", "index.html", address).removeprefix(root)
            assert (edition / file).is_file(), f"{name} leads to {link}"
    assert max(kilobytes(edition, language) for language in ("ja", "en")) < MOST_KB


def test_after_one_visit_every_page_opens_in_flight_mode(phone, course_host, client):
    file_host = course_host
    page = visit_once(phone, file_host, "", locale="en-GB")
    assert page.url == f"{file_host.url}en/"
    expect(page.locator("#ready")).to_be_visible()
    assert_fit_for_everyone(page)
    cdp = page.context.new_cdp_session(page)
    assert cdp.send("Page.getAppManifest")["manifest"]["startUrl"] == page.url
    take_off(page, file_host)
    missing = []
    page.on("requestfailed", lambda r: "ABORTED" in r.failure or missing.append(r.url))
    for language, address in zip(cycle(["ja", "en"]), FIXED):
        page.goto(f"{language}/{address}")
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator("h1:visible").first).to_be_visible()
    page.goto("learn/start/?rules=traditional")
    page.wait_for_url("**/ja/learn/start/?rules=traditional")

    for rules in (COPIES[0], COPIES[-1]):
        address = f"en/rules/?rules={rules.preset}&pack={rules.pack}"
        page.goto(f"{address}#T2")
        expect(page.locator("#T2:target")).to_be_in_viewport()
        shown = BeautifulSoup(page.content(), "html.parser").select(".says")
        assert list(map(words, shown)) == list(
            map(words, soup(client.get(f"/{address}")).select(".says"))
        )
    # The links above changed no setting, and a choice holds on the next page.
    page.goto("en/rules/")
    expect(page.locator("#setting-name")).to_have_text("Meetup rules · French pack")
    choose(page, pack="italian")
    page.goto("en/learn/")
    expect(page.locator("#setting-name")).to_have_text("Meetup rules · Italian pack")
    page.goto("en/learn/rule/T1/?rules=traditional")
    expect(page.locator("#text")).to_contain_text("upside down")
    page.goto("en/rules/?ace_low=true")
    expect(page.locator("#usual-rules")).to_be_in_viewport()

    page.goto("ja/check/?h=AS-2S-3S-5H&h=KH-7H-7D-6C&ace_low=true")
    expect(page.locator("[data-pays]")).to_have_attribute("data-points", "17")
    expect(page.locator("[data-points]").first).to_have_attribute("data-points", "38.5")
    assert missing == []


def test_a_game_outlives_a_new_edition_a_reload_and_its_file_host(phone, file_host, tmp_path):
    page = visit_once(phone, file_host, "en/referee/")
    referee = RefereePhone(page)
    page.fill("#names", "Ann\nBob\nCid\nDee")
    page.tap("#start .actions .primary")
    referee.ready().queue("Bob", "Bob+Cid")
    referee.tap_seats("Dee")

    # A half-done upload changes nothing. A whole one takes over, and leaves the screen alone.
    page.evaluate("self.undisturbed = true")
    name = page.get_attribute("meta[name=edition]", "content")
    home = file_host.folder / "en/index.html"
    for path in file_host.folder.rglob("*.*"):
        if path != home:
            path.write_bytes(path.read_bytes().replace(name.encode(), b"the-next"))
    assert page.evaluate(UPDATE) == "redundant"
    newer = home.read_text().replace("</main>", "<p id=newer>Newer</p></main>")
    home.write_text(newer.replace(name, "the-next"))
    assert page.evaluate(UPDATE) == "activated"
    assert page.evaluate("caches.keys()") == [f"mambassa {file_host.url} the-next"]
    assert page.evaluate("self.undisturbed")

    take_off(page, file_host)
    referee.tap("#record")
    referee.kind("quarantuna")
    referee.tap_seats("Ann", "Bob")
    referee.tap("#record")
    assert referee.standing() == "Round 5: Ann 9, Bob 1 deals, Cid 3, Dee 3; 0"
    page.goto("en/")
    expect(page.locator("#newer")).to_be_attached()
    page.goto("en/referee/")
    page.reload()
    assert referee.ready().standing() == "Round 5: Ann 9, Bob 1 deals, Cid 3, Dee 3; 0"

    referee.kind("cards")
    referee.cards("AH KH 7H 2C", "AS 2S 3S 5H", "7D 7C 7S 2D", "KD QD 3C 4S")
    expect(page.locator("#preview")).to_contain_text("Bob")
    referee.tap("#record")
    assert referee.standing() == "Round 5: Ann 9, Bob 0, Cid 3 deals, Dee 3; 1"
    referee.kind("losers")
    referee.queue("Ann")
    referee.tap("#undo")
    referee.queue("Cid+Dee", "Cid+Dee", "Dee")
    referee.kind("mambassa")
    referee.tap_seats("Ann")
    referee.tap("#record")
    expect(page.locator(".places .first")).to_contain_text("Ann")

    with page.expect_download() as saving:
        from_menu(page, "[data-save]")
    saving.value.save_as(tmp_path / "game.json")
    page.keyboard.press("Escape")
    replayed = json.loads(run("replay", tmp_path / "game.json", "--json").out)
    assert (replayed["winner"], len(replayed["rounds"])) == ("Ann", 9)
    assert replayed["rounds"][-1]["chips"] == {"Ann": 9, "Bob": 0, "Cid": 0, "Dee": 0}
    page.tap("#rematch")
    assert referee.standing() == "Round 1: Ann 4 deals, Bob 4, Cid 4, Dee 4; 0"
