import pytest
from playwright.sync_api import expect

from rules.practice import views
from tests.browser.checks import assert_fit_for_everyone


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(views, "new_seed", lambda: "seed")


def sit_down(page, language, **settings):
    page.goto(f"/{language}/practice/")
    for name, value in settings.items():
        page.check(f"[name={name}][value='{value}']")
    page.click(".actions .primary")
    page.wait_for_selector("#table")


def press(page, selector):
    revision = page.get_attribute("#table", "data-revision")
    page.click(selector)
    page.wait_for_selector(f"#table:not([data-revision='{revision}'])")


def skip(page):
    page.evaluate("document.getElementById('skip')?.click()")
    page.wait_for_selector("#move:visible")


def reach_own_turn(page):
    while not page.is_visible("[value=challenge]"):
        play_one_move(page)


def play_one_move(page):
    """Exchanges one card when it may still challenge, and otherwise stands."""
    offered = page.locator("#move .actions button").evaluate_all("all => all.map(b => b.value)")
    if "draw" in offered:
        page.locator("[name=own]").last.check()
    elif "challenge" in offered:
        page.locator("[name=own]").first.check()
        page.locator("[name=monte]").first.check()
    action = "stand" if offered == ["stand", "exchange"] else offered[-1]
    press(page, f"[value={action}]")
    skip(page)


@pytest.mark.parametrize(
    ("language", "rules", "pack", "wins"),
    [("en", "meetup", "french", "win"), ("ja", "traditional", "italian", "勝")],
)
def test_a_whole_game(phone, language, rules, pack, wins):
    page = phone()
    page.goto(f"/{language}/practice/")
    assert_fit_for_everyone(page)
    sit_down(page, language, opponents=2, level="sharp", rules=rules, pack=pack)
    while not page.is_visible(".places"):
        play_one_move(page)
    expect(page.locator(".verdict .wins")).to_contain_text(wins)
    expect(page.locator("#announcer")).to_contain_text(wins)
    assert_fit_for_everyone(page)
    page.click(".actions .primary")
    expect(page.locator(f"[name=rules][value={rules}]")).to_be_checked()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_full_table_and_its_coach_fit_a_phone(phone, language):
    page = phone()
    sit_down(page, language, opponents=7)
    assert_fit_for_everyone(page)
    reach_own_turn(page)
    assert page.evaluate("document.documentElement.scrollHeight") <= 844
    assert_fit_for_everyone(page)
    for question in page.locator("#table [hx-target='#sheet']").all():
        question.click()
        expect(page.locator("#sheet h2")).to_be_visible()
        assert_fit_for_everyone(page)
        page.keyboard.press("Escape")
    page.click(".asking a >> nth=0")
    press(page, ".advice button >> nth=0")
    expect(page.locator("#sheet")).to_be_hidden()


def test_the_others_move_one_by_one_and_only_once(phone):
    page = phone()
    page.clock.install(time=0)
    sit_down(page, "en", opponents=3)
    page.clock.pause_at(3600)
    press(page, "[value=deal]")
    caption = page.locator("#replay .caption")
    expect(caption).to_contain_text("deals")
    expect(page.locator("#move")).to_be_hidden()
    page.clock.run_for(1600)
    expect(caption).to_contain_text("lays down the monte")
    page.click("#skip")
    hand = page.locator("#move .own").inner_html()
    page.reload()
    expect(page.locator("#move")).to_be_visible()
    assert page.locator("#move .own").inner_html() == hand


def test_only_an_even_exchange_is_offered_and_the_keyboard_makes_it(phone):
    page = phone()
    sit_down(page, "en", opponents=2)
    reach_own_turn(page)
    exchange = page.locator("[value=exchange]")
    expect(exchange).to_have_text("Exchange none")
    page.locator("[name=own]").first.press("Space")
    expect(exchange).to_be_disabled()
    page.locator("[name=monte]").first.press("Space")
    expect(exchange).to_have_text("Exchange 1")
    exchange.press("Enter")
    expect(page.locator(".prompt")).to_be_focused()
    expect(page.locator("[value=draw]")).to_be_disabled()


def test_a_move_that_finds_no_connection_can_be_made_again(phone):
    page = phone()
    sit_down(page, "en", opponents=2)
    reach_own_turn(page)
    page.locator("[name=own]").first.check()
    page.locator("[name=monte]").first.check()
    page.context.set_offline(True)
    page.click("[value=exchange]")
    expect(page.locator("#toast")).to_contain_text("No connection")
    page.context.set_offline(False)
    expect(page.locator("[value=exchange]")).to_have_text("Exchange 1")
    press(page, "[value=exchange]")
    expect(page.locator("[value=draw]")).to_be_visible()
