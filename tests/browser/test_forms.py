"""The forms round a table, on a phone that goes Back, taps twice and loses answers."""

import pytest
from playwright.sync_api import expect

from referee.models import Table
from tests.browser.checks import assert_fit_for_everyone
from tests.referee.devices import Device, address, chips, log_of

NAMES = ["山田太郎", "山田花子", "Christopher M", "さくら", "Ben", "松本 恵", "たかはし", "Zoë"]


@pytest.fixture
def device(site):
    return Device()


@pytest.fixture
def referee_on(phone, site, device):
    """A phone that holds the device's keys."""

    def new_phone(**options):
        page = phone(**options)
        keys = device.cookies["mambassa_keys"].value
        page.context.add_cookies([{"name": "mambassa_keys", "value": keys, "url": site}])
        return page

    return new_phone


def send(page):
    """Tap the main button, and give the table that it leads to."""
    page.locator(".actions .primary").tap()
    page.wait_for_url(lambda url: "/table/" in url and url.split("/")[-3] == "table")
    return Table.objects.get(slug=page.url.split("/")[-2])


def back(page, form):
    page.evaluate("history.back()")
    expect(page.locator(form)).to_be_visible()


def stored(page):
    return page.evaluate("JSON.stringify(localStorage)")


def test_a_second_start_or_move_after_back_is_a_second_one(phone, device):
    page = phone()
    page.goto("/en/referee/")
    page.evaluate("window.kept = true")
    page.fill("#names", "Ann, Bob, Cid")
    page.get_by_role("radio", name="Cid").tap()
    page.fill("#names", "Zed, Ann, Bob, Cid")
    expect(page.locator("[data-person]")).to_have_count(4)
    expect(page.get_by_role("radio", name="Cid")).to_be_checked()
    page.locator("[name=chips][value='5']").tap()
    first = send(page)
    back(page, "#start")
    assert page.evaluate("window.kept"), "The page must come from the back-forward cache."
    table = send(page)
    assert table != first
    assert (log_of(table).game.dealer, chips(table)) == ("Cid", [5, 5, 5, 5, 0])

    page.goto(address(table) + "change/chips/")
    page.get_by_role("radio", name="Ann").tap()
    send(page)
    back(page, "#change")
    expect(page.get_by_role("radio", name="Ann")).to_be_checked()
    send(page)
    assert chips(table) == [5, 3, 5, 5, 2]

    # The consequences that were shown before the correction no longer hold.
    device.take_link(f"{table.slug}.{table.key}")
    device.lose(table, "Bob")
    page.goto(address(table) + "correct/3/?loser=Cid")
    send(page)
    page.evaluate("history.back()")
    expect(page.locator(".reasons")).to_contain_text("change nothing")


def test_a_double_tap_or_a_resend_is_one_write(device, referee_on):
    table = device.start()
    page, form = referee_on(), address(table) + "change/chips/"

    def lose_the_answer(route):
        """The server gets the write, and the phone gets what a broken connection leaves."""
        if route.request.method != "POST":
            return route.fallback()
        device.post(form, route.request.post_data, "application/x-www-form-urlencoded")
        return route.fulfill(**next(answers))

    # A 204 leaves the page as it is, as between two taps.
    answers = iter([{"status": 204}, {"status": 204}, {"status": 502, "body": "Bad gateway"}])
    page.route("**/change/chips/", lose_the_answer)
    page.goto(form)
    page.get_by_role("radio", name="Ben").tap()
    for _ in range(3):
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.locator(".actions .primary").dispatch_event("click")
    expect(page.get_by_text("Bad gateway")).to_be_visible()
    page.unroute("**/change/chips/")
    back(page, "#change")
    page.reload()
    expect(page.get_by_role("radio", name="Ben")).to_be_checked()
    send(page)
    assert chips(table) == [4, 3, 4, 1]


def test_another_phones_entry_still_stops_a_change(device, referee_on):
    table = device.start()
    page = referee_on()
    page.goto(address(table))
    page.goto(address(table) + "change/leave/")
    device.lose(table, "Ben")
    page.get_by_role("radio", name="Ben").tap()
    page.locator(".actions .primary").tap()
    expect(page.locator(".reasons")).to_contain_text("Ben pays 1 chip")
    assert log_of(send(page)).game.left == {"Ben"}


@pytest.mark.parametrize("language", ["ja", "en"])
def test_eight_are_tapped_into_their_seats_and_out_of_the_game(device, referee_on, language):
    table = device.start("\n".join(NAMES))
    page = referee_on()

    def tap(*seats):
        for seat in seats:
            page.locator(f"[name=tap][value='{NAMES[seat]}']").tap()

    page.goto(address(table, language) + "change/seats/")
    tap(7, 0, 6, 0, 5, 4, 3, 2, 1)
    assert log_of(send(page)).game.seats == tuple(reversed(NAMES))

    page.goto(address(table, language) + "change/result/")
    tap(0, 1)
    page.locator("[name=together]").tap()
    tap(2, 3)
    page.reload()
    tap(4, 5, 6)
    expect(page.locator("[name=tap] b")).to_have_text([*"12345668"])
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert_fit_for_everyone(page)
    assert log_of(send(page)).game.places == dict(zip(NAMES, [8, 6, 6, 5, 4, 3, 2, 1], strict=True))


def test_a_result_needs_no_scripts(device, referee_on):
    table = device.start()
    page = referee_on(java_script_enabled=False)
    page.goto(address(table) + "change/result/")
    for name in ("Cho", "Aki"):
        page.get_by_role("button", name=name).tap()
        expect(page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
    assert log_of(send(page)).game.winner == "Ben"


def test_every_phone_forgets_a_deleted_table_and_no_other(device, referee_on):
    table, other = device.start("Zebedee, Quillon, Xanthe"), device.start()
    phones = deleter, returning, elsewhere = referee_on(), referee_on(), referee_on()
    for page in phones:
        for one, name in ((table, "Zebedee"), (other, "Aki")):
            page.goto(address(one))
            page.locator(f"[name=loser][value={name}]").tap()
            page.goto(address(one) + "change/rename/")
            page.fill("[name=name]", f"{name} II")
        assert "Zebedee II" in stored(page)
    deleter.goto("/en/referee/")
    deleter.fill("#names", "Zebedee")
    deleter.goto(address(table) + "delete/")
    deleter.get_by_role("button", name="Delete for good").tap()
    expect(deleter.locator("[data-deleted]")).to_be_visible()
    returning.goto(address(table))
    elsewhere.goto("/ja/referee/")
    for page in phones:
        page.wait_for_function("() => !/Zebedee|Quillon/.test(JSON.stringify(localStorage))")
        assert "Aki II" in stored(page)
