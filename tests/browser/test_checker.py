import csv
import random
import re
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
import segno
from django.templatetags.static import static
from playwright.sync_api import expect

from rules.engine.cards import PACK
from rules.engine.options import MEETUP
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.setting import choose
from tests.browser.showdowns import KINDS, LONG_NAMES, NAMES, query
from tests.pages import soup

DISPUTE = "AS 2S 3S 5H KH 7H 7D 6C"
EIGHT = (
    "AS KS JS 7S  AH 2H 3H 5S  KH 7H 7D 6C  4S 4H 4D QS  "
    "5C 4C 3C 2S  AD KD 2D 3S  JH QH 6S 5D  AC KC QD JD"
)
_UNCOVERED = """(selectors) => selectors.flatMap((one) => [...document.querySelectorAll(one)])
  .filter((element) => {
    const box = element.getBoundingClientRect();
    const seen = (y) => element.contains(document.elementFromPoint(box.x + box.width / 2, y));
    return !(seen(box.top + 2) && seen(box.bottom - 2));
  }).map((element) => element.outerHTML.slice(0, 80))"""

_SPILLING = "(rows) => rows.filter((row) => row.scrollWidth > row.clientWidth).length"
_ASK = """(query) => {
  history.replaceState({}, "", "?" + query);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


@pytest.fixture
def page(phone):
    page = phone()
    page.goto("/en/check/")
    return page


def tap(page, cards):
    """By where the keys are, as a thumb does: nothing is scrolled into view first."""
    for card in cards.split():
        touch(page, f"[data-card='{card}']")


def touch(page, selector):
    box = page.locator(selector).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def covered(page, *selectors):
    return page.evaluate(_UNCOVERED, selectors)


def assert_code_opens(page, address):
    """The drawn code is, square for square, one that the server's library makes of the address."""
    expect(page.locator("#send canvas")).to_be_visible()
    drawn = page.locator("#send canvas").evaluate(
        """(canvas) => canvas.getContext("2d")
          .getImageData(4, 4, canvas.width - 8, canvas.height - 8)
          .data.filter((_, at) => at % 4 === 3).map(Boolean).join("")"""
    )
    how = {"error": "l", "boost_error": False, "eci": True, "encoding": "utf-8"}
    codes = (segno.make_qr(f"{address}&openExternalBrowser=1", mask=m, **how) for m in range(8))
    assert drawn in ["".join(str(bit) for row in code.matrix for bit in row) for code in codes]


def row(number):
    return f"#hands > :nth-child({number})"


def hands(page):
    return page.locator("[name=h]:is(input)").evaluate_all("(all) => all.map((one) => one.value)")


@pytest.mark.quick
def test_a_dispute_is_settled_and_sent_without_the_network(page):
    expect(page.locator("[data-hand]")).to_have_count(2)
    with page.expect_response("**/*lean-qr.js") as library:
        tap(page, "AS")
    library.value.finished()
    page.context.set_offline(True)
    tap(page, "2S 3S 2D")
    touch(page, "#take-back")
    tap(page, "5H KH 7H 3C 3C")
    expect(page.locator("h1")).to_have_text("Hand 2 needs 2 more cards")
    expect(page.locator("#hands .points").last).to_have_text("17")
    tap(page, "AS")
    expect(page.locator("#toast")).to_have_text("That card is in another hand: Hand 1")
    hands_box = page.locator("#hands").bounding_box()
    assert page.locator("#toast").bounding_box()["y"] > hands_box["y"] + hands_box["height"]
    tap(page, "7D 6C")
    expect(page.locator("#toast")).to_be_empty()

    expect(page.locator("h1")).to_have_text("Hand 1 pays 1 chip to the centre.")
    expect(page.locator("#why p").first).to_contain_text("A-2-3 is no sequence")
    expect(page.locator("[data-points='16'][data-pays]")).to_have_count(1)
    expect(page.locator("[data-points='17']:not([data-pays])")).to_have_count(1)
    expect(page.locator("[aria-pressed=true]")).to_have_count(8)
    assert covered(page, "[data-card]", "[data-hand]", "h1", "#why .leading", "#setting-name") == []
    assert page.url.endswith("/en/check/?h=AS-2S-3S-5H&h=KH-7H-7D-6C&rules=meetup&pack=french")
    sent = page.url.replace("/en/", "/")

    touch(page, "#show-verdict")
    page.tap("#send-verdict")
    assert_code_opens(page, sent)
    expect(page.locator("[data-share]")).to_be_hidden()
    page.evaluate("addEventListener('copy', (event) => window.copied = event.target.value)")
    page.tap("[data-copy-verdict]")
    expect(page.locator("#send [role=status]")).to_have_text("Copied.")
    first, *_, link = page.evaluate("copied").splitlines()
    assert (first, link) == ("Hand 1 pays 1 chip to the centre.", sent)
    page.keyboard.press("Escape")

    page.tap("#verdict-screen summary")
    expect(page.get_by_role("link", name="The lowest sequence")).to_contain_text("Hand 2 pays")
    page.go_back(wait_until="commit")
    choose(page, ace_low="true")
    expect(page.locator("h1")).to_contain_text("Hand 2 pays")


