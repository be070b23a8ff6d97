"""The walkthrough on a phone."""

import pytest
from django.utils import translation
from playwright.sync_api import expect

from rules.engine.options import MEETUP, make_rules
from rules.learn.course import course_steps, three_minute_start
from tests.browser.checks import assert_fit_for_everyone
from tests.rules.learn.walking import solved

LANGUAGES = pytest.mark.parametrize("language", ["ja", "en"])
PROGRESS = "JSON.parse(localStorage.getItem('mambassa:learn'))"


def press(page, selector):
    """Tap something that sends the form, and wait for the step that comes back."""
    page.evaluate("document.getElementById('step').dataset.stale = ''")
    page.tap(selector)
    page.wait_for_selector("#step:not([data-stale]):not(.htmx-added):not(.htmx-settling)")


def give(page, question, answer):
    if answer.option:
        page.tap(f"[name=option][value='{answer.option}']")
    if question.control == "button":
        press(page, f"[name=pick][value='{answer.picked[0]}']")
        return
    for key in answer.picked:
        page.tap(f"[name=pick][value='{key}']")
    press(page, f"[name=do][value={answer.button}]")


def overflow(page):
    """Pixels by which the step is taller or wider than the screen."""
    return page.evaluate(
        """Math.max(document.documentElement.scrollHeight - innerHeight,
                    document.documentElement.scrollWidth - innerWidth)"""
    )


def walk(page, steps):
    """Solve each step and go on; return the screens that did not fit."""
    too_big = {}
    for step in steps:
        page.wait_for_selector(f"#step[data-id={step.id}]")
        page.wait_for_load_state()
        sizes = [overflow(page)]
        for question, answer, _reply in solved(step.task):
            give(page, question, answer)
            sizes.append(overflow(page))
        if max(sizes) > 0:
            too_big[step.id] = sizes
        page.tap("#onward")
    return too_big


@LANGUAGES
def test_the_whole_course_can_be_finished_and_every_screen_fits(phone, language):
    page, steps = phone(), course_steps(MEETUP)
    page.goto(f"/{language}/learn/")
    page.tap("#resume")
    assert walk(page, steps) == {}
    page.wait_for_url("**/learn/finish/")
    expect(page.locator(".finale [data-count]")).to_have_text(str(len(steps)))
    expect(page.locator("#onward")).to_have_attribute("href", f"/{language}/practice/")
    assert page.evaluate(PROGRESS)["steps"] == {step.id: "clean" for step in steps}
    assert_fit_for_everyone(page)
    page.goto(f"/{language}/learn/step/test-result/")
    expect(page.locator("[data-tally] [data-count]")).to_have_text("5")
    page.goto(f"/{language}/learn/")
    expect(page.locator("#resume")).to_have_attribute("href", f"/{language}/practice/")


@pytest.mark.parametrize(
    ("language", "preset", "pack"),
    [("ja", "meetup", "french"), ("en", "meetup", "french"), ("ja", "traditional", "italian")],
)
def test_the_three_minute_start_leads_to_practice(phone, language, preset, pack):
    page = phone()
    page.goto(f"/{language}/learn/start/?rules={preset}&pack={pack}")
    assert walk(page, three_minute_start(make_rules(preset, pack)).steps) == {}
    page.wait_for_url(f"**/{language}/practice/")


@LANGUAGES
def test_each_kind_of_screen_is_fit_for_everyone(phone, language):
    page = phone()
    page.goto(f"/{language}/learn/")
    page.tap("#course summary")
    assert_fit_for_everyone(page)
    for step_id in ("pack", "points", "roles", "stake", "order", "exchange", "record"):
        page.goto(f"/{language}/learn/step/{step_id}/")
        assert_fit_for_everyone(page)
    page.goto(f"/{language}/learn/step/going-out/?under=meetup&pick=bear&do=check")
    assert_fit_for_everyone(page)
    page.goto(f"/{language}/learn/step/ties/?under=meetup&pick=bear&do=check&help=1")
    page.tap("#lesson-menu summary")
    assert_fit_for_everyone(page)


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
    press(page, "[name=do]")
    expect(page.locator("#onward")).to_be_visible()
    assert page.evaluate(PROGRESS)["steps"] == {"one-suit": "helped"}


def test_progress_is_resumed_and_can_be_cleared(phone):
    page = phone()
    page.goto("/en/learn/")
    page.tap("#resume")
    walk(page, course_steps(MEETUP)[:2])
    page.get_by_role("link", name="Course map").tap()
    page.wait_for_url("**/en/learn/")
    expect(page.locator("#resume")).to_have_text("Continue: Make a pack of 40")
    expect(page.locator(".total [data-count]")).to_have_text("2")
    page.tap("#reset summary")
    page.get_by_role("button", name="Clear my progress").tap()
    page.reload()
    expect(page.locator("#resume")).to_have_text("Begin the first lesson")
    expect(page.locator(".total [data-count]")).to_have_text("0")


@pytest.mark.parametrize(
    ("stored", "done"),
    [
        (
            '{"version":1,"steps":{"welcome":"clean","aim":"helped","gone":"clean"},"last":"gone"}',
            2,
        ),
        ('{"steps":7}', 0),
        ("not json", 0),
    ],
)
def test_stored_progress_of_any_age_or_state_opens(phone, stored, done):
    page = phone()
    page.goto("/en/learn/")
    page.evaluate("text => localStorage.setItem('mambassa:learn', text)", stored)
    page.reload()
    expect(page.locator(".total [data-count]")).to_have_text(str(done))


def test_changing_language_or_pack_keeps_the_place_within_a_step(phone):
    page = phone()
    page.goto("/en/learn/step/strength/")
    press(page, "[name=pick][value=AS]")
    page.tap("#lesson-menu summary")
    page.get_by_role("link", name="Italian pack").tap()
    page.wait_for_url("**/*pack=italian")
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
