import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone
from tests.browser.setting import choose

NAMES = ["さくら", "Ken", "山田 太郎", "Mia"]
WORDS = {
    "en": ("It is a tie", "takes 4 chips", "Mia is out", "Ken wins!"),
    "ja": ("同点", "チップ4枚をもらいます", "脱落：Mia", "優勝：Ken"),
}


@pytest.fixture
def referee(phone):
    return RefereePhone(phone()).sit_down("en", NAMES)


@pytest.mark.parametrize("language", ["ja", pytest.param("en", marks=pytest.mark.repeat)])
@pytest.mark.quick
def test_a_whole_game(phone, language):
    tie, prize, out, wins = WORDS[language]
    referee = RefereePhone(phone()).start(language, NAMES)
    page, news = referee.page, referee.page.locator(".news")

    referee.lose("Mia")
    assert (referee.taps, referee.chips()) == (2, [4, 4, 4, 3, 1])

    referee.taps = 0
    referee.kind("cards")
    referee.cards("KS 5S 2H 3D", "7H 7D 7C 2S", "AS QS JS 7S", "AD 4D 2C 3S")
    expect(page.locator("#preview")).to_contain_text(tie)
    referee.record()
    assert (referee.taps, referee.chips()) == (4 * 4 + 2, [3, 4, 4, 2, 3])

    referee.kind("quarantuna")
    referee.tap_seats("Ken", "Mia")
    expect(page.locator("#preview")).to_contain_text(prize)
    referee.record()
    assert referee.chips() == [3, 8, 4, 1, 0]

    referee.kind("mambassa")
    referee.tap_seats("Ken")
    referee.record()
    expect(news).to_contain_text(out)
    assert referee.chips() == [2, 8, 3, 0, 3]

    referee.kind("cards")
    referee.cards("2S 3H 4D 5C", "AS KS 2H 3D")
    referee.record()
    assert referee.chips() == [1, 8, 3, 0, 4]

    referee.lose("さくら+山田 太郎", "山田 太郎", "山田 太郎")
    expect(news).to_contain_text(wins)
    referee.record("#undo")
    assert referee.chips() == [0, 8, 1, 0, 7]

    # The rematch waits for the last round, however slowly that gets through.
    held = []
    page.route("**/sync/", lambda route: held.append(route))
    referee.kind("cards")
    referee.cards("AS AH AD AC")
    with page.expect_request("**/sync/"):
        referee.tap("#record")
    expect(page.locator(".places bdi")).to_have_text(["Ken", "山田 太郎", "さくら", "Mia"])
    page.tap("#rematch")
    held[0].continue_()
    expect(page.locator("#hands [data-chips='4']")).to_have_count(4)
    assert referee.chips() == [4, 4, 4, 4, 0]


def test_a_dispute_is_explained_and_can_be_sent(referee):
    page = referee.page
    referee.kind("cards")
    referee.cards("AS 2S 3S 5H", "KH 7H 7D 6C")
    verdict = page.locator("#preview")
    expect(verdict).to_contain_text("さくら pays 1 chip")
    expect(verdict).to_contain_text("A-2-3 is no sequence")
    expect(verdict).not_to_contain_text("17")
    assert_fit_for_everyone(page)

    referee.tap(".because")
    expect(page.locator("#verdict-deciding .points")).to_have_text(["16", "17"])
    expect(page.locator("#verdict-alternatives")).to_contain_text("Ken pays 1 chip")
    rule = page.locator("#verdict-screen").get_by_role("link", name="A-2-3 is no sequence")
    expect(rule).to_have_attribute("href", "/en/rules/?rules=meetup&pack=french#H9")
    assert_fit_for_everyone(page)
    referee.tap("#send-verdict")
    expect(page.locator("#send canvas")).to_be_visible()


@pytest.mark.quick
def test_what_is_entered_comes_back_with_its_points_and_verdict(phone):
    referee = RefereePhone(phone()).sit_down("ja", NAMES)
    page = referee.page
    referee.kind("cards")
    referee.cards("KS 5S 2H 3D", "7H 7D")
    page.reload()
    page.tap("#language")
    expect(page.locator("#record")).to_have_text("Record", use_inner_text=True)
    referee.ready().cards("7C 2S")

    def all_is_there():
        worths = ["15 No role", "39 Tris", "Tap four cards", "No cards: safe"]
        expect(page.locator("[data-hand] .worth")).to_have_text(worths)
        assert referee.hands().strip() == "KS 5S 2H 3D 7H 7D 7C 2S"
        expect(page.locator("[name=kind][value=cards]")).to_be_checked()
        expect(page.locator("#preview")).to_contain_text("さくら pays")
        expect(page.locator(".keyboard")).to_be_visible()

    page.tap("#to-menu")
    page.tap("#table-rules")
    page.wait_for_url("**/rules/*")
    page.go_back(wait_until="commit")
    page.tap("#menu [data-closes]")
    all_is_there()
    # WebKit does this just after Back has shown the page.
    page.evaluate("document.getElementById('round').reset()")
    all_is_there()
    page.reload()
    all_is_there()


def test_a_phone_is_never_in_conflict_with_itself(referee):
    page = referee.page
    referee.tap_seats("Mia")
    referee.change("rename", "さくら", name="Sakura")
    expect(referee.seat("Sakura")).to_be_visible()
    expect(page.locator("#preview")).not_to_contain_text("changed")
    referee.tap("#record")
    referee.saved(2)
    assert referee.chips() == [4, 4, 4, 3, 1]


