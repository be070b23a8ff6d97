import csv
from pathlib import Path

import pytest
from django.urls import reverse

from tests.pages import soup, text

CASES = Path(__file__).parent.parent / "cases"
with (CASES / "hands.tsv").open(encoding="utf-8") as file:
    HANDS = list(csv.DictReader(file, delimiter="\t"))


@pytest.fixture
def check(client):
    return lambda *hands, language="en", **more: client.get(
        f"/{language}/check/", {"h": hands, **more}
    )


@pytest.mark.parametrize("case", HANDS, ids=lambda case: case["hand"])
def test_each_case_gets_its_points(check, case):
    (hand,) = soup(check(case["hand"])).select("[data-points]:not([data-pays])")
    assert hand["data-points"] == case["points"]


def test_the_answer_has_order_sum_payer_reason_and_rule(check):
    page = check("7H 6H 2C 3D", "AS KS JS 7S", "4H 4D 4C QS")
    assert text(page, ".ranking bdi") == "Hand 3 Hand 2 Hand 1"
    assert text(page, "h1") == "Hand 1 pays 1 chip to the centre."
    assert "Hand 1 loses, 13 points to 38" in text(page, "#why")
    assert "11 + 10 + 10 + 7 = 38" in text(page, ".working")
    lifted = soup(page).select(".loser .lifted")
    assert [card["data-code"] for card in lifted] == ["7H", "6H"]
    links = {link["href"] for link in soup(page).select("#cited .rule a")}
    assert {
        "/en/rules/?rules=meetup&pack=french#H7",
        "/en/learn/rule/H7/?rules=meetup&pack=french",
    } <= links


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (["KS 5S 2H 3D", "AD 4D 2C 3S"], "It is a tie at 15 points"),
        (["5S 6S 7S 2H", "5C 6C 7C AD"], "neither the suit nor a spare card breaks it"),
        (["AC 2C 3C KH"], "A-2-3 is no sequence"),
        (["AS KH QD JC"], "J-Q-K-A is in mixed suits"),
        (["KS KH 2D 5C"], "A pair (K) is worth nothing"),
        (["AS AH AD AC", "2S 2H 2D 2C", "KS 3H 4D 5C"], "Hand 2 and Hand 3 each pay"),
        (["AH KH QH JH", "2S 2H 2D 2C", "KS 3H 4D 5C"], "takes the whole centre"),
    ],
)
def test_explanations(check, hands, expected):
    assert expected in text(check(*hands))


@pytest.mark.parametrize(
    ("hands", "title", "effect", "rule"),
    [
        (["KS KH KD 5C", "2S 2H 2D 6C"], "Traditional rules", "Hand 1 pays", "Equal sets"),
        (["5S 6S 7S 2H", "5C 6C 7C AD"], "The suit decides", "Hand 1 pays", "Equal sequences"),
        (
            ["AC 2C 3C KH"],
            "The lowest sequence",
            "becomes Short sequence (38.5)",
            "The ace is high",
        ),
    ],
)
def test_other_rules_that_change_the_answer_are_named(client, check, hands, title, effect, rule):
    page = check(*hands)
    assert all(part in text(page, "#alternatives") for part in (title, effect, rule))
    other = client.get(soup(page).select_one("#alternatives p a")["href"])
    assert text(other, "h1") != text(page, "h1")


def test_a_hand_keeps_its_number_when_others_are_blank(client, check):
    page = check("", "KS KH KD 5C", "2S 2H 2D 6C")
    assert text(page, "h1").startswith("Hand 3 pays")
    assert text(page, "[data-pays] bdi") == "Hand 3"
    other = client.get(soup(page).select_one("#alternatives p a")["href"])
    assert text(other, "h1").startswith("Hand 2 pays")


def test_there_are_two_hands_until_more_are_asked_for(check):
    counts = [len(soup(check(*[""] * asked)).select("input[name=h]")) for asked in (0, 1, 3, 8, 99)]
    assert counts == [2, 2, 3, 8, 2]


