"""What the pocket edition's referee has that a table on a server has not."""

import json

import pytest
from playwright.sync_api import expect

from rules.engine.record import MAX_RECORD_BYTES
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone, expect_reading
from tests.browser.whole_evening import play_the_evening
from tests.referee.test_tonight import link_to

RULES_OF_1_1 = {
    **{"preset": "meetup", "ante": "returned", "ace_low": False, "set_order": "natural"},
    **{"sequence_suits": False, "quarantuna_prize": "pot", "next_dealer": "loser"},
    "all_out": "dealer_wins",
}


def game(players, *rounds, **fields):
    """Of two chips each. Each round is its losers, such as "A" or "AB"."""
    events = [{"type": "round", "losers": list(losers)} for losers in rounds]
    start = {"format": "mambassa-game", "version": 1, "rules": RULES_OF_1_1 | {"chips": 2}}
    start |= {"pack": "french", "players": [*players], "dealer": players[0]}
    return start | {"events": events} | fields


@pytest.fixture
def page(phone, file_host):
    return phone(base_url=file_host.url, service_workers="block")


def follow(page, record):
    page.goto(f"en/referee/{link_to(record)}")
    page.wait_for_function("() => !location.hash.startsWith('#game')")


def standings(page, within="#games"):
    rows = "rows => rows.map(({dataset}) => `${dataset.standing} ${dataset.score}`).join(', ')"
    return page.eval_on_selector_all(f"{within} [data-standing]", rows)


def expect_standings(page, expected, within="#games"):
    expect_reading(page, lambda: standings(page, within), expected)


@pytest.mark.quick
def test_a_game_is_set_up_played_again_and_never_lost_to_a_new_one(page):
    referee = RefereePhone(page)
    page.goto("ja/referee/?rules=traditional&pack=italian")
    page.fill("#names", "Ann、Cid")
    page.tap("#start .actions .primary")
    expect(page.locator("#names-error")).to_contain_text("2")

    # The dealer stays with the person, through an edit and the language switch.
    page.tap("[name=dealer][value=Cid]")
    page.fill("#names", "1. ann 2. Ann 3. Cid")
    page.tap("#language")
    expect(page.locator("#lobby")).to_contain_text("kept on this phone only")
    expect(page.locator("[data-person] bdi")).to_have_text(["ann", "Ann (2)", "Cid"])
    expect(page.locator("#length")).to_contain_text("3 players: about 7 rounds, at a guess of 90")
    page.tap("#start .actions .primary")
    referee.shows("Round 1: ann 3, Ann (2) 3, Cid 3 deals; 3")
    expect(page.locator(".news")).to_contain_text("plays with 3 chips")
    expect(page.locator(".keyboard")).to_have_attribute("data-pack", "italian")
    page.tap("#to-help")
    expect(page.locator("#help")).to_contain_text("knock", use_inner_text=True, ignore_case=True)
    page.tap("#help [data-closes]")

    referee.queue(*["ann+Cid"] * 3)
    result = "Result: Ann (2) 3, ann 0, Cid 0; 9"
    referee.shows(result)
    page.tap("#rematch")
    referee.shows("Round 1: ann 3, Ann (2) 3 deals, Cid 3; 3")
    referee.queue("Cid")
    expect(page.locator("#heading")).to_have_text("Round 2")
    running = referee.standing()

    page.tap("#to-menu")
    page.tap("dialog [data-new]")
    expect(page.locator("#names")).to_have_value("ann, Ann (2), Cid")
    page.locator("#regulars button", has_text="Ann (2)").tap()
    page.locator("#regulars button", has_text="Ann (2)").tap()
    expect(page.locator("[data-person] bdi")).to_have_text(["ann", "Cid", "Ann (2)"])
    page.tap("#to-games")
    page.locator("#evenings a", has_text="wins").tap()
    expect(page.locator("#result")).to_be_visible()
    referee.shows(result)
    expect(page.locator(".next-steps :visible").first).to_have_text("Back to the game")
    expect(page.locator("#rematch")).to_be_hidden()
    page.goto("en/")
    expect(page.locator("#in-progress")).to_contain_text("Round 2")
    page.tap("#in-progress a")
    referee.ready().shows(running)

    page.tap("#to-menu")
    page.tap("#to-tonight")
    expect(page.locator("#evenings a")).to_have_count(2)
    page.locator("#evenings .games button").last.tap()
    expect_standings(page, "")
    page.tap("#deleted button")
    expect_standings(page, "Ann (2) 2, ann -1, Cid -1")


def test_a_link_counts_once_and_never_replaces_a_running_game(page):
    referee = RefereePhone(page)
    follow(page, game("ABC", "A", id="1" * 16))
    running = "Round 2: A 1 deals, B 2, C 2; 1"
    referee.shows(running)

    finished = game("ADE", "A", "A", "D", "D", id="2" * 16)
    again = [{"type": "undo"}, *game("ADE", "E", "E")["events"]]
    for record, said, points in [
        (finished, "has joined", "E 2, D 0, A -2"),
        (finished, "already", "E 2, D 0, A -2"),
        (finished | {"events": finished["events"] + again}, "now up to date", "D 2, E 0, A -2"),
        (finished, "already", "D 2, E 0, A -2"),
        # Their rematch begins as their first game did.
        (game("ADE", "A", id="3" * 16), "in the list", "D 2, E 0, A -2"),
        # Another table has the same names, and the same first loser.
        (game("ABC", "A", "B", id="4" * 16), "in the list", "D 2, E 0, A -2"),
    ]:
        follow(page, record)
        expect(page.locator("#told")).to_contain_text(said)
        expect_standings(page, points)
    page.tap("#arrival a")
    expect(page.locator("#table")).to_be_visible()
    referee.shows(running)

    whole = link_to(finished)
    for text, said in [
        (whole[:-9], "cut short"),
        ("https://example.org/#game=", "cut short"),
        (link_to(b" " * (MAX_RECORD_BYTES + 1)), "6,000,000"),
        (link_to(game("ABC", "Z")), "Z"),
        ("hello", "mambassa-game"),
        ('{"format": "mambassa-games", "version": 2}', "newer version"),
    ]:
        page.goto("en/referee/#tonight")
        page.fill("#pasted", text)
        page.tap("#opening button")
        expect(page.locator("#told.bad")).to_contain_text(said)
        expect(page.locator("#evenings a")).to_have_count(4)


