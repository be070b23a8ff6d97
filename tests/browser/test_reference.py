import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.setting import choose


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_reference_is_fit_for_everyone(phone, language):
    page = phone()
    page.goto(f"/{language}/rules/?pack=italian&ace_low=true&ante=free")
    page.evaluate("document.querySelectorAll('.fold').forEach((fold) => (fold.open = true))")
    page.get_by_role("searchbox").fill("ace")
    page.wait_for_selector("#found a")
    page.evaluate("scrollTo(0, 0)")
    assert_fit_for_everyone(page)


def test_a_cited_rule_is_in_view_and_the_contents_are_one_tap_away(phone):
    page = phone()
    page.goto("/en/rules/#O3")
    expect(page.locator("#O3 h3")).to_be_in_viewport()
    page.locator(".to-contents").tap()
    expect(page.get_by_role("searchbox")).to_be_in_viewport()
    page.get_by_role("link", name="Slips at the table").tap()
    expect(page.locator("#X1")).to_be_in_viewport()


def test_the_chosen_rules_outlast_a_change_of_language(phone):
    page = phone()
    page.goto("/en/rules/")
    choose(page, rules="traditional")
    page.locator("#language").tap()
    page.wait_for_url("**/ja/rules/*")
    expect(page.locator("#P3 .says")).to_contain_text("ドローはしなくてもかまいません")


def test_the_place_and_the_search_outlast_a_change_of_language(phone):
    page = phone()
    page.goto("/en/rules/#H2")
    page.locator("#P5").evaluate("(rule) => rule.scrollIntoView()")
    expect(page.locator("#language")).to_be_in_viewport()
    page.locator("#language").tap()
    page.wait_for_url("**/ja/rules/#P5")
    expect(page.locator("#P5 h3")).to_be_in_viewport()
    page.locator(".to-contents").tap()
    page.get_by_role("searchbox").fill("配り間違い")
    page.locator("#language").tap()
    expect(page.locator("#found a").first).to_contain_text("Misdeal")
