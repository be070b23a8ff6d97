"""Whatever a referee does, in whatever order, every page still opens."""

import random
from urllib.parse import urlencode

import pytest

from tests.referee.devices import address, log_of


def joining(name, **fields):
    """It answers the question that someone who comes back is asked."""
    return {"name": name, "asked": name, "same": "yes", **fields}


def any_write(chance, log):
    players = list(log.game.chips)
    one, other = chance.sample(players, 2)
    rounds = [step.number for step in log.steps if step.outcome] or [1]
    entry = chance.choice(
        [{"loser": one}] * 4
        + [{"loser": [one, other]}, {"kind": "mambassa", "declarer": one}]
        + [{"kind": "quarantuna", "declarer": one, "loser": other}]
        + [{"kind": "cards", f"hand:{one}": "AS 2H 3D 4C", "safe": 1}]
    )
    correct = f"correct/{chance.choice(rounds)}/?"
    direction = chance.choice(["pay", "take"])
    return chance.choice(
        [("round/", entry)] * 9
        + [(correct + urlencode(entry, doseq=True), {})] * 6
        + [(correct + "remove=1", {}), ("undo/", {}), ("redo/", {})] * 2
        + [
            ("change/join/", joining("Dan", chips=1, seat=f"after:{one}")),
            ("change/join/", joining("Eve", chips=2, seat=f"replaces:{one}")),
            ("change/leave/", {"player": one}),
            ("change/chips/", {"player": one, "direction": direction, "chips": 1}),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_every_page_opens_after_any_writes(referee, table, seed):
    chance = random.Random(seed)
    accepted = 0
    for _ in range(50):
        action, fields = any_write(chance, log_of(table))
        status = referee.act(table, action, fields).status_code
        assert status in (302, 404, 422), (action, fields)
        accepted += status == 302
        assert len(log_of(table).entries) == accepted
    assert accepted >= 15
    pages = ["", "history/", "summary/", "rounds.csv", "standings.csv", "change/join/"]
    pages += [f"correct/{step.number}/" for step in log_of(table).steps if step.outcome]
    for page in pages:
        assert referee.get(address(table) + page).status_code == 200
