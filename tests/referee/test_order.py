"""The organiser taps people in the order they went out. Without scripts, each tap is a request."""

import pytest

from tests.pages import soup, text
from tests.referee.devices import address, done, log_of
from tests.referee.meetups.hosting import filled_in


@pytest.fixture
def table(referee):
    return referee.organise("Aki, Ben, Cho, Dan").tables.get()


def result_page(table):
    return address(table.meetup) + f"games/{table.slug}/"


def tap(device, table, taps):
    """Each tap comes back as a page. A name after + went out with the one before."""
    page = device.get(result_page(table))
    for name in taps.split():
        fields = {"tap": name.lstrip("+"), "together": name[0] == "+"}
        page = device.post(result_page(table), filled_in(page) | fields)
        assert page.status_code == 200
    return page


@pytest.mark.parametrize(
    ("taps", "places"),
    [
        ("Ben Dan Aki", {"Cho": 1, "Aki": 2, "Dan": 3, "Ben": 4}),
        ("Ben Dan Aki Cho", {"Cho": 1, "Aki": 2, "Dan": 3, "Ben": 4}),
        ("Ben Dan +Aki", {"Cho": 1, "Aki": 2, "Dan": 2, "Ben": 4}),
        ("Cho Ben Cho Dan Aki", {"Cho": 1, "Aki": 2, "Dan": 3, "Ben": 4}),
    ],
)
def test_the_order_out_gives_the_places_that_were_shown(referee, table, taps, places):
    page = tap(referee, table, taps)
    assert {b["value"]: int(b["data-number"]) for b in soup(page).select("[name=tap]")} == places
    assert log_of(table).entries == ()
    done(referee.post(result_page(table), filled_in(page)))
    assert log_of(table).game.places == places


def test_those_not_tapped_share_first_place_and_nobody_wins(referee, table):
    done(referee.post(result_page(table), filled_in(tap(referee, table, "Ben Dan"))))
    game = log_of(table).game
    assert (game.winner, game.places) == (None, {"Aki": 1, "Cho": 1, "Dan": 3, "Ben": 4})


@pytest.mark.parametrize("order", ["", "[]", "7", "[7, {}]", '[["Zed"]]', "[" * 5000])
def test_an_order_that_names_nobody_asks_for_a_tap(referee, table, order):
    form = filled_in(referee.get(result_page(table))) | {"order": order}
    page = referee.post(result_page(table), form)
    assert (page.status_code, text(page, ".reasons")) == (422, "Tap whoever went out first.")
