"""The lessons on a laptop: two or three columns, and keys."""

import pytest
from playwright.sync_api import expect

from rules.engine.options import MEETUP
from rules.learn.course import course_steps, three_minute_start
from rules.learn.scenes import Scene
from tests.browser.checks import assert_fit_for_everyone

LAPTOP = {"width": 1440, "height": 900}
FAULTS = """() => {
  const box = (part) => part.getBoundingClientRect();
  const felt = box(document.querySelector(".scene"));
  const beside = [...document.querySelectorAll("#text, #outline, .actions")].map(box);
  const faults = {
    "not beside": beside.some((part) => !part.width || part.right > felt.left),
    scrolls: document.documentElement.scrollHeight > innerHeight,
    spills: [...document.querySelectorAll(".scene :is(.card, .seat, .score)")].map(box).some(
      (one) => one.left < felt.left || one.right > felt.right
        || one.top < felt.top || one.bottom > felt.bottom),
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}"""


def test_every_kind_of_felt_lies_whole_beside_the_text_and_the_list(phone):
    kinds = {}
    for step in course_steps(MEETUP):
        scene = step.task if isinstance(step.task, Scene) else step.task.scene
        kinds[scene.layout, tuple(len(spot.faces) for spot in scene.spots)] = step.id
    page, faults = phone(has_touch=False), {}
    for step_id in kinds.values():
        page.goto(f"/ja/learn/step/{step_id}/")
        for width, height in [(900, 700), (1024, 768), (1200, 900), (1440, 900)]:
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(FAULTS):
                faults[step_id, width] = found
    assert faults == {}
    assert_fit_for_everyone(page)


@pytest.mark.quick
def test_keys_alone_lead_from_the_start_to_a_practice_game(phone):
    page = phone(viewport=LAPTOP, has_touch=False)
    page.goto("/en/learn/start/")
    answers = ["2+", "2e+ r+ + c + 23+", "13+", "", "3+", "", "1", ""]
    for step, keys in zip(three_minute_start(MEETUP).steps, answers, strict=True):
        expect(page.locator("#outline [aria-current]")).to_have_attribute("data-step", step.id)
        page.wait_for_load_state()
        for number, answer in enumerate(keys.split(), 1):
            for key in answer:
                page.keyboard.press("Enter" if key == "+" else key)
            expect(page.locator("[name=past]")).to_have_count(number)
            expect(page.locator(".htmx-request")).to_have_count(0)
        expect(page.locator("#outline [aria-current]")).to_have_attribute("data-mark", "clean")
        page.keyboard.press("Enter")
    page.wait_for_url("**/practice/**")
