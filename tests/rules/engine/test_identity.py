"""A record's id, and the entry whose time dates it."""

import json

import pytest

from rules.engine.identity import evening_of
from rules.engine.record import dumps, read_record

START = {"format": "mambassa-game", "version": 1, "players": [*"ABC"], "dealer": "A"}
EVENTS = {
    "A": {"type": "round", "losers": ["A"]},
    "AB": {"type": "round", "losers": ["A", "B"]},
    "result": {"type": "result", "order": [*"ABC"]},
    "correct": {"type": "correct", "event": 1, "round": {"losers": ["B"]}, "mend": True},
    **{kind: {"type": kind} for kind in ("end", "undo", "redo")},
}


def test_an_export_keeps_the_id_and_the_time_as_they_were_written():
    identity = {"id": "Ab-_" * 4, "played": "2027-01-09T19:30:00.5Z"}
    assert json.loads(dumps(read_record(START | identity))).items() >= identity.items()
    assert not json.loads(dumps(read_record(START))).keys() & identity.keys()


@pytest.mark.parametrize(
    ("played", "evening"),
    [
        ("2027-01-09T19:30:00+09:00", "2027-01-09"),
        ("2027-01-10T05:59:59+09:00", "2027-01-09"),
        ("2027-01-10T06:00+0900", "2027-01-10"),
        ("2027-01-09T23:30:00-08", "2027-01-09"),
    ],
)
def test_an_evening_ends_at_six_where_the_game_was_played(played, evening):
    assert str(evening_of(read_record(START | {"played": played}).played)) == evening


@pytest.mark.parametrize(
    ("entered", "latest_play"),
    [
        ("", 0),
        ("A A", 2),
        ("A A end", 2),
        ("A A correct", 2),
        ("A A undo redo", 2),
        ("A A undo undo AB AB", 2),
        ("A end undo A", 4),
        ("A result", 2),
        ("A end result", 1),
        ("end result", 2),
        ("result result", 1),
        ("result undo result", 1),
    ],
)
def test_only_play_that_goes_further_than_before_dates_a_game(entered, latest_play):
    events = [EVENTS[word] for word in entered.split()]
    assert read_record(START | {"events": events}).latest_play == latest_play
