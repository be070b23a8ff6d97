import re
from collections import Counter
from functools import reduce
from itertools import islice

import pytest

from rules.drills.decisions import POSITIONS_PER_TOPIC, TOPICS, ask_decision, stored_decisions
from rules.drills.kinds import KINDS
from rules.engine.notation import read_cards
from rules.engine.options import PRESETS, make_rules
from rules.engine.turns import deal_from, play
from rules.practice.notation import read_move
from rules.practice.wording.coaching import reason_text
from tests.decisions import find_decisions, margin_for
from tests.pages import soup, text
from tests.rules.practice.facts import gives_up_a_role, is_true
from tests.rules.practice.reading import hides_a_new_role, unexplained_cards


def state_of(decision, rules):
    dealt = deal_from(read_cards(decision.deck), decision.players, decision.dealer, rules)
    return reduce(play, map(read_move, decision.moves), dealt)


def test_each_preset_has_seventy_positions_from_easy_to_hard():
    stored = stored_decisions()
    assert Counter((one.preset, one.topic) for one in stored) == {
        (preset, topic): POSITIONS_PER_TOPIC for preset in PRESETS for topic in TOPICS
    }
    assert len({one.deck for one in stored}) == 140
    assert min(Counter(one.level for one in stored)[level] for level in range(3)) >= 10


def right_to_challenge(decision):
    return decision.choices[0] in ("keep", "challenge")


@pytest.mark.parametrize("topic", ["dealer", "challenge"])
@pytest.mark.parametrize("preset", PRESETS)
def test_challenging_is_right_half_of_the_time(preset, topic):
    stored = [one for one in stored_decisions() if (one.preset, one.topic) == (preset, topic)]
    assert sum(map(right_to_challenge, stored)) == len(stored) / 2


def test_the_right_move_was_clearly_better_against_both_kinds_of_rival():
    for one in stored_decisions():
        margin = margin_for(one.topic, right_to_challenge(one), PRESETS[one.preset])
        for right, *wrong in (one.steady, one.sharp):
            # The stored chances are rounded to whole points.
            assert min(wrong) - right > margin.gap - 0.011, one


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.repeat)])
def test_every_choice_is_legal_and_the_reason_is_true(step):
    for one in stored_decisions()[::step]:
        state = state_of(one, make_rules(one.preset, "italian"))
        plans = one.plans(state.view("you"))
        assert len({reduce(play, plan.moves, state).hands["you"] for plan in plans}) == len(plans)
        assert is_true(one.reason, state, plans[0]), one
        assert not gives_up_a_role(state, plans[0]), one
        said = reason_text(one.reason, plans[0], state.view("you"))
        assert not hides_a_new_role(state, plans[0].moves, said), one
        assert not unexplained_cards(state, plans[0].moves, said), one


def test_a_role_is_cited_by_its_own_rule():
    asked = [ask_decision("role", n, PRESETS["meetup"]) for n in range(POSITIONS_PER_TOPIC)]
    cited = {(question.rule_ids[0], "tris" in question.reasons[0]) for question in asked}
    assert cited >= {("H5", True), ("H6", False)}
    assert ("H5", False) not in cited


def test_the_right_answer_has_no_usual_place():
    asked = [
        ask_decision("role", n, rules)
        for n in range(POSITIONS_PER_TOPIC)
        for rules in PRESETS.values()
    ]
    assert set().union(*(question.right for question in asked)) == {"1", "2", "3"}


@pytest.mark.parametrize("number", range(len(TOPICS)))
def test_a_wrong_answer_gets_the_reason_and_its_topic_comes_back_more_often(client, number):
    address = f"/en/learn/drills/decide/{number}/?rules=meetup"
    question = KINDS["decide"].question(number, PRESETS["meetup"])
    page = soup(client.get(address))
    assert len(page.select(".position .card")) in (4, 8)
    assert [button["value"] for button in page.select("[name=answer]")] == list(question.choices)
    verdict = client.post(
        address, {"answer": min(question.choices.keys() - question.right)}, follow=True
    )
    _answers, reason, cost = soup(verdict).select("#verdict p")
    assert reason.get_text().endswith(".")
    assert re.fullmatch(
        r"Chance of losing: \S+ with your move, \S+ with the right one\.", cost.text
    )
    assert "<span" not in text(verdict, "#verdict")
    assert f"{list(TOPICS)[number]}:3" in client.cookies["mambassa_drill_decide"].value


@pytest.mark.repeat
def test_the_command_finds_the_stored_positions_again():
    (first,) = islice(find_decisions("role", PRESETS["meetup"]), 1)
    assert first in stored_decisions()
