"""An evening at a server's table: links, regulars, the clock, the result and its picture."""

import json

import pytest
from django.templatetags.static import static
from playwright.sync_api import expect

from referee.models import Table
from referee.tables.game_links import record_in_link
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone, from_menu
from tests.browser.test_pocket_referee import expect_standings, game
from tests.referee.devices import Device, address
from tests.referee.meetups.hosting import about, done, join
from tests.referee.test_tonight import link_to

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ text, files }) => (window.shared = [text, files[0].type]);
"""
WORDS_DRAWN = """async ([module, rows]) => {
  const drawn = [];
  CanvasRenderingContext2D.prototype.fillText = (text, x, y) => drawn.push([text, y]);
  const { height } = (await import(module)).drawPicture({ brand: "", title: "", date: "", rows });
  return drawn.filter(([, y]) => y > 0 && y < height).map(([text]) => text);
}"""
SIZES_DRAWN = """async ([module, rows]) => {
  const sizes = [];
  CanvasRenderingContext2D.prototype.fillText = function () {
    sizes.push(Number(this.font.match(/(\\d+)px/)[1]));
  };
  (await import(module)).drawPicture({ brand: "", title: "", date: "", rows });
  return sizes;
}"""
LINES = """(buttons) => buttons.map((button) => {
  const range = document.createRange();
  range.selectNodeContents(button);
  return range.getClientRects().length;
})"""


@pytest.mark.quick
def test_a_link_joins_the_evening_and_the_result_is_sent(phone):
    page = phone()
    page.add_init_script(SHARE_SHEET)
    referee = RefereePhone(page)
    for _ in range(2):
        page.goto(f"/referee/{link_to(game('ABC', 'AB', 'AB'))}")
        expect(page.locator("#result")).to_be_visible()
    assert Table.objects.count() == 1

    page.goto("/en/referee/")
    for name in "BAC":
        page.locator("#regulars").get_by_text(name, exact=True).tap()
    page.check("[name=chips][value='2']")
    expect(page.locator("#length")).to_contain_text("3 players: about 5 rounds")
    expect(page.locator("#players .choices bdi")).to_have_text([*"BAC"])
    referee.submit()
    referee.ready().lose("A", "A", "C", "C")
    expect_standings(page, "C 2, B 1, A -3", "#result")
    page.tap("#send-result")
    text, kind = page.wait_for_function("() => window.shared").json_value()
    assert (text.splitlines()[1], kind) == ("1. B (2 chips)", "image/png")
    assert "2 games\n1. C (+2 points)\n2. B (+1 point)\n3. A (−3 points)\nPoints: +1" in text
    # LINE may have kept only the picture.
    expect(page.locator("#result-text")).to_have_value(text)
    page.tap("#sending [data-closes]")

    from_menu(page, "#to-link")
    expect(page.locator("#game-link canvas")).to_be_visible()
    download = Device().get(address(Table.objects.last()) + "game.json")
    assert record_in_link(page.input_value("#game-address")) == download.content


def test_a_game_scanned_in_a_second_tab_joins_the_first_tabs_standings(phone):
    referee = RefereePhone(phone()).sit_down("en", "ABC", "A", "A", "B", chips=2)
    page, tab = referee.page, referee.page.context.new_page()
    for number, players in enumerate(["DEF", "GHI"], 2):
        tab.goto(f"/referee/{link_to(game(players, players[:2], players[:2]))}")
        expect(tab.locator("#result")).to_be_visible()
        if number == 2:
            referee.lose("B")
        expect(page.locator("#result [data-standing]")).to_have_count(3 * number)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_server_adds_up_all_evenings_and_saves_them_as_one_file(phone, language):
    page, other = phone(), phone()
    Device().start("A, Somebody, Else")
    for month, losers in [(1, "AB"), (2, "AC")]:
        dated = {"id": str(month) * 16, "played": f"2026-0{month}-09T20:00:00+09:00"}
        page.goto(f"/{language}/referee/{link_to(game('ABC', losers, losers, **dated))}")
        expect(page.locator("#result")).to_be_visible()
    page.goto(f"/{language}/referee/")
    page.tap("a[href$='/games/']")
    expect(page.locator("#totals b")).to_have_text(["+1", "+1", "−2"])
    expect(page.locator("#totals bdi")).to_have_text([*"CBA"])
    assert_fit_for_everyone(page)
    with page.expect_download() as download:
        page.tap("#save-all button")

    other.goto("/en/referee/import/")
    other.set_input_files("#file", download.value.path())
    RefereePhone(other).submit()
    other.goto(page.url)
    expect(other.locator("#totals li")).to_have_text(page.locator("#totals li").all_text_contents())


def test_a_link_from_a_meetup_has_the_names_that_the_organiser_gave(phone):
    page, device = phone(), Device()
    meetup = device.organise("Ken,Kenji,hands")
    table = meetup.tables.get()
    done(join(device, table, "Dee")), device.lose(table, "Ken", "Dee")
    hands = {"Ken": "AS 2H 3D 5C", "hands": "KS QS 4D 6C"}
    done(device.enter(table, "round", hands=hands, safe=["Kenji", "Dee"]))
    for old, new in [("Ken", "X"), ("Kenji", "Ken"), ("X", "Kenji"), ("Dee", "Di")]:
        done(about(device, meetup, old, "rename", name=new))
    RefereePhone(page).take_over(table)
    from_menu(page, "#to-link")
    expect(page.locator("#game-link canvas")).to_be_visible()
    linked = record_in_link(page.input_value("#game-address"))
    assert json.loads(linked)["players"] == ["Kenji", "Ken", "hands"]
    assert linked == device.get(address(table) + "game.json").content


def test_two_people_are_offered_other_players_and_no_rematch(phone):
    page, device = phone(), Device()
    table = device.start(chips=2)
    device.enter(table, "leave", player="Ben")
    device.lose(table, "Aki", "Aki")
    RefereePhone(page).take_over(table)
    expect(page.locator("#send-result")).to_be_visible()
    expect(page.locator("#rematch")).to_be_hidden()
    page.tap("#other-players")
    expect(page.locator("#names")).to_have_value("Aki, Cho")
    expect(page.locator("[name=chips][value='2']")).to_be_checked()


def test_with_no_server_the_language_button_keeps_the_table(phone, live_server):
    page = phone(base_url=live_server.url)
    referee = RefereePhone(page).sit_down("en", ["Aki", "Ben", "Cho"], "Aki")
    page.context.route("**/ja/**", lambda route: route.abort())
    page.tap("#language")
    expect(page.locator("#toast")).to_contain_text("No connection")
    assert referee.standing().startswith("Round 2")


@pytest.mark.parametrize("at_a_meetup", [False, True])
def test_no_word_of_the_results_buttons_breaks_on_the_narrowest_phone(phone, at_a_meetup):
    page, device = phone(viewport={"width": 320, "height": 548}), Device()
    table = device.organise("Aki, Ben, Cho").tables.get() if at_a_meetup else device.start()
    device.lose(table, *["Aki+Ben"] * 4)
    RefereePhone(page).take_over(table)
    lines = page.eval_on_selector_all(".next-steps :visible", LINES)
    assert (lines[0], max(lines), len(lines)) == (1, 2, 3)


def test_minutes_added_with_no_network_reach_the_watchers(phone):
    page, watcher = phone(), phone()
    referee = RefereePhone(page).sit_down("en", ["Aki", "Ben", "Cho"], minutes=15)
    watcher.goto(address(referee.table))
    expect(watcher.locator("#clock")).to_contain_text("14:")
    page.context.set_offline(True)
    page.tap("#clock")
    page.tap("[data-minutes='30']")
    expect(page.locator("#timing")).to_contain_text("44:")
    page.context.set_offline(False)
    expect(watcher.locator("#clock")).to_contain_text("44:")
    page.tap("#no-limit")
    expect(watcher.locator("#clock")).to_be_hidden()


def test_the_picture_of_one_game_says_legibly_when_each_went_out(phone):
    page = phone()
    page.goto("/ja/")
    rows = [{"rank": n, "name": f"P{n}", "score": "第12ラウンドで脱落"} for n in range(1, 9)]
    sizes = page.evaluate(SIZES_DRAWN, [static("referee/tonight/picture.js"), rows])
    assert len(sizes) > 24
    assert min(sizes) == 26


@pytest.mark.parametrize("rank", [lambda n: n + 1, lambda n: 1], ids=["in order", "all level"])
def test_the_picture_has_all_of_forty_people(phone, rank):
    page = phone()
    page.goto("/en/")
    rows = [{"rank": rank(n), "name": f"P{n}", "score": ""} for n in range(40)]
    drawn = page.evaluate(WORDS_DRAWN, [static("referee/tonight/picture.js"), rows])
    assert sorted(text for text in drawn if text[:1] == "P") == sorted(r["name"] for r in rows)


def test_the_focus_follows_start_rematch_and_delete(phone):
    page = phone()
    referee = RefereePhone(page, mode=None).start("en", [*"ABC"])
    expect(page.locator(".screen h1")).to_be_focused()
    referee.finish_now()
    expect(page.locator("#result .felt")).to_be_focused()
    page.tap("#rematch")
    expect(page.locator("#heading")).to_have_text("Round 1")
    expect(page.locator(".screen h1")).to_be_focused()
    from_menu(page, "a[href$='/delete/']")
    page.tap("main .danger")
    expect(page.locator("[data-deleted]")).to_be_focused()


def test_a_hosts_name_for_a_player_is_shown_and_stays_out_of_the_link(phone):
    page = phone()
    page.goto(f"/en/referee/{link_to(game('ABC', 'AB', 'AB'))}")
    referee = RefereePhone(page).ready()
    referee.change("rename", "C", name="Cho")
    referee.saved(4)
    expect(page.locator("#result .champion")).to_have_text("Cho")
    expect_standings(page, "Cho 2, A -1, B -1", "#result")
    from_menu(page, "#to-link")
    expect(page.locator("#game-link canvas")).to_be_visible()
    assert b"Cho" not in record_in_link(page.input_value("#game-link input"))
