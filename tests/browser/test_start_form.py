"""The form that starts a table."""

from django.templatetags.static import static
from playwright.sync_api import expect

from tests.browser.pocket import visit_once
from tests.referee.test_known_names import KNOWN, LISTS

_READ = """async ([module, texts, known]) => {
  const { readNamesWithKnown } = await import(module);
  return texts.map((text) => readNamesWithKnown(text, "", known).names);
}"""
START = "#start .actions button"


def test_the_phone_reads_known_names_as_the_server_does(phone):
    page = phone()
    page.goto("/robots.txt")
    module = static("referee/tonight/known-names.js")
    texts, names = zip(*LISTS, strict=True)
    assert page.evaluate(_READ, [module, list(texts), KNOWN]) == list(names)


def test_a_tapped_regular_is_one_person_and_a_refusal_is_in_view(phone):
    page = phone()
    page.goto("/en/referee/")
    page.fill("#names", "Ann Marie Smith\nKen\nBob")
    page.locator(".list-name input").nth(1).fill("Ken, Jr.")
    page.keyboard.press("Enter")
    expect(page.locator("[data-person='Ken, Jr.']")).to_have_count(1)
    page.tap(START)
    page.wait_for_url("**/table/**")

    page.goto("/en/referee/")
    seated = []
    for name in ("Ann Marie Smith", "Ken, Jr."):
        page.locator("#regulars").get_by_text(name).tap()
        seated.append(name)
        expect(page.locator("[data-person] bdi")).to_have_text(seated)
    with page.expect_navigation():
        page.tap(START)
    refusal = page.locator("#names-error")
    expect(refusal).to_be_focused()
    expect(refusal).to_contain_text("not 2")
    box = refusal.bounding_box()
    assert 0 < box["y"] < page.locator(START).bounding_box()["y"] - box["height"]


def test_a_laptop_has_the_settings_beside_the_players(phone):
    page = phone(viewport={"width": 1024, "height": 768})
    page.goto("/ja/referee/")
    names, chips = (page.locator(part).bounding_box() for part in ("#names", "#chips"))
    assert chips["x"] > names["x"] + names["width"]
    expect(page.get_by_label("終了時刻")).to_be_in_viewport(ratio=1)


def test_the_pocket_edition_does_the_same(phone, file_host):
    page = visit_once(phone, file_host, "en/referee/")
    page.fill("#names", "Ann Marie Smith\nKen\nBob")
    page.tap(START)
    expect(page.locator("#table")).to_be_visible()
    page.goto("en/")
    expect(page.locator(".extras a[href$='teach/share/']")).to_be_visible()
    page.goto("en/referee/#new")
    page.locator("#regulars").get_by_text("Ann Marie Smith").tap()
    expect(page.locator("[data-person] bdi")).to_have_text(["Ann Marie Smith"])
    page.tap(START)
    expect(page.locator("#names-error")).to_be_focused()
    expect(page.locator("#names-error")).to_be_in_viewport(ratio=1)
