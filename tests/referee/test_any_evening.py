"""Whatever a referee does, in whatever order, the server judges it as the engine does."""

import random

import pytest

from rules.engine import record
from rules.engine.refusal import Refusal
from tests.referee.devices import address, log_of


def any_event(chance, log):
    one, other = chance.sample(list(log.game.chips), 2)
    rounds = [step.number for step in log.steps if step.outcome]
    rest = [player for player in log.game.playing if player != one]
    entered = chance.choice(
        [{"losers": [one]}] * 4
        + [{"losers": [one, other]}, {"mambassa": one}, {"quarantuna": one, "losers": [other]}]
        + [{"hands": {one: "AS 2H 3D 4C"}, "safe": rest}]
    )
    events = [{"type": "round", **entered}] * 9 + [
        {"type": "join", "player": "Dan", "chips": 1, "after": one},
        {"type": "join", "player": "Eve", "chips": 2, "replaces": one},
        {"type": "leave", "player": one},
        {"type": "chips", "player": one, "chips": chance.choice([-1, 1])},
    ]
    if rounds:
        removal = {"type": "correct", "event": chance.choice(rounds), "mend": True}
        events += [removal | {"round": entered}] * 6 + [removal] * 2
    events += [{"type": "undo"}] * (2 if log.done else 0)
    events += [{"type": "redo"}] * (2 if log.undone else 0)
    return chance.choice(events)


@pytest.mark.parametrize("seed", range(4))
def test_any_entries_give_the_engines_game_and_every_page_opens(referee, table, seed):
    chance, log = random.Random(seed), log_of(table)
    for _ in range(50):
        event = any_event(chance, log)
        try:
            log, status = log.plus(record.read_entry(event)), 200
        except Refusal:
            status = 422
        fields = {name: value for name, value in event.items() if name != "type"}
        assert referee.enter(table, event["type"], **fields).status_code == status, event
        assert log_of(table).entries == log.entries
    assert len(log.entries) >= 15
    for page in ("", "summary/", "rounds.csv", "standings.csv"):
        assert referee.get(address(table) + page).status_code == 200
