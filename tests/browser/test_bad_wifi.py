import pytest
from django.db import OperationalError
from playwright.sync_api import expect

from referee.tables import store
from tests.browser.referee_phone import RefereePhone, lose_next_answer

NAMES = ["Aki", "Ben", "Cho"]


@pytest.fixture
def referee(phone):
    return RefereePhone(phone()).start("en", NAMES)


@pytest.fixture
def second(phone, referee):
    referee.menu("hand-over/")
    page = phone()
    page.goto(referee.page.input_value("#link"))
    page.wait_for_selector("#record")
    referee.page.tap(".heading a")
    referee.page.wait_for_selector("#record")
    return RefereePhone(page)


def queue(referee, *losers):
    for loser in losers:
        referee.tap_seats(*loser.split("+"))
        referee.tap("#record")


def test_offline_the_page_judges_nothing_and_offers_tapping_the_loser(referee):
    page = referee.page
    assert page.evaluate("isSecureContext") is False
    page.context.set_offline(True)
    referee.kind("cards")
    referee.cards("KS 5S 2H 3D")
    referee.status("offline")
    expect(page.locator("#outbox")).to_contain_text("verdicts must wait")
    expect(page.locator("#preview")).to_be_empty()
    page.get_by_role("button", name="Tap the loser instead").tap()
    queue(referee, "Ben", "Ben", "Cho")
    referee.tap("#undo")
    expect(page.locator(".waiting")).to_have_text(["lost ×2"])
    referee.tap(".bar a[href$='menu/']")
    expect(page.locator("#toast")).to_contain_text("No connection")
    page.context.set_offline(False)
    referee.saved(2)
    assert referee.chips() == [4, 2, 4, 2]


def test_the_queue_outlives_the_page(referee):
    context, url = referee.page.context, referee.page.url
    context.set_offline(True)
    queue(referee, "Aki", "Cho")
    referee.page.close()
    context.set_offline(False)
    again = RefereePhone(context.new_page())
    again.page.goto(url)
    again.saved(2)
    assert again.chips() == [3, 4, 3, 2]


def test_a_round_whose_answer_was_lost_is_not_recorded_again(referee):
    lose_next_answer(referee.page)
    queue(referee, "Ben")
    referee.status("offline")
    queue(referee, "Cho")
    referee.saved(2)
    assert referee.chips() == [4, 3, 3, 2]


def test_a_wifi_login_page_is_not_taken_for_an_answer(referee):
    referee.page.route("**/round/", lambda route: route.fulfill(body="Please log in"), times=1)
    queue(referee, "Ben")
    referee.status("offline")
    referee.saved(1)


def test_the_queue_stops_at_a_refusal_and_goes_on_once_it_is_mended(referee):
    page = referee.page
    page.context.set_offline(True)
    queue(referee, *["Ben"] * 5, "Aki")
    page.context.set_offline(False)
    expect(page.locator(".stopped")).to_contain_text("Ben is already out")
    referee.status("failed")
    assert referee.chips() == [4, 0, 4, 4]
    page.get_by_role("button", name="Change it").tap()
    queue(referee, "Cho")
    referee.saved(6)
    assert referee.chips() == [3, 0, 3, 6]


@pytest.mark.parametrize(
    ("decision", "chips"), [("Discard mine", [4, 3, 4, 1]), ("Record it as well", [4, 2, 4, 2])]
)
def test_two_phones_never_record_one_round_twice_unasked(referee, second, decision, chips):
    second.tap_seats("Ben")
    referee.lose("Ben")
    expect(second.page.locator("#preview")).to_contain_text("Round 1 is recorded: Ben pays")
    expect(second.seat("Ben").locator("[name=loser]")).to_be_checked()
    second.tap("#record")
    expect(second.page.locator(".stopped")).to_contain_text("Round 1 is recorded: Ben pays")
    second.page.get_by_role("button", name=decision).tap()
    second.saved(chips[-1])
    assert second.chips() == chips


def test_a_phone_that_was_shut_out_is_told_and_keeps_its_entry(referee, second):
    referee.menu("hand-over/")
    referee.page.tap("summary")
    referee.page.get_by_role("button", name="Make a new link").tap()
    expect(referee.page.locator(".notice.good")).to_contain_text("new link")
    queue(second, "Ben")
    expect(second.page.locator(".stopped")).to_contain_text("current referee link")
    second.page.goto(referee.page.input_value("#link"))
    second.saved(1)


def test_a_failed_write_is_shown_as_not_saved_and_kept(referee, monkeypatch):
    def full_disk(*arguments):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(store, "add_entry", full_disk)
    queue(referee, "Ben")
    referee.status("failed")
    expect(referee.page.locator("#outbox")).to_contain_text("could not save")
    monkeypatch.undo()
    referee.saved(1)


def test_each_round_that_another_phone_may_have_recorded_is_asked_about(referee, second):
    second.page.context.set_offline(True)
    queue(second, "Ben", "Cho")
    expect(second.page.locator(".news")).to_be_hidden()
    referee.lose("Ben", "Cho")
    second.page.context.set_offline(False)
    for loser in ("Ben", "Cho"):
        expect(second.page.locator(".stopped [data-entry]")).to_have_text(f"Lost: {loser}")
        second.page.get_by_role("button", name="Discard mine").tap()
    second.saved(2)
    assert second.chips() == [4, 3, 3, 2]


def test_a_last_round_that_waited_and_is_refused_stays_on_show(referee):
    page = referee.page
    page.context.set_offline(True)
    queue(referee, *["Ben+Cho"] * 4, "Aki")
    page.context.set_offline(False)
    expect(page.locator(".places")).to_be_visible()
    expect(page.locator(".stopped")).to_contain_text("Lost: Aki")
    expect(page.locator(".stopped button:visible")).to_have_text(["Discard mine"])
    referee.status("failed")


def test_a_half_entered_round_neither_hides_the_result_nor_blocks_undo(referee, second):
    second.tap_seats("Aki")
    referee.menu("change/end/")
    referee.submit()
    expect(second.page.locator(".news")).to_contain_text("Time is up")
    expect(second.page.locator(".news")).to_be_visible()
    expect(second.page.locator("#preview")).to_be_empty()
    second.record("#undo")
    expect(second.seat("Aki").locator("[name=loser]")).to_be_checked()


def test_another_tab_sends_what_a_closed_tab_queued(referee):
    other = RefereePhone(referee.page.context.new_page())
    other.page.goto(referee.page.url)
    referee.page.route("**/round/", lambda route: route.abort())
    queue(referee, "Ben")
    referee.page.close()
    other.saved(1)
    assert other.chips() == [4, 3, 4, 1]


def test_behind_a_wifi_login_page_the_table_says_offline(referee):
    referee.page.route("**/poll/*", lambda route: route.fulfill(body="Please log in"))
    referee.status("offline")


def test_the_keyboard_keeps_its_place_when_another_phone_records(referee, second):
    box = second.seat("Cho").locator("[name=loser]")
    box.focus()
    referee.lose("Ben")
    second.saved(1)
    expect(box).to_be_focused()
