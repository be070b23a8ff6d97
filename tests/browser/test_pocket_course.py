"""The course and the drills of the pocket edition, in flight mode, against a server's replies."""

from itertools import pairwise
from json import dumps
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rules.drills.kinds import KINDS
from rules.engine.options import make_rules
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.pocket import PATH, take_off, visit_once, words
from tests.browser.setting import choose
from tests.browser.taps import press_key
from tests.pages import soup

EVERY_CHOICE_ONCE = pytest.mark.parametrize(
    ("language", "preset", "pack"), [("ja", "traditional", "italian"), ("en", "meetup", "french")]
)
# Ticks some of the step's boxes, presses a button, and gives the fields that this sends.
_ANSWER = """([ticks, button]) => {
  const form = document.getElementById("step");
  if (ticks) form.querySelectorAll("[name=pick]").forEach((box, at) => (box.checked = ticks[at]));
  const buttons = [...form.querySelectorAll("button:enabled:not(.stuck)")];
  const pressed = button === "stuck" ? form.querySelector(".stuck") ?? buttons[0]
    : button === "marked" ? form.querySelector("button[data-marked]") ?? buttons[0]
    : buttons[button % buttons.length];
  const sent = String(new URLSearchParams(new FormData(form, pressed)));
  pressed.click();
  if (form.isConnected) throw new Error(`No reply to ${sent}`);
  return [sent, document.getElementById("step").outerHTML];
}"""

_QUESTIONS_A_ROUND = 8


def shown(page, selector):
    return BeautifulSoup(page.eval_on_selector(selector, "one => one.outerHTML"), "html.parser")


def values(form, selector):
    """A past answer lists its cards in any order."""
    return [sorted(one["value"].split(".")) for one in form.select(selector)]


def marks(page):
    return [(link["data-step"], link.get("data-mark")) for link in page.select("[data-step]")]


def walk(page, client, choice):
    """Answers at random until each step is done. Gives the steps and the verdicts that it met."""
    random, steps, verdicts = Random(0), [], set()
    while page.locator("#step").count():
        step = urlsplit(page.url).path.removeprefix(f"/{PATH}")
        steps.append(step)
        # The ways on to a game differ, as only a server has practice games.
        opening = soup(client.get(f"{step}?{choice}")).select_one("#step")
        ours = shown(page, "#step")
        ways_on = "#practise, .ways-on, .ways-on ~ .actions"
        for link in (*opening.select(ways_on), *ours.select(ways_on)):
            link.extract()
        assert words(ours) == words(opening), step
        while not page.locator("#onward").count():
            ticks = [random.random() < 0.3 for _ in range(20)]
            acts = [(ticks, random.randrange(9)), (ticks, 0), ([], 0), (ticks, "stuck")]
            solved = page.locator("#solution").count() and random.random() < 0.8
            sent, html = page.evaluate(_ANSWER, (None, "marked") if solved else random.choice(acts))
            ours = BeautifulSoup(html, "html.parser").form
            theirs = soup(client.get(f"{step}?{choice}&{sent}")).select_one("#step")
            assert (words(ours), ours["data-verdict"]) == (words(theirs), theirs["data-verdict"]), (
                sent
            )
            for marked in (
                "[checked]",
                "[data-marked]",
                "[name=past]",
                "[name=help]",
                "[name=helped]",
            ):
                assert values(ours, marked) == values(theirs, marked), (step, sent)
            verdicts.add(theirs["data-verdict"])
        with page.expect_navigation():
            press_key(page.locator("#to-course, #onward").first)
    return steps, verdicts


@EVERY_CHOICE_ONCE
def test_the_start_and_the_whole_course_answer_as_a_server_does(
    phone, course_host, client, language, preset, pack
):
    choice = f"rules={preset}&pack={pack}"
    page = visit_once(phone, course_host, f"{language}/learn/start/?{choice}")
    take_off(page, course_host)
    assert len(walk(page, client, choice)[0]) == 8
    with page.expect_navigation():
        press_key(page.locator("#resume"))
    steps, verdicts = walk(page, client, choice)
    assert (len(steps), verdicts >= {"good", "bad", "warn"}) == (66, True)
    expect(page.locator(".finale [data-count]")).to_have_text("66")

    page.goto(f"{language}/learn/?{choice}")
    ours, theirs = shown(page, "#course"), soup(client.get(f"/{language}/learn/?{choice}"))
    assert marks(ours) == marks(theirs)
    assert {mark for _step, mark in marks(ours)} == {"clean", "helped"}
    assert words(ours) == words(theirs.select_one("#course"))
    assert page.get_attribute("#resume", "href").endswith("/learn/drills/")


