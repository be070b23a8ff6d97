"""Two phones record one table, and one screen settles what happened."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone
from tests.browser.taps import double_tap
from tests.referee.devices import chips, log_of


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
    one.tap("#slots-3")
    one.cards("2S 3H 4D 5C")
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
