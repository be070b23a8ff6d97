import pytest

from rules.drills.kinds import KINDS
from tests.pages import soup, text

HOME = "/en/learn/drills/"
# JD AS 2S 3S: 16 points, and no sequence.
ACE_TWO_THREE = f"{HOME}score/3205/"
# Tied short sequences, unless the suit decides.
SEQUENCES = f"{HOME}loser/21/"


def answer(client, address, *values):
    return client.post(address, {"answer": values}, follow=True)


def tally(response):
    return text(response, "#streak"), text(response, "#accuracy")


@pytest.mark.parametrize("kind", KINDS)
def test_each_drill_opens_a_question_that_gives_nothing_away(client, kind):
    link = soup(client.get(HOME)).select_one(f'a[href="{HOME}{kind}/"]')
    page = soup(client.get(link["href"], follow=True))
    # A dealer has only two moves to choose from.
    assert len(page.select("[name=answer]")) >= (2 if kind == "decide" else 3)
    assert not page.select(".lifted, .moved, .rule, #verdict")


def test_a_right_answer_gets_its_reason_its_rule_and_another_question(client):
    response = answer(client, ACE_TWO_THREE, "16")
    assert text(response, "#verdict").startswith(
        "Correct: 16 16 points: 11 + 3 + 2 = 16 in spades."
    )
    assert "The ace is high" in text(response, ".rules")
    assert tally(response) == ("1", "100%")
    assert tally(client.get(soup(response).select_one("#next")["href"])) == ("1", "100%")


@pytest.mark.parametrize(
    ("given", "reason"), [("38.5", "A-2-3 is no sequence"), ("10", "the total in diamonds")]
)
def test_a_wrong_answer_gets_its_own_reason(client, given, reason):
    response = answer(client, ACE_TWO_THREE, given)
    assert f"Your answer: {given} The right answer: 16" in text(response, "#verdict")
    assert reason in text(response, "#verdict")
    assert tally(response) == ("0", "0%")
    assert "The ace is high" in text(client.get(HOME), "#weak")


def test_an_answer_sent_again_or_changed_afterwards_counts_once(client):
    for given in ("16", "16", "38.5"):
        assert tally(answer(client, ACE_TWO_THREE, given)) == ("1", "100%")
    assert "1 of 1 right (100%) · best streak 1" in text(client.get(HOME))


def test_looking_at_an_answers_address_counts_nothing(client):
    assert tally(client.get(ACE_TWO_THREE, {"answer": "16"})) == ("0", "–")


def test_an_answer_is_judged_by_the_rules_that_its_question_showed(client):
    address = soup(client.get(SEQUENCES)).select_one("#drill")["action"]
    client.get(HOME, {"rules": "traditional"})
    assert "Correct:" in text(answer(client, address, "1", "2"), "#verdict")
    assert "All who tie" in text(answer(client, address, "1"), "#verdict")
    traditional = answer(client, f"{SEQUENCES}?rules=traditional", "1", "2")
    assert "the suit decides" in text(traditional, "#verdict.bad")


@pytest.mark.parametrize(
    ("address", "values", "message"),
    [
        (SEQUENCES, [], "Tap at least one hand"),
        (SEQUENCES, ["1", "9"], "not one of the answers"),
        (ACE_TWO_THREE, [], "Choose an answer"),
        (ACE_TWO_THREE, ["<b>"], "not one of the answers"),
        (ACE_TWO_THREE, ["16", "38.5"], "not one of the answers"),
    ],
)
def test_a_bad_answer_asks_again_and_counts_nothing(client, address, values, message):
    response = answer(client, address, *values)
    assert message in text(response, "#fault")
    assert tally(response) == ("0", "–")


@pytest.mark.parametrize("path", ["poker/", "poker/1/", "score/-1/", f"score/{'9' * 30}/"])
def test_an_unknown_drill_or_question_is_not_found(client, path):
    assert client.get(HOME + path).status_code == 404


def test_the_record_is_cleared_only_on_purpose(client):
    answer(client, ACE_TWO_THREE, "16")
    assert client.get(f"{HOME}reset/").status_code == 405
    assert soup(client.get(HOME)).select(".record")
    assert not soup(client.post(f"{HOME}reset/", follow=True)).select(".record")