@pytest.mark.quick
def test_the_same_cards_get_the_same_verdict(page):
    def payer():
        page.tap("nav a[href$='/check/']")
        page.wait_for_url("**/check/")
        expect(page.locator("#hands li").first).to_be_visible()
        page.keyboard.type("2s2h2das kskhkdah")
        return page.text_content("#hands .pays bdi")

    def note(rules):
        script = "async ([module, rules]) => (await import(module)).noteRunningGame('t', rules)"
        page.evaluate(script, [static("referee/running.js"), rules and asdict(rules)])

    choose(page, rules="traditional")
    assert payer() == "Hand 2"
    page.goto("/en/check/?h=2S-2H-2D-AS&h=KS-KH-KD-AH&rules=meetup#top")
    expect(page.locator("#hands .pays bdi")).to_have_text("Hand 1")
    assert payer() == "Hand 2"
    note(MEETUP)
    assert payer() == "Hand 1"
    note(None)
    assert payer() == "Hand 2"
    note(MEETUP)
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=1))
    assert payer() == "Hand 2"


def test_a_question_is_answered_under_the_checkers_rules(page):
    page.tap("#ask")
    page.fill("#word", "who deals next")
    expect(page.locator("#found a").first).to_have_attribute("href", re.compile("meetup.*#O7"))
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    choose(page, rules="traditional")
    page.tap("#ask")
    page.fill("#word", "who deals next")
    expect(page.locator("#found a").first).to_have_attribute("href", re.compile("traditional.*#O7"))


def test_a_phone_that_can_share_is_handed_the_verdict(phone):
    page = phone()
    page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    page.goto("/ja/check/?h=AS-KS-JS-7S&h=7H-7D-7C-2S&n=山田&n=<b>&pack=italian")
    page.tap("#send-verdict")
    expect(page.locator("#send canvas")).to_be_visible()
    assert_fit_for_everyone(page)
    page.tap("[data-share]")
    first, *_, link = page.evaluate("shared.text").splitlines()
    assert first.startswith("山田")
    assert parse_qs(urlsplit(link).fragment)["n"] == ["山田", "<b>"]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_eight_hands_fit_the_small_phone(phone, language):
    page = phone()
    page.goto(f"/{language}/check/?pack=italian")
    for count, card in enumerate(EIGHT.split()):
        if count >= 8 and count % 4 == 0:
            touch(page, "#add-hand")
        tap(page, card)
        expect(page.locator("#tap-guard")).to_have_count(0)
        keys = ["[data-card]"] if count < 19 or count % 4 < 3 else []
        assert covered(page, *keys, "[data-hand]", "h1", "#setting", "#take-back") == [], card
    assert page.evaluate("scrollY") == 0
    assert hands(page) == EIGHT.split("  ")
    expect(page.locator("#add-hand")).to_be_disabled()
    expect(page.locator(".keyboard")).to_be_hidden()
    assert_fit_for_everyone(page)
    touch(page, row(3))
    assert covered(page, "[data-card]", "[data-hand]") == []


