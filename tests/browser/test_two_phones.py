"""Two phones record one table, and one screen settles what happened."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone, lose_next_answer
from tests.browser.taps import double_tap
from tests.referee.devices import Device, chips, done, log_of
from tests.referee.meetups.hosting import about
from tests.referee.phones import CLOCK, clock  # noqa: F401


@pytest.fixture
def one(phone):
    return RefereePhone(phone()).sit_down("en", ["Ann", "Bob", "Cy", "Dee"])


@pytest.fixture
def other(phone, one):
    return RefereePhone(phone()).take_over(one.table)


def lines(page):
    """Each line of the question: what this phone has, what is saved, and whether it is ticked."""
    page.locator("#question li input").first.wait_for()
    read = """rows => rows.map((row) => [
      row.querySelector(".mine > :nth-child(2)")?.innerText,
      row.querySelector(".theirs > :nth-child(2)")?.innerText,
      row.querySelector("input").checked])"""
    return page.eval_on_selector_all("#question .stories li", read)


def test_the_same_rounds_are_kept_once_and_the_choice_can_be_undone(one, other):
    page = one.page
    page.context.set_offline(True)
    one.queue("Ann", "Bob")
    one.kind("cards")
    one.tap("#hands button[value=Cy]")
    one.cards("2S 3H 4D 5C", "AS KS JS 7S")
    one.tap("#record")
    other.lose("Bob", "Cy")
    page.context.set_offline(False)
    asked = [
        ["Lost: Ann", None, True],
        ["Lost: Bob", "Lost: Bob", False],
        ["Lost: Cy · by cards", "Lost: Cy", False],
    ]
    assert lines(page) == asked
    expect(page.locator("#resulting b")).to_have_text([*"3334"])
    expect(page.locator("#settle")).to_be_in_viewport(ratio=1)
    assert_fit_for_everyone(page)

    double_tap(page, page.locator("#settle"), page.get_by_text("Your choice is recorded").first)
    one.status("saved")
    assert chips(one.table) == [3, 3, 3, 4, 3]
    assert log_of(one.table).steps[-1].event.hands
    expect(other.seat("Ann")).to_have_attribute("data-chips", "3")

    one.tap("#undo")
    assert lines(page) == asked
    expect(other.seat("Ann")).to_have_attribute("data-chips", "4")
    page.reload()
    page.locator("#question li input").nth(1).check()
    expect(page.locator("#resulting b")).to_have_text([*"3234"])
    page.tap("#settle")
    one.status("saved")
    assert chips(one.table) == [3, 2, 3, 4, 4]


@pytest.mark.quick
def test_a_waiting_undo_never_removes_the_other_phones_round(one, other):
    one.page.context.set_offline(True)
    one.queue("Ann")
    one.tap("#undo")
    other.lose("Bob")
    one.page.context.set_offline(False)
    assert lines(one.page) == [[None, "Lost: Bob", True]]
    one.page.tap("#settle")
    one.status("saved")
    assert one.chips() == chips(one.table) == [4, 3, 4, 4, 1]


def test_a_round_that_was_overtaken_while_being_entered_is_asked_about(one, other):
    page = other.page
    other.tap_seats("Bob")
    box = other.seat("Bob").locator("[name=loser]")
    box.focus()
    one.lose("Bob")
    expect(page.locator("#preview")).to_contain_text("Round 1 is recorded: Bob pays")
    expect(box).to_be_checked()
    expect(box).to_be_focused()
    other.tap("#record")
    assert lines(page) == [["Lost: Bob", "Lost: Bob", False]]
    page.tap("#settle")
    other.status("saved")
    assert chips(one.table) == [4, 3, 4, 4, 1]


def test_a_half_entered_round_neither_hides_the_result_nor_blocks_undo(one, other):
    one.lose("Bob")
    other.saved(1)
    other.tap_seats("Ann")
    one.finish_now()
    expect(other.page.locator(".places")).to_be_visible()
    other.record("#undo")
    expect(other.seat("Ann").locator("[name=loser]")).to_be_checked()


def minutes_pass(*phones):
    CLOCK.ahead += timedelta(minutes=3)
    for referee in phones:
        ahead = CLOCK.ahead.total_seconds() * 1000
        referee.page.evaluate("ms => { Date.now = () => new Date().getTime() + ms; }", ahead)


def settle(referee):
    """Confirm the ticks, and return the chips that were shown with them."""
    expect(referee.page.locator("#settle")).to_be_visible()
    expect(referee.page.locator("#question .felt")).to_have_attribute("aria-busy", "false")
    shown = [int(count) for count in referee.page.locator("#resulting b").all_inner_texts()]
    referee.page.tap("#settle")
    referee.status("saved")
    return shown


@pytest.mark.parametrize(
    ("first", "expected"), [([], [4, 3, 4, 3, 2]), (["Cy"], [4, 3, 3, 3, 3])], ids=["same", "more"]
)
def test_a_waiting_correction_finds_its_round_after_the_other_phone_settles(
    one, other, first, expected
):
    one.page.context.set_offline(True)
    one.queue(*first, "Ann", "Bob")
    other.lose("Ann", "Bob")
    other.page.context.set_offline(True)
    other.correct(1, "Ann", "Dee")
    other.page.tap("#make-correction")
    one.page.context.set_offline(False)
    settle(one)
    other.page.context.set_offline(False)
    other.status("saved")
    assert other.chips() == chips(one.table) == expected
    expect(other.page.locator("#unapplied")).to_be_hidden()


def test_a_correction_whose_round_was_undone_is_shown_as_not_applied(one, other):
    page = other.page
    one.lose("Ann")
    other.saved(1)
    page.context.set_offline(True)
    one.record("#undo")
    other.correct(1, "Ann", "Dee")
    page.tap("#make-correction")
    page.context.set_offline(False)
    told = ["A correction · Lost: Dee (its round has been undone)"]
    expect(page.locator("#unapplied li")).to_have_text(told)
    assert_fit_for_everyone(page)
    page.goto("/en/referee/")
    page.get_by_text("not applied: 1").tap()
    expect(page.locator("#unapplied li")).to_have_text(told)
    page.tap("#unapplied button")
    page.reload()
    other.ready()
    expect(page.locator("#unapplied")).to_be_hidden()


def test_a_round_that_was_undone_after_its_answer_was_lost_starts_unticked(one, other):
    lose_next_answer(one.page)
    one.queue("Ann")
    one.status("offline")
    one.page.context.set_offline(True)
    other.saved(1)
    other.lose("Cy")
    one.tap("#undo")
    one.queue("Bob")
    one.page.context.set_offline(False)
    asked = [[None, "Lost: Ann", False], ["Lost: Bob", None, True], [None, "Lost: Cy", True]]
    assert lines(one.page) == asked
    assert settle(one) == chips(one.table)[:-1] == [4, 3, 3, 4]
    expect(one.page.locator("#unapplied")).to_be_hidden()


def test_rounds_entered_minutes_apart_are_two_rounds(one, other):
    one.page.context.set_offline(True)
    one.queue("Ann")
    minutes_pass(one, other)
    other.lose("Ann")
    one.page.context.set_offline(False)
    assert lines(one.page) == [["Lost: Ann", None, True], [None, "Lost: Ann", True]]
    one.page.locator("#question li input").nth(1).uncheck()
    assert settle(one) == [3, 4, 4, 4]
    expect(other.page.locator("#unapplied li")).to_contain_text(["Lost: Ann (left out when"])


@pytest.mark.parametrize("minutes_later", [False, True])
def test_a_round_that_both_enter_after_an_undo_counts_once(one, other, minutes_later):
    one.lose("Ann")
    other.saved(1)
    one.page.context.set_offline(True)
    other.lose("Cy")
    other.page.context.set_offline(True)
    one.tap("#undo")
    if minutes_later:
        minutes_pass(one, other)
    for referee in (one, other):
        referee.queue("Bob")
    for referee in (one, other):
        referee.page.context.set_offline(False)
        assert settle(referee) == [4, 3, 3, 4]
    assert chips(one.table) == [4, 3, 3, 4, 2]


def test_rounds_that_the_phones_have_in_different_orders_count_once(one, other):
    one.page.context.set_offline(True)
    one.queue("Ann", "Bob")
    other.lose("Bob", "Ann")
    one.page.context.set_offline(False)
    assert settle(one) == chips(one.table)[:-1] == [3, 3, 4, 4]


def test_the_chips_shown_with_the_question_allow_for_the_organisers_acts(phone):
    host = Device()
    meetup = host.organise("Ann\nBob\nCy\nDee", tables=1)
    table = meetup.tables.get()
    one, other = (RefereePhone(phone()).take_over(table) for _ in range(2))
    one.page.context.set_offline(True)
    one.queue("Ann")
    other.lose("Ann")
    done(about(host, meetup, "Dee", "home"))
    minutes_pass(one, other)
    # Dee's chips are in the centre by now, so this takes them too.
    one.kind("quarantuna")
    one.queue("Bob+Cy")
    one.page.context.set_offline(False)
    shown = settle(one)
    game = log_of(table).game
    assert shown == [game.chips[player] for player in game.seats]
    assert game.chips["Bob"] > 8


def test_the_rounds_played_after_the_meetup_ended_are_one_question(phone):
    host = Device()
    meetup = host.organise("Ann\nBob\nCy\nDee", tables=1)
    referee = RefereePhone(phone()).take_over(meetup.tables.get())
    referee.page.context.set_offline(True)
    referee.queue("Ann")
    minutes_pass(referee)
    done(host.act(meetup, "end/"))
    minutes_pass(referee)
    referee.queue("Bob", "Cy", "Dee")
    referee.page.context.set_offline(False)
    assert [ticked for *_, ticked in lines(referee.page)] == [True, False, False, False]
    referee.page.locator("#question li input").nth(2).check()
    expect(referee.page.locator("#outlook")).to_contain_text("This meetup has ended")
    expect(referee.page.locator("#settle")).to_be_disabled()
    referee.page.locator("#question li input").nth(2).uncheck()
    settle(referee)
    assert log_of(referee.table).game.rounds == 1
