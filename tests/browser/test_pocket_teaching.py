import segno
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
    page.wait_for_url("**/rules/aid/**")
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


# One bit for each module of the code, without its quiet border.
MODULES = """(canvas) => [...canvas.getContext("2d")
  .getImageData(4, 4, canvas.width - 8, canvas.height - 8)
  .data.filter((_, at) => at % 4 === 3)].map((alpha) => Number(alpha > 0)).join("")"""


def test_the_code_for_guests_is_of_the_address_that_the_browser_has(phone, file_host):
    page = phone(base_url=file_host.url)
    for opened, path, mark in [
        ("ja/teach/#share", "", "?"),
        ("en/teach/share/?rules=traditional", "learn/start/?rules=traditional&pack=french", "&"),
    ]:
        page.goto(opened)
        expect(page.locator(".guest-link")).to_have_attribute("href", file_host.url + path)
        scanned = f"{file_host.url}{path}{mark}openExternalBrowser=1"
        how = {"error": "l", "boost_error": False, "eci": True, "encoding": "utf-8"}
        codes = (segno.make_qr(scanned, mask=mask, **how) for mask in range(8))
        drawn = page.locator(".guest-link canvas").evaluate(MODULES)
        assert drawn in ["".join(str(bit) for row in code.matrix for bit in row) for code in codes]