@pytest.mark.parametrize("size", [(375, 548), (1024, 768), (1366, 650), (1440, 900)])
@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_hands_role_and_the_reason_need_no_scrolling(phone, language, size):
    page = phone(viewport={"width": size[0], "height": size[1]})
    page.goto(f"/{language}/check/")
    counts = range(1, 9) if size[0] < 900 else (3, 8)
    for kind, count, names in product(KINDS, counts, [(), LONG_NAMES]):
        page.evaluate(_ASK, query(kind, count, names))
        assert page.locator("#hands [data-role]").count() == count, kind
        assert covered(page, "[data-hand]", "h1", "#why .leading") == [], (kind, count, names)
        assert page.eval_on_selector_all("#hands > li", _SPILLING) == 0, (kind, count, names)


def test_a_quarantunas_prize_is_said_beside_a_near_miss(page):
    page.keyboard.type("as 2s 3s 5h kh 7h 7d 6c ac kc qc jc")
    expect(page.locator("#why .leading")).to_contain_text(
        ["A-2-3 is no sequence", "Hand 3 has a Quarantuna, and takes the whole centre"]
    )
    assert covered(page, "#why .leading") == []


def test_a_table_asks_with_its_names_which_no_request_carries(phone):
    page, requested = phone(), []
    page.on("request", lambda request: requested.append(request.url.partition("#")[0]))
    asked = {"n": NAMES[:7], "rules": "traditional", "table": "/en/referee/#running"}
    page.goto(f"/en/check/#{urlencode(asked, doseq=True)}")
    expect(page.locator("#hands bdi")).to_have_text(NAMES[:7])
    touch(page, row(2))
    tap(page, "2S 2H 2D AS")
    touch(page, row(4))
    tap(page, "KS KH KD AH 3C")
    expect(page.locator("#why")).to_have_text("So far, Maria would pay.")
    touch(page, "#take-back")
    page.reload()
    expect(page.locator("h1")).to_have_text("Maria pays 1 chip to the centre.")
    expect(page.locator("#why")).not_to_contain_text("would pay")
    assert covered(page, "[data-card]", "[data-hand]", "#why .leading", "#to-table") == []
    page.tap("#language")
    expect(page.locator("h1")).to_contain_text("Mariaが")
    touch(page, "#clear")
    expect(page.locator("#hands bdi")).to_have_text(NAMES[:7])
    page.tap("#to-table")
    page.wait_for_url("**/en/referee/#running")
    assert not [address for address in requested if "Maria" in address]


@pytest.mark.parametrize("table", ["//lan.test/", "/\\lan.test/", "javascript:void(0)"])
def test_the_way_back_leads_only_to_a_path_of_this_site(phone, table):
    page = phone()
    page.goto(f"/en/check/#{urlencode({'n': 'Ann', 'table': table})}")
    expect(page.locator("#hands bdi").first).to_have_text("Ann")
    expect(page.locator("#to-table")).to_be_hidden()


