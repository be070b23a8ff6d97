"""What waited on a phone is judged as a whole, and taken once."""

import json
from datetime import timedelta

import pytest

from referee.models import Table
from tests.referee.devices import Device, address, chips, log_of
from tests.referee.phones import Phone, clock  # noqa: F401


@pytest.fixture
def one(referee, table):
    return Phone(referee, table)


@pytest.fixture
def other(referee, table):
    return Phone(referee, table)


def test_a_batch_whose_answer_was_lost_is_taken_once(one, table):
    first = one.lose("Aki")
    before = one.server
    one.send()
    one.queue, one.server = one.sent, before
    one.undo(first), one.lose("Ben")
    assert sorted(one.send()["saved"].values()) == [1, 2, 3]
    assert chips(table) == [4, 3, 4, 1]


def test_one_impossible_entry_stops_the_whole_batch_and_is_named(one, table):
    fifth = one.lose(*["Ben"] * 5)
    answer = one.send(422)
    assert (answer["blamed"], "Ben is already out" in answer["reason"]) == (fifth, True)
    assert log_of(table).entries == ()


@pytest.mark.parametrize(
    ("mine", "theirs", "status"),
    [
        ("round", "round", 409),
        ("chips", "chips", 409),
        ("round", "rename", 200),
        ("rename", "round", 200),
        ("round", "chips", 200),
        ("round", "end", 200),
    ],
)
def test_only_what_may_have_been_entered_twice_is_a_question(one, other, mine, theirs, status):
    fields = {
        "round": {"losers": ["Aki"]},
        "chips": {"player": "Ben", "chips": -1},
        "rename": {"player": "Aki", "name": "Akira"},
        "end": {},
    }
    one.enter(mine, **fields[mine]), other.enter(theirs, **fields[theirs])
    other.send()
    events = one.send(status)["server"]["record"]["events"]
    assert [event["type"] for event in events] == [mine, theirs][status == 409 :]


def test_an_undo_takes_back_its_own_entry_and_not_the_other_phones(one, other, table):
    round_one = one.lose("Aki")
    other.enter("rename", player="Ben", name="Benny"), other.send()
    one.undo(round_one), one.send()
    assert (chips(table), log_of(table).game.name("Ben")) == ([4, 4, 4, 0], "Benny")


def test_a_correction_follows_its_round_when_an_entry_comes_in_before_it(one, other, table):
    other.enter("dealer", player="Cho")
    mended = {"type": "round", "losers": ["Ben"]}
    one.enter("correct", one.lose("Aki"), event=1, round=mended), one.send()
    other.send()
    assert (chips(table), log_of(table).entries[-1].event) == ([4, 3, 4, 1], 2)


def test_a_settlement_replaces_the_other_phones_entries_unless_more_have_come(one, other, table):
    other.lose("Ben", "Cho"), other.send()
    one.hear().queue = [{"id": "w" * 32, "withdraw": [1, 2], "seen": 2, "agreed": 2}]
    one.lose("Aki", "Ben", "Cho")
    waiting = one.queue
    one.send()
    assert chips(table) == [3, 3, 3, 3]
    other.hear().lose("Aki"), other.send()
    one.queue = [waiting[0] | {"id": "x" * 32, "withdraw": [3], "agreed": 5}]
    one.send(409)
    assert chips(table) == [2, 3, 3, 4]


@pytest.mark.parametrize("hours", [-3, 3])
def test_a_clock_that_was_changed_keeps_the_order(one, table, hours):
    one.lose("Aki"), one.send()
    one.lose("Ben", "Cho"), one.send(clock_moved=timedelta(hours=hours))
    assert [entry.losers[0] for entry in log_of(table).entries] == ["Aki", "Ben", "Cho"]


def test_entries_built_on_rows_that_a_restore_has_lost_are_a_question(one, table):
    one.lose("Aki"), one.send()
    table.writes.update(write_id="another")
    Table.objects.get().save()
    one.lose("Ben"), one.send(409)


def test_a_phone_without_the_key_is_told_so_and_changes_nothing(table):
    watcher = Phone(Device(), table)
    watcher.lose("Aki")
    assert (watcher.send(403)["server"]["referee"], log_of(table).entries) == (False, ())
    assert Device().get(address(table) + "people/").status_code == 403


ITEM = {"id": "a" * 32, "seen": 0, "agreed": 0, "event": {"type": "end"}}


@pytest.mark.parametrize(
    "items",
    [
        None,
        [[]],
        [ITEM | {"id": "meetup 0123456789abcdef"}],
        [ITEM | {"age": 1e300}],
        [ITEM | {"event": {"type": "shuffle"}}],
        [ITEM | {"event": {"type": "undo"}}],
        [ITEM] * 3001,
    ],
)
def test_what_is_not_a_batch_is_refused(referee, table, items):
    body = json.dumps({"author": "p" * 32, "items": items})
    answer = referee.post(address(table) + "sync/", body, content_type="application/json")
    assert (answer.status_code, log_of(table).entries) == (400, ())


ODD_VALUES = ["", "x", "b" * 32, "\ud800", "\0", 0, -1, 7, 2**31, 2**70, 1.5, True, None, [], {}]
ITEMS = [
    {"event": {"type": "undo"}, "target": 1},
    {"event": {"type": "correct", "event": 1, "mend": True}, "target": 1},
    {"event": {"type": "join", "player": "Dai", "chips": 2}, "name": "Dai"},
    {"event": {"type": "chips", "player": "Aki", "chips": -1, "note": "why"}},
    {"event": {"type": "round", "losers": ["Aki"]}, "keeps": 1},
    {"withdraw": [1]},
]


def with_one_odd_value(data):
    """Yield copies of this JSON, each with one value replaced by an odd one."""
    for key in range(len(data)) if isinstance(data, list) else data:
        inner = with_one_odd_value(data[key]) if isinstance(data[key], list | dict) else ()
        for value in [*ODD_VALUES, *inner]:
            changed = data.copy()
            changed[key] = value
            yield changed


@pytest.mark.parametrize("fields", ITEMS, ids=lambda fields: str(fields)[:30])
def test_no_odd_value_in_a_batch_is_a_server_error(referee, fields):
    table = referee.organise("Aki, Ben, Cho").tables.get()
    referee.lose(table, "Aki")
    item = {"id": "a" * 32, "seen": 1, "agreed": 1, "age": 0} | fields
    for odd in with_one_odd_value(item):
        body = json.dumps({"author": "p" * 32, "items": [odd]})
        url = address(table) + "sync/?preview"
        answer = referee.post(url, body, content_type="application/json")
        assert answer.status_code in (200, 400, 409, 422), odd
    assert len(log_of(table).entries) == 1


@pytest.mark.parametrize("depth", [500, 990, 100_000])
@pytest.mark.parametrize("field", ["after", "items"])
def test_deep_nesting_is_refused(referee, table, depth, field):
    body = json.dumps({"author": "p" * 32, "items": [], field: "deep"})
    body = body.replace('"deep"', "[" * depth + "]" * depth)
    answer = referee.post(address(table) + "sync/", body, content_type="application/json")
    assert answer.status_code == 400


def test_a_settlement_that_is_sent_twice_moves_a_kept_round_once(one, other, table):
    other.lose("Ben"), other.send()
    one.hear().queue = [{"id": "w" * 32, "withdraw": [1], "seen": 1, "agreed": 1}]
    one.lose("Aki", "Ben", "Cho")
    one.queue[2]["keeps"] = 1
    one.post()
    server = one.send()["server"]
    assert (server["revisions"], server["revision"], server["unapplied"]) == ([2, 1, 3], 3, [])
