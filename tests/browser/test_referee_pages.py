"""Every kind of referee page is fit for everyone, with the longest names allowed."""

import pytest

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.conftest import PHONE
from tests.browser.referee_phone import RefereePhone, from_menu
from tests.referee.devices import Device, address

NAMES = [f"{letter * 29}!" for letter in "WMあ龍ABCD"]
HANDS = "h=AC-2C-3C-KH&h=KS-KH-QD-QC"


@pytest.fixture(params=["ja", "en"])
def language(request):
    return request.param


@pytest.fixture
def device(site):
    return Device()


def visit(phone, site, device, paths):
    # Tall, so that axe judges each whole field and not the sliver above the sticky button.
    page = phone(viewport={"width": 390, "height": 2000})
    keys = device.cookies["mambassa_keys"].value
    page.context.add_cookies([{"name": "mambassa_keys", "value": keys, "url": site}])
    for path in paths:
        page.goto(path)
        assert_fit_for_everyone(page)
    return page


def test_home_checker_and_errors(phone, language):
    page = phone()
    answer = f"check/?h=AC-2C-3C-KH&h=KS-KD-QD-QC&n={NAMES[0]}"
    for path in ("", "nowhere/", "check/", answer, f"check/?{HANDS}&h=8S&rules=x", "key/"):
        page.goto(f"/{language}/{path}")
        assert_fit_for_everyone(page)


def test_table_pages(phone, site, device, language):
    table = device.start("\n".join(NAMES))
    device.lose(table, *[NAMES[1]] * 4)
    hands = {NAMES[0]: "AS KS JS 7S", NAMES[2]: "2S 3H 4D 5C"}
    device.enter(table, "round", hands=hands, safe=NAMES[3:])
    device.correct(table, 1, losers=[NAMES[0]])
    pages = ["summary/", "share/", "hand-over/", "delete/", ""]
    starts = [f"/{language}/referee/", f"/{language}/referee/import/"]
    page = visit(phone, site, device, starts + [address(table, language) + end for end in pages])

    page.set_viewport_size(PHONE)
    assert_fit_for_everyone(page)
    page.tap("#to-history")
    assert_fit_for_everyone(page)
    page.go_back()
    for kind in ("join", "chips", "dealer", "seats"):
        from_menu(page, f"[data-opens=change-{kind}]")
        assert_fit_for_everyone(page)
        page.go_back()
        page.go_back()
    referee = RefereePhone(page)
    referee.kind("quarantuna")
    referee.tap_seats(NAMES[0], NAMES[2])
    page.wait_for_selector("#preview .outcome")
    assert_fit_for_everyone(page)
    device.lose(table, NAMES[3])
    referee.tap("#record")
    page.wait_for_selector("#question[open]")
    assert_fit_for_everyone(page)
    referee.tap("#settle")
    referee.kind("cards")
    referee.cards("AS KS JS 7S 2H")
    assert_fit_for_everyone(page)
    device.enter(table, "end")
    page.wait_for_selector(".places")
    assert_fit_for_everyone(page)
