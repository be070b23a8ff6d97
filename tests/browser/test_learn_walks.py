"""Every step of the start and the course, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from rules.engine.options import make_rules
from rules.learn.course import course_steps, three_minute_start
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.steps import out_of_view, overflow
from tests.rules.learn.walking import solved, wrong_answer

# One call for each answer keeps a long walk quick. test_learn.py taps with a finger.
_GIVE = """async ([picked, option, button]) => {
  const form = document.getElementById("step");
  const settled = new Promise((done) => addEventListener("htmx:afterSettle", done, { once: true }));
  for (const input of form.querySelectorAll("input[name=pick], input[name=option]")) {
    input.checked = input.name === "pick" ? picked.includes(input.value) : input.value === option;
  }
  form.querySelector(`button[value="${button || picked[0]}"]`).click();
  await settled;
}"""
_WRONG_ANSWERS_TO_THE_SOLUTION = 3


def repeat(*values):
    return pytest.param(*values, marks=pytest.mark.repeat)


def walk(page, steps, *, erring):
    """Solve each step and go on. Gives the screens on which something was out of view."""
    faults = {}

    def look(screen, *, whole):
        # Only the reply to a wrong answer may push the explanation off the screen.
        too_tall = overflow(page) if whole else 0
        if hidden := out_of_view(page) + [f"{too_tall} px too tall"] * bool(too_tall):
            faults[screen] = hidden

    for step in steps:
        page.wait_for_selector(f"#step[data-id={step.id}]")
        page.wait_for_load_state()
        look(step.id, whole=True)
        for number, (question, answer, _reply) in enumerate(solved(step.task), 1):
            wrong = erring and wrong_answer(question)
            for level in range(_WRONG_ANSWERS_TO_THE_SOLUTION if wrong else 0):
                page.evaluate(_GIVE, list(wrong))
                look(f"{step.id} {number} wrong {level + 1}", whole=False)
            page.evaluate(_GIVE, list(answer))
            look(f"{step.id} {number} right", whole=True)
        page.locator("#onward").dispatch_event("click")
    return faults


@pytest.mark.parametrize(
    ("language", "preset", "pack"),
    [
        ("ja", "meetup", "french"),
        repeat("en", "traditional", "italian"),
        repeat("en", "meetup", "french"),
        repeat("ja", "traditional", "italian"),
    ],
)
@pytest.mark.quick
def test_the_three_minute_start_fits_and_leads_to_a_game(phone, language, preset, pack):
    page, query = phone(), f"?rules={preset}&pack={pack}"
    page.goto(f"/{language}/learn/start/{query}")
    assert walk(page, three_minute_start(make_rules(preset, pack)).steps, erring=True) == {}
    page.wait_for_url(f"**/{language}/practice/**")
    expect(page.locator("[data-player]")).to_have_count(4)


@pytest.mark.parametrize(
    ("language", "preset", "pack", "erring"),
    [
        ("ja", "meetup", "french", False),
        ("ja", "meetup", "french", True),
        ("en", "meetup", "french", True),
        ("ja", "traditional", "italian", False),
        ("en", "traditional", "italian", False),
    ],
)
def test_the_whole_course_fits_and_can_be_finished(phone, language, preset, pack, erring):
    page, steps = phone(), course_steps(make_rules(preset, pack))
    page.goto(f"/{language}/learn/?rules={preset}&pack={pack}")
    page.tap("#resume")
    assert walk(page, steps, erring=erring) == {}
    page.wait_for_url("**/learn/finish/*")
    expect(page.locator(".finale [data-count]")).to_have_text(str(len(steps)))
    assert page.get_attribute("#onward", "href").startswith(f"/{language}/practice/")
    assert_fit_for_everyone(page)
    page.goto(f"/{language}/learn/step/test-result/")
    expect(page.locator("#tally [data-count]")).to_have_text("0" if erring else "5")
    page.goto(f"/{language}/learn/")
    expect(page.locator("#resume")).to_have_attribute("href", re.compile(f"/{language}/practice/"))
    if not erring:
        expect(page.locator("#course [data-mark=clean]")).to_have_count(len(steps))
