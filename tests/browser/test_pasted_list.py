from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone

POLL = "12月トランプ会\n\n日程,あき,けん,さくら,まい\n12/26(土),◯,△,◯,◯\n12/27(日),×,◯,◯,◯"


def test_a_host_answers_the_question_ticks_and_starts_a_table(phone):
    page = phone()
    page.goto("/ja/referee/")
    page.fill("#names", POLL)
    page.get_by_label("12/26(土)", exact=True).tap()
    seated = page.locator("[data-person] bdi")
    expect(seated).to_have_text(["あき", "さくら", "まい"])
    page.get_by_role("checkbox", name="けん").tap()
    expect(seated).to_have_count(4)
    page.get_by_role("checkbox", name="まい").tap()
    expect(seated).to_have_count(3)
    page.locator("[data-person=あき] [type=text]").fill("あきこ")
    page.keyboard.press("Enter")
    expect(page.locator("[data-person=あきこ]")).to_be_visible()

    page.reload()
    expect(seated).to_have_text(["あきこ", "さくら", "けん"])
    assert_fit_for_everyone(page)
    page.locator("#start .actions .primary").tap()
    expect(page.locator("[data-player]")).to_have_count(3)
    names = page.locator("[data-player]").evaluate_all("(all) => all.map((s) => s.dataset.player)")
    assert sorted(names) == ["あきこ", "けん", "さくら"]


def test_the_page_stays_still_and_typing_goes_on_while_the_preview_is_redrawn(phone):
    page = phone()
    page.goto("/en/referee/meetup/")
    page.fill("#names", "\n".join(f"Guest {number}" for number in range(1, 41)))
    box = page.get_by_role("checkbox", name="Guest 38")
    box.evaluate("(box) => box.scrollIntoView({block: 'center'})")
    place = box.bounding_box()
    box.tap()
    expect(page.locator("[data-person]")).to_have_count(39)
    assert box.bounding_box() == place

    page.locator("[data-person='Guest 37'] [type=text]").fill("Ann")
    with page.expect_response(page.url):
        page.locator("[data-person='Guest 39'] [type=text]").fill("B")
    page.keyboard.type("ob", delay=50)
    page.keyboard.press("Enter")
    expect(page.locator("[data-person=Ann], [data-person=Bob]")).to_have_count(2)
