"""The forms round a table, on a phone that goes Back, taps twice and loses answers."""

import pytest
from playwright.sync_api import expect

from referee.models import Table
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone, from_menu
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


def test_a_second_start_after_back_is_a_second_one(phone, device):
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


def result_form(table, language="en"):
    """The organiser's page for a game's result."""
    return address(table.meetup, language) + f"games/{table.slug}/"


def send_result(page, table):
    """Tap the main button, which leads back to the meetup only if the result was taken."""
    page.locator(".actions .primary").tap()
    page.wait_for_url(f"**/{table.meetup.slug}/")
    return log_of(table).game


def test_a_double_tap_or_a_resend_is_one_write(device, referee_on):
    table = device.organise("Aki, Ben, Cho").tables.get()
    page, form = referee_on(), result_form(table)

    def lose_the_answer(route):
        """The server gets the write, and the phone gets what a broken connection leaves."""
        if route.request.method != "POST":
            return route.fallback()
        device.post(form, route.request.post_data, "application/x-www-form-urlencoded")
        return route.fulfill(**next(answers))

    # A 204 leaves the page as it is, as between two taps.
    answers = iter([{"status": 204}, {"status": 204}, {"status": 502, "body": "Bad gateway"}])
    page.route("**" + form, lose_the_answer)
    page.goto(form)
    page.get_by_role("button", name="Ben").tap()
    for _ in range(3):
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.locator(".actions .primary").dispatch_event("click")
    expect(page.get_by_text("Bad gateway")).to_be_visible()
    page.unroute("**" + form)
    back(page, "#order")
    page.reload()
    expect(page.get_by_role("button", name="Ben")).to_have_attribute("aria-pressed", "true")
    assert send_result(page, table).places["Ben"] == 3
    assert len(log_of(table).entries) == 1


@pytest.mark.parametrize("language", ["ja", "en"])
def test_eight_are_tapped_into_their_seats_and_out_of_the_game(device, referee_on, language):
    table = device.organise("\n".join(NAMES), tables=1).tables.get()
    page = referee_on()

    def tap(*seats):
        for seat in seats:
            page.locator(f"[name=tap][value='{NAMES[seat]}']").tap()

    page.goto(address(table, language))
    referee = RefereePhone(page).ready()
    from_menu(page, "[data-opens=change-seats]")
    tap(7, 0, 6, 0, 5, 4, 3, 2, 1)
    referee.record("#changing .primary")
    assert log_of(table).game.seats == tuple(reversed(NAMES))

    page.goto(result_form(table, language))
    tap(0, 1)
    page.locator("[name=together]").tap()
    tap(2, 3)
    page.reload()
    tap(4, 5, 6)
    expect(page.locator("[name=tap] b")).to_have_text([*"86654321"])
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert_fit_for_everyone(page)
    assert send_result(page, table).places == dict(
        zip(NAMES, [8, 6, 6, 5, 4, 3, 2, 1], strict=True)
    )


def test_the_organisers_result_needs_no_scripts_and_a_table_says_that_it_does(device, referee_on):
    table = device.organise("Aki, Ben, Cho").tables.get()
    page = referee_on(java_script_enabled=False)
    page.goto(result_form(table))
    for name in ("Cho", "Aki"):
        page.get_by_role("button", name=name).tap()
        expect(page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
    assert send_result(page, table).winner == "Ben"
    page.goto(address(table))
    assert "A table needs JavaScript" in page.inner_text("main")


def test_every_phone_forgets_a_deleted_table_and_no_other(device, referee_on):
    table, other = device.start("Zebedee, Quillon, Xanthe"), device.start()
    phones = deleter, returning, elsewhere = referee_on(), referee_on(), referee_on()
    for page in phones:
        for one, name in ((table, "Zebedee"), (other, "Aki")):
            page.goto(address(one))
            RefereePhone(page).ready().tap_seats(name)
        assert "Zebedee" in stored(page)
    deleter.goto("/en/referee/")
    deleter.fill("#names", "Zebedee")
    deleter.goto(address(table) + "delete/")
    deleter.get_by_role("button", name="Delete for good").tap()
    expect(deleter.locator("[data-deleted]")).to_be_visible()
    returning.goto(address(table))
    elsewhere.goto("/ja/referee/")
    for page in phones:
        page.wait_for_function("() => !/Zebedee|Quillon/.test(JSON.stringify(localStorage))")
        assert "Aki" in stored(page)
