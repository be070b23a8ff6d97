"""The control for rules and pack, on a phone."""

from playwright.sync_api import expect

from tests.browser.setting import choose


def test_a_choice_holds_on_every_page_and_a_link_only_on_its_own(phone):
    page = phone()
    name = page.locator("#setting > summary")
    page.goto("/en/rules/aid/")
    page.goto("/en/rules/")
    choose(page, rules="traditional", ace_low="true")
    expect(name).to_have_text(
        "Traditional rules · French pack with house rules", use_inner_text=True
    )

    # The aid was drawn before the choice.
    page.go_back(wait_until="commit")
    expect(name).to_have_text(
        "Traditional rules · French pack with house rules", use_inner_text=True
    )

    page.goto("/en/rules/?rules=meetup&pack=italian")
    expect(name).to_have_text("Meetup rules · Italian pack on this page only", use_inner_text=True)
    for path in ("learn/", "learn/drills/", "referee/", "check/"):
        page.goto(f"/en/{path}")
        expect(name).to_contain_text("Traditional rules · French pack")
