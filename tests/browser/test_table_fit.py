"""Eight players on the phones that people hold."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, USUAL_PHONE
from tests.browser.referee_phone import RefereePhone

EIGHT = [
    "山田太郎",
    "山田花子",
    "Christopher M",
    "Christopher W",
    "さくら",
    "Ken",
    "佐藤",
    "Giulia",
]
LONGEST = [f"{letter * 29}!" for letter in "WMあ龍ABCD"]
HANDS = (
    "AS 2S 3S 5H  KH 7H 7D 6C  KS QS JS 2H  AH QH JH 2D"
    " AD KD 5D 2C  AC KC QC 3H  4S 4H 4D 3C  JD QD 6S 3D"
)
CARDS_ROUND = "[data-card], [data-hand], #slot, .kinds [name=kind], [data-take-back], #record"
SHOWDOWN = "[data-hand], #slot, [data-take-back], #record"
NORMAL_ROUND = ".seat, [name=kind], #undo, #record, nav.bar > *"

# What is off the screen, or has something else on top of it, or text that its box cuts off.
_HIDDEN = """([selector, scroll]) => {
  const hidden = [...document.querySelectorAll(selector)].filter((part) => {
    if (scroll) part.scrollIntoView({block: "nearest"});
    const {left, top, right, bottom, width} = part.getBoundingClientRect();
    const inside = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    const onTop = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    return !(width && inside && [top + 4, (top + bottom) / 2, bottom - 4].every(onTop));
  });
  const boxes = document.querySelectorAll(scroll ? ".seat" : "html, .seat, #slot");
  const cut = [...boxes].filter((box) => box.scrollHeight > box.clientHeight + 1);
  const wide = document.documentElement.scrollWidth > innerWidth ? [document.body] : [];
  return [...hidden, ...cut, ...wide].map((part) => part.outerHTML.slice(0, 80));
}"""
_CENTRES = """keys => Object.fromEntries(keys.map((key) => {
  const {x, y, width, height} = key.getBoundingClientRect();
  return [key.dataset.card, [x + width / 2, y + height / 2]];
}))"""


def hidden(page, selector, scroll=False):
    page.locator("#tap-guard").wait_for(state="detached")
    return page.evaluate(_HIDDEN, [selector, scroll])


@pytest.mark.parametrize(
    ("language", "size"),
    [("ja", PHONE), ("en", USUAL_PHONE), ("en", PHONE), ("ja", USUAL_PHONE)],
    ids=str,
)
def test_32_cards_are_tapped_blind_and_nothing_needed_is_ever_covered(phone, language, size):
    referee = RefereePhone(phone(viewport=size)).sit_down(language, EIGHT)
    page = referee.page
    assert hidden(page, NORMAL_ROUND) == []
    referee.kind("cards")
    keys = page.eval_on_selector_all("[data-card]", _CENTRES)
    assert len(keys) == 40
    for count, card in enumerate(HANDS.split()):
        page.touchscreen.tap(*keys[card])
        assert referee.hands().split() == HANDS.split()[: count + 1]
        assert hidden(page, CARDS_ROUND if count < 31 else SHOWDOWN) == [], card
    expect(page.locator("#preview .why")).to_contain_text("A-2-3")
    referee.tap("#hands button[value=Giulia]")
    referee.tap("[data-take-back]")
    assert hidden(page, CARDS_ROUND) == []
    page.touchscreen.tap(*keys["3D"])
    assert hidden(page, SHOWDOWN) == []
    referee.record()

    referee.kind("mambassa")
    referee.tap_seats("Ken")
    assert hidden(page, NORMAL_ROUND) == []
    referee.record()
    assert hidden(page, NORMAL_ROUND) == []
    assert referee.chips() == [2, 3, 3, 3, 3, 4, 3, 3, 8]


def test_seats_never_move_and_everything_is_in_reach_at_any_size(phone):
    referee = RefereePhone(phone()).sit_down("en", LONGEST, *[LONGEST[2]] * 3)
    page = referee.page
    boxes = lambda: [seat.bounding_box() for seat in page.locator(".seat").all()]  # noqa: E731
    first = boxes()
    referee.lose(LONGEST[2])
    assert boxes() == first
    assert hidden(page, NORMAL_ROUND) == []

    rare = page.locator("label:has([value=quarantuna]), label:has([value=mambassa])").all()
    assert sum(label.bounding_box()["width"] for label in rare) < 0.45 * PHONE["width"]
    for kind, parts in (("losers", NORMAL_ROUND), ("cards", CARDS_ROUND)):
        referee.kind(kind)
        for control in page.locator("main :is(button, a, input):not([data-card]):visible").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44, control.evaluate("e => e.outerHTML")
        for width, height, text in ((320, 480, 100), (844, 340, 100), (375, 548, 200)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
            page.evaluate("dispatchEvent(new Event('resize'))")
            # With large text the news is taller than the screen, so it is reached line by line.
            wanted = parts.replace("#slot", ".news h2, .news li") if text > 100 else parts
            assert hidden(page, wanted, scroll=True) == [], (kind, width, text)
        page.evaluate("document.documentElement.style.fontSize = ''")

    referee.kind("losers")
    # A double tap zooms wherever this is left as it comes.
    touch = "parts => [...new Set(parts.map((part) => getComputedStyle(part).touchAction))]"
    assert page.eval_on_selector_all("[data-card], .seat input, main", touch) == ["manipulation"]


_OVERLAPS = """parts => {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return parts.filter((_, at) => boxes.slice(0, at).some((box) => overlap(box, boxes[at])))
    .map((part) => part.outerHTML.slice(0, 80));
}"""
_TEXTS = """.seat-name, .seat .badge, .news, #preview > *, .kinds, .actions > *, #hands bdi,
  #hands :is(.deals, .points, .role, .tile, .count, .badge)"""


