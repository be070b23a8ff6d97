import json
import time
from types import SimpleNamespace

import pytest
from django.db import OperationalError
from playwright.sync_api import expect

from referee.models import Table
from referee.tables import board, store
from rules.engine import record
from rules.engine.events import Round
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone, lose_next_answer
from tests.browser.slow_pages import requested_once
from tests.referee.devices import Device, address, log_of
from tests.referee.meetups.hosting import about, done, submit

NAMES = ["Aki", "Ben", "Cho"]


@pytest.fixture
def referee(phone):
    return RefereePhone(phone()).sit_down("en", NAMES)


@pytest.fixture
def second(phone, referee):
    return RefereePhone(phone()).take_over(referee.table)


def stored(page):
    return page.evaluate("JSON.stringify(localStorage)")


def test_a_whole_game_is_refereed_offline_and_reaches_the_server_as_it_was_played(phone):
    referee = RefereePhone(phone()).sit_down("en", ["Ann", "Bob", "Cid", "Dee"], "Bob", "Bob")
    page = referee.page
    assert page.evaluate("isSecureContext") is False
    page.context.set_offline(True)

    def played(standing, button="#record"):
        referee.tap(button)
        referee.shows(standing)

    referee.queue("Bob")
    referee.shows("Round 4: Ann 4, Bob 1 deals, Cid 4, Dee 4; 3")
    referee.tap_seats("Bob")
    played("Round 5: Ann 4, Bob 0, Cid 4 deals, Dee 4; 4")
    expect(referee.seat("Bob").locator("input")).to_have_count(0)
    referee.kind("cards")
    referee.cards("KS 5S 2H 3D", "AD 4D 2C 3S", "7H 7D 7C 2S")
    expect(page.locator("#preview")).to_contain_text("It is a tie")
    # The heading stays with the hands that are on show.
    played("Round 5: Ann 3 deals, Bob 0, Cid 3, Dee 4; 6")
    expect(page.locator("#status")).to_have_text("Offline · Not sent: 3")
    referee.kind("losers")
    expect(page.locator(".seat:has(.waiting:visible) bdi")).to_have_text(["Ann", "Bob", "Cid"])
    assert_fit_for_everyone(page)
    referee.tap(".way-out:visible")
    expect(page.locator("#toast")).to_contain_text("No connection")

    referee.kind("quarantuna")
    referee.tap_seats("Ann", "Cid")
    played("Round 7: Ann 10, Bob 0, Cid 2 deals, Dee 4; 0")
    played("Round 6: Ann 3 deals, Bob 0, Cid 3, Dee 4; 6", "#undo")
    played("Round 7: Ann 10, Bob 0, Cid 2 deals, Dee 4; 0", "#redo")
    referee.kind("mambassa")
    referee.tap_seats("Ann")
    played("Round 8: Ann 10, Bob 0, Cid 1, Dee 3 deals; 2")
    referee.tap_seats("Cid", "Dee")
    played("Round 9: Ann 10, Bob 0, Cid 0, Dee 2 deals; 4")
    referee.tap_seats("Dee")
    played("Round 10: Ann 10, Bob 0, Cid 0, Dee 1 deals; 5")
    referee.tap_seats("Dee")
    played("Result: Ann 10, Dee 0, Cid 0, Bob 0; 6")
    expect(page.locator("#board")).to_contain_text("Ann wins!")

    referee.tap(".title .covering")
    copy = referee.saved_record("#keeping [data-save]")
    assert (copy.game.winner, len(log_of(referee.table).entries)) == ("Ann", 2)
    page.context.set_offline(False)
    referee.saved(12)
    assert log_of(referee.table).entries == copy.entries
    expect(page.locator("#outbox > :visible")).to_have_count(0)


@pytest.mark.quick
def test_rounds_in_a_closed_tab_arrive_when_the_card_is_scanned_after_a_reshuffle(phone):
    host = Device()
    meetup = host.organise("A\nB\nC\nD", tables=1)
    first = meetup.tables.get()
    referee = RefereePhone(phone()).take_over(first)
    context = referee.page.context
    context.set_offline(True)
    referee.queue("A", "A", "A", "A", "B")
    referee.page.close()
    done(submit(host, meetup, "reshuffle/"))

    page = context.new_page()
    context.route("**/sync/", lambda route: route.abort())
    context.set_offline(False)
    page.goto(address(meetup.tables.latest("pk")))
    expect(page.locator("#waiting")).to_contain_text("wait on this phone: 5")
    context.unroute("**/sync/")
    expect(page.locator("#waiting")).to_be_hidden()
    assert log_of(first).game.places == {"C": 1, "D": 1, "B": 3, "A": 4}


