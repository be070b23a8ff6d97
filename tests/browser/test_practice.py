from dataclasses import replace
from threading import Semaphore

import pytest
from django.contrib.sessions.backends.db import SessionStore
from playwright.sync_api import expect

from rules.engine.game import new_game
from rules.engine.options import MEETUP
from rules.practice import pacing
from rules.practice.notation import read_move
from rules.practice.sitting import OPPONENTS, YOU, Sitting
from rules.practice.store import write_sitting
from rules.practice.views import games
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.setting import choose
from tests.browser.taps import double_tap, press_key
from tests.rules.practice.tables import full_deck, hasty_coach

__all__ = ["hasty_coach"]

RIVALS = ["2H 3D JC 7C", "2D 3C JH 4S", "7S 6S 5S 2C", "4D 4H 4C 6H", "7H 6D 5C QC", "5H KD 3H 2S"]
RIVALS += ["7D JD QD 6C"]


@pytest.fixture(autouse=True)
def seeded(monkeypatch, hasty_coach):
    monkeypatch.setattr(games, "new_seed", lambda: "seed")


def sit_down(page, language, **settings):
    page.goto(f"/{language}/practice/")
    if chosen := {name: settings.pop(name) for name in ("rules", "pack") if name in settings}:
        choose(page, **chosen)
    for name, value in settings.items():
        page.check(f"[name={name}][value='{value}']")
    press_key(page.locator(".actions .primary"))
    page.wait_for_selector("#table")
    page.wait_for_load_state()


def open_full_table(page, site, language, looked_at, unseen, *moves, chips=4):
    """The learner deals to seven others, and these moves have been watched."""
    game = new_game([YOU, *OPPONENTS], YOU, MEETUP)
    game = replace(game, chips=dict.fromkeys(game.seats, chips), pot=8 * (4 - chips))
    deck, moves = full_deck(looked_at, *RIVALS, unseen), tuple(map(read_move, moves))
    sitting = Sitting("seed", "steady", game, deck=deck, moves=moves, news=len(moves) + 1)
    session = SessionStore()
    session["practice"] = write_sitting(sitting) | {"revision": "r"}
    session.create()
    page.context.add_cookies([{"name": "sessionid", "value": session.session_key, "url": site}])
    page.goto(f"/{language}/practice/?result=1")


def press(page, selector):
    """By the keyboard, which need not wait for the guard against double taps."""
    revision = page.get_attribute("#table", "data-revision")
    press_key(page.locator(selector).first)
    page.wait_for_selector(f"#table:not([data-revision='{revision}'])")


def skip(page):
    page.evaluate("document.getElementById('skip')?.click()")
    page.wait_for_selector("#move:visible")


def assert_all_in_view(page):
    if page.is_visible("#review"):
        page.wait_for_selector("#review [data-announce]")
    hidden = "Math.max(document.documentElement.scrollHeight - innerHeight, 0)"
    assert page.evaluate(hidden) == 0, page.inner_text("main")


def reach_own_turn(page):
    while not page.is_visible("[value=challenge]"):
        play_one_move(page)


def play_one_move(page):
    """Exchanges one card when it may still challenge, and otherwise stands."""
    offered = page.locator("#move .actions button").evaluate_all("all => all.map(b => b.value)")
    if "draw" in offered:
        press_key(page.locator("[name=own]").last, "Space")
    elif "challenge" in offered:
        press_key(page.locator("[name=own]").first, "Space")
        press_key(page.locator("[name=monte]").first, "Space")
    action = "stand" if offered == ["stand", "exchange"] else offered[-1]
    press(page, f"[value={action}]")
    assert_all_in_view(page)
    skip(page)
    assert_all_in_view(page)


