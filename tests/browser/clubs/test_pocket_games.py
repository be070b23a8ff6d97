"""The pocket edition's page: second tabs, copies, the clock and the file of all games."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone, from_menu
from tests.browser.test_pocket_referee import expect_standings, follow, game, standings
from tests.referee.test_tonight import link_to

EVENING = datetime(2027, 1, 9, 11, tzinfo=UTC)
NEXT_TABLE = game(["Ken", "Mia", "Zoe"], ["Zoe"], ["Zoe"], ["Mia"], ["Ken"], ["Mia"], id="2" * 16)
COUNT_WRITES = """() => {
  window.writes = 0;
  for (const name of ["setItem", "removeItem"]) {
    const original = Storage.prototype[name];
    Storage.prototype[name] = function (...given) {
      window.writes += this === localStorage;
      return original.apply(this, given);
    };
  }
}"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


@pytest.fixture
def new_phone(phone, file_host):
    def make(**options):
        defaults = {"service_workers": "block", "timezone_id": "Asia/Tokyo"}
        page = phone(base_url=file_host.url, **defaults | options)
        page.clock.set_system_time(EVENING)
        return page

    return make


@pytest.fixture
def page(new_phone):
    return new_phone()


def start(page, names="Ken, Ann, Bob", minutes=""):
    page.goto("en/referee/#new")
    page.fill("#names", names)
    page.check("[name=chips][value='2']")
    page.select_option("#minutes", minutes)
    page.tap("#start .actions .primary")
    return RefereePhone(page).ready()


def link_in(page, sheet):
    expect(page.locator(f"{sheet} canvas")).to_be_visible()
    link = page.input_value(f"{sheet} input")
    page.keyboard.press("Escape")
    return link


def game_link(page):
    from_menu(page, "#to-link")
    return link_in(page, "#game-link")


def rename(page, old, new):
    RefereePhone(page).change("rename", old, name=new)
    expect(page.locator(f"#table [data-player='{new}']")).to_be_attached()


@pytest.mark.quick
def test_a_link_in_a_second_tab_takes_nothing_from_the_first(page):
    referee = start(page)
    referee.queue("Ann")
    expect(page.locator("#heading")).to_have_text("Round 2")
    running = referee.standing()
    page.evaluate(COUNT_WRITES)
    for number in range(3):
        tab = page.context.new_page()
        follow(tab, NEXT_TABLE | {"id": str(number) * 16})
        expect(tab.locator("#evenings a")).to_have_count(number + 2)
    tab.tap("#arrival button")
    expect(tab.locator("#result")).to_be_visible()
    page.bring_to_front()
    assert (referee.standing(), page.evaluate("writes")) == (running, 0)

    referee.queue("Ann", "Bob", "Bob")
    expect(page.locator("#result")).to_be_visible()
    scores = set(standings(page, "#result").split(", "))
    assert scores == {"Ken 8", "Bob 0", "Mia 0", "Ann -2", "Zoe -6"}
    page.tap("#rematch")
    expect(page.locator("#heading")).to_have_text("Round 1")
    expect(tab.locator("#result .champion")).to_have_text("Ken")
    tab.goto("en/referee/#tonight")
    expect(tab.locator("#evenings a")).to_have_count(5)


def test_two_tabs_on_one_game_lose_no_round(page):
    first, tab = start(page), page.context.new_page()
    tab.goto(page.url)
    RefereePhone(tab).ready().queue("Ann")
    expect(page.locator("#heading")).to_have_text("Round 2")
    first.queue("Bob")
    expect(tab.locator("#heading")).to_have_text("Round 3")
    assert RefereePhone(tab).chips() == first.chips() == [2, 1, 1, 2]


def test_the_next_tables_ken_keeps_his_name_through_a_correction(page):
    start(page).queue("Ken", "Ken", "Ann", "Ann")
    follow(page, NEXT_TABLE | {"events": NEXT_TABLE["events"][:4]})
    follow(page, NEXT_TABLE)
    rename(page, "Ken", "Ken X")
    page.tap("#undo")
    expect(page.locator("#result .champion")).to_have_text("Ken")
    rename(page, "Ken", "Ken B")
    mended = {"type": "correct", "event": 5, "round": {"losers": ["Ken"]}, "mend": True}
    follow(page, NEXT_TABLE | {"events": [*NEXT_TABLE["events"], mended]})
    expect(page.locator("#result .champion")).to_have_text("Mia")
    scores = set(standings(page, "#result").split(", "))
    assert scores == {"Bob 2", "Mia 2", "Ann 0", "Ken B 0", "Ken -2", "Zoe -2"}


def test_copies_that_have_parted_are_one_question_with_undo(page):
    follow(page, NEXT_TABLE)
    other_end = [*NEXT_TABLE["events"][:4], {"type": "round", "losers": ["Ken"]}]
    follow(page, NEXT_TABLE | {"events": other_end})
    expect(page.locator("#parted .panel p")).to_have_text(
        ["Mia pays 1 chip to the centre.", "Ken pays 1 chip to the centre."]
    )
    assert_fit_for_everyone(page)
    for button, points in [("#use-copy", "Mia 2, Ken 0"), ("#undo-copy", "Ken 2, Mia 0")]:
        page.tap(button)
        expect_standings(page, f"{points}, Zoe -2")
    page.tap("#keep-copy")
    expect(page.locator("#parted")).to_be_hidden()