def test_slips_are_refused_at_once_and_a_double_tap_counts_once(referee):
    page = referee.page
    expect(page.locator("#undo")).to_be_disabled()
    referee.kind("cards")
    referee.cards("AS KS QS JS", "AH KH QH JH", "2S 3H 4D")
    referee.tap("#record")
    expect(page.locator("#toast")).to_have_text("山田 太郎: 1 more to tap.")
    referee.cards("AS")
    expect(page.locator("#toast")).to_have_text("That card is in another hand: さくら")
    referee.cards("5C")
    referee.tap("#record")
    expect(page.locator("#toast")).to_contain_text("Who declared?")
    referee.tap("[name=declared][value=Ken]")
    expect(page.locator("#record")).to_be_in_viewport(ratio=1)
    page.dblclick("#record")
    referee.saved(1)
    assert referee.chips() == [4, 5, 3, 4, 0]

    referee.lose("Mia")
    page.dblclick("#undo")
    referee.saved(3)
    assert referee.chips() == [4, 5, 3, 4, 0]

    referee.kind("cards")
    referee.cards("AS KS JS 7S")
    referee.tap("#record")
    expect(page.locator("#toast")).to_have_text("Enter another hand, and the two are compared.")
    assert referee.chips() == [4, 5, 3, 4, 0]


def test_a_correction_is_entered_as_a_round_is_and_its_points_follow_its_cards(referee):
    page = referee.page
    referee.kind("cards")
    referee.cards("KS 5S 2H 3D", "KH 6H 2C 3S")
    referee.record()
    page.tap("#to-history")
    page.tap("#entry-1 .heading button")
    referee.tap("#hands button[value=さくら]")
    referee.cards("5S", "7S")
    page.reload()
    expect(page.locator("#hands .points").first).to_have_text("17")
    expect(page.locator("#preview")).to_contain_text("Ken pays")
    assert_fit_for_everyone(page)
    referee.tap("#record")
    referee.record("#make-correction")
    assert referee.chips() == [4, 3, 4, 4, 1]

    page.tap("#to-history")
    page.tap("#entry-1 .heading button")
    page.tap("#remove")
    referee.record("#make-correction")
    assert referee.chips() == [4, 4, 4, 4, 0]


def test_referee_and_watcher_have_help_without_a_network(phone, referee):
    watcher = phone()
    watcher.goto(referee.page.url.replace("/en/", "/ja/"))
    referee.lose("Mia")
    expect(watcher.locator("[data-player=Mia][data-chips='3'][data-deals]")).to_be_visible()
    for page, role in ((referee.page, "Quarantuna"), (watcher, "クアラントゥーナ")):
        assert_fit_for_everyone(page)
        page.context.set_offline(True)
        page.tap("#to-help")
        expect(page.locator("#help")).to_contain_text(role, use_inner_text=True)
        points = page.locator("#help [data-role-examples] b")
        expect(points).to_have_text(["44", "41", "40", "39.5", "39", "38.5"])
        page.tap("#help header button")
        expect(page.locator("#help")).to_be_hidden()


def test_the_wake_lock_is_asked_for_inside_a_tap(phone):
    page = phone()
    # Safari's way: only inside a tap.
    page.add_init_script(
        """window.locks = 0;
        navigator.wakeLock = {request: async () => {
          if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
          locks += 1;
          return (window.lock = new EventTarget());
        }}"""
    )
    referee = RefereePhone(page).sit_down("en", NAMES)
    referee.tap_seats("Ken", "Mia")
    assert page.evaluate("locks") == 1
    page.evaluate("lock.dispatchEvent(new Event('release'))")
    referee.tap_seats("Ken")
    assert page.evaluate("locks") == 2


def test_by_keyboard_alone(phone):
    page = RefereePhone(phone(has_touch=False)).sit_down("en", NAMES).page

    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"{selector} cannot be reached")

    tab_to("[name=kind]")
    page.keyboard.press("m")
    tab_to("[name=declarer][value=Mia]")
    page.keyboard.press("Space")
    tab_to("#record")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Mia declares a Mambassa!")


def test_without_scripts_a_table_says_that_it_needs_them(phone, referee):
    page = phone(java_script_enabled=False)
    page.goto(referee.page.url)
    assert "A table needs JavaScript" in page.content()
    expect(page.locator("main button:visible")).to_have_count(0)


def test_the_menu_has_few_rows_and_the_bar_has_labels(referee):
    page = referee.page
    expect(page.locator("nav.bar > *")).to_have_text(["Help", "History", "日本語", "Menu"])
    page.tap("#to-menu")
    expect(page.locator("#menu .menu > li:visible")).to_have_count(8)
    expect(page.locator("#menu .menu > li").last).to_be_in_viewport(ratio=1)


def test_the_start_form_outlives_the_language_switch_but_not_the_start(phone):
    page = phone()
    page.goto("/ja/referee/")
    page.fill("#names", "A、B、C、D、E、F")
    page.tap("#dealer-5")
    choose(page, rules="traditional")
    page.tap("#language")
    expect(page.locator("#dealer-5")).to_be_checked()
    RefereePhone(page).submit()
    expect(page.locator(".news")).to_contain_text("with 3 chips. F deals.", use_inner_text=True)
    page.goto("/en/referee/")
    expect(page.locator("#names")).to_have_value("")


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 1), ("reduce", 0)])
def test_a_paid_chip_flies_to_the_centre_unless_motion_is_reduced(phone, motion, flights):
    referee = RefereePhone(phone(reduced_motion=motion)).sit_down("en", NAMES)
    referee.page.evaluate("""() => {
      window.flown = [];
      new MutationObserver((all) => flown.push(...all.flatMap((one) => [...one.addedNodes])))
        .observe(document.body, {childList: true});
    }""")
    referee.lose("Mia")
    referee.page.evaluate(
        "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))"
    )
    assert referee.page.evaluate("flown.filter((one) => one.matches('.flying')).length") == flights
    expect(referee.page.locator(".flying")).to_have_count(0)
