"""The service worker, on localhost, which browsers count as secure."""

from socket import MSG_PEEK
from socketserver import ThreadingMixIn
from threading import Event, Thread
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer

import pytest
from django.core.cache import cache
from django.core.wsgi import get_wsgi_application
from playwright.sync_api import expect

from rules.offline import views
from rules.templatetags import judge as judge_tags
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.pocket import UPDATE, wait_for_worker
from tests.browser.referee_phone import RefereePhone
from tests.browser.setting import choose
from tests.referee.devices import Device, address

KEPT = """async () => {
  const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(caches_.map((cache) => cache.keys()));
  return requests.flat().map((request) => request.url);
}"""


class Quiet(WSGIRequestHandler):
    def log_message(self, *args):
        pass


class Venue(ThreadingMixIn, WSGIServer):
    """The site behind a network that can fail: a browser's offline mode may spare its workers."""

    daemon_threads = True
    request_queue_size = 64
    reachable = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Quiet)
        self.url = f"http://localhost:{self.server_port}"
        self.flowing = Event()
        self.flowing.set()
        self.set_app(get_wsgi_application())

    def finish_request(self, request, address):
        # Browsers open connections ahead of need, so the network counts only once one is used.
        request.recv(1, MSG_PEEK)
        self.flowing.wait()
        if self.reachable:
            super().finish_request(request, address)


@pytest.fixture
def venue():
    with Venue() as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.flowing.set()
        server.shutdown()


@pytest.fixture
def page(phone, venue):
    """A phone that has seen the home page once."""
    page = phone(base_url=venue.url)
    page.goto("/en/")
    wait_for_worker(page)
    return page


@pytest.fixture
def upgrade(monkeypatch):
    """Call it to give the server a new release, and a phone the new worker."""

    def upgrade(page):
        for module in (views, judge_tags):
            monkeypatch.setattr(module, "release", lambda: "the-next")
        cache.clear()
        assert page.evaluate(UPDATE) == "activated"

    yield upgrade
    cache.clear()


def wait_until_kept(page, url, kept):
    page.evaluate(
        f"""async ([url, kept]) => {{
          for (let tries = 0; (await ({KEPT})()).includes(url) !== kept; tries++) {{
            if (tries > 1000) throw new Error(`${{url}} kept: ${{!kept}}`);
            await new Promise((resolve) => setTimeout(resolve, 20));
          }}
        }}""",
        [url, kept],
    )


def lose_the_network(page, venue):
    venue.reachable = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_the_reference_reads_offline_in_both_languages_presets_and_packs(page, venue):
    lose_the_network(page, venue)
    page.goto("/en/rules/#H8")
    expect(page.locator("#H8 .says")).to_contain_text("the jack comes straight after the 7")
    choose(page, rules="traditional", pack="italian")
    page.locator("#language").tap()
    page.wait_for_url("**/ja/rules/*")
    expect(page.locator("#T2 .says")).to_contain_text("金貨 > 剣 > カップ > 棍棒")
    expect(page.locator("#H8 .rule-id")).to_have_css("display", "inline-block")
    assert page.locator("#H8 .card use").first.evaluate("(card) => card.getBBox().width") > 0


def test_offline_it_shows_the_phones_rules_and_never_others_for_house_rules(page, venue):
    page.goto("/en/rules/?ace_low=true&rules=traditional")
    wait_until_kept(page, f"{venue.url}/en/rules/?rules=traditional&pack=french&ace_low=true", True)
    page.goto("/en/rules/")
    choose(page, rules="traditional")
    lose_the_network(page, venue)
    page.goto("/en/rules/", wait_until="commit")
    expect(page.locator("#P3 .says")).to_contain_text("The draw is up to you")
    page.goto("/en/rules/?rules=traditional&ace_low=true")
    expect(page.locator("#H9 .says")).to_contain_text("By house rule")
    page.goto("/en/rules/?all_out=replay")
    expect(page.locator("h1")).to_have_text("No connection")


def test_a_network_that_hangs_gives_way_to_the_kept_copy(page, venue):
    venue.flowing.clear()
    page.goto("/ja/rules/", wait_until="domcontentloaded")
    expect(page.locator("h1")).to_have_text("ルール一覧")


@pytest.mark.parametrize(
    ("language", "title"),
    [("en", "No connection"), ("ja", "接続できません")],
)
def test_other_pages_say_that_they_need_the_network_and_try_again(page, venue, language, title):
    lose_the_network(page, venue)
    page.goto(f"/{language}/learn/drills/")
    expect(page.locator("h1")).to_have_text(title)
    assert_fit_for_everyone(page)
    venue.reachable = True
    page.locator('main a[href=""]').tap()
    expect(page.locator(".drills")).to_be_visible()


def test_the_checker_opens_offline_with_any_question(page, venue):
    lose_the_network(page, venue)
    page.goto("/check/?h=AS-2S-3S-5H&h=KH-7H-7D-6C&pack=italian")
    expect(page.locator("[data-pays]")).to_have_attribute("data-points", "16")
    for drawn in ("#hands .pays .mark", "#verdict-deciding .mark"):
        assert page.locator(drawn).first.evaluate("(card) => card.getBBox().width") > 0


@pytest.mark.django_db(transaction=True)
def test_a_refereed_table_opens_offline_until_it_is_deleted(phone, venue, upgrade):
    # The table is this phone's first page, so it comes before the worker does.
    page = phone(base_url=venue.url)
    referee = RefereePhone(page).sit_down("en", ["Ann", "Bob", "Cid"], "Bob")
    table = page.url
    wait_for_worker(page)
    wait_until_kept(page, table, True)
    referee.lose("Cid")
    upgrade(page)

    lose_the_network(page, venue)
    page.goto("/en/")
    page.get_by_role("link", name="Ann · Bob · Cid").tap()
    referee.ready().queue("Cid")
    page.reload()
    assert referee.ready().standing() == "Round 4: Ann 4, Bob 3, Cid 2 deals; 3"
    venue.reachable = True
    referee.saved(3)

    watched = Device().start("Dee\nEve\nFay")
    page.goto(address(watched, "en"))
    referee.table.delete()
    page.goto("/en/referee/")
    wait_until_kept(page, table, False)
    assert not [url for url in page.evaluate(KEPT) if "/table/" in url and "/static/" not in url]


def test_nothing_else_is_kept_and_writes_and_polls_go_past_the_worker(page, venue):
    before = page.evaluate(KEPT)
    page.goto("/en/referee/")
    page.goto("/en/learn/drills/role/")
    # Drafts are dropped on seeing this count, so the worker must not hide a redirect.
    assert page.evaluate("performance.getEntriesByType('navigation')[0].redirectCount") == 1
    with page.expect_response(lambda response: response.request.method == "POST") as sent:
        page.locator("[name=answer]").first.tap()
    assert not sent.value.from_service_worker
    expect(page.locator("#verdict")).to_be_visible()
    assert page.evaluate(KEPT) == before
    lose_the_network(page, venue)
    for method in ("GET", "POST"):
        poll = (
            "(method) => fetch('/en/referee/', { method }).then(() => 'answered', () => 'failed')"
        )
        assert page.evaluate(poll, method) == "failed"


def test_installing_changes_no_cookie_and_a_new_release_drops_the_old_cache(page, upgrade):
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    assert cookies == {"django_language": "en"}
    upgrade(page)
    assert page.evaluate("caches.keys()") == ["mambassa-the-next"]
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"].endswith("/en/")


def test_plain_http_has_no_worker_and_no_error(phone):
    page = phone()
    page.goto("/en/rules/")
    assert page.evaluate("'serviceWorker' in navigator") is False
