import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_reference_is_fit_for_everyone(phone, language):
    page = phone()
    page.goto(f"/{language}/rules/?pack=italian&ace_low=true&ante=free")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert_fit_for_everyone(page)


def test_a_cited_rule_is_in_view_and_the_contents_are_one_tap_away(phone):
    page = phone()
    page.goto("/en/rules/#O3")
    expect(page.locator("#O3 h3")).to_be_in_viewport()
    page.locator(".to-contents").tap()
    page.get_by_role("link", name="Slips at the table").tap()
    expect(page.locator("#X1")).to_be_in_viewport()


def test_the_chosen_rules_outlast_a_change_of_language(phone):
    page = phone()
    page.goto("/en/rules/")
    page.get_by_role("link", name="Traditional rules").tap()
    page.wait_for_url("**/?rules=traditional")
    page.locator("#language").tap()
    page.wait_for_url("**/ja/rules/*")
    expect(page.locator("#P3 .says")).to_contain_text("ドローはしなくてもかまいません")
