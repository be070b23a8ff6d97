from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from django.http import HttpResponse

from rules.drills.kinds import KINDS, TOPIC_ROOM
from rules.drills.progress import Progress, keep_progress, read_progress

SCORE, DECIDE = KINDS["score"], KINDS["decide"]


def after(answers, topic="ace"):
    progress = Progress()
    for number, mark in zip(reversed(SCORE.numbers(topic)), answers, strict=False):
        progress = progress.answered(SCORE, number, right=mark == "+")
    return progress


def read(rf, cookie):
    return read_progress(rf.get("/", headers={"cookie": f"mambassa_drill_score={cookie}"}), SCORE)


def drilled(kind, count, missed="", progress=None, seed=0):
    """Answer this many questions, missing only one topic. Return their numbers, and the record."""
    progress, numbers, random = progress or Progress(), [], Random(seed)
    for _ in range(count):
        numbers.append(number := progress.next_number(kind, random))
        progress = progress.answered(kind, number, right=kind.topic_of(number) != missed)
    return numbers, progress


def share_of(topic, numbers):
    return Counter(map(SCORE.topic_of, numbers))[topic] / len(numbers)


def test_streak_best_and_accuracy():
    progress = after("+++-++")
    assert (progress.streak, progress.best, progress.accuracy) == (2, 3, 83)


def test_one_mistake_is_never_rounded_up_to_a_hundred():
    assert after("-" + "+" * 999).accuracy == 99


def test_a_mistake_brings_its_topic_back_until_it_is_learnt():
    assert share_of("ace", drilled(SCORE, 1000)[0]) == pytest.approx(1 / 7, abs=0.03)
    assert share_of("ace", drilled(SCORE, 1000, missed="ace")[0]) > 1 / 3
    assert after("-+++").owed == {}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("missed", ["", *DECIDE.topics])
def test_no_position_returns_while_others_are_unasked(missed, seed):
    numbers, progress = drilled(DECIDE, 2 * DECIDE.size, missed, seed=seed)
    assert len(set(numbers[: DECIDE.size])) == DECIDE.size
    assert all(number not in numbers[place + 1 : place + 5] for place, number in enumerate(numbers))
    assert progress.asked == 2 * DECIDE.size


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("missed", DECIDE.topics)
def test_a_missed_kind_comes_at_least_every_sixth_question(missed, seed):
    numbers, _progress = drilled(DECIDE, 200, missed, seed=seed)
    places = [place for place, number in enumerate(numbers) if DECIDE.topic_of(number) == missed]
    assert max(later - earlier for earlier, later in pairwise([*places, 200])) <= 6


def test_a_position_counts_once_under_any_of_its_numbers():
    progress = Progress().answered(DECIDE, 3, right=True)
    assert progress.answered(DECIDE, 3 + DECIDE.stock * TOPIC_ROOM, right=True) == progress


def test_a_record_with_the_question_numbers_of_earlier_releases_goes_on():
    before = Progress(20, 19, 3, 9, {"dealer": 2}, tuple(range(1_000_000, 1_000_020)))
    numbers, progress = drilled(DECIDE, DECIDE.size, progress=before)
    assert len(set(numbers)) == DECIDE.size
    assert (progress.asked, progress.right) == (20 + DECIDE.size, 19 + DECIDE.size)


def test_a_record_of_version_1_still_opens(rf):
    stored = "1|9.7.2.5|ace:3.seven-jack:1.since-removed:2|3204.117"
    assert read(rf, stored) == Progress(9, 7, 2, 5, {"ace": 3, "seven-jack": 1}, (3204, 117))


def test_a_long_record_is_a_small_cookie_that_reads_back(rf):
    progress, response = after("+-" * 5000), HttpResponse()
    keep_progress(rf.get("/"), response, SCORE, progress)
    cookie = response.cookies["mambassa_drill_score"].coded_value
    assert len(cookie) < 300
    assert read(rf, cookie) == progress


@pytest.mark.parametrize(
    "cookie",
    [
        "",
        "x",
        "1|||",
        "2|1.1.1.1||",
        "1|1.2.0.0||",
        "1|1.1.1.1|ace:-9|",
        "1|1.1.1.1|ace|",
        "1|1.1.1.1||x",
    ],
)
def test_a_damaged_record_is_a_fresh_start(rf, cookie):
    assert read(rf, cookie) == Progress()