def test_progress_and_the_place_in_a_step_outlast_back_a_reload_and_a_choice(phone, course_host):
    page = phone(base_url=course_host.url, service_workers="block")
    page.goto("en/learn/")
    page.tap("#resume")
    page.wait_for_selector("#step[data-id=welcome]")
    page.wait_for_load_state()
    page.go_back(wait_until="commit")
    expect(page.locator("#resume")).to_have_text("Continue: Don’t be last")

    page.goto("en/learn/step/strength/")
    page.tap("[name=pick][value=AS]")
    page.reload()
    page.tap("#lesson-menu > summary")
    choose(page, pack="italian")
    expect(page.locator("[data-spot=placed] [aria-label='asso of swords']")).to_be_visible()
    page.tap("[name=pick][value=KC]")
    page.tap("#language")
    page.wait_for_url("**/ja/**")
    expect(page.locator("[data-spot=placed] [data-key]")).to_have_count(2)
    assert_fit_for_everyone(page)

    page.goto("en/learn/step/aim/?under=meetup&past=nonsense&do=check")
    expect(page.locator("#prompt")).to_be_visible()
    page.goto("en/learn/")
    expect(page.locator(".total [data-count]")).to_have_text("1")
    page.tap("#reset summary")
    page.get_by_role("button", name="Clear my progress").tap()
    expect(page.locator("#resume")).to_have_text("Begin the first lesson")
    expect(page.locator("#reset")).to_be_hidden()


@EVERY_CHOICE_ONCE
def test_a_round_of_each_drill_answers_and_counts_as_a_server_does(
    phone, course_host, client, language, preset, pack
):
    home, choice = f"{language}/learn/drills/", f"rules={preset}&pack={pack}"
    page, random = visit_once(phone, course_host, home), Random(0)
    take_off(page, course_host)
    for kind in KINDS.values():
        page.goto(f"{home}{kind.id}/?{choice}")
        for _question in range(_QUESTIONS_A_ROUND):
            (number,) = parse_qs(urlsplit(page.url).query)["question"]
            address = f"/{home}{kind.id}/{number}/?{choice}"
            assert words(shown(page, "#drill")) == words(
                soup(client.get(address)).select_one("#drill")
            )
            asked = kind.question(int(number), make_rules(preset, pack))
            given = random.choice([list(asked.right), [random.choice(list(asked.choices))]])
            for value in given:
                page.locator(f'[name=answer][value="{value}"]').dispatch_event("click")
            if asked.by_seat:
                press_key(page.locator(".actions button"))
            theirs = soup(client.post(address, {"answer": given}, follow=True)).select_one("#drill")
            assert words(shown(page, "#drill")) == words(theirs)
            # An answer that is shown again is not counted again.
            page.reload()
            assert words(shown(page, "#drill")) == words(theirs)
            press_key(page.locator("#next"))

    page.goto(home)
    theirs = soup(client.get(f"/{home}"))
    for part in (".drills", "#weak"):
        assert words(shown(page, part)) == words(theirs.select_one(part))
    assert_fit_for_everyone(page)
    page.tap("#reset summary")
    page.tap("#reset button")
    expect(page.locator(".record")).to_have_count(0)


# Answers questions, wrongly where the topic is the missed one, and returns their numbers.
_DRILL = """({ count, right, missed }) => Array.from({ length: count }, () => {
  const number = new URLSearchParams(location.search).get("question");
  const buttons = [...document.querySelectorAll("[name=answer]")];
  buttons.find(({ value }) => (value === right[number]) !== missed.includes(+number)).click();
  document.getElementById("next").click();
  return +number;
})"""


def test_decisions_do_not_repeat_and_a_missed_kind_keeps_coming(phone, course_host):
    kind, rules = KINDS["decide"], make_rules("meetup", "french")
    numbers = [number for topic in kind.topics for number in kind.numbers(topic)]
    right = {str(number): min(kind.question(number, rules).right) for number in numbers}
    page = visit_once(phone, course_host, "en/learn/drills/")
    # A record as release 1.2.0 kept it, with question numbers that are no longer in the stock.
    record = {"asked": 5, "right": 4, "streak": 1, "best": 3, "owed": {}, "counted": [3200, 1602]}
    page.evaluate("(text) => localStorage.setItem('mambassa:drill decide', text)", dumps(record))
    page.goto("en/learn/drills/decide/")
    expect(page.locator("#accuracy")).to_have_text("80%")
    missed = list(kind.numbers("dealer"))
    asked = page.evaluate(_DRILL, {"count": 210, "right": right, "missed": missed})
    assert sorted(asked[: len(numbers)]) == sorted(numbers)
    places = [place for place, number in enumerate(asked) if number in missed]
    assert max(later - earlier for earlier, later in pairwise([*places, 210])) <= 6
    page.goto("en/learn/drills/")
    expect(page.locator(".record")).to_contain_text(f"{214 - len(places)} of 215 right")
