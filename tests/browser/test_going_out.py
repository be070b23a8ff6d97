"""A table with real chips, which enters only who goes out."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone
from tests.referee.devices import Device, log_of
from tests.referee.meetups.hosting import about, done, join, points, submit

SEVEN = list("ABCDEFG")


@pytest.fixture
def referee(phone):
    return RefereePhone(phone(), mode="order").sit_down("en", SEVEN)


def places(referee, revision=1):
    referee.saved(revision)
    return "".join(f"{player}{place}" for player, place in sorted(places_at(referee.table).items()))


def places_at(table):
    return log_of(table).game.places


@pytest.mark.quick
def test_seven_people_are_six_taps_and_a_reload_loses_none(referee):
    page = referee.page
    referee.tap_seats("C", "A", "G")
    page.reload()
    expect(referee.seat("A")).to_contain_text("Out, in place 6")
    referee.tap_seats("B", "F", "E")
    expect(page.locator(".champion")).to_have_text("D")
    assert (places(referee), referee.taps) == ("A6B4C7D1E2F3G5", 6)


def test_undo_takes_back_one_tap_even_the_last(referee):
    page = referee.page
    referee.tap_seats("A", "B")
    page.tap("#undo")
    assert_fit_for_everyone(page)
    referee.tap_seats("C", "B", "D", "E", "F")
    referee.saved(1)
    page.tap("#undo")
    expect(page.locator(".seat:not(.gone) .seat-name")).to_have_text(["F", "G"])
    referee.tap_seats("G")
    assert places(referee, 3) == "A7B5C6D4E3F1G2"


def test_people_share_a_place_when_they_go_together_or_time_is_up(referee):
    referee.tap_seats("A")
    referee.page.tap("#same-round")
    referee.tap_seats("B", "C")
    referee.finish_now()
    assert places(referee) == "A6B6C5D1E1F1G1"


def test_the_checker_is_one_tap_away_with_the_names_of_those_still_in(referee):
    page = referee.page
    referee.tap_seats("A", "C", "E", "G")
    page.tap("#to-checker")
    expect(page.locator(".showdown .holder bdi")).to_have_text(["B", "D", "F"])
    page.go_back(wait_until="commit")
    expect(page.locator(".seat.gone")).to_have_count(4)


def test_a_reshuffle_and_someone_going_home_leave_the_result_to_be_finished(phone):
    host = Device()
    meetup = host.organise("\n".join("ABCDE"), tables=1)
    table = meetup.tables.get()
    referee = RefereePhone(phone(), mode="order").take_over(table)
    referee.tap_seats("A")
    done(about(host, meetup, "A", "home"))
    done(about(host, meetup, "B", "home"))
    done(submit(host, meetup, "reshuffle/"))
    referee.page.reload()
    expect(referee.seat("B")).to_contain_text("Gone home")
    expect(referee.page.locator("#preview")).to_contain_text("The organiser has ended this game")
    referee.tap_seats("B", "D", "E")
    referee.page.wait_for_url(lambda url: table.slug not in url)
    assert places_at(table) == {"C": 1, "E": 2, "D": 3, "B": 4, "A": 5}


def test_a_result_that_places_someone_who_went_home_is_shown_offline(phone):
    host = Device()
    meetup = host.organise("A,B,C,D")
    done(about(host, meetup, "A", "home"))
    referee = RefereePhone(phone(), mode="order").take_over(meetup.tables.get())
    referee.page.context.set_offline(True)
    referee.tap_seats("B", "A", "C")
    expect(referee.page.locator(".places bdi")).to_have_text(list("DCAB"))
    referee.page.context.set_offline(False)
    referee.status("saved")
    assert places_at(referee.table) == {"D": 1, "C": 2, "A": 3, "B": 4}


@pytest.mark.parametrize(
    ("last_tap", "best_first"), [("A", "DACB"), ("D", "ADCB"), ("did not play", "DCB")]
)
def test_someone_who_went_home_may_be_second_or_first_or_not_have_played(
    phone, last_tap, best_first
):
    host = Device()
    meetup = host.organise("A,B,C,D")
    done(about(host, meetup, "A", "home"))
    referee = RefereePhone(phone(), mode="order").take_over(meetup.tables.get())
    referee.tap_seats("B", "C")
    expect(referee.page.locator("#did-not-play")).to_have_text("Finish: A did not play")
    if last_tap == "did not play":
        referee.tap("#did-not-play")
    else:
        referee.tap_seats(last_tap)
    expect(referee.page.locator(".places bdi")).to_have_text(list(best_first))
    referee.status("saved")
    assert list(points(meetup)) == list(best_first)


def test_nine_are_placed_when_a_latecomer_took_the_seat_of_one_who_went_home(phone):
    host = Device()
    meetup = host.organise(",".join("ABCDEFGH"), tables=1)
    table = meetup.tables.get()
    done(about(host, meetup, "A", "home")), done(join(host, table, "I"))
    done(about(host, meetup, "B", "home"))
    referee = RefereePhone(phone(), mode="order").take_over(table)
    referee.page.context.set_offline(True)
    referee.tap_seats(*"CABDEFGH")
    expect(referee.page.locator(".places bdi")).to_have_text(list("IHGFEDBAC"))
    referee.page.context.set_offline(False)
    referee.status("saved")
    expect(referee.page.locator(".places bdi")).to_have_text(list("IHGFEDBAC"))
    referee.page.tap("#undo")
    referee.status("saved")
    referee.tap_seats("I")
    expect(referee.page.locator(".places bdi")).to_have_text(list("HIGFEDBAC"))
    referee.status("saved")
    assert list(points(meetup)) == list("HIGFEDBAC")


def test_ten_are_placed_offline_though_two_latecomers_took_seats(phone):
    host = Device()
    meetup = host.organise(",".join("ABCDEFGH"), tables=1)
    table = meetup.tables.get()
    done(about(host, meetup, "A", "home")), done(join(host, table, "I"))
    done(about(host, meetup, "H", "home"))
    done(join(host, table, "J", after=None, replaces="H"))
    referee = RefereePhone(phone(), mode="order").take_over(table)
    referee.page.context.set_offline(True)
    referee.tap_seats(*"JCABHDEFG")
    expect(referee.page.locator(".places bdi")).to_have_text(list("IGFEDHBACJ"))
    referee.page.context.set_offline(False)
    referee.status("saved")
    assert list(points(meetup)) == list("IGFEDHBACJ")


def test_an_order_finished_after_the_meetup_ended_waits_in_view_with_the_reason(phone):
    host = Device()
    meetup = host.organise("A,B,C,D")
    referee = RefereePhone(phone(), mode="order").take_over(meetup.tables.get())
    page = referee.page
    referee.tap_seats("B")
    done(host.act(meetup, "end/"))
    page.reload()
    expect(referee.seat("B")).to_contain_text("Out, in place 4")
    referee.tap_seats("A", "C")
    expect(page.locator("#question")).to_contain_text("This meetup has ended")
    page.reload()
    expect(page.locator("#question")).to_contain_text("This meetup has ended")
    expect(page.locator("#question")).to_contain_text("1. D / 2. C / 3. A / 4. B")
    done(host.act(meetup, "reopen/"))
    page.locator("#question li input").check()
    page.tap("#settle")
    referee.status("saved")
    assert places_at(referee.table) == {"D": 1, "C": 2, "A": 3, "B": 4}


def test_no_round_can_be_entered_while_someone_is_only_marked_as_out(referee):
    page = referee.page
    referee.tap_seats("A")
    for mode in ("cards", "losers"):
        page.tap(f"[name=kind][value={mode}]")
        expect(page.locator("#toast")).to_contain_text("first undo those marked as out")
        expect(page.locator("[name=kind][value=order]")).to_be_checked()
        expect(referee.seat("A")).to_contain_text("Out, in place 7")
    page.tap("#undo")
    page.tap("[name=kind][value=losers]")
    expect(page.locator(".screen")).to_have_attribute("data-mode", "losers")


def test_finishing_early_says_how_the_places_will_be_decided(referee):
    timing = referee.page.locator("#timing p.muted:not([hidden])")
    expect(timing).to_contain_text("places go by the chips entered")
    referee.tap_seats("A")
    expect(timing).to_contain_text("everyone who is still in shares first place")
