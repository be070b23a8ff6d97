import json
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.models import Table
from referee.tables import store
from rules.engine import record
from tests.pages import soup
from tests.referee.devices import Device, address, chips, complaint, done, log_of
from tests.referee.phones import Phone

GAMES = sorted((Path(__file__).parent.parent / "cases" / "games").glob("*.result.json"))
CARDS = {"Aki": "KH 5H 2S 3C", "Cho": "QD 5D 2H 4S"}


@pytest.mark.parametrize("result", GAMES, ids=lambda path: path.name)
def test_each_case_sent_round_by_round_gives_its_result(referee, result):
    log = record.loads(result.with_name(result.name.replace(".result", "")).read_text())
    start, expected = log.start, json.loads(result.read_text())
    options = {name: str(value) for name, value in start.rules.options.items()}
    table = referee.start(
        ",".join(start.seats),
        dealer=start.seats.index(start.dealer),
        rules=start.rules.preset,
        pack=start.rules.pack,
        **options,
    )
    for entered, after in zip(log.entries, expected["rounds"], strict=True):
        fields = record.write_entry(entered)
        done(referee.enter(table, fields.pop("type"), **fields))
        assert chips(table) == [*after["chips"].values(), after["pot"]]
    game = log_of(table).game
    assert game.winner == expected["winner"]
    assert game.over or game.dealer == expected["next_dealer"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"losers": ["Zed"]}, "Zed is not a player"),
        ({"hands": CARDS}, "No hand is entered for Ben"),
        ({"hands": CARDS | {"Ben": "KH 2D 3D 4D"}}, "king of hearts is in two hands"),
        ({"hands": CARDS | {"Zed": "2D 3D 4D 6D"}, "safe": ["Ben"]}, "Zed is not a player"),
    ],
)
def test_a_bad_round_is_refused_with_its_cause(referee, table, entry, cause):
    answer = referee.enter(table, "round", **entry)
    assert answer.status_code == 422
    assert cause in complaint(answer)
    assert log_of(table).entries == ()


def test_o4_two_quarantunas_need_a_declarer(referee, table):
    hands = {"Aki": "AH KH QH JH", "Ben": "AS KS QS JS", "Cho": "2S 3H 4D 5C"}
    assert referee.enter(table, "round", hands=hands).status_code == 422
    done(referee.enter(table, "round", hands=hands, quarantuna="Ben"))
    assert chips(table) == [4, 5, 3, 0]


def test_the_phone_that_was_behind_is_given_the_round_that_it_missed(referee, table):
    referee.lose(table, "Aki")
    answer = referee.lose_late(table, 0, "Ben")
    assert answer.status_code == 409
    assert answer.json()["server"]["record"]["events"] == [{"type": "round", "losers": ["Aki"]}]
    assert chips(table) == [3, 4, 4, 1]


def test_a_resent_round_is_acknowledged_even_after_later_ones(referee, table):
    phone = Phone(referee, table)
    sent = phone.lose("Ben")
    assert phone.post().json()["saved"] == {sent: 1}
    referee.lose(table, "Aki")
    assert phone.post().json()["saved"] == {sent: 1}
    assert chips(table) == [3, 3, 4, 2]


def test_the_final_round_can_be_undone_and_redone(referee, table):
    referee.lose(table, *["Aki+Ben"] * 4)
    assert log_of(table).game.places == {"Cho": 1, "Aki": 2, "Ben": 2}
    done(referee.enter(table, "undo"))
    assert chips(table) == [1, 1, 4, 6]
    done(referee.enter(table, "redo"))
    assert log_of(table).game.winner == "Cho"


def test_a_poll_is_empty_until_something_changes(referee, table):
    poll = address(table, "ja") + "state/?v=0"
    assert Device().get(poll).status_code == 204
    referee.lose(table, "Ben")
    assert Device().get(poll).json()["server"]["revision"] == 1
    referee.act(table, "delete/")
    assert Device().get(poll).status_code == 404


def test_a_poll_with_its_stamp_hears_of_a_restore_and_of_a_replaced_link(referee, table):
    def poll(known):
        query = {"v": known["revision"], "at": known["stamp"]}
        return referee.get(address(table) + "state/", query)

    referee.lose(table, "Ben")
    known = json.loads(soup(referee.get(address(table))).select_one("#server-state").text)
    assert poll(known).status_code == 204

    table.writes.update(write_id="other", event='{"type": "round", "losers": ["Cho"]}')
    Table.objects.get().save()
    known = poll(known).json()["server"]
    assert known["record"]["events"] == [{"type": "round", "losers": ["Cho"]}]

    Table.objects.update(key="a" * 24)
    assert (known["referee"], poll(known).json()["server"]["referee"]) == (True, False)
    Table.objects.get().delete()
    assert poll(known).status_code == 404


def test_the_phone_is_told_of_the_last_entry_that_another_phone_could_double(referee, table):
    def played():
        last = referee.get(address(table) + "state/").json()["server"]["played"]
        return last and last["revision"]

    assert played() is None
    referee.lose(table, "Ben")
    referee.enter(table, "rename", player="Aki", name="Akira")
    assert (len(log_of(table).entries), played()) == (2, 1)
    referee.enter(table, "undo")
    store.touch(Table.objects.get())
    assert played() == 3


def test_queries_do_not_grow_with_rounds(referee, table):
    def queries():
        with CaptureQueriesContext(connection) as made:
            referee.get(address(table))
        return len(made)

    referee.lose(table, "Aki")
    first = queries()
    referee.lose(table, "Aki", "Ben", "Ben", "Cho", "Cho")
    assert queries() == first


NAMES = st.sampled_from(["dealer", "draw-0-0", "names", "count", "chips", "link", "text"])
VALUES = st.text(max_size=8) | st.sampled_from(["Aki", "draw", "9" * 5000, "²", "\0"])
KINDS = st.sampled_from(["round", "join", "leave", "rename", "seats", "dealer", "chips", "result"])
FIELDS = st.sampled_from(
    ["losers", "hands", "safe", "mambassa", "player", "name", "after", "chips", "note", "order"]
)
JSON = st.recursive(
    VALUES | st.integers(-1, 5),
    lambda part: st.lists(part) | st.dictionaries(VALUES, part),
    max_leaves=3,
)


@pytest.mark.repeat
@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(KINDS, st.dictionaries(FIELDS, JSON, max_size=3))
def test_mangled_entries_never_fail_the_server(referee, table, kind, fields):
    assert referee.enter(table, kind, **fields).status_code < 500


@pytest.mark.repeat
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(NAMES, VALUES, max_size=5))
def test_mangled_forms_never_fail_the_server(referee, fields):
    for page in ("referee/", "referee/meetup/", "referee/import/", "key/"):
        assert referee.write(f"/ja/{page}", fields).status_code < 500


def test_a_remembered_replay_gives_way_to_a_restored_database(referee, table):
    referee.lose(table, "Aki", "Aki")
    assert chips(table) == [2, 4, 4, 2]
    table.writes.filter(revision=2).update(
        write_id="other", event='{"type": "leave", "player": "Ben"}'
    )
    Table.objects.get().save()
    assert chips(table) == [3, 0, 4, 5]