def test_both_games_that_version_1_1_kept_still_open(page):
    referee = RefereePhone(page)
    records = {"earlier": game("ABC", "AB", "AB"), "record": game("ABC", "B")}
    kept = {name: json.dumps(record) for name, record in records.items()}
    kept |= {"draft": [["kind", "loser"], ["loser", "C"]], "setup": None}
    page.goto("en/")
    page.evaluate("kept => localStorage.setItem('mambassa:pocket game', kept)", json.dumps(kept))
    page.reload()
    page.tap("#in-progress a")
    referee.ready().shows("Round 2: A 2, B 1 deals, C 2; 1")
    expect(page.locator("[name=loser][value=C]")).to_be_checked()
    page.goto("en/referee/#tonight")
    page.reload()
    expect(page.locator("#evenings summary")).to_have_text("Earlier games2")
    page.locator("#evenings a", has_text="C wins").tap()
    expect(page.locator("#result")).to_be_visible()
    referee.shows("Result: C 2, A 0, B 0; 4")


def test_a_full_phone_says_so_and_stores_the_game_once_there_is_room(page):
    referee = RefereePhone(page)
    page.goto("en/referee/")
    page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; n++) {
        try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size >>= 1; }
      }
    }""")
    page.tap("#start .actions .primary")
    referee.queue("Seat 2")
    expect(page.locator("#unsaved")).to_be_visible()
    page.evaluate("localStorage.removeItem('filler 0')")
    referee.queue("Seat 3")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.reload()
    assert referee.ready().chips() == [4, 3, 3, 4, 2]


def test_the_phone_learns_its_pace_and_time_ends_no_game(page):
    referee = RefereePhone(page)
    page.clock.install()
    page.goto("en/referee/")
    page.select_option("#minutes", "15")
    page.tap("#start .actions .primary")
    expect(page.locator("#clock")).to_contain_text("15:00")
    for seat in "123412341":
        page.clock.fast_forward(120_000)
        referee.queue(f"Seat {seat}")
        page.clock.fast_forward(600)
    expect(page.locator("#clock")).to_contain_text("Time is up")
    assert referee.standing().startswith("Round 10")
    page.tap("#clock")
    page.tap("[data-minutes='5']")
    page.reload()
    expect(page.locator("#clock")).to_contain_text("4:")
    page.goto("en/referee/#new")
    expect(page.locator("#length")).to_contain_text("14 rounds, at your own 12")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_two_hundred_games_are_kept_and_every_part_is_fit_for_everyone(page, language):
    follow(page, game("ABCDEFGH", "ABCD", "ABCD", "EFG", "EFG"))
    page.evaluate("""() => {
      const key = (id) => `mambassa:pocket game ${id}`;
      const current = JSON.parse(localStorage["mambassa:pocket current"]);
      const first = JSON.parse(localStorage[key(current)]);
      for (let id = 0; id < 200; id++) {
        const evening = `${2000 + Math.floor(id / 10)}-01-31`;
        localStorage[key(id)] = JSON.stringify({ ...first, id: `${id}`, evening });
      }
    }""")
    page.goto(f"{language}/referee/")
    assert_fit_for_everyone(page)
    page.tap("#send-result")
    expect(page.locator("#picture")).to_be_visible()
    assert_fit_for_everyone(page)
    page.tap("#sending [data-closes]")
    page.tap("#other-players")
    assert_fit_for_everyone(page)
    page.tap("#start .actions .primary")
    page.goto(f"{language}/referee/#tonight")
    expect(page.locator("#evenings .badge")).to_have_text(["2", *["10"] * 20])
    assert_fit_for_everyone(page)
    page.locator("#evenings summary").last.tap()
    expect(page.locator("#evenings [data-standing=H]").last).to_have_attribute("data-score", "70")
    page.tap("#totals summary")
    expect(page.locator("[data-total=H]")).to_have_attribute("data-points", str(201 * 7))
    assert_fit_for_everyone(page)


class Chromium:
    """Playwright, as ``play_the_evening`` drives a phone."""

    def __init__(self, page):
        self.page, self.open, self.run = page, page.goto, page.evaluate
        self.tap, self.fill = page.tap, page.fill

    def one(self, selector):
        self.page.wait_for_selector(selector, state="attached")

    def read(self, selector, expression):
        return self.page.eval_on_selector_all(selector, f"all => all.map(element => {expression})")

    def says(self, selector, words):
        expect(self.page.locator(selector)).to_contain_text(words)

    def in_view(self, selector):
        box = "element.getBoundingClientRect()"
        return set(self.read(selector, f"{box}.height > 0 && {box}.bottom <= innerHeight")) == {
            True
        }


def test_a_whole_evening_with_no_network_has_a_servers_standings(phone, file_host):
    play_the_evening(Chromium(phone()), file_host)
