from collections import Counter
from random import Random

import pytest
from django.http import HttpResponse

from rules.drills.kinds import KINDS, LAST_NUMBER
from rules.drills.progress import Progress, keep_progress, read_progress

SCORE = KINDS["score"]


def after(answers, topic="ace"):
    progress = Progress()
    for number, mark in enumerate(answers):
        progress = progress.answered(LAST_NUMBER - number, topic, right=mark == "+")
    return progress


def read(rf, cookie):
    return read_progress(rf.get("/", headers={"cookie": f"mambassa_drill_score={cookie}"}), SCORE)


def share_of(topic, progress):
    random = Random(1)
    topics = Counter(SCORE.topic_of(progress.next_number(SCORE, random)) for _ in range(2000))
    assert topics.keys() == SCORE.topics.keys()
    return topics[topic] / 2000


def test_streak_best_and_accuracy():
    progress = after("+++-++")
    assert (progress.streak, progress.best, progress.accuracy) == (2, 3, 83)


def test_one_mistake_is_never_rounded_up_to_a_hundred():
    assert after("-" + "+" * 999).accuracy == 99


def test_a_mistake_brings_its_topic_back_until_it_is_learnt():
    assert share_of("ace", after("")) == pytest.approx(1 / 7, abs=0.03)
    assert share_of("ace", after("-")) == pytest.approx(4 / 10, abs=0.03)
    assert share_of("ace", after("-" * 20)) == pytest.approx(10 / 16, abs=0.03)
    assert share_of("ace", after("-+++")) == pytest.approx(1 / 7, abs=0.03)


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
