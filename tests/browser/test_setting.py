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


def test_the_checker_keeps_a_choice_made_with_no_network(phone):
    page = phone()
    page.goto("/en/check/")
    page.context.set_offline(True)
    choose(page, rules="traditional")
    page.context.set_offline(False)
    for path in ("check/", "practice/", "teach/"):
        page.goto(f"/en/{path}")
        expect(page.locator("#setting-name")).to_have_text("Traditional rules · French pack")


def test_without_a_script_the_control_still_chooses(phone):
    page = phone(java_script_enabled=False)
    page.goto("/en/rules/?pack=italian")
    choose(page, rules="traditional")
    page.goto("/en/rules/aid/")
    expect(page.locator("#setting-name")).to_have_text("Traditional rules · Italian pack")
