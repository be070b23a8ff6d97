"""Hands, roles and chips on one screen: for the referee, for watchers and in the history."""

import pytest
from playwright.sync_api import expect

from rules.engine.cards import CARDS
from rules.engine.events import Round
from rules.engine.hands import score
from rules.engine.settling import settle
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.conftest import PHONE
from tests.browser.referee_phone import RefereePhone
from tests.browser.showdowns import KINDS, NAMES
from tests.referee.devices import log_of

LAPTOP, TABLET = {"width": 1440, "height": 900}, {"width": 1024, "height": 768}
FIVE = ("AS 2S 3S 5H", "KH 7H 7D 6C", "4S 4H 4D 3C", "JS 7S 6S 2H", "AD KD 5D 2C")

_ROWS = """rows => rows.map((row) => {
  const mark = (name) => row.querySelector(`[data-${name}]`)?.getAttribute(`data-${name}`);
  return [Number(mark("points")), mark("role"), Number(mark("chips-after"))];
})"""
# Marks that are off the screen or under something else, and a page that scrolls.
_OUT_OF_VIEW = """() => {
  const marks = "#hands :is([data-points], [data-role], [data-chips-after], .hand), #record";
  const faults = [...document.querySelectorAll(marks)].filter((part) => {
    const box = part.getBoundingClientRect();
    const row = (part.closest("li") ?? document.body).getBoundingClientRect();
    const cards = part.closest("li")?.querySelector(".hand");
    const over = cards && cards !== part && cards.getBoundingClientRect();
    const covered = over && box.right > over.left + 1 && box.left < over.right - 1
      && box.bottom > over.top + 1 && box.top < over.bottom - 1;
    return !box.width || covered || box.right > row.right || box.bottom > innerHeight;
  }).map((part) => part.outerHTML.slice(0, 70));
  const {scrollHeight, scrollWidth} = document.documentElement;
  return scrollHeight > innerHeight || scrollWidth > innerWidth ? [...faults, "scrolls"] : faults;
}"""
_CLICK = "selectors => selectors.forEach((one) => document.querySelector(one).click())"


def rows(page, within="#hands"):
    return page.eval_on_selector_all(f"{within} [data-hand]", _ROWS)


def judged(game, hands, declarer):
    """What the engine gives for each row."""
    held = {p: tuple(CARDS[c] for c in h.split()) for p, h in zip(game.playing, hands, strict=True)}
    after = settle(game, Round(hands=held, quarantuna=declarer)).game
    scores = {player: score(cards, game.rules) for player, cards in held.items()}
    return [[one.points, one.role, after.chips[player]] for player, one in scores.items()]


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("count", range(3, 9))
def test_every_hands_points_role_and_chips_are_in_view(phone, language, count):
    referee = RefereePhone(phone(), mode=None).sit_down(language, NAMES[:count])
    page, game = referee.page, log_of(referee.table).game
    page.context.set_offline(True)

    def all_is_in_view(expected, when):
        for size in (TABLET, LAPTOP, PHONE):
            page.set_viewport_size(size)
            page.evaluate("dispatchEvent(new Event('resize'))")
            assert rows(page) == expected, when
            assert page.evaluate(_OUT_OF_VIEW) == [], (when, size)

    for kind, text in KINDS.items():
        hands = text.split(", ")[:count]
        declarer = NAMES[1] if kind == "two quarantunas" else None
        keys = [f"[data-card='{card}']" for card in " ".join(hands).split()]
        page.evaluate(_CLICK, keys + [f"[name=declared][value={declarer}]"] * bool(declarer))
        all_is_in_view(judged(game, hands, declarer), kind)
        page.evaluate(_CLICK, ["#record"])
        all_is_in_view(judged(game, hands, declarer), f"{kind}, recorded")
        page.evaluate(_CLICK, ["#undo"])


