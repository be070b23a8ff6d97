"""What the drills deal, and whether their answers are the rules' answers."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rules.drills.kinds import KINDS
from rules.engine.hands import ROLE_POINTS, Role
from rules.engine.options import MEETUP, TRADITIONAL
from rules.wording.rule_titles import RULE_TITLES

# The stored positions of "decide" are in test_decisions.py.
TOPICS = [(k.id, topic) for k in KINDS.values() if k.id != "decide" for topic in k.topics]


def questions(kind, topic, rules=MEETUP, count=20):
    random = Random(1)
    numbers = [random.choice(KINDS[kind].numbers(topic)) for _ in range(count)]
    assert {KINDS[kind].topic_of(number) for number in numbers} == {topic}
    return [KINDS[kind].question(number, rules) for number in numbers]


def lowest(seats):
    least = min(seat.score.strength for seat in seats)
    return [seat for seat in seats if seat.score.strength == least]


@pytest.mark.parametrize(("kind", "topic"), TOPICS)
def test_a_question_is_dealt_from_one_pack_and_has_an_answer_a_reason_and_a_rule(kind, topic):
    other = replace(TRADITIONAL, pack="italian")
    for pair in zip(questions(kind, topic), questions(kind, topic, other), strict=True):
        assert [seat.cards for seat in pair[0].seats] == [seat.cards for seat in pair[1].seats]
        for question in pair:
            cards = {card for seat in question.seats for card in seat.cards}
            assert len(cards) == 4 * len(question.seats)
            assert len(question.choices) == {"role": 7, "loser": 3}.get(kind, 4)
            assert question.right and question.right < question.choices.keys()
            assert question.right.isdisjoint(question.mistakes)
            assert question.reasons and question.rule_ids
            assert {*question.rule_ids, KINDS[kind].topics[topic].rule} <= RULE_TITLES.keys()


@pytest.mark.parametrize("rules", [MEETUP, TRADITIONAL])
@pytest.mark.parametrize("topic", KINDS["loser"].topics)
def test_the_losers_are_the_lowest_hands(topic, rules):
    for question in questions("loser", topic, rules):
        named = {question.choices[value] for value in question.right}
        assert named == {seat.name for seat in lowest(question.seats)}


@pytest.mark.parametrize("rules", [MEETUP, TRADITIONAL])
@pytest.mark.parametrize("topic", KINDS["chips"].topics)
def test_the_chips_asked_about_are_those_shown_and_none_is_made_or_lost(topic, rules):
    for question in questions("chips", topic, rules):
        stacks = {seat.name: seat.chips for seat in question.seats} | {"centre": question.centre}
        assert [sum(counts) for counts in zip(*stacks.values(), strict=True)] == [12, 12]
        (after,) = [counts[1] for name, counts in stacks.items() if name in question.prompt]
        assert question.right == {str(after)}


def test_a_quarantuna_takes_the_centre_or_one_chip_as_the_preset_says():
    assert {q.centre[1] for q in questions("chips", "quarantuna")} == {0}
    for question in questions("chips", "quarantuna", TRADITIONAL):
        (declarer,) = [seat for seat in question.seats if seat.score.role is Role.QUARANTUNA]
        assert declarer.chips[1] == declarer.chips[0] + 1


@pytest.mark.parametrize(
    ("kind", "topic", "rule"),
    [
        ("score", "seven-jack", "H8"),
        ("role", "ace", "H9"),
        ("loser", "tie", "T3"),
        ("loser", "sets", "T1"),
        ("loser", "runs", "T2"),
        ("chips", "mambassa", "O2"),
        ("chips", "all-out", "O6"),
    ],
)
def test_most_questions_of_a_topic_turn_on_its_hard_case(kind, topic, rule):
    assert sum(rule in question.rule_ids for question in questions(kind, topic)) > 10


def test_every_role_comes_up_and_the_loser_sits_anywhere():
    topics = KINDS["role"].topics
    assert {a for topic in topics for q in questions("role", topic) for a in q.right} == set(Role)
    assert {answer for q in questions("loser", "close") for answer in q.right} == {"1", "2", "3"}


@pytest.mark.parametrize("topic", ["sums", "seven-jack", "ace", "sets", "runs"])
def test_the_choices_do_not_tell_a_role_from_a_hand_that_looks_like_one(topic):
    for question in questions("score", topic):
        kinds = Counter(float(points) in ROLE_POINTS.values() for points in question.choices)
        assert kinds == {True: 2, False: 2}
