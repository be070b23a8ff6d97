"""What the course as a whole promises."""

import re
import sys

import pytest
from django.utils import translation

from rules.engine.cards import CARDS
from rules.engine.hands import Role, score
from rules.engine.options import MEETUP, TRADITIONAL
from rules.learn import lessons
from rules.learn.course import course, course_steps, read_lessons, step_teaching, three_minute_start
from rules.learn.scenes import role_ladder
from rules.learn.steps import Question, Wrong
from rules.wording.hands import score_text
from rules.wording.rule_titles import RULE_TITLES
from tests.rules.learn.walking import (
    RULES_TO_TRY,
    every_state,
    every_step,
    rules_id,
    solved,
    step_called,
    wrong_answer,
)


@pytest.fixture(params=RULES_TO_TRY, ids=rules_id)
def rules(request):
    return request.param


def scene_of(state):
    return state.scene if isinstance(state, Question) else state


def test_each_rule_is_taught_by_a_step(rules):
    taught = {rule for step in course_steps(rules) for rule in step.teaches.split()}
    assert taught == set(RULE_TITLES)
    assert step_teaching("H8", rules).id == "seven-jack"


def test_the_course_is_long_enough_and_mostly_done_on_cards(rules):
    tasks = [step.task for step in course_steps(rules) if isinstance(step.task, Question)]
    on_cards = [task for task in tasks if any(spot.faces for spot in task.scene.spots)]
    assert len(course(rules)) >= 11
    assert len(course_steps(rules)) >= 40
    assert len(on_cards) >= 30


def test_step_ids_are_unique_and_the_same_under_all_rules(rules):
    ids = [step.id for step in every_step(rules)]
    assert len(set(ids)) == len(ids)
    assert ids == [step.id for step in every_step(MEETUP)]
    assert all(re.fullmatch("[a-z0-9-]+", step_id) for step_id in ids)


def test_no_run_of_right_answers_is_a_dead_end_and_each_question_can_be_failed(rules):
    for step in every_step(rules):
        for question in filter(lambda at: isinstance(at, Question), every_state(step.id, rules)):
            assert any(map(question.accepts, question.answers())), step.id
            if list(question.buttons) == ["watch"]:
                continue
            assert question.prompt and question.hint, step.id
            with pytest.raises(Wrong) as wrong:
                question.judge(wrong_answer(question))
            assert wrong.value.reasons and all(wrong.value.reasons), step.id


def test_pictured_scores_are_the_engines_and_no_card_lies_twice(rules):
    checked = 0
    for step in every_step(rules):
        for scene in map(scene_of, every_state(step.id, rules)):
            for spot in filter(lambda spot: spot.score, scene.spots):
                worth = score([CARDS[face.code] for face in spot.faces], rules)
                assert spot.score == score_text(worth), step.id
                if lifted := [CARDS[f.code] for f in spot.faces if f.state == "lifted"]:
                    assert score(lifted, rules).strength == worth.strength, step.id
                checked += 1
            if step.id not in ("roles", "start-roles", "start-declare"):
                cards = [(f.code, f.pack) for spot in scene.spots for f in spot.faces if f.code]
                assert len(set(cards)) == len(cards), step.id
    assert checked > 100


def test_the_ladder_shows_each_role_best_first(rules):
    hands = [[CARDS[face.code] for face in spot.faces] for spot in role_ladder(rules).spots]
    assert [score(hand, rules).role for hand in hands] == list(Role)[:6]


def test_chips_are_never_made_or_lost_on_the_felt(rules):
    for step in every_step(rules):
        for question, _answer, reply in solved(step.task):
            before, after = (
                sorted(chip for spot in scene.spots for chip in spot.chips or ())
                for scene in (question.scene, scene_of(reply.then))
            )
            if question.scene.layout == scene_of(reply.then).layout:
                assert before == after, step.id


@pytest.mark.parametrize("step_id", ["not-last", "whole-round", "start-round"])
def test_however_a_guided_round_is_played_the_learner_does_not_pay(rules, step_id):
    states = every_state(step_id, rules)
    endings = [state for state in states if not isinstance(state, Question)]
    assert endings
    for scene in endings:
        losers = [spot.key for spot in scene.spots if spot.mood == "loses"]
        assert losers and "you" not in losers


def words_on_the_way(step):
    """All the prose that a learner who answers rightly is shown."""
    texts = [step.title, step.text, step.moral]
    for question, _answer, reply in solved(step.task):
        texts += [question.text, question.prompt, *reply.lines]
    return " ".join(texts).split()


def test_the_three_minute_start_is_short(rules):
    steps = three_minute_start(rules).steps
    assert len(steps) <= 8
    assert sum(len(words_on_the_way(step)) for step in steps) <= 430
    with translation.override("ja"):
        prose = "".join(w for s in three_minute_start(rules).steps for w in words_on_the_way(s))
    assert "手札" in prose
    assert len(prose) <= 1010


def test_a_guest_who_stops_after_two_steps_has_played_a_round(rules):
    aim, played = three_minute_start(rules).steps[:2]
    moves = [answer.button for _question, answer, _reply in solved(played.task)]
    assert moves == ["exchange", "draw", "watch", "challenge", "watch", "check"]
    prose = " ".join(words_on_the_way(aim) + words_on_the_way(played))
    for told in ("last player in wins", "anticlockwise", "all who tie with it", "stake"):
        assert told in prose
    for ending in every_state(played.id, rules):
        if not isinstance(ending, Question):
            assert [spot.key for spot in ending.spots if spot.mood == "loses"] == ["fox", "owl"]


def test_the_start_explains_the_japanese_for_a_suit_where_it_first_uses_it(rules):
    with translation.override("ja"):
        texts = ["".join(words_on_the_way(step)) for step in three_minute_start(rules).steps]
    assert "マーク（♠♥♦♣" in next(text for text in texts if "マーク" in text)


@pytest.mark.parametrize("step_id", ["equal-sets", "stake", "order", "draw", "challenge", "prize"])
def test_the_text_follows_the_preset(step_id):
    assert step_called(step_id, MEETUP).text != step_called(step_id, TRADITIONAL).text


def test_the_traditional_course_knocks_and_never_challenges():
    prose = [word for step in every_step(TRADITIONAL) for word in words_on_the_way(step)]
    assert "knock" in prose
    assert [word for word in prose if "challeng" in word.lower()] == []


def test_a_lesson_is_added_by_adding_one_file(tmp_path, monkeypatch):
    (tmp_path / "l02a_extra.py").write_text(
        "from rules.learn.steps import Lesson, Step\n"
        "from rules.learn.tasks.scoring import tap_what_counts\n"
        "def lesson(rules):\n"
        "    step = Step('extra', 'Title', 'Text', tap_what_counts(rules, 'AS KS 2H 3D'))\n"
        "    return Lesson('Extra', 'Summary', 'AS', (step,))\n"
    )
    monkeypatch.setattr(lessons, "__path__", [*lessons.__path__, str(tmp_path)])
    titles = [lesson.title for lesson in read_lessons(MEETUP)]
    del sys.modules["rules.learn.lessons.l02a_extra"]
    assert titles[1:4] == ["Counting a hand", "Extra", "The six roles"]