@pytest.mark.quick
def test_a_first_table_enters_hands_and_its_showdown_stays_until_the_next_round(phone):
    referee = RefereePhone(phone(), mode=None).sit_down("en", NAMES[:5])
    page, keys = referee.page, referee.page.locator(".keyboard")
    expected = [[16, "plain", 3], [17, "plain", 4], [39, "tris", 4]]
    expected += [[38.5, "short_sequence", 4], [26, "plain", 4]]
    expect(page.locator("[data-player='さくら'][data-chips='4'][data-deals]")).to_be_visible()

    referee.cards(*FIVE[:2])
    expect(page.locator("#preview")).to_contain_text("A-2-3 is no sequence")
    expect(page.locator("#record")).to_have_text("Record, with the other 3 safe")
    expect(page.locator("#hands .worth").last).to_have_text("No cards: safe")
    expect(page.locator("#undo")).to_be_hidden()
    referee.cards(*FIVE[2:])
    expect(keys).to_be_hidden()
    expect(page.locator("#hands .pays .count")).to_have_text("4 → 3")
    expect(page.locator("[data-role=short_sequence]")).to_have_text("Short sequence")
    assert rows(page) == expected

    page.tap("#hands button[value=Ken]")
    expect(keys).to_be_visible()
    page.tap("#hands button[value=Ken]")
    referee.record()
    page.reload()
    expect(page.locator(".news")).to_contain_text("A-2-3 is no sequence")
    assert (rows(page), referee.chips()) == (expected, [3, 4, 4, 4, 4, 1])

    referee.tap("#record")
    expect(keys).to_be_visible()
    assert (referee.hands().strip(), referee.taps) == ("", 4 * 5 + 2)


def test_a_card_that_is_tapped_in_a_row_is_replaced_by_the_next_key(phone):
    referee = RefereePhone(phone(), mode=None).sit_down("en", NAMES[:5])
    referee.cards(*FIVE)
    referee.page.locator("#tap-guard").wait_for(state="detached")
    referee.page.locator("#hands .tile").nth(1).tap(force=True)
    referee.cards("KS")
    assert referee.hands() == " ".join(["AS KS 3S 5H", *FIVE[1:]])
    expect(referee.page.locator("#preview")).to_contain_text("Ken pays")
    expect(referee.page.locator(".keyboard")).to_be_hidden()


def test_watchers_and_the_history_have_the_same_showdown(phone):
    referee = RefereePhone(phone(), mode=None).sit_down("ja", NAMES[:5])
    watcher = phone()
    watcher.goto(referee.page.url)
    referee.cards(*FIVE)
    shown = rows(referee.page)
    assert_fit_for_everyone(referee.page)
    referee.record()
    expect(watcher.locator("[data-role=tris]")).to_have_text("トリス")
    assert rows(watcher) == shown
    assert_fit_for_everyone(watcher)
    referee.lose("Ken")
    expect(watcher.locator(".seat[data-player=Ken][data-chips='3']")).to_be_visible()
    watcher.tap("#to-history")
    assert rows(watcher, "#entry-1") == shown


def test_each_table_keeps_its_mode_and_a_new_one_takes_the_last_choice(phone):
    first = RefereePhone(phone(), mode=None).sit_down("en", NAMES[:3])
    first.kind("losers")
    first.lose("Ken")
    table, page = first.table, first.page
    first.sit_down("en", NAMES[:4])
    expect(page.locator("[name=kind][value=losers]")).to_be_checked()
    first.kind("order")
    first.take_over(table)
    expect(page.locator("[name=kind][value=losers]")).to_be_checked()


