from itertools import product
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rules.drills.kinds import KINDS
from rules.engine.options import MEETUP, PRESETS
from rules.pocket.replies import stock
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.steps import out_of_view
from tests.browser.taps import double_tap, press_key

LANGUAGES = pytest.mark.parametrize("language", ["ja", "en"])


def answer(page, *, rightly=True):
    *_, kind, number, _ = urlsplit(page.locator("#drill").get_attribute("action")).path.split("/")
    question = KINDS[kind].question(int(number), MEETUP)
    wrong = min(question.choices.keys() - question.right)
    for value in question.right if rightly else [wrong]:
        page.locator(f'[name=answer][value="{value}"]').tap()
    if question.by_seat:
        page.locator(".actions button").tap()


def go_on(page):
    press_key(page.locator("#next"))
    expect(page.locator("#prompt")).to_be_focused()


@LANGUAGES
@pytest.mark.parametrize("kind", KINDS)
def test_every_topic_fits_before_and_after_its_answer(phone, language, kind):
    page, faults = phone(), {}
    for number in range(3200, 3200 + len(KINDS[kind].topics)):
        question = KINDS[kind].question(number, MEETUP)
        wrong = min(question.choices.keys() - question.right)
        for query in ("", f"?answer={wrong}"):
            page.goto(f"/{language}/learn/drills/{kind}/{number}/{query}")
            if hidden := out_of_view(page):
                faults[f"{number}{query}"] = hidden
    assert faults == {}


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_stored_decision_fits_before_and_after_its_longest_answer(phone, language):
    page, faults = phone(), {}
    for rules, topic in product(PRESETS.values(), KINDS["decide"].topics):
        for number, question in stock(KINDS["decide"], topic, rules):
            wrongs = question.choices.keys() - question.right
            wrong = max(wrongs, key=lambda value: len(question.choices[value]))
            for query in (f"rules={rules.preset}", f"rules={rules.preset}&answer={wrong}"):
                page.goto(f"/{language}/learn/drills/decide/{number}/?{query}")
                if hidden := out_of_view(page):
                    faults[f"{number}?{query}"] = hidden
    assert faults == {}


@pytest.mark.parametrize("path", ["drills/decide/3201/", "step/ties/"])
def test_with_large_text_the_bar_leaves_room_for_the_question(phone, path):
    page = phone()
    page.goto(f"/ja/learn/{path}")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.locator(".step-bar").bounding_box()["height"] < 548 / 6


def test_a_double_tap_answers_no_question_unseen_and_skips_no_reason(phone):
    page = phone()
    page.goto("/en/learn/drills/role/3203/")
    double_tap(page, page.locator("[name=answer]").last, until=page.locator("#next"))
    expect(page.locator("#verdict")).to_be_visible()
    double_tap(page, page.locator("#next"), until=page.locator(".choices"))
    expect(page.locator(".choices")).to_be_visible()
    page.goto("/en/learn/drills/")
    expect(page.locator(".record")).to_contain_text(" of 1 right")


@LANGUAGES
@pytest.mark.parametrize(
    "kind",
    ["loser", "role", "score", "chips"],
)
def test_a_drill_by_thumb(phone, language, kind):
    page = phone()
    page.goto(f"/{language}/learn/drills/{kind}/3203/")
    assert out_of_view(page) == []
    assert_fit_for_everyone(page)
    answer(page, rightly=False)
    expect(page.locator("#verdict.bad")).to_be_in_viewport()
    expect(page.locator("#next")).to_be_focused()
    assert_fit_for_everyone(page)
    for streak in "12":
        go_on(page)
        answer(page)
        expect(page.locator("#streak")).to_have_text(streak)
    page.reload()
    expect(page.locator("#verdict.good")).to_be_visible()
    expect(page.locator("#accuracy")).to_have_text("66%")


@LANGUAGES
def test_without_javascript_the_record_is_kept_and_shown(phone, language):
    page = phone(java_script_enabled=False)
    page.goto(f"/{language}/learn/drills/loser/")
    answer(page, rightly=False)
    page.wait_for_url("**/*answer=*")
    expect(page.locator("#verdict.bad")).to_be_visible()
    scripted = phone(storage_state=page.context.storage_state())
    scripted.goto(f"/{language}/learn/drills/")
    expect(scripted.locator(".record")).to_contain_text("0%")
    scripted.locator("#reset summary").tap()
    assert_fit_for_everyone(scripted)


def test_changing_language_keeps_the_question(phone):
    page = phone()
    page.goto("/en/learn/drills/role/")
    answer(page)
    go_on(page)
    address = page.url
    page.locator("#language").tap()
    expect(page).to_have_url(address.replace("/en/", "/ja/"))


def test_an_answer_can_be_sent_again_after_a_failure_and_counts_once(phone):
    page = phone()
    page.goto("/en/learn/drills/score/")
    page.route("**/score/*/*", lambda route: route.abort(), times=1)
    answer(page)
    expect(page.locator("#toast")).to_contain_text("No connection")
    question = page.url
    answer(page)
    expect(page.locator("#streak")).to_have_text("1")
    page.goto(question)
    answer(page)
    expect(page.locator("#verdict")).to_be_visible()
    expect(page.locator("#streak")).to_have_text("1")


def test_on_a_laptop_keys_answer_and_go_on_beside_the_felt(phone):
    page = phone(viewport={"width": 1024, "height": 768}, has_touch=False)
    page.goto("/en/learn/drills/loser/3203/")
    expect(page.locator(".chosen:visible")).to_have_count(0)
    for key in (*KINDS["loser"].question(3203, MEETUP).right, "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#verdict.good")).to_be_visible()
    felt = page.locator(".board").bounding_box()
    assert page.locator("#verdict").bounding_box()["x"] > felt["x"] + felt["width"]
    assert_fit_for_everyone(page)
    page.keyboard.press("Enter")
    expect(page.locator(".board.open")).to_be_visible()
