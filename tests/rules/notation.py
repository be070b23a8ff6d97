"""Games in players' notation. Players are single letters, so "AB" is two of them."""

from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from django.utils import translation

from rules.engine.events import Round
from rules.engine.game import new_game
from rules.engine.log import replay
from rules.engine.notation import read_hand
from rules.engine.options import MEETUP
from rules.engine.refusal import Refusal
from rules.wording.refusals import placed_refusal_text
from rules.wording.rule_titles import RULE_TITLES

CASES = Path(__file__).parents[1] / "cases"
RECORDS = sorted(set(CASES.glob("games/*.json")) - set(CASES.glob("games/*.result.json")))


def case_rows(name):
    return [line.split("\t") for line in (CASES / name).read_text("utf-8").splitlines()[1:]]


def hands(*texts):
    return dict(zip("ABCDEFGH", map(read_hand, texts), strict=False))


def lost(players, **declared):
    return Round(losers=tuple(players), **declared)


def table(chips="444", dealer="A", rules=MEETUP, pot=0):
    """A game under way: "401" gives A four chips, B none and C one."""
    game = new_game("ABCDEFGH"[: len(chips)], dealer, rules)
    gone = tuple((player,) for player, held in zip(game.seats, chips, strict=True) if held == "0")
    held = dict(zip(game.seats, map(int, chips), strict=True))
    return replace(game, chips=held, pot=pot, gone=gone)


def played(*entries, start=None):
    return replay(start or table(), entries)


def chips_of(game):
    return "".join(map(str, game.chips.values()))


def assert_worded(refusal):
    assert refusal.rule is None or refusal.rule in RULE_TITLES
    sentences = set()
    for language in ("en", "ja"):
        with translation.override(language):
            sentences.add(placed_refusal_text(refusal).encode("utf-8"))
    assert len(sentences) == 2
    assert all(b"\n" not in sentence and len(sentence) < 1500 for sentence in sentences)


@contextmanager
def refused(code, rule=None):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
    assert rule in (None, caught.value.rule)
    assert_worded(caught.value)