def test_a_whole_game_from_the_keyboard_in_two_panes(phone):
    page = phone(viewport=LAPTOP, has_touch=False)
    referee = RefereePhone(page, mode=None).sit_down("en", NAMES[:3], chips=2)
    expect(page.locator(".shortcuts")).to_contain_text("as ks js 7s", use_inner_text=True)
    seats, hands = page.locator(".oval").bounding_box(), page.locator("#hands").bounding_box()
    assert seats["x"] + seats["width"] < hands["x"]

    page.keyboard.type("as 2s 3s 5h kh 7h 7d 6c 4s 4h 4d 3c\n")
    expect(page.locator("#recent-rounds")).to_contain_text("さくら pays 1 chip")
    assert_fit_for_everyone(page)
    page.keyboard.type("as ks js 7s")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("2h 3d 4c 5s\n")
    assert referee.chips() == [1, 2, 1, 2]
    page.keyboard.press("Control+z")
    assert referee.chips() == [1, 2, 2, 1]

    page.focus("[name=kind][value=cards]")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("q23\n")
    assert referee.chips() == [1, 4, 1, 0]
    page.keyboard.type("13\n")
    expect(page.locator(".champion")).to_have_text("Ken")


@pytest.mark.parametrize("mode", ["losers", "order"])
def test_a_name_keeps_to_one_line_in_the_narrowest_two_panes(phone, mode):
    page = phone(viewport={"width": 900, "height": 600})
    RefereePhone(page, mode).sit_down("en", ["Francesco", "Ann", "Bob"])
    expect(page.locator(".screen")).to_have_attribute("data-mode", mode)
    heights = page.locator(".oval .seat-name").evaluate_all("all => all.map(n => n.offsetHeight)")
    assert len(heights) == 3
    assert len(set(heights)) == 1


def type_cards(page, *hands):
    page.keyboard.type(" ".join(hands).lower())


def test_an_undone_round_brings_its_hands_back_to_be_edited(phone):
    referee = RefereePhone(phone(), mode=None).sit_down("en", NAMES[:3])
    page = referee.page
    type_cards(page, *FIVE[:3])
    page.tap("#record")
    page.tap("#undo")
    page.tap("#reuse-hands")
    assert rows(page) == [[16, "plain", 3], [17, "plain", 4], [39, "tris", 4]]
    card = page.locator("#hands .tile").nth(3).bounding_box()
    page.touchscreen.tap(card["x"] + card["width"] / 2, card["y"] + card["height"] / 2)
    page.tap("[data-card='KS']")
    page.tap("#record")
    referee.saved(3)
    assert list(log_of(referee.table).game.chips.values()) == [4, 3, 4]


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_undo_never_comes_up_where_take_back_or_record_was(phone, size):
    page = RefereePhone(phone(viewport=size), mode=None).sit_down("en", NAMES[:3], chips=2).page
    tie = ("KS 2H 3D 4C", "KH 2D 3C 4S", "AS AH AD 5S")

    def assert_undo_is_clear_of(box):
        undo = page.locator("#undo").bounding_box()
        shared = min(box["x"] + box["width"], undo["x"] + undo["width"]) - max(box["x"], undo["x"])
        assert shared < box["width"] / 10

    type_cards(page, *tie)
    page.tap("#record")
    type_cards(page, "KS")
    take_back = page.locator("[data-take-back]").bounding_box()
    page.keyboard.press("Backspace")
    assert_undo_is_clear_of(take_back)
    type_cards(page, *tie)
    record = page.locator("#record").bounding_box()
    page.tap("#record")
    expect(page.locator(".champion")).to_have_text(NAMES[2])
    assert_undo_is_clear_of(record)
    page.tap(".news .because")
    expect(page.locator("#verdict-deciding .points").first).to_have_text("10")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_who_declared_fits_over_the_keys(phone, language):
    page = RefereePhone(phone(), mode=None).sit_down(language, NAMES).page
    type_cards(page, "AS KS QS JS", "AH KH QH JH")
    for claimant in ("#preview .segments label >> nth=0", "#preview .segments label >> nth=1"):
        expect(page.locator(claimant)).to_be_in_viewport(ratio=0.95)
        page.tap(claimant)


def test_a_typed_card_that_the_pack_lacks_is_named(phone):
    page = RefereePhone(phone(viewport=LAPTOP), mode=None).sit_down("en", NAMES[:3]).page
    for typed in ("10s", "9h"):
        type_cards(page, typed)
        expect(page.locator("#toast")).to_contain_text(f"There is no {typed[:-1]} in this pack")