def test_a_next_game_that_is_slow_to_come_is_asked_for_once(phone):
    host = Device()
    meetup = host.organise("A,B,C")
    first = meetup.tables.get()
    page = RefereePhone(phone()).take_over(first).page
    with requested_once(page, lambda url: url.endswith("/") and first.slug not in url, "/state/"):
        done(submit(host, meetup, "reshuffle/"))
    page.wait_for_url("**" + address(meetup.tables.latest("pk")))


def test_the_end_on_time_comes_after_the_rounds_that_wait(referee):
    page = referee.page
    page.context.set_offline(True)
    referee.queue("Aki", "Aki", "Ben")
    referee.finish_now()
    expect(page.locator(".places bdi")).to_have_text(["Cho", "Ben", "Aki"])
    referee.tap(".title .covering")
    copy = referee.saved_record("#keeping [data-save]")
    assert (copy.game.rounds, copy.game.winner) == (3, "Cho")
    page.context.set_offline(False)
    referee.saved(4)
    assert log_of(referee.table).entries == copy.entries


def test_what_waits_outlives_the_page_a_lost_answer_a_login_page_and_a_full_disk(
    referee, monkeypatch
):
    page = referee.page
    lose_next_answer(page)
    referee.queue("Ben")
    referee.status("offline")
    referee.queue("Cho")
    referee.saved(2)

    page.route("**/table/**", lambda route: route.fulfill(body="Please log in"))
    referee.queue("Ben")
    referee.status("offline")

    def full_disk(*arguments):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(store, "commit", full_disk)
    other = RefereePhone(page.context.new_page())
    other.page.goto(page.url)
    page.close()
    other.status("failed")
    expect(other.page.locator("#failing")).to_be_visible()
    assert other.chips() == [4, 2, 3, 3]
    monkeypatch.undo()
    other.saved(3)
    assert other.chips() == [4, 2, 3, 3]


_FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
_REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); }})"""


@pytest.mark.parametrize("storage", ["full", "refused"])
def test_a_phone_that_cannot_store_says_so_at_once_and_offers_the_record(referee, storage):
    page = referee.page
    referee.lose("Aki")
    if storage == "full":
        page.evaluate(_FILL_STORAGE)
    else:
        page.add_init_script(_REFUSE_STORAGE)
        page.reload()
        referee.ready()
    page.context.set_offline(True)
    referee.queue("Ben", "Ben", "Cho")
    expect(page.locator("#unsaved")).to_be_in_viewport(ratio=1)
    assert referee.chips() == [3, 2, 3, 4]
    assert referee.saved_record("#unsaved [data-save]").game.rounds == 4
    page.context.set_offline(False)
    referee.saved(4)


def test_a_phone_whose_link_was_replaced_is_told_and_keeps_its_entry(referee, second):
    page, slug = referee.page, referee.table.slug
    second.page.context.set_offline(True)
    second.queue("Ben")
    Table.objects.update(key="a" * 24)
    expect(page.locator("#shut-out")).to_be_visible()
    expect(page.locator("#record")).to_be_hidden()
    referee.status("saved")
    page.reload()
    expect(page.locator("#shut-out")).to_be_visible()

    second.page.context.set_offline(False)
    expect(second.page.locator("#held li")).to_have_text(["Lost: Ben"])
    second.status("failed")
    second.page.goto(f"/key/#{slug}.{'a' * 24}")
    second.saved(1)


def test_after_a_restore_every_open_page_shows_the_servers_rounds(phone, referee):
    referee.lose("Ben")
    watcher = phone()
    watcher.goto(referee.page.url)
    # Another round has taken the lost one's revision before anyone polls.
    event = json.dumps(record.write_entry(Round(losers=("Cho",))))
    referee.table.writes.update(write_id="another", event=event)
    Table.objects.get().save()
    for page in (referee.page, watcher):
        expect(page.locator("[data-player=Cho]")).to_have_attribute("data-chips", "3")
    referee.page.locator("#differs").get_by_role("button").tap()
    expect(referee.page.locator("#differs")).to_be_hidden()
    assert referee.chips() == [4, 4, 3, 1]


def test_old_tables_make_room_unless_something_waits(referee):
    page = referee.page
    for name, queue in (("i" * 24, []), ("w" * 24, [{"id": "1"}])):
        old = json.dumps({"known": {"at": 0}, "queue": queue})
        page.evaluate("args => localStorage.setItem(...args)", [f"mambassa:table:{name}", old])
    page.reload()
    page.wait_for_function("key => !localStorage[key]", arg="mambassa:table:" + "i" * 24)
    assert "w" * 24 in stored(page)


def test_a_deleted_table_with_unsent_rounds_can_still_be_saved_and_leaves_no_name_behind(referee):
    page = referee.page
    page.context.set_offline(True)
    referee.queue("Ben")
    assert "Ben" in stored(page)
    Table.objects.get().delete()
    page.context.set_offline(False)
    assert referee.saved_record("#gone [data-save]").game.chips["Ben"] == 3
    assert "Ben" not in stored(page)


def test_a_deleted_meetup_leaves_its_open_table_pages(phone):
    host = Device()
    meetup = host.organise("Aki\nBen\nCho")
    page = RefereePhone(phone()).take_over(meetup.tables.get()).page
    watcher = phone()
    watcher.goto(page.url)
    done(host.act(meetup, "delete/"))
    for one in (page, watcher):
        expect(one.locator("h1")).to_have_text("There is no such page")
        assert "Ben" not in one.content() + stored(one)


def test_a_server_that_does_not_know_the_table_erases_nothing(referee):
    page, slug = referee.page, referee.table.slug
    referee.lose("Aki")
    Table.objects.update(slug="z" * 24)
    expect(page.locator("#unknown")).to_be_visible()
    referee.queue("Ben")
    referee.status("failed")
    assert_fit_for_everyone(page)
    with page.expect_response("**/gone/?*"):
        page.goto("/en/referee/")
    page.tap("#waiting")
    assert referee.saved_record("#phone-copy a").game.chips == {"Aki": 3, "Ben": 3, "Cho": 4}
    assert_fit_for_everyone(page)
    Table.objects.update(slug=slug)
    page.reload()
    referee.saved(2)


def test_a_phone_forgets_someone_who_was_removed_from_a_past_game(phone):
    host = Device()
    meetup = host.organise("Aki\nBen\nCho\nZebedee", tables=1)
    referee = RefereePhone(phone()).take_over(meetup.tables.get())
    referee.lose("Zebedee")
    referee.tap_seats("Zebedee", "Ben")
    referee.page.goto("/en/rules/aid/")
    done(about(host, meetup, "Zebedee", "remove"))
    assert "Zebedee" in stored(referee.page)
    referee.page.goto("/en/referee/")
    referee.page.wait_for_function("() => !JSON.stringify(localStorage).includes('Zebedee')")
    referee.page.goto(address(referee.table))
    expect(referee.seat("Ben").locator("[name=loser]")).to_be_checked()


def test_phones_go_on_when_the_servers_clock_is_set_back(referee, second, monkeypatch):
    referee.lose("Aki")
    monkeypatch.setattr(board, "time", SimpleNamespace(time=lambda: time.time() - 3600))
    referee.lose("Ben")
    second.saved(2)
    second.page.reload()
    second.ready().lose("Cho")
    referee.saved(3)
    expect(referee.page.locator("#differs")).to_be_hidden()


def test_a_phone_whose_link_was_replaced_follows_the_game_and_can_drop_its_round(referee, second):
    page = second.page
    page.context.set_offline(True)
    second.queue("Ben")
    Table.objects.update(key="a" * 24)
    host = Device()
    host.cookies["mambassa_keys"] = "a" * 24
    page.context.set_offline(False)
    for count in (3, 2):
        host.lose(referee.table, "Cho")
        expect(second.seat("Cho")).to_have_attribute("data-chips", str(count))
    assert second.chips() == [4, 4, 2, 2]
    assert second.saved_record("#shut-out [data-save]").game.chips["Ben"] == 3
    assert_fit_for_everyone(page)
    page.tap("#discard")
    second.status("saved")
    expect(page.locator("#held")).to_be_hidden()
    page.goto(f"/key/#{referee.table.slug}.{'a' * 24}")
    second.saved(2)
