from playwright.sync_api import expect

from tests.browser.pocket import POCKET_URL, take_off, visit_once
from tests.browser.setting import choose


def test_it_teaches_prints_and_searches_with_no_server(phone, file_host):
    page = visit_once(phone, file_host)
    take_off(page, file_host)
    page.get_by_role("link", name="Teach a table").tap()
    page.wait_for_url("**/teach/**")
    page.locator("#next").tap()
    page.locator("#next").tap()
    page.locator("#more > summary").tap()
    choose(page, rules="traditional")
    expect(page.locator(".current .say")).to_contain_text("you may put any card under")
    page.locator("#more > summary").tap()
    page.get_by_role("link", name="An example round").tap()
    page.get_by_role("link", name="4", exact=True).tap()
    expect(page.locator(".current .say")).to_contain_text("Player 4 deals")
    page.locator("#more > summary").tap()
    page.get_by_role("link", name="Player aid").tap()
    choose(page, pack="italian")
    expect(page.locator(".aid .italian-D").first).to_be_visible()
    page.get_by_role("link", name="For the table", exact=True).tap()
    expect(page.locator(".sheet .guest-link")).to_have_attribute(
        "href", f"{POCKET_URL}learn/start/?rules=traditional&pack=italian"
    )
    page.goto("ja/rules/aid/?rules=meetup")
    expect(page.locator("#setting-here")).to_be_visible()
    page.goto("ja/rules/")
    page.get_by_role("searchbox").fill("draw")
    page.locator('#found a[href="#P3"]').tap()
    expect(page.locator("#P3 .says")).to_contain_text("ドローはしなくてもかまいません")
