"""The verdict's screen."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.line_breaks import assert_no_word_is_cut
from tests.browser.pocket import take_off, visit_once
from tests.browser.referee_phone import RefereePhone
from tests.browser.showdowns import KINDS, LONG_NAMES, NAMES, query

FIRST_SCREEN = ["rules", "payer", "payment", "deciding", "reason", "otherwise", "claimants"]
_OUT_OF_VIEW = """(parts) => parts.filter((name) => {
  const part = document.getElementById(`verdict-${name}`);
  const { top, bottom, left, right } = part.getBoundingClientRect();
  const spills = [...part.querySelectorAll("li")].some((li) => li.scrollWidth > li.clientWidth);
  return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth || spills;
})"""
_ASK = """async (query) => {
  history.replaceState({}, "", "?" + query);
  dispatchEvent(new PopStateEvent("popstate"));
  document.getElementById("show-verdict").click();
}"""


def out_of_view(page):
    return page.evaluate(_OUT_OF_VIEW, FIRST_SCREEN)


def show_both(page):
    page.check("#verdict-both")
    expect(page.locator("#verdict-rules .said")).to_have_count(2)


def test_a_sent_link_opens_on_the_screen_and_back_closes_it(phone):
    page = phone()
    page.goto(f"/en/check/?{query('sets', 8, NAMES)}")
    screen = page.locator("#verdict-screen")
    expect(page.locator("#verdict-payer")).to_have_text("さくら")
    expect(page.locator("#verdict-rules")).to_have_text("Meetup rules")
    expect(page.locator("#verdict-deciding .holder")).to_have_text(["さくら", "田中"])
    expect(page.locator("#verdict-deciding .lifted")).to_have_count(6)
    expect(page.locator("#verdict-reason")).to_contain_text("the stronger rank wins: 3 over 2")
    # Names come from a table, which has chosen its rules.
    expect(page.locator("#verdict-otherwise")).to_be_empty()
    expect(page.locator("#verdict-alternatives")).to_contain_text("Ken pays")
    expect(page.locator("#verdict-alternatives")).to_be_hidden()
    expect(page.locator("#verdict-others > li")).to_have_count(6)
    assert out_of_view(page) == []

    page.reload()
    page.tap("#send-verdict")
    page.go_back(wait_until="commit")
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.reload()
    expect(page.locator("#headline bdi")).to_have_text("さくら")
    expect(screen).to_be_hidden()

    steps = page.evaluate("history.length")
    page.tap("#show-verdict")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state.verdict")
    page.tap("#why")
    expect(screen).to_be_visible()
    assert page.evaluate("history.length") == steps


def test_the_second_language_is_fetched_when_wanted_and_then_needs_no_network(phone):
    page, books = phone(), []
    page.on("request", lambda request: "/ja/" in request.url and books.append(request.url))
    page.goto(f"/en/check/?{query('plain', 2)}")
    expect(page.locator("#verdict-payer")).to_have_text("Hand 1")
    assert books == []
    page.context.set_offline(True)
    page.tap("#verdict-both")
    expect(page.locator("#verdict-offline")).to_be_in_viewport()
    expect(page.locator("#verdict-both")).not_to_be_checked()

    page.context.set_offline(False)
    show_both(page)
    page.context.set_offline(True)
    page.uncheck("#verdict-both")
    show_both(page)
    expect(page.locator("#verdict-payer .said")).to_have_text(["Hand 1", "手札1"])
    expect(page.locator("#verdict-reason [lang=ja]")).to_contain_text("シークエンスになりません")
    page.tap("#send-verdict")
    sent = page.input_value("#send textarea")
    for line in ("Hand 1: ♠A ♠2 ♠3 ♥5 → 16 points", "手札2：♥K ♥7 ♦7 ♣6 → 17点"):
        assert line in sent.splitlines()
    assert "Meetup rules · French pack" in sent
    assert "ja" not in [cookie["value"] for cookie in page.context.cookies()]


def test_a_sent_link_opens_in_the_receivers_language_and_never_changes_it(phone):
    def link_from(sender):
        sender.tap("#send-verdict")
        link = sender.input_value("#send textarea").splitlines()[-1]
        sender.keyboard.press("Escape")
        return link

    sender, receiver = phone(), phone(locale="ja")
    sender.goto(f"/ja/check/?{query('sets', 2)}")
    receiver.goto("/en/")
    receiver.goto(link_from(sender))
    expect(receiver.locator("#verdict-payer .said")).to_have_text(["Hand 1"])
    expect(receiver.locator("#verdict-otherwise")).to_contain_text("Hand 2 would pay")

    show_both(sender)
    receiver.goto(link_from(sender))
    expect(receiver.locator("#verdict-payer .said")).to_have_text(["Hand 1", "手札1"])

    # Earlier versions sent links like this one.
    receiver.goto(f"/ja/check/?{query('plain', 2, NAMES)}")
    expect(receiver.locator("#verdict-payment .said")).to_have_text(["チップを1枚、中央に払います"])
    receiver.goto("/")
    assert receiver.url.endswith("/en/")


@pytest.mark.parametrize("size", [(375, 548), (1024, 768), (1440, 900), (1920, 1080)])
def test_the_verdict_fills_the_screen(phone, size):
    page = phone(viewport={"width": size[0], "height": size[1]})
    page.goto(f"/en/check/?{query('plain', 2)}")
    expect(page.locator("#verdict-payer")).to_have_text("Hand 1")
    assert out_of_view(page) == []
    heights = page.eval_on_selector_all(
        "#verdict-first > *", "(all) => all.map((one) => one.offsetHeight)"
    )
    assert sum(heights) > size[1] * 0.7
    assert page.locator("#verdict-deciding").bounding_box()["width"] > size[0] * 0.9


def test_a_rule_is_offered_only_by_a_sentence_and_names_stay_text(phone):
    page = phone()
    page.goto("/en/check/?h=2S-3H-4D-5C&h=&h=5S-5H-2D-3C&n=<b>K</b>")
    expect(page.locator("#verdict-payer bdi[translate=no]")).to_have_text(["<b>K</b>", "Hand 3"])
    links = page.locator("#verdict-screen a:not(.lesson)")
    expect(links).to_contain_text(["is in mixed suits", "It is a tie at 5", "A pair (5) is worth"])
    assert [link.get_attribute("href")[-2:] for link in links.all()] == ["H4", "T3", "H5"]
    expect(page.locator("#verdict-reason .run[translate=no]")).to_have_text(["2-3-4-5"])
    expect(page.locator("#verdict-reason .lesson")).to_have_attribute(
        "href", "/en/learn/rule/H4/?rules=meetup&pack=french"
    )
    page.tap("#send-verdict")
    assert "?h=2S-3H-4D-5C&h=&h=5S-5H-2D-3C&" in page.input_value("#send textarea")

    page.goto(f"/en/check/?{query('two quarantunas', 2)}")
    expect(page.locator("#verdict-payer")).to_have_text("Who declared?")
    page.locator("#verdict-claimants").get_by_role("button", name="Hand 2 declared").tap()
    expect(page.locator("#verdict-payer")).to_have_text("Hand 1")

    # A table may have entered only some of the hands that pay for a Mambassa.
    page.goto(f"/en/check/?{query('mambassa', 2, NAMES)}")
    expect(page.locator("#verdict-payer")).to_have_text("Everyone but さくら")


def test_a_single_hands_role_is_not_cut_in_two(phone):
    page = phone()
    page.goto("/ja/check/?h=AS-KS-QS-2H")
    expect(page.locator("#verdict-payer")).to_contain_text("ショートシークエンス")
    assert_fit_for_everyone(page)


def test_a_tables_history_opens_the_same_screen_and_is_there_again_after_back(phone):
    referee = RefereePhone(phone()).sit_down("en", NAMES[:3])
    page = referee.page
    referee.kind("cards")
    referee.cards(*KINDS["sets"].split(", ")[:3])
    referee.record()
    page.tap("#to-history")
    page.tap("#history .because")
    page.reload()
    referee.ready()
    expect(page.locator("#verdict-payer")).to_have_text("さくら")
    page.tap("#verdict-close")
    expect(page.locator("#verdict-screen")).to_be_hidden()
    expect(page.locator("#history .because")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "both"), [("ja", False), ("en", False), ("ja", True), ("en", True)]
)
def test_the_payer_the_reason_and_the_rules_need_no_scrolling(phone, language, both):
    page = phone()
    page.goto(f"/{language}/check/?{query('plain', 2)}")
    if both:
        show_both(page)
    tables = [
        {"names": NAMES},
        {"names": LONG_NAMES, "rules": "traditional", "pack": "italian", "sequence_suits": "false"},
    ]
    for kind, count, table in product(KINDS, range(2, 9), tables):
        page.evaluate(_ASK, query(kind, count, **table))
        assert page.locator("#verdict-screen[open] .showdown > li").count() == count, kind
        assert out_of_view(page) == [], (kind, count, table)
        assert_no_word_is_cut(page)


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_screen_is_fit_for_everyone_and_scrolls_with_large_text(phone, language):
    page = phone()
    page.goto(f"/{language}/check/?{query('quarantuna and sequences', 6, LONG_NAMES)}")
    show_both(page)
    assert_fit_for_everyone(page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.set_viewport_size({"width": 320, "height": 548})
    spills = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth).length"
    parts = "#verdict-screen, #verdict-screen :is(header, li)"
    assert page.eval_on_selector_all(parts, spills) == 0


def test_the_pocket_edition_reads_signs_and_speaks_both_languages_offline(phone, file_host):
    page = visit_once(phone, file_host, "en/")
    take_off(page, file_host)
    page.goto("en/check/?h=AS, KS, QS, 2H&h=♦A ♦K ♦7 ♥3&h=ＡＣ　２Ｃ　４Ｄ　５Ｈ")
    show_both(page)
    expect(page.locator("#verdict-payer .said")).to_have_text(["Hand 3", "手札3"])
    page.tap("#send-verdict")
    page.goto(page.input_value("#send textarea").splitlines()[-1])
    expect(page.locator("#verdict-payer .said")).to_have_text(["Hand 3", "手札3"])
    page.goto("en/check/?h=10S")
    expect(page.locator("#error-1")).to_contain_text("There is no 10")
