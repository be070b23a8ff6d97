"""“Saved on this phone” is true, on file hosts that share an origin or send the wrong file."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.pocket import POCKET_URL, take_off, visit_once

_EMPTY_THE_CACHES = (
    "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
)
_COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
_NOTE_FAILURE = """navigator.serviceWorker.addEventListener(
  "message", ({ data }) => (self.savingFailed ||= data.failed))"""
_COUNT_UPDATES = """self.updates = 0;
const { update } = ServiceWorkerRegistration.prototype;
ServiceWorkerRegistration.prototype.update = function () {
  self.updates += 1;
  return update.call(this);
};
navigator.serviceWorker.addEventListener("controllerchange", () => (self.tookOver = true));"""
_CACHED = "(url) => caches.match(url).then(Boolean)"


def assert_saved(page, languages):
    expect(page.locator("html")).to_have_attribute("data-saved", languages, timeout=120_000)
    expect(page.locator("#ready")).to_be_visible()
    expect(page.locator("#not-ready")).to_be_hidden()


def assert_not_saved(page):
    expect(page.locator("#not-ready")).to_be_visible()
    expect(page.locator("#ready")).to_be_hidden()
    assert page.get_attribute("html", "data-saved") is None


def test_the_pages_own_language_is_saved_first_and_works_without_the_other(phone, file_host):
    file_host.held_back = "ja/rules/"
    page = phone(base_url=file_host.url)
    page.goto("en/")
    assert_saved(page, "en")
    fetched = [name for name in file_host.asked if "/judge/" not in name]
    assert "ja/" not in {name[:3] for name in fetched[: fetched.index("en/teach/")]}
    page.goto("ja/")
    assert_not_saved(page)
    take_off(page, file_host)
    page.goto("en/rules/")
    expect(page.locator("#H8")).to_be_visible()


def test_a_cache_that_another_site_emptied_is_noticed_and_filled_again(phone, file_host):
    page = visit_once(phone, file_host, locale="en-GB")
    file_host.held_back = "en/check/"
    page.evaluate(_EMPTY_THE_CACHES)
    page.evaluate(_COME_BACK)
    assert_not_saved(page)
    page.reload()
    assert_not_saved(page)
    file_host.released.set()
    assert_saved(page, "ja en")

    # An address without its last slash keeps its query and its fragment.
    take_off(page, file_host)
    page.goto("en/rules?pack=italian#H8")
    assert page.url == f"{file_host.url}en/rules/?pack=italian#H8"
    expect(page.locator("#H8:target")).to_be_visible()
    page.goto("referee#new")
    page.wait_for_url("**/en/referee/#new")


def test_the_home_page_is_never_stored_in_place_of_a_missing_file(phone, file_host):
    (script,) = file_host.folder.glob("static/**/pocket/copies.js")
    lost = {path: path.read_bytes() for path in (script, file_host.folder / "en/rules/index.html")}
    script.unlink()
    (file_host.folder / "en/rules/index.html").write_bytes(
        (file_host.folder / "index.html").read_bytes()
    )
    file_host.missing_is_home = True
    page = phone(base_url=file_host.url)
    page.add_init_script(_NOTE_FAILURE)
    page.goto("en/")
    # The worker says so when it has tried every file once.
    page.wait_for_function("() => self.savingFailed", polling=100, timeout=120_000)
    assert page.evaluate(_CACHED, f"{file_host.url}ja/teach/index.html")
    assert_not_saved(page)
    for path, content in lost.items():
        assert not page.evaluate(
            _CACHED, file_host.url + path.relative_to(file_host.folder).as_posix()
        )
        path.write_bytes(content)
    # The page tries again by itself.
    assert_saved(page, "ja en")


def test_an_app_that_is_only_resumed_takes_a_new_edition(phone, file_host):
    page = visit_once(phone, file_host)
    name = page.get_attribute("meta[name=edition]", "content")
    # The calls are counted, because Chromium also looks by itself soon after a page has loaded.
    page.add_init_script(_COUNT_UPDATES)
    page.reload()
    for path in file_host.folder.rglob("*.*"):
        path.write_bytes(path.read_bytes().replace(name.encode(), b"the-next"))
    page.evaluate(_COME_BACK)
    page.wait_for_function("() => self.updates === 1 && self.tookOver", timeout=120_000)
    page.reload()
    assert page.get_attribute("meta[name=edition]", "content") == "the-next"


@pytest.mark.parametrize(
    ("system", "standalone", "warned"),
    [("17_5", "true", True), ("17_5", "false", False), ("18_4", "true", False)],
)
def test_a_home_screen_app_that_cannot_keep_the_screen_on_says_so(
    phone, file_host, system, standalone, warned
):
    agent = f"Mozilla/5.0 (iPhone; CPU iPhone OS {system} like Mac OS X)"
    page = phone(base_url=file_host.url, user_agent=agent, service_workers="block")
    page.add_init_script(f"navigator.standalone = {standalone}")
    page.goto("en/")
    expect(page.locator("#screen-sleeps")).to_have_count(1)
    expect(page.locator("#screen-sleeps")).to_be_visible(visible=warned)


def test_every_file_is_cached_but_those_for_hosts_and_chat_apps(edition):
    facts = json.loads(
        re.match(r"self.EDITION = (.*);", (edition / "service-worker.js").read_text())[1]
    )
    files = {path.relative_to(edition).as_posix() for path in edition.rglob("*") if path.is_file()}
    picture = f"{facts['staticFolder']}site/link-preview.png"
    assert files - facts["files"].keys() == {
        "404.html",
        "service-worker.js",
        ".mambassa-files.json",
        picture,
    }
    assert POCKET_URL in (edition / "404.html").read_text()
    for name in ("index.html", "referee/index.html", "ja/index.html", "en/check/index.html"):
        tags = BeautifulSoup((edition / name).read_text(), "html.parser").select("meta[property]")
        preview = {tag["property"]: tag["content"] for tag in tags}
        assert preview["og:title"] and preview["og:description"]
        assert preview["og:image"] == POCKET_URL + picture
