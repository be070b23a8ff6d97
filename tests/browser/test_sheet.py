from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import assert_fit_for_everyone

A4_POINTS = (595, 842)
# The wordiest value of every option, each also named as a departure.
WORDIEST = (
    "rules=traditional&pack=italian&ante=returned&ace_low=true&set_order=natural"
    "&quarantuna_prize=pot&next_dealer=loser&all_out=replay"
)


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("query", ["rules=meetup", "rules=traditional", WORDIEST])
def test_the_sheet_prints_on_exactly_one_a4_page(phone, language, query):
    page = phone(color_scheme="dark")
    page.goto(f"/{language}/rules/sheet/?{query}")
    (paper,) = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert (paper.mediabox.width, paper.mediabox.height) == pytest.approx(A4_POINTS, abs=1)
    printed = paper.extract_text()
    for last_words in ("O7", "T3", "caravan" if "meetup" in query else "McLeod"):
        assert last_words in printed
    assert "English" not in printed


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_sheet_is_fit_for_everyone(phone, language):
    page = phone()
    page.goto(f"/{language}/rules/sheet/")
    page.locator("summary").first.tap()
    assert_fit_for_everyone(page)


def test_choosing_the_rules_and_printing(phone):
    page = phone()
    page.goto("/en/rules/sheet/")
    page.get_by_text("Choose the rules and the pack").tap()
    page.get_by_label("Traditional rules").check()
    page.get_by_role("button", name="Show this sheet").tap()
    page.wait_for_url("**/*rules=traditional*")
    expect(page.locator(".sheet .chosen")).to_have_text("Traditional rules")
    page.evaluate("() => { window.print = () => (document.title = 'printing'); }")
    page.get_by_role("button", name="Print").tap()
    expect(page).to_have_title("printing")
