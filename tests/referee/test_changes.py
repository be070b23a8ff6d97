"""Changes between rounds, as a phone sends them."""

import io
import json

import pytest
from django.core.management import call_command

from referee.models import Table
from tests.referee.devices import address, chips, complaint, done, log_of, record_of
from tests.referee.test_take_home import IMPORT, rows


def stories(device, table):
    """The last column of rounds.csv."""
    return [row[-1] for row in rows(device.get(address(table) + "rounds.csv"))[1:]]


def standings(device, table):
    return rows(device.get(address(table) + "standings.csv"))[1:]


def test_a_latecomer_brings_the_poorest_players_chips(referee, table):
    referee.lose(table, "Ben", "Ben")
    done(referee.enter(table, "join", player="Ben (2)", typed="Ben", after="Aki"))
    assert log_of(table).game.seats == ("Aki", "Ben (2)", "Ben", "Cho")
    assert chips(table) == [4, 2, 4, 2, 2]


def test_a_full_table_seats_a_latecomer_only_in_place_of_someone_out(referee):
    table = referee.start("A,B,C,D,E,F,G,H")
    assert "at most 8 seats" in complaint(referee.enter(table, "join", player="Zed", after="A"))
    referee.lose(table, *"CCCC")
    done(referee.enter(table, "join", player="Zed", replaces="C"))
    assert log_of(table).game.seats == ("A", "B", "Zed", *"DEFGH")
    assert log_of(table).game.places["C"] == 9


def test_a_leaver_has_left_and_can_come_back(referee, table):
    done(referee.enter(table, "leave", player="Aki"))
    assert stories(referee, table) == ["Aki has left. Aki pays 4 chips to the centre."]
    assert (log_of(table).game.left, log_of(table).game.dealer) == ({"Aki"}, "Ben")
    done(referee.enter(table, "join", player="Aki", chips=2))
    assert chips(table) == [2, 4, 4, 4]


def test_a_game_ended_on_time_is_placed_by_chips(referee, table):
    referee.lose(table, "Ben")
    done(referee.enter(table, "end"))
    places = [row[:3] for row in standings(referee, table)]
    assert places == [["1", "Aki", "4"], ["1", "Cho", "4"], ["3", "Ben", "3"]]
    assert "Aki and Cho share first place" in stories(referee, table)[-1]


def test_every_change_is_in_the_spreadsheet_and_the_record(referee, table):
    referee.lose(table, "Ben")
    done(referee.enter(table, "rename", player="Ben", name="Benji"))
    done(referee.enter(table, "seats", seats=["Cho", "Ben", "Aki"]))
    done(referee.enter(table, "dealer", player="Cho"))
    done(referee.enter(table, "chips", player="Aki", chips=-2, note="<peeked>"))
    assert stories(referee, table) == [
        "Benji pays 1 chip to the centre.",
        "Ben is now called Benji.",
        "New seats: Cho, Benji and Aki.",
        "The deal goes to Cho.",
        "Aki pays 2 chips to the centre. Note: <peeked>",
    ]
    kinds = [event["type"] for event in record_of(referee, table)["events"]]
    assert kinds == ["round", "rename", "seats", "dealer", "chips"]


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("chips", {"player": "Aki", "chips": 1}, "only 0"),
        ("chips", {"player": "Aki", "chips": -5}, "only 4"),
        ("rename", {"player": "Aki", "name": "Ben"}, "both be called"),
        ("rename", {"player": "Aki", "name": "x" * 31}, "at most 30"),
        ("leave", {"player": "Zed"}, "Zed is not a player"),
        ("seats", {"seats": ["Aki", "Aki", "Cho"]}, "exactly once"),
    ],
)
def test_a_bad_change_is_refused_with_its_cause(referee, table, kind, fields, cause):
    assert cause in complaint(referee.enter(table, kind, **fields))
    assert log_of(table).entries == ()


def test_a_meetups_table_is_told_who_is_free_and_whom_a_name_may_mean(referee):
    table = referee.organise("A, B, C, 松本 恵", tables=1).tables.get()
    done(referee.enter(table, "leave", player="松本 恵"))
    asked = referee.get(address(table) + "people/", {"name": "松本恵"}).json()
    assert asked == {"free": ["松本 恵"], "namesake": "松本 恵"}
    done(referee.enter(table, "join", player="松本 恵", after="A", chips=2))
    assert sorted(log_of(table).game.playing) == ["A", "B", "C", "松本 恵"]


def test_a_result_is_corrected_undone_exported_imported_and_replayed(referee, tmp_path):
    table = referee.start("Aki, Ben, Cho, Dan")
    done(referee.enter(table, "result", order=["Ben", "Dan", "Aki", "Cho"]))
    done(referee.enter(table, "result", order=["Cho", ["Aki", "Dan"], "Ben"]))
    assert standings(referee, table) == [
        ["1", "Ben", "", "won"],
        ["2", "Aki", "", "out"],
        ["2", "Dan", "", "out"],
        ["4", "Cho", "", "out"],
    ]
    exported = record_of(referee, table)
    assert exported["events"][-1] == {"type": "result", "order": ["Cho", ["Aki", "Dan"], "Ben"]}
    referee.write(IMPORT, {"text": json.dumps(exported)})
    assert log_of(Table.objects.last()) == log_of(table)

    (tmp_path / "game.json").write_text(json.dumps(exported))
    call_command("replay", tmp_path / "game.json", stdout=(out := io.StringIO()))
    assert "Result corrected: 1. Ben / 2. Aki and Dan / 4. Cho\n\nBen wins!" in out.getvalue()

    done(referee.enter(table, "undo"))
    assert log_of(table).game.winner == "Cho"
    done(referee.enter(table, "undo"))
    assert log_of(table).game == log_of(table).start