@pytest.mark.quick
def test_a_round_with_the_coach_and_a_full_queue_on_the_way(phone, site, monkeypatch):
    page = phone()
    open_full_table(page, site, "en", "AS QS 3S 5D", "KS KH KC QH", "lay-down")
    for pick in page.locator(".pick input").all():
        press_key(pick, "Space")
    with monkeypatch.context() as patch:
        patch.setattr(pacing, "_places", Semaphore(0))
        press_key(page.locator("[value=exchange]"))
        expect(page.locator("#sheet")).to_contain_text("Many people are practising")
    page.keyboard.press("Escape")
    expect(page.locator("[value=exchange]")).to_have_text("Take all four")
    press_key(page.locator(".asking a").first)
    expect(page.locator(".reason").first).to_contain_text("a tris")
    page.keyboard.press("Escape")
    press(page, "[value=challenge]")
    skip(page)
    press_key(page.locator("#review summary"))
    expect(page.locator(".looking-back")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("language", "rules", "pack", "opponents", "wins"),
    [
        ("en", "meetup", "french", 2, "win"),
        ("ja", "traditional", "italian", 7, "勝"),
    ],
)
def test_a_whole_game(phone, language, rules, pack, opponents, wins):
    page = phone()
    page.goto(f"/{language}/practice/")
    assert_all_in_view(page)
    assert_fit_for_everyone(page)
    sit_down(page, language, opponents=opponents, level="sharp", rules=rules, pack=pack)
    assert_all_in_view(page)
    assert_fit_for_everyone(page)
    while not page.is_visible(".places"):
        play_one_move(page)
    expect(page.locator(".verdict .wins")).to_contain_text(wins)
    expect(page.locator("#announcer")).to_contain_text(wins)
    assert_fit_for_everyone(page)
    page.reload()
    expect(page.locator(".places")).to_be_visible()
    page.click(".actions .primary")
    expect(page.locator(f"[name=rules][value={rules}]")).to_be_checked()
    assert_all_in_view(page)


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_full_table_and_its_coach_fit_a_small_phone(phone, site, language):
    page = phone()
    open_full_table(page, site, language, "AS QS 3S 5D", "KS KH KC QH", "lay-down", chips=1)
    assert_all_in_view(page)
    assert_fit_for_everyone(page)
    for question in page.locator("#move .asking a, .heading [hx-target='#sheet']").all():
        press_key(question)
        expect(page.locator("#sheet h2")).to_be_visible()
        assert page.locator("#sheet").evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
        assert_fit_for_everyone(page)
        page.keyboard.press("Escape")
    press_key(page.locator(".asking a").first)
    press(page, ".advice button")
    expect(page.locator("#sheet")).to_be_hidden()
    press_key(page.locator("#language"))
    expect(page.locator("html")).not_to_have_attribute("lang", language)
    expect(page.locator("#table")).to_be_visible()


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_longest_results_fit_a_small_phone(phone, site, language):
    page = phone()
    wasted = ["lay-down", "exchange 3S QH 5D for AS KS QS", "draw AS"]
    for looked_at, unseen, moves, chips in [
        ("AS AH 3S 5D", "AD AC KC QH", ["lay-down", "exchange KC QH for AS AH"], 1),
        ("AS AH 3S 5D", "AD AC KC QH", ["lay-down", "exchange KC QH for AS AH"], 2),
        ("AS KS 3S 5D", "QS JS KC QH", ["lay-down", "exchange KC QH for AS KS"], 1),
        ("AS KS QS KC", "3S QH 5D AH", [*wasted, "challenge", *["stand"] * 7], 1),
    ]:
        open_full_table(page, site, language, looked_at, unseen, *moves, chips=chips)
        expect(page.locator("#review [data-announce]")).to_be_visible()
        assert_all_in_view(page)
    assert_fit_for_everyone(page)


def test_a_double_tap_never_acts_on_the_next_screen(phone, site):
    page = phone()
    page.clock.install()
    open_full_table(page, site, "en", "AS QS 3S 5D", "KS KH AC QH")
    double_tap(page, page.locator("[value=lay-down]"), until=page.locator("[value=exchange]"))
    expect(page.locator("[value=exchange]")).to_have_text("Draw only")
    double_tap(page, page.locator(".asking a").first, until=page.locator(".advice").first)
    expect(page.locator(".advice").first).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "[value=challenge]")
    double_tap(page, page.locator("#skip"), until=page.locator(".verdict"))
    page.wait_for_selector("#review [data-announce]")
    page.reload()
    expect(page.locator(".verdict")).to_be_visible()


def test_the_others_move_one_by_one_and_only_once(phone):
    page = phone()
    page.clock.install(time=0)
    sit_down(page, "en", opponents=3)
    page.clock.pause_at(3600)
    press(page, "[value=deal]")
    caption = page.locator("#replay .caption")
    expect(caption).to_contain_text("Dealer:")
    expect(page.locator("#move")).to_be_hidden()
    page.clock.run_for(1600)
    expect(caption).to_contain_text("lays down the monte")
    page.click("#skip")
    hand = page.locator("#move .own").inner_html()
    page.reload()
    expect(page.locator("#move")).to_be_visible()
    assert page.locator("#move .own").inner_html() == hand


def test_only_an_even_exchange_is_offered_and_it_can_be_made_again_after_no_connection(phone):
    page = phone()
    sit_down(page, "en", opponents=2)
    reach_own_turn(page)
    exchange = page.locator("[value=exchange]")
    expect(exchange).to_have_text("Draw only")
    press_key(page.locator("[name=own]").first, "Space")
    expect(exchange).to_be_disabled()
    page.locator("[name=monte]").first.check()
    expect(exchange).to_have_text("Exchange 1")
    page.context.set_offline(True)
    exchange.click()
    expect(page.locator("#toast")).to_contain_text("No connection")
    page.context.set_offline(False)
    expect(exchange).to_have_text("Exchange 1")
    press(page, "[value=exchange]")
    expect(page.locator(".prompt")).to_be_focused()
    expect(page.locator("[value=draw]")).to_be_disabled()


def test_on_a_laptop_the_coach_and_the_moves_stand_beside_the_table_and_keys_play(phone, site):
    page = phone(viewport={"width": 1024, "height": 768}, has_touch=False)
    open_full_table(page, site, "en", "AS QS 3S 5D", "KS KH KC QH", "lay-down")
    page.keyboard.press("s")
    expect(page.locator(".yes-or-no")).to_be_visible()
    felt = page.locator("#move .scene").bounding_box()
    for part in (".asking", "#sheet", "#moves"):
        assert page.locator(part).bounding_box()["x"] > felt["x"] + felt["width"]
    assert_all_in_view(page)
    assert_fit_for_everyone(page)
    for key in ("r", "1", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#moves li").last).to_have_text("You take A for Q.")
    expect(page.locator("#sheet")).to_be_hidden()
    # Enter on a card's own box presses the main button too.
    page.locator("[name=own]").last.check()
    page.keyboard.press("Enter")
    expect(page.locator("#skip")).to_be_visible()
    listed = page.locator("#moves li")
    assert page.locator("#moves li:visible").count() < listed.count()
    skip(page)
    expect(listed.last).to_be_visible()