@pytest.mark.parametrize("language", ["ja", "en"])
def test_nothing_overlaps_or_is_cut_off_with_large_text_or_a_notice(phone, language):
    referee = RefereePhone(phone()).sit_down(language, ["Francesco", *EIGHT[1:]], "Ken")
    page = referee.page

    def check():
        for text, notice in (("100%", True), ("200%", False), ("", False)):
            page.evaluate(
                """([text, notice]) => {
                  document.documentElement.style.fontSize = text;
                  document.querySelector("#behind").hidden = !notice;
                  dispatchEvent(new Event("resize"));
                  scrollTo(0, 1e6);
                }""",
                [text, notice],
            )
            assert page.locator(_TEXTS).filter(visible=True).evaluate_all(_OVERLAPS) == [], text
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
            if not notice:
                assert page.eval_on_selector("#slot", "s => s.scrollHeight - s.clientHeight") <= 1

    check()
    referee.kind("quarantuna")
    referee.tap_seats("Francesco", "Ken")
    check()
    referee.kind("cards")
    referee.cards("JS 7S 6S 2H", "AH KH QH JH", "2S 3H 4D 5C")
    check()
    referee.record()
    check()


_SPILLING = """keys => keys.filter((key) => {
  const box = key.getBoundingClientRect();
  return [...key.children].map((part) => part.getBoundingClientRect()).some((part) =>
    part.width && (part.top < box.top - 1 || part.bottom > box.bottom + 1));
}).map((key) => key.dataset.card)"""


@pytest.mark.parametrize("pack", ["french", "italian"])
def test_a_keys_rank_and_suit_stay_on_the_key_however_narrow_it_is(phone, pack):
    referee = RefereePhone(phone()).sit_down("en", EIGHT, pack=pack)
    referee.kind("cards")
    checker = phone()
    checker.goto(f"/en/check/?pack={pack}")
    for page in (referee.page, checker):
        expect(page.locator(f".keys [data-mark^={pack}] :first-child").first).to_be_visible()
        for width, height in ((320, 480), (320, 800), (390, 844), (568, 320), (667, 331)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator(".keyboard").bounding_box()["width"] > 0.45 * width
            assert page.eval_on_selector_all("[data-card]", _SPILLING) == [], (width, height)