def test_a_game_goes_to_a_phone_in_its_own_language_and_comes_back_to_its_clock(page, new_phone):
    page.clock.set_fixed_time(EVENING)
    start(page, minutes="60").queue("Ann")
    other = new_phone(locale="ja-JP")
    other.goto(game_link(page))
    RefereePhone(other).ready().queue("Bob")
    assert "/ja/referee/" in other.url

    page.clock.set_fixed_time(EVENING + timedelta(minutes=45))
    page.goto(game_link(other))
    expect(page.locator("#heading")).to_have_text("Round 3")
    expect(page.locator("#clock")).to_contain_text("15:00")
    RefereePhone(page).ready().queue("Ann", "Bob")
    expect(page.locator("#result .felt")).to_be_focused()
    expect_standings(page, "Ken 2, Bob 0, Ann -2", "#result")

    page.tap("#other-players")
    page.reload()
    expect(page.locator("#minutes")).to_have_value("15")
    page.tap("#start .actions .primary")
    expect(page.locator("#clock")).to_contain_text("15:00")
    expect(page.locator("#table h1")).to_be_focused()


def test_a_clubs_games_keep_their_evenings_on_any_phone(page, new_phone):
    start(page, minutes="60").queue("Ken", "Ken", "Ann", "Ann")
    page.tap("#keep-games")
    evening_link = link_in(page, "#evening-link")
    page.tap("#rematch")
    page.clock.set_system_time(EVENING + timedelta(days=30))
    page.reload()
    RefereePhone(page).ready().queue("Bob", "Bob", "Ken", "Ken")
    expect(page.locator("#clock")).to_be_hidden()
    expect_standings(page, "Ann 2, Ken 0, Bob -2", "#result")
    page.goto("en/referee/#tonight")
    with page.expect_download() as download:
        page.tap("#save-all button")

    other = new_phone(locale="en-GB", timezone_id="America/Los_Angeles")
    other.clock.set_system_time(EVENING + timedelta(days=90))
    other.goto(evening_link)
    expect(other.locator("#result .champion")).to_have_text("Bob")
    other.goto("en/referee/#tonight")
    for said in ("New games: 1.", "Already here: 2."):
        other.set_input_files("#record-file", download.value.path())
        expect(other.locator("#told")).to_contain_text(said)
    expect(other.locator("#evenings summary span:first-child")).to_have_text(
        ["February 8, 2027", "January 9, 2027"]
    )
    other.tap("#totals summary")
    expect(other.locator("[data-total=Ann]")).to_contain_text("2 games · 1 win+2")
    other.locator("#evenings .danger").first.tap()
    expect(other.locator("#deleted button")).to_be_focused()
    other.goto("en/referee/#new")
    expect(other.locator("#regulars button")).to_have_text(["Ken", "Ann", "Bob"])


def test_a_phone_that_will_keep_the_games_offers_no_way_to_keep_them(page):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    start(page).queue("Ken", "Ken", "Ann", "Ann")
    expect(page.locator("#points-rule")).to_be_in_viewport()
    expect(page.locator("#keep-games")).to_be_hidden()
    assert page.evaluate("asked")


def test_what_cannot_be_kept_or_read_or_copied_says_why(page):
    page.add_init_script("""
      navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
      document.execCommand = () => false;""")
    page.goto("en/referee/#tonight")
    japanese = json.dumps(game(["佐藤", "高橋", "田中"]), ensure_ascii=False)
    file = {"name": "game.json", "mimeType": "application/json", "buffer": japanese.encode("cp932")}
    page.set_input_files("#record-file", file)
    expect(page.locator("#told.bad")).to_contain_text("Shift_JIS")

    page.evaluate(FILL_STORAGE)
    page.fill("#pasted", link_to(NEXT_TABLE))
    page.tap("#opening button")
    expect(page.locator("#told.bad")).to_contain_text("Not saved: this phone’s storage is full")
    page.tap("#evenings .primary")
    page.tap("#sending .primary")
    expect(page.locator("#sending #toast")).to_contain_text("did not copy")
    page.keyboard.press("Escape")

    page.evaluate("localStorage.removeItem('filler 0')")
    follow(page, NEXT_TABLE)
    page.reload()
    expect(page.locator("#result .champion")).to_have_text("Ken")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_eight_places_and_a_qr_code_are_whole_on_a_small_phone(page, language):
    page.goto(f"{language}/referee/{link_to(game('ABCDEFGH', *'AABBCCDDEEFFGG'))}")
    for part in ("#result .places li:last-child", "#points-rule", "#rematch", "#undo"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.eval_on_selector("#result .felt", "felt => felt.scrollHeight <= felt.clientHeight")
    page.set_viewport_size({"width": 667, "height": 320})
    from_menu(page, "#to-link")
    expect(page.locator("#game-link canvas")).to_be_in_viewport(ratio=1)
