"""The search of the rules: how well it ranks, and what it answers."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.referee_phone import RefereePhone

CASES = Path(__file__).parents[1] / "cases"
# Types each question, and gives the first result's anchor with the rules that it cites, or "none".
FIRST_RESULTS = """(questions) => questions.map((question) => {
  const box = document.getElementById("word");
  box.value = question;
  box.dispatchEvent(new Event("input"));
  const link = document.querySelector("#found a");
  return link ? [link.hash.slice(1), ...(link.dataset.rules?.split(" ") ?? [])] : ["none"];
})"""
# One word in any width, case or kana, misspelt or only begun, and on either language's page.
WORDS = {
    "misdeal": "X1",
    "misd": "X1",
    "missdeal": "X1",
    "quarantina": "H2",
    "チャレンヂ": "P2",
    "three queens": "H5",
    "7が4枚": "H3",
    "how to play poker": "none",
    "配り間違い": "X1",
    "ＭＩＳＤＥＡＬ": "X1",
    "ドロー忘れ": "X2",
    "どろー": "P3",
    "ﾄﾞﾛｰ": "P3",
    "やまふだ": "P3",
    "どうてん": "T3",
    "引き分け": "T3",
    "ties": "T3",
    "A-2-3": "H9",
    "ａ２３": "H9",
    "ろんぐ　シーケンス": "H4",
    "next dealer": "O7",
    "ばだい": "S3",
    "joker": "C1",
    "cavallo": "C3",
    "h8": "H8",
}


def open_search(page, address):
    page.goto(address)
    page.wait_for_selector("#search[data-ready]")


def missed(page, wanted):
    found = page.evaluate(FIRST_RESULTS, list(wanted))
    pairs = zip(wanted.items(), found, strict=True)
    return [question for (question, rules), ids in pairs if not set(rules.split()) & set(ids)]


def asked(name, language):
    with (CASES / f"{name}.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {row["question"]: row["rules"] for row in rows if row["language"] == language}


@pytest.mark.parametrize(("name", "share"), [("tuning-questions", 0.98), ("fresh-questions", 0.9)])
def test_most_questions_have_the_right_result_first(phone, name, share):
    page, count, misses = phone(), 0, []
    for language in ("ja", "en"):
        open_search(page, f"/{language}/rules/")
        wanted = asked(name, language)
        count += len(wanted)
        misses += missed(page, wanted)
    print(f"{name}: {count - len(misses)} of {count}")
    assert count - len(misses) >= share * count, misses


@pytest.mark.parametrize("language", ["ja", "en"])
def test_questions_find_their_rule_first_with_no_network(phone, language):
    page = phone()
    open_search(page, f"/{language}/rules/")
    page.context.set_offline(True)
    assert missed(page, WORDS | asked("questions", language)) == []

    box, found = page.get_by_role("searchbox"), page.locator("#found a")
    box.fill("<b>(zebra")
    expect(found).to_have_count(0)
    expect(page.locator("#tally")).to_have_text(page.locator("#tally").get_attribute("data-none"))
    box.fill("what about nine players")
    found.first.tap()
    expect(page.locator("#questions details[open] .says")).to_be_in_viewport()
    page.go_back(wait_until="commit")
    expect(found.first).to_be_in_viewport()


def test_it_answers_under_the_rules_in_use_and_outlasts_a_failed_fetch(phone):
    page = phone()
    page.clock.install()
    page.route("**/search/*.json", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.goto("/en/rules/?rules=traditional&next_dealer=loser")
    box, answer = page.get_by_role("searchbox"), page.locator("#found small:visible").first
    box.fill("can I pass?")
    expect(page.locator("#tally")).to_contain_text("still loading")
    page.unroute("**/search/*.json")
    page.clock.run_for(5000)
    page.wait_for_selector("#search[data-ready]")
    expect(answer).to_contain_text("you have knocked")
    box.fill("How many chips do we start with")
    expect(answer).to_contain_text("4 chips each. One goes to the centre")
    box.fill("who deals next")
    expect(answer).to_have_text("Whoever lost the round deals the next.")
    box.fill("two losers, who deals next")
    expect(answer).to_contain_text("With several losers")


def test_a_table_with_no_network_answers_in_two_taps_and_is_never_left(phone):
    page = RefereePhone(phone()).sit_down("ja", ["A", "B", "C"], rules="traditional").page
    page.wait_for_selector("#search[data-ready]", state="attached")
    page.context.set_offline(True)
    table, found = page.url, page.locator("#found a")
    page.tap("#to-help")
    expect(page.locator(".commonest button").first).to_be_visible()
    for question in page.locator(".commonest button").all():
        question.tap()
        expect(found.first.locator("b")).to_have_text(question.inner_text())
        expect(found.first).to_be_in_viewport()
    page.fill("#word", "チャレンジのあと")
    expect(found.first.locator("small:visible")).to_have_count(1)
    found.first.tap()
    expect(found.first).to_contain_text("いつもの手番と同じように", use_inner_text=True)
    assert page.url == table