def test_a_laptop_needs_only_its_keyboard(phone):
    page = phone(viewport={"width": 1440, "height": 900}, has_touch=False)
    page.goto("/en/check/")
    expect(page.locator(".shortcuts")).to_be_in_viewport(ratio=1)
    page.click("#add-hand")
    page.keyboard.type("as ks js 7s 4h 4d 4c qs 6d 7d jd 2c 2h 3h 5s kc")
    expect(page.locator("#hands [data-role]")).to_have_text(
        ["No role", "Tris", "Short sequence", "No role"]
    )
    expect(page.get_by_text("11 + 10 + 10 + 7 = 38 in spades")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#verdict-payer")).to_have_text("Hand 4")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state.verdict")
    page.keyboard.press("Delete")
    assert hands(page) == ["", ""]


def test_hands_outlive_back_a_reload_and_the_language_switch(page):
    tap(page, DISPUTE)
    page.tap("#show-verdict")
    page.get_by_role("link", name="A-2-3 is no sequence").tap()
    page.wait_for_url("**#H9")
    page.go_back(wait_until="commit")
    page.tap("#verdict-close")
    page.wait_for_function("() => !history.state.verdict")
    expect(page.locator("h1")).to_contain_text("Hand 1 pays")
    # As WebKit does, a moment after the page is shown.
    page.evaluate("document.querySelectorAll('[name=h]').forEach((f) => f.value = f.defaultValue)")
    assert hands(page) == ["AS 2S 3S 5H", "KH 7H 7D 6C"]
    page.reload()
    expect(page.locator("[data-points]")).to_have_count(2)

    page.tap("#language")
    expect(page.locator("h1 bdi")).to_have_text("手札1")
    expect(page.locator("#verdict-screen")).to_be_hidden()
    tap(page, "6C")
    page.reload()
    expect(page.locator("h1")).to_have_text("手札2：あと1枚")
    tap(page, "2C")
    assert hands(page) == ["AS 2S 3S 5H", "KH 7H 7D 2C"]
    touch(page, "#clear")
    assert hands(page) == ["", ""]
    page.go_back(wait_until="commit")
    expect(page.locator("#hands .pays bdi")).to_have_text("手札1")


def test_a_hand_keeps_its_number_and_never_gets_a_fifth_card(page):
    touch(page, "#add-hand")
    touch(page, row(2))
    tap(page, DISPUTE)
    expect(page.locator("h1")).to_contain_text("Hand 2 pays")
    page.reload()
    expect(page.locator("h1")).to_contain_text("Hand 2 pays")

    page.goto("/en/check/?h=♠AKJ&openExternalBrowser=1")
    tap(page, "7S 2H 3H")
    assert hands(page) == ["AS KS JS 7S", "2H 3H"]
    assert "openExternalBrowser" not in page.url
    touch(page, "#add-hand")
    tap(page, "4H 5H")
    touch(page, row(3))
    touch(page, "#take-back")
    assert hands(page) == ["AS KS JS 7S", "2H 3H 4H 5H"]


def test_the_keys_work_from_a_real_keyboard(page):
    page.keyboard.type("7d")
    page.focus("[data-card=AS]")
    for key in ("Enter", "ArrowDown", "Space", "ArrowRight", "ArrowRight", "Enter", "Backspace"):
        page.keyboard.press(key)
    page.keyboard.type("2C")
    assert hands(page) == ["7D AS AH 2C", ""]

    choose(page, pack="italian")
    expect(page.locator("[data-card=QD]")).to_have_accessible_name("cavallo of coins")
    expect(page.locator("[data-card=QD] .figure")).to_be_visible()


def test_typed_and_pasted_hands_are_read_in_any_spelling(page):
    page.tap("#typing")
    page.locator("#hand-1").evaluate(
        """(field, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        "♠AKJ7\r\n\r\nハートの2 ハートの3 ハートの4 ハートの8\nhorse of cups, ♦AK7",
    )
    expect(page.locator("#error-2")).to_contain_text("There is no 8")
    assert hands(page)[::2] == ["AS KS JS 7S", "QH AD KD 7D"]
    page.fill("#hand-2", "2h 3h 4h as")
    page.keyboard.press("Enter")
    expect(page.locator("#error-2")).to_contain_text("ace of spades is in two hands")

    page.context.set_offline(True)
    page.fill("#hand-2", "♥2345")
    page.keyboard.press("Enter")
    expect(page.locator("#error-2")).to_contain_text("write cards like this")
    page.fill("#hand-2", "2h 3h 4h 5h")
    expect(page.locator("h1")).to_contain_text("Hand 3 pays")


def test_the_enter_that_confirms_japanese_input_does_not_submit(page):
    page.tap("#typing")
    page.fill("#hand-1", "AS KS JS 7S")
    page.evaluate("window.sent = 0; question.addEventListener('submit', () => sent++)")
    # As Safari sends it: the composition has already ended, and only the key code tells.
    enter = {"key": "Enter", "code": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    assert page.evaluate("sent") == 0


def test_without_scripts_the_server_answers(phone):
    page = phone(java_script_enabled=False)
    page.goto("/en/check/")
    page.fill("#hand-2", "♠A23 ♥5")
    page.tap("#add-hand")
    page.tap("#setting > summary")
    page.tap("[name=pack][value=italian]")
    page.tap("#setting > summary")
    page.fill("#hand-3", "KH 7H 7D 6C")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Hand 2 pays 1 chip to the centre.")
    expect(page.locator("#fields input")).to_have_count(3)
    expect(page.locator("#details .working").last).to_contain_text("in swords")


def test_in_landscape_the_keys_and_the_sending_are_in_reach(phone):
    page = phone(viewport={"width": 844, "height": 340})
    page.goto("/ja/check/?h=AS-2S-3S-5H&h=5C-6C-7C-KH")
    expect(page.locator("#verdict-screen")).to_be_visible()
    assert covered(page, "#verdict-payer", "#verdict-reason", "#send-verdict") == []
    page.go_back(wait_until="commit")
    expect(page.locator("#verdict-screen")).to_be_hidden()
    assert covered(page, "[data-card]", "[data-hand]", "h1", "#setting", "#show-verdict") == []
    touch(page, "#show-verdict")
    page.tap("#send-verdict")
    expect(page.locator("#send canvas")).to_be_visible()
    assert covered(page, "#send canvas", "[data-copy-verdict]") == []


def questions():
    """Each sample hand alone, the rare showdowns, and some dealt at random."""
    with (Path(__file__).parents[1] / "cases/hands.tsv").open(encoding="utf-8") as file:
        showdowns = [[case["hand"]] for case in csv.DictReader(file, delimiter="\t")]
    showdowns += [
        ["AH KH QH JH", "AS KS QS JS"],
        ["AH KH QH JH", "", "AS KS QS JS", "2C 3C 4D 5D"],
        ["AS AH AD AC", "2S 2H 2D 2C", "KS KH 4D 5C"],
        ["KS KH KD 5C", "2S 2H 2D 6C"],
        ["5S 6S 7S 2H", "5C 6C 7C AD"],
        ["AS 2S 3S 5H", "KH 7H 7D 6C"],
    ]
    chance = random.Random(10)
    for count in range(2, 9):
        cards = chance.sample(PACK, 4 * count)
        showdowns.append([" ".join(cards[at::count]) for at in range(count)])
    for shown in showdowns:
        rules = {"rules": chance.choice(["meetup", "traditional"])}
        yield urlencode({"h": shown, "pack": chance.choice(["french", "italian"]), **rules}, True)


_READ = """(root) => [
  ...["#headline", "#claimants"].map((one) => root.querySelector(one).textContent),
  ...[...root.querySelectorAll("#why p")].map((line) => line.textContent).sort(),
  ...[...root.querySelectorAll("[data-points]")]
    .map(({ dataset }) => `${dataset.points} ${"pays" in dataset}`).sort(),
].map((text) => text.replace(/\\s/g, ""))"""


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_phone_draws_what_the_server_would(phone, client, language):
    page = phone()
    page.goto(f"/{language}/check/")
    for asked in questions():
        served = str(soup(client.get(f"/{language}/check/?{asked}")))
        drawn, expected = page.evaluate(
            f"""([query, served]) => {{
              history.replaceState(null, "", "?" + query);
              dispatchEvent(new PopStateEvent("popstate"));
              return [document, new DOMParser().parseFromString(served, "text/html")].map({_READ});
            }}""",
            [asked, served],
        )
        assert drawn == expected, asked
