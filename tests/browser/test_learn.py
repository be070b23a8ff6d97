"""The walkthrough on a phone."""

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.setting import choose
from tests.browser.steps import out_of_view
from tests.browser.taps import double_tap


def press(page, selector):
    """Tap something that sends the form, and wait for the step that comes back."""
    page.evaluate("document.getElementById('step').dataset.stale = ''")
    page.tap(selector)
    page.wait_for_selector("#step:not([data-stale])")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_each_kind_of_screen_is_fit_for_everyone(phone, language):
    page = phone()
    for step_id in ("pack", "points", "roles", "stake", "order", "exchange", "record"):
        page.goto(f"/{language}/learn/step/{step_id}/")
        assert_fit_for_everyone(page)
    for path in ("step/going-out/?under=meetup&pick=bear&do=check", "start/start-ready/"):
        page.goto(f"/{language}/learn/{path}")
        assert_fit_for_everyone(page)
    page.goto(f"/{language}/learn/step/ties/?under=meetup&pick=bear&do=check&help=1")
    page.tap("#lesson-menu summary")
    assert_fit_for_everyone(page)
    page.goto(f"/{language}/learn/")
    page.tap("#course summary")
    assert_fit_for_everyone(page)


def test_a_double_tap_skips_no_reason_and_answers_no_question(phone):
    page = phone()
    page.goto("/en/learn/step/lay-down/")
    double_tap(page, page.locator("[value=lay]"), until=page.locator("#onward"))
    expect(page.locator("#coach")).to_contain_text("Well done!")
    double_tap(page, page.locator("#onward"), until=page.locator("#step[data-id=keep]"))
    expect(page.locator("#step")).to_have_attribute("data-verdict", "")
    press(page, "[value=keep]")
    expect(page.locator("#lesson-menu [data-step=keep]")).to_have_attribute("data-mark", "clean")


def test_a_quick_tap_elsewhere_on_the_next_screen_counts(phone):
    page = phone()
    page.goto("/en/learn/step/welcome/")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.tap("#onward")
    page.wait_for_selector("#step[data-id=aim]")
    expect(page.locator("#tap-guard")).to_be_attached()
    page.tap("[name=pick][value=owl]")
    expect(page.locator("[name=pick][value=owl]")).to_be_checked()


def test_a_wrong_answer_gets_its_reason_then_a_hint_then_the_solution(phone):
    page = phone()
    page.goto("/en/learn/step/one-suit/")
    page.get_by_role("checkbox", name="king of spades").tap()
    page.get_by_role("checkbox", name="6 of hearts").tap()
    press(page, "[name=do]")
    expect(page.locator("#coach")).to_contain_text("You added different suits together")
    expect(page.locator("#coach")).to_be_focused()
    press(page, "[name=do]")
    expect(page.locator("#hint")).to_have_text("Look at the spades.")
    press(page, "[name=do]")
    expect(page.locator("#solution")).to_contain_text("king of spades, 7 of spades and 4 of spades")
    assert out_of_view(page) == []
    press(page, "[name=do]")
    expect(page.locator("#onward")).to_be_visible()
    expect(page.locator("#lesson-menu [data-step=one-suit]")).to_have_attribute(
        "data-mark", "helped"
    )


def test_progress_outlasts_what_scripts_stored_and_can_be_cleared(phone):
    page = phone()
    page.goto("/en/learn/")
    page.tap("#resume")
    page.wait_for_selector("#step[data-id=welcome]")
    page.go_back(wait_until="commit")
    expect(page.locator("#resume")).to_have_text("Continue: Don’t be last")
    page.tap("#resume")
    page.tap("[name=pick][value=owl]")
    press(page, "[name=do]")

    # Safari keeps only the cookies that a server set.
    page = phone(storage_state={"cookies": page.context.cookies()})
    page.goto("/en/learn/step/pack/")
    page.get_by_role("link", name="Course map").tap()
    expect(page.locator("#resume")).to_have_text("Continue: Make a pack of 40")
    expect(page.locator(".total [data-count]")).to_have_text("2")
    page.tap("#reset summary")
    page.get_by_role("button", name="Clear my progress").tap()
    expect(page.locator("#resume")).to_have_text("Begin the first lesson")
    expect(page.locator(".total [data-count]")).to_have_text("0")


def test_progress_that_the_first_release_stored_is_taken_over(phone):
    old = '{"version":1,"steps":{"welcome":"clean","aim":"helped","gone":"clean"},"last":"gone"}'
    page = phone()
    page.goto("/en/learn/")
    page.evaluate("localStorage.setItem('mambassa:learn', 'not json')")
    page.reload()
    expect(page.locator(".total [data-count]")).to_have_text("0")
    page.evaluate("text => localStorage.setItem('mambassa:learn', text)", old)
    # The page reloads itself once the server has the progress.
    page.reload(wait_until="commit")
    expect(page.locator(".total [data-count]")).to_have_text("2")
    page.wait_for_load_state()
    page.evaluate("localStorage.clear()")
    page.goto("/ja/learn/")
    expect(page.locator(".total [data-count]")).to_have_text("2")


def test_changing_language_or_pack_keeps_the_place_within_a_step(phone):
    page = phone()
    page.goto("/en/learn/step/strength/")
    press(page, "[name=pick][value=AS]")
    page.tap("#lesson-menu summary")
    choose(page, pack="italian")
    expect(page.locator("[data-spot=placed] [aria-label='asso of swords']")).to_be_visible()
    press(page, "[name=pick][value=KC]")
    page.tap("#language")
    page.wait_for_url("**/ja/learn/step/strength/*")
    with translation.override("ja"):
        expect(page.locator("h1")).to_have_text(translation.gettext("Which card is stronger?"))
    expect(page.locator("[data-spot=placed] [data-key]")).to_have_count(2)


def test_cards_and_chips_travel_unless_motion_is_reduced(phone):
    note_moves = """window.moved = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, options) {
          if (frames[0].zIndex) moved.push(this.dataset.key);
          return animate.call(this, frames, options);
        };"""
    for motion, cards, chips in (("no-preference", ["3C", "QH"], ["owl-4"]), ("reduce", [], [])):
        page = phone(reduced_motion=motion)
        page.add_init_script(note_moves)
        for step, picks, moved in (("exchange", ["3C", "QH"], cards), ("aim", ["owl"], chips)):
            page.goto(f"/en/learn/step/{step}/")
            for key in picks:
                page.tap(f"[name=pick][value='{key}']")
            press(page, "[name=do] >> nth=0")
            assert sorted(page.evaluate("moved")) == moved


def test_an_answer_survives_a_lost_connection(phone):
    page = phone()
    page.goto("/en/learn/step/aim/")
    page.tap("[name=pick][value=owl]")
    page.context.set_offline(True)
    page.tap("[name=do]")
    expect(page.locator("#toast")).to_contain_text("No connection")
    page.context.set_offline(False)
    press(page, "[name=do]")
    expect(page.locator("#coach")).to_contain_text("Owl pays 1 chip")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_task_can_be_done_by_keyboard_with_or_without_scripts(phone, scripts):
    page = phone(java_script_enabled=scripts)
    page.goto("/en/learn/step/best-suit/")
    page.get_by_role("checkbox", name="2 of clubs").focus()
    for key in ("Tab", "Tab", "Space", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector("#onward")
    expect(page.locator("#coach")).to_contain_text("Well done!")
