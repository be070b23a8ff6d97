"""The aids and the sheet, as a printer gets them."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.setting import choose

PAPERS = {"A4": (595, 842), "Letter": (612, 792)}
# The wordiest value of every option.
WORDIEST = (
    "rules=traditional&pack=italian&chips=6&ace_low=true&set_order=natural"
    "&quarantuna_prize=pot&next_dealer=loser&all_out=replay"
)
# A page count alone would miss one aid running into the next.
SPILLING = """() => [...document.querySelectorAll(".aid, .sheet")].flatMap((paper) => {
  const edge = paper.getBoundingClientRect();
  return [...paper.querySelectorAll("section *, footer")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.width && (box.bottom > edge.bottom + 1 || box.right > edge.right + 1);
  }).map((part) => part.textContent);
})"""
SMALLEST_POINTS = """(selector) => Math.min(...[...document.querySelectorAll(selector)]
  .map((part) => parseFloat(getComputedStyle(part).fontSize) * 0.75))"""


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("query", ["rules=meetup", "rules=traditional", WORDIEST])
def test_each_prints_whole_on_one_page_of_a4_or_letter(phone, language, query):
    page = phone(color_scheme="dark")
    for path, words, copies in [
        ("aid", "38.5", 2),
        ("aid/bilingual", "yamafuda", 2),
        ("sheet", "caravan" if "meetup" in query else "McLeod", 1),
    ]:
        page.goto(f"/{language}/rules/{path}/?{query}")
        page.emulate_media(media="print")
        assert page.evaluate(SPILLING) == [], path
        assert page.evaluate(SMALLEST_POINTS, ".paper section :is(p, li, b, th)") >= 9.4
        for name, points in PAPERS.items():
            (paper,) = PdfReader(BytesIO(page.pdf(format=name))).pages
            assert (paper.mediabox.width, paper.mediabox.height) == pytest.approx(points, abs=1.5)
            if name == "Letter":
                printed = paper.extract_text().replace(" ", "")
                assert printed.count(words) == copies
                assert "English" not in printed


@pytest.mark.parametrize("language", ["ja", "en"])
def test_they_are_fit_for_everyone(phone, language):
    page = phone()
    for path in ("aid", "aid/bilingual", "sheet"):
        page.goto(f"/{language}/rules/{path}/")
        assert_fit_for_everyone(page)
    page.locator("#setting > summary").tap()
    assert_fit_for_everyone(page)


def test_choosing_the_rules_and_printing(phone):
    page = phone()
    page.goto("/en/rules/aid/")
    choose(page, rules="traditional")
    expect(page.locator(".aid").first).to_contain_text("Knock")
    page.get_by_role("link", name="For the table", exact=True).tap()
    expect(page.locator(".sheet .chosen")).to_contain_text("Traditional rules")
    page.wait_for_load_state()
    page.evaluate("() => { window.print = () => (document.title = 'printing'); }")
    page.get_by_role("button", name="Print").tap()
    expect(page).to_have_title("printing")
