from collections import Counter
from functools import reduce
from itertools import islice
from random import Random

import pytest

from rules.drills.decisions import TOPICS, ask_decision, stored_decisions
from rules.drills.kinds import KINDS
from rules.engine.notation import read_cards
from rules.engine.options import PRESETS, make_rules
from rules.engine.turns import deal_from, play
from rules.practice.notation import read_move
from tests.decisions import FAR_BETTER, WANTED, find_decisions
from tests.pages import soup, text
from tests.rules.practice.facts import gives_up_a_role, is_true


def state_of(decision, rules):
    dealt = deal_from(read_cards(decision.deck), decision.players, decision.dealer, rules)
    return reduce(play, map(read_move, decision.moves), dealt)


def test_each_preset_has_fifty_positions_from_easy_to_hard():
    stored = stored_decisions()
    assert Counter((one.preset, one.topic) for one in stored) == {
        (preset, topic): WANTED[topic] for preset in PRESETS for topic in TOPICS
    }
    assert len({one.deck for one in stored}) == 100
    assert min(Counter(one.level for one in stored)[level] for level in range(3)) >= 10


def test_the_right_move_was_far_better_against_both_kinds_of_rival():
    for one in stored_decisions():
        for right, *wrong in (one.steady, one.sharp):
            # The stored chances are rounded to whole points.
            assert min(wrong) - right > FAR_BETTER - 0.011, one


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.repeat)])
def test_every_choice_is_legal_and_the_reason_is_true(step):
    for one in stored_decisions()[::step]:
        state = state_of(one, make_rules(one.preset, "italian"))
        plans = one.plans(state.view("you"))
        assert len({reduce(play, plan.moves, state).hands["you"] for plan in plans}) == len(plans)
        assert is_true(one.reason, state, plans[0]), one
        assert not gives_up_a_role(state, plans[0]), one


def test_a_role_is_cited_by_its_own_rule():
    asked = [ask_decision("role", Random(n), PRESETS["meetup"]) for n in range(20)]
    cited = {(question.rule_ids[0], "tris" in question.reasons[0]) for question in asked}
    assert cited >= {("H5", True), ("H6", False)}
    assert ("H5", False) not in cited


def test_the_right_answer_has_no_usual_place():
    asked = [
        ask_decision("role", Random(n), rules) for n in range(20) for rules in PRESETS.values()
    ]
    assert set().union(*(question.right for question in asked)) == {"1", "2", "3"}


@pytest.mark.parametrize("number", range(len(TOPICS)))
def test_a_wrong_answer_gets_the_reason_and_its_topic_comes_back_more_often(client, number):
    address = f"/en/learn/drills/decide/{number}/?rules=meetup"
    question = KINDS["decide"].question(number, PRESETS["meetup"])
    page = soup(client.get(address))
    assert len(page.select(".position .card")) in (4, 8)
    assert [button["value"] for button in page.select("[name=answer]")] == list(question.choices)
    verdict = client.post(address, {"answer": min(question.costs)}, follow=True)
    _answers, reason, cost = soup(verdict).select("#verdict p")
    assert reason.get_text().endswith(".")
    assert cost.get_text().startswith("Chance of losing: ")
    assert "<span" not in text(verdict, "#verdict")
    assert f"{list(TOPICS)[number]}:3" in client.cookies["mambassa_drill_decide"].value


@pytest.mark.repeat
def test_the_command_finds_the_stored_positions_again():
    (first,) = islice(find_decisions("role", PRESETS["meetup"]), 1)
    assert first in stored_decisions()
