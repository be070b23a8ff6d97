"""One Japanese word for one thing. Every screen takes its words from the one catalog."""

import gettext
import re
from dataclasses import replace

import pytest
from django.conf import settings
from django.utils import translation

from rules.engine.game import new_game
from rules.engine.options import MEETUP
from rules.wording.payments import next_line


@pytest.mark.parametrize(
    ("refused", "used"),
    [
        ("(?<!懇)親", "ディーラー"),
        ("サマリー", "ルール早見表"),
        ("中央を総取り", "中央のチップを総取り"),
    ],
)
def test_no_screen_has_a_second_word_for_a_thing(refused, used):
    texts = gettext.translation("django", settings.LOCALE_PATHS[0], ["ja"])._catalog.values()
    assert [text for text in texts if re.search(refused, text)] == []
    assert any(used in text for text in texts)


def test_the_first_dealer_is_not_called_the_next():
    game = new_game(["望月", "佐藤", "けんじ"], "望月", MEETUP)
    with translation.override("ja"):
        assert next_line(game, str).text == "最初のディーラー：望月"
        assert next_line(replace(game, rounds=1), str).text == "次のディーラー：望月"
