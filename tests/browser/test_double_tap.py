"""The one guard against double taps: what it stops, and what it must let through."""

from playwright.sync_api import expect

from tests.browser.taps import double_tap

COUNT_TAPS = "addEventListener('click', () => (window.taps = (window.taps ?? 0) + 1))"


def test_the_second_tap_presses_nothing_on_the_next_page(phone):
    page = phone()
    page.add_init_script(COUNT_TAPS)
    page.goto("/en/")
    double_tap(page, page.locator("a[href$='/referee/meetup/']"), until=page.locator("#names"))
    assert page.evaluate("window.taps") is None
    page.locator("#names").tap()
    assert page.evaluate("window.taps") == 1


def test_other_places_and_repeated_keys_work_at_once(phone):
    page = phone()
    page.goto("/en/")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.locator("a[href$='/check/']").first.tap()
    keys = page.locator("button[data-card]")
    expect(page.locator("#tap-guard")).to_be_attached()
    page.wait_for_load_state()
    page.evaluate(COUNT_TAPS)
    disc = page.locator("#tap-guard").bounding_box()
    corners = [keys.first.bounding_box(), keys.last.bounding_box()]
    key = max(corners, key=lambda box: abs(box["x"] - disc["x"]))
    for _tap in range(3):
        page.touchscreen.tap(key["x"] + key["width"] / 2, key["y"] + key["height"] / 2)
    assert page.evaluate("window.taps") == 3
    expect(page.locator("#tap-guard")).not_to_be_attached()