def test_a_near_miss_and_its_rule_lead_the_short_answer(check):
    page = check("♠A-2-3 ♥5", "♥K-7 ♦7 ♣6")
    assert text(page, "#why").startswith("A-2-3 is no sequence")
    assert text(page, "#cited .rule") == "The ace is high No role"
    assert text(page, "#cited").startswith("A-2-3 is no sequence")


def test_the_short_answer_says_who_would_pay_under_the_other_preset(check):
    assert "Under Traditional rules, Hand 1 would pay." in text(
        check("KS KH KD 5C", "2S 2H 2D 6C"), "#why"
    )
    assert "would pay" not in text(check("7H 6H 2C 3D", "AS KS JS 7S"), "#why")


def test_no_other_rules_are_named_when_none_matter(check):
    assert not soup(check("7H 6H 2C 3D", "AS KS JS 7S")).select("#alternatives:not([hidden])")


def test_two_quarantunas_ask_who_declared(client, check):
    page = check("AH KH QH JH", "AS KS QS JS")
    assert text(page, "h1") == "Who declared?"
    second = soup(page).find("a", string="Hand 2 declared")["href"]
    assert text(client.get(second), "h1") == "Hand 1 pays 1 chip to the centre."


def test_the_address_alone_decides_the_rules(client, check):
    client.post(reverse("setting"), {"rules": "traditional"})
    assert soup(check()).select_one("[name=rules][checked]")["value"] == "traditional"
    assert "Hand 2 pays" in text(check("KS KH KD 5C", "2S 2H 2D 6C"), "h1")
    assert "Hand 1 pays" in text(check("KS KH KD 5C", "2S 2H 2D 6C", rules="traditional"), "h1")


@pytest.mark.parametrize(
    ("typed", "in_english", "in_japanese"),
    [
        ("♥8 ♥7 ♥6 ♥5", "fante, cavallo and re", "ファンテ、カバロ、レ"),
        ("2H 3H 4H", "this one has 3", "3枚入力"),
        ("2H 3H 4H 5H 6H", "this one has 5", "5枚入力"),
        (
            "AS 2H 3H 4H",
            "ace of spades is in two hands",
            "スペードのエースが2つの手札（手札1、手札2）",
        ),
        ("<b>", "“<B>” is not a card", "カードとして読めません"),
    ],
)
def test_a_bad_hand_is_explained_at_its_field_and_the_rest_is_kept(
    check, typed, in_english, in_japanese
):
    page = check("AS KS JS 7S", typed)
    assert in_english in text(page, "#error-2")
    assert [field["value"] for field in soup(page).select("input[name=h]")] == [
        "AS KS JS 7S",
        typed,
    ]
    assert not soup(page).select("#verdict")
    assert in_japanese in text(check("AS KS JS 7S", typed, language="ja"), "#error-2")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"rules": "house"}, "“rules” cannot be “house”"),
        ({"pack": "tarot"}, "“pack” cannot be “tarot”"),
        ({"ace_low": "perhaps"}, "Use one of: false, true"),
    ],
)
def test_a_mangled_address_names_its_cause(check, query, cause):
    page = check("AS KS JS 7S", **query)
    assert cause in text(page, "[role=alert]")
    assert soup(page).select_one("#hand-1")["value"] == "AS KS JS 7S"


def test_nine_hands_are_too_many(check):
    assert "At most 8 hands" in text(check(*["AS KS JS 7S"] * 9), "[role=alert]")


def test_the_language_switch_keeps_the_question(check):
    assert soup(check("AS-KS-JS-7S")).select_one("#language")["href"] == "/ja/check/?h=AS-KS-JS-7S"


def test_typed_cards_are_spelt_for_the_phone(client):
    assert client.get("/en/check/spell/", {"text": "♠AK"}).json() == {"cards": "AS KS"}
    assert "no 9" in client.get("/en/check/spell/", {"text": "9S"}).json()["error"]
