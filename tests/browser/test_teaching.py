"""The slides and the first round, held up to a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.setting import choose

SCREENS = [(375, 548), (667, 320), (844, 340), (768, 1024), (1024, 768), (1280, 720)]
# Shows each different slide in turn, and lists those that scroll, spill or are too small.
UNFIT = """(least) => [...new Map([...document.querySelectorAll(".slide")]
  .map((slide) => [slide.textContent, slide])).values()].flatMap((slide) => {
  document.querySelector(".current").classList.remove("current");
  slide.classList.add("current");
  const root = document.documentElement;
  const box = (part) => part.getBoundingClientRect();
  const all = (selector) => [...slide.querySelectorAll(selector)];
  const faults = {
    scrolls: root.scrollHeight > innerHeight || root.scrollWidth > innerWidth,
    "small picture": all(".picture").some((picture) => box(picture).height < innerHeight / 4),
    "small type": all(".say").some((say) => parseFloat(getComputedStyle(say).fontSize) < least),
    "covered line": all(".say").some((say) => box(say).top < box(all("h2")[0]).bottom - 1),
    "spilt cards": all(".seat").some((seat) => seat.scrollHeight > seat.clientHeight + 1),
  };
  return Object.keys(faults).filter((fault) => faults[fault]).map((f) => `${slide.id}: ${f}`);
})"""


def swipe(page, across, down=0):
    touch = page.context.new_cdp_session(page)
    path = [{"x": 190 + across * part / 4, "y": 200 + down * part / 4} for part in range(5)]
    for kind, points in [("Start", path[:1]), *(("Move", [at]) for at in path[1:]), ("End", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def expect_slide(page, name):
    expect(page.locator(".slide:visible")).to_have_id(name)


@pytest.mark.parametrize(
    ("language", "query"), [("ja", "rules=meetup"), ("en", "rules=traditional&pack=italian")]
)
def test_every_slide_fits_every_screen_in_one_language_or_both(phone, language, query):
    page, unfit = phone(), {}
    for path in ("teach/", "teach/round/"):
        page.goto(f"/{language}/{path}?{query}")
        for both in (False, True):
            page.locator("#both").set_checked(both)
            for width, height in SCREENS:
                page.set_viewport_size({"width": width, "height": height})
                least = (14 if both else 17) if min(width, height) < 600 else 21
                if faults := page.evaluate(UNFIT, least):
                    unfit[path, both, width] = faults
    assert not unfit, str(unfit)


def test_a_host_goes_from_the_home_page_to_the_first_round(phone):
    page = phone()
    page.goto("/en/")
    page.get_by_role("link", name="Teach a table").tap()
    expect_slide(page, "aim")
    page.wait_for_load_state()
    swipe(page, -120)
    expect_slide(page, "table")
    swipe(page, -50, 120)
    for _slide in ("turn", "counting", "roles"):
        page.keyboard.press("ArrowRight")
    expect_slide(page, "roles")
    swipe(page, 120)
    expect_slide(page, "counting")
    page.go_back(wait_until="commit")
    expect_slide(page, "roles")
    expect(page.get_by_text("役は6つ")).to_be_hidden()
    page.get_by_label("Both").check()
    page.reload()
    expect(page.get_by_text("役は6つ")).to_be_visible()

    page.locator("#more > summary").tap()
    choose(page, rules="traditional")
    page.wait_for_url("**rules=traditional*#roles")
    page.locator("#language").tap()
    page.wait_for_url("**/ja/teach/*#roles")
    expect(page.locator(".in-use")).to_have_text("伝統ルール")
    prompts = [f"shuffled-{step}" for step in (1, 2, 3, 4, 5, 6, "check")]
    rest = ("challenge", "declaring", "deal", "dealer", "ties", "next-round", "share")
    for slide in (*rest, "shuffled", *prompts):
        page.locator("#next").tap()
        expect_slide(page, slide)
    page.locator(".current .button").tap()
    page.wait_for_url("**/ja/check/?rules=traditional*")
    page.go_back(wait_until="commit")
    expect_slide(page, "shuffled-check")


def test_an_example_round_is_shown_for_the_size_of_the_table(phone):
    page = phone()
    page.goto("/ja/teach/round/?rules=traditional")
    page.locator(".current .button").tap()
    page.get_by_role("link", name="5", exact=True).tap()
    expect_slide(page, "p5-1")
    page.locator("#next").tap()
    expect(page.locator(".current [data-deals]")).to_have_attribute("data-player", "プレイヤー5")
    page.get_by_role("link", name="閉じる").tap()
    page.wait_for_url("**/ja/")
    page.go_back(wait_until="commit")
    expect_slide(page, "p5-2")


def test_the_slides_are_fit_for_everyone(phone):
    page = phone()
    page.goto("/ja/teach/round/#p5-2")
    assert_fit_for_everyone(page)
    page.goto("/en/teach/#roles")
    page.get_by_label("Both").check()
    assert_fit_for_everyone(page)
    page.locator("#more > summary").tap()
    page.locator("#setting > summary").tap()
    assert_fit_for_everyone(page)


def test_the_picture_moves_until_it_is_paused_or_a_line_is_tapped(phone):
    page = phone(reduced_motion="no-preference")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto("/en/teach/#turn")
    lines, ace = page.locator("#turn .say button"), page.locator('#turn g:has([href$="#AH"])').first
    in_the_monte = ace.get_attribute("style")
    page.clock.run_for(5000)
    expect(lines.nth(1)).to_have_attribute("aria-current", "true")
    assert ace.get_attribute("style") != in_the_monte
    page.get_by_label("Pause the picture").tap()
    page.clock.run_for(20_000)
    expect(lines.nth(1)).to_have_attribute("aria-current", "true")
    lines.nth(2).tap()
    page.clock.run_for(20_000)
    expect(lines.nth(2)).to_have_attribute("aria-current", "true")


def test_with_reduced_motion_nothing_moves_by_itself(phone):
    page = phone()
    page.clock.install()
    page.goto("/en/teach/#counting")
    still = page.locator("#counting").inner_html()
    page.clock.run_for(20_000)
    assert page.locator("#counting").inner_html() == still
    page.get_by_role("button", name="The biggest total").tap()
    expect(page.locator('#counting [data-look="lit"]:not(.away)')).to_have_count(2)


def test_without_scripts_the_slides_follow_one_another(phone):
    page = phone(java_script_enabled=False)
    page.goto("/en/teach/")
    expect(page.locator(".slide:visible")).to_have_count(12)
