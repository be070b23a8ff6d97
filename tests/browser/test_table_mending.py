"""Corrections and the menu's changes, made on a phone with no network."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone, from_menu
from tests.referee.devices import log_of

NAMES = ["Ann", "Bob", "Cy", "Di"]


def offline_after(phone, *rounds):
    referee = RefereePhone(phone()).sit_down("en", NAMES, *rounds, chips=2)
    referee.page.context.set_offline(True)
    return referee


def arrived(referee):
    """The server's game, once it has everything."""
    referee.page.context.set_offline(False)
    referee.status("saved")
    return log_of(referee.table).game


@pytest.mark.parametrize("between", ["nothing", "the network"])
def test_two_swapped_rounds_are_mended_and_the_winner_stays(phone, between):
    referee = offline_after(phone, "Bob", "Cy", "Bob", "Cy", "Di", "Di")
    page = referee.page
    referee.correct(1, "Bob", "Cy")
    expect(page.locator("#mend-next")).to_have_text("Mend round 4 too")
    assert_fit_for_everyone(page)
    page.tap("#make-correction")
    if between == "the network":
        arrived(referee)
    referee.correct(2, "Cy", "Bob")
    expect(page.locator("#mend-next")).to_be_hidden()
    page.tap("#make-correction")
    expect(page.locator(".places bdi")).to_have_text(["Ann", "Di", "Cy", "Bob"])
    assert arrived(referee).places == {"Ann": 1, "Di": 2, "Cy": 3, "Bob": 4}


@pytest.mark.quick
def test_the_rounds_that_a_correction_spoils_are_mended_in_the_same_sitting(phone):
    referee = offline_after(phone, "Bob", "Cy", "Bob", "Cy", "Di", "Di")
    page = referee.page
    referee.correct(1, "Bob", "Cy")
    page.tap("#mend-next")
    expect(page.locator("#heading")).to_have_text("Correct round 4")
    # A second slip, seen on the sheet and taken back with Back.
    referee.queue("Di")
    page.go_back()
    referee.queue("Di+Bob")
    page.tap("#make-correction")
    expect(page.locator(".places bdi")).to_have_text(["Ann", "Di", "Bob", "Cy"])
    assert arrived(referee).places == {"Ann": 1, "Di": 2, "Bob": 3, "Cy": 4}


def test_an_abandoned_correction_leaves_no_trace(phone):
    referee = offline_after(phone, "Bob")
    page = referee.page
    referee.tap_seats("Di")
    for leave in (page.go_back, page.locator(".way-out:visible").tap):
        page.tap("#to-history")
        page.tap("#entry-1 .heading button")
        assert page.locator("[name=loser]:checked").get_attribute("value") == "Bob"
        referee.tap_seats("Bob", "Cy")
        leave()
        page.tap("#history [data-closes]")
        assert page.locator("[name=loser]:checked").get_attribute("value") == "Di"


@pytest.mark.parametrize(("same", "players"), [("yes", NAMES), ("no", [*NAMES, "Bob (2)"])])
def test_a_leaver_who_returns_is_asked_about(phone, same, players):
    referee = offline_after(phone, "Cy")
    page = referee.page
    referee.change("leave", "Bob")
    from_menu(page, "[data-opens=change-seats]")
    expect(page.locator("#order button bdi")).to_have_text(["Ann", "Cy", "Di"])
    page.go_back()
    page.tap("#menu [data-closes]")
    referee.change("join", name="Bob")
    expect(page.locator("#change")).to_contain_text("Is this the same person as Bob?")
    page.tap(f"[name=same][value={same}]")
    page.tap("#changing .primary")
    expect(page.locator("#changing")).to_be_hidden()
    assert list(arrived(referee).chips) == players


@pytest.mark.parametrize(
    ("seat", "seats"),
    [(None, "Ann Bob Cy Di"), ("after:Cy", "Ann Cy Bob Di"), ("after:Di", "Ann Cy Di Bob")],
)
def test_a_leaver_who_returns_sits_where_they_chose_or_else_where_they_sat(phone, seat, seats):
    referee = offline_after(phone, "Cy")
    page = referee.page
    referee.change("leave", "Bob")
    referee.change("join", name="Bob")
    page.tap("[name=same][value=yes]")
    if seat:
        page.select_option("[name=seat]", seat)
    page.tap("#changing .primary")
    expect(page.locator(".seat-name")).to_have_text(seats.split())
    assert arrived(referee).playing == tuple(seats.split())


def test_a_spoilt_round_is_mended_from_its_stored_hands(phone):
    referee = offline_after(phone, "Bob", "Cy")
    page = referee.page
    referee.kind("cards")
    referee.cards("AS KS 2H 3D", "2S 3H 4D 5C", "7H 7D 7C 3S", "AH 5H 2C 3C")
    referee.tap("#record")
    referee.correct(2, "Cy", "Bob")
    page.tap("#mend-next")
    assert referee.hands() == "AS KS 2H 3D 7H 7D 7C 3S AH 5H 2C 3C"
    expect(page.locator("#preview")).to_contain_text("Di pays")
    page.tap("#record")
    page.tap("#make-correction")
    assert arrived(referee).chips == {"Ann": 2, "Bob": 0, "Cy": 2, "Di": 1}


def test_a_change_is_offered_with_the_chips_as_they_now_are(phone):
    referee = offline_after(phone, "Cy")
    referee.change("chips", "Ann (2 chips)")
    referee.change("chips", "Ann (1 chip)")
    assert arrived(referee).chips == {"Ann": 0, "Bob": 2, "Cy": 1, "Di": 2}


def test_the_result_of_a_game_that_was_played_out_can_be_corrected(phone):
    referee = offline_after(phone, "Bob", "Bob", "Cy", "Cy", "Di", "Di")
    referee.change("result", "Cy", "Bob", "Ann")
    expect(referee.page.locator(".places bdi")).to_have_text(["Di", "Ann", "Bob", "Cy"])
    assert arrived(referee).places == {"Di": 1, "Ann": 2, "Bob": 3, "Cy": 4}


def test_two_who_are_left_are_offered_no_rematch(phone):
    referee = offline_after(phone, "Cy")
    for name in ("Bob", "Di"):
        referee.change("leave", name)
    referee.queue("Cy")
    assert arrived(referee).winner == "Ann"
    expect(referee.page.locator("#rematch")).to_be_hidden()
