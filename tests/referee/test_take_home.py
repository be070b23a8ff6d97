import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from referee.models import Table, TableEntry
from rules.engine import record
from rules.engine.events import Round, Undo
from rules.engine.game import new_game
from rules.engine.log import MAX_ENTRIES, replay
from rules.engine.names import MAX_NAME_LENGTH
from rules.engine.notation import read_hand
from rules.engine.options import make_rules
from rules.engine.settling import MAX_ROUNDS
from tests.pages import soup, text
from tests.referee.devices import Device, address, log_of

IMPORT = "/en/referee/import/"
TIED_HANDS = [
    "QH 7H 3D 4C",
    "AS 6S 4H 7D",
    "2S AH AC 6C",
    "JS 7S 6D 2C",
    "QD 5D QC 7C",
    "KS 4S 3S 3H",
    "QS JH 5H 2H",
    "6H AD 4D 2D",
]


def rows(response):
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


def upload(device, data):
    return device.write(IMPORT, {"file": SimpleUploadedFile("game.json", data)})


@pytest.fixture
def played(referee):
    table = referee.start("山田 太郎,さくら,Cho", rules="traditional")
    referee.lose(table, "Cho", "さくら", "さくら")
    referee.correct(table, 2, losers=["Cho"])
    referee.enter(table, "join", player="Dan", after="Cho", chips=2)
    referee.enter(table, "leave", player="さくら")
    referee.lose(table, "Dan")
    referee.enter(table, "undo")
    return table


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_export_imports_as_the_same_game(referee, played, encoding):
    exported = referee.get(address(played) + "game.json").content.decode()
    importer = Device()
    assert upload(importer, exported.replace("\n", "\r\n").encode(encoding)).status_code == 302
    copy = Table.objects.last()
    assert copy != played
    assert log_of(copy) == log_of(played)
    assert importer.enter(copy, "redo").status_code == 200


def test_a_refused_import_names_the_round_and_changes_nothing(referee, played):
    mangled = (
        referee.get(address(played) + "game.json").content.decode().replace('["Cho"]', '["Zed"]')
    )
    before = Table.objects.count(), TableEntry.objects.count()
    page = referee.write(IMPORT, {"text": mangled})
    assert "Round 1: Zed is not a player" in text(page, "#error")
    assert soup(page).select_one("#text").text.strip() == mangled.strip()
    assert "too big" in text(upload(referee, b" " * 6_000_001), "#error")
    assert (Table.objects.count(), TableEntry.objects.count()) == before


def test_the_rounds_as_a_spreadsheet(referee, played):
    sheet = rows(referee.get(address(played, "ja") + "rounds.csv"))
    assert [row[:-1] for row in sheet] == [
        ["ラウンド", "ディーラー", "払った人", "山田 太郎", "さくら", "Cho", "Dan", "中央"],
        ["1", "山田 太郎", "Cho", "3", "3", "2", "", "4"],
        ["2", "さくら", "Cho", "3", "3", "1", "", "5"],
        ["3", "Cho", "さくら", "3", "2", "1", "", "6"],
        ["", "", "", "3", "2", "1", "2", "6"],
        ["", "", "", "3", "0", "1", "2", "8"],
    ]


@pytest.mark.parametrize(
    "name", ["=1+1", "+81", "-Ken-", "@taro", "＝SUM(A1)", "007", "3/4", "TRUE"]
)
def test_a_name_stays_text_in_a_spreadsheet(referee, name):
    start = new_game([name, "Ben", "Cho"], name, make_rules())
    referee.write(IMPORT, {"text": record.dumps(replay(start, ()))})
    table = Table.objects.get()
    referee.enter(table, "round", losers=[name])
    assert rows(referee.get(address(table) + "standings.csv"))[1:] == [
        ["1", "Ben", "4", "4 chips"],
        ["1", "Cho", "4", "4 chips"],
        ["3", f"'{name}", "3", "3 chips"],
    ]
    head, first = rows(referee.get(address(table) + "rounds.csv"))
    assert head[3] == first[1] == first[2] == f"'{name}"
    assert first[-1][0] not in "=+-@＝"


def test_the_summary_and_the_chart(referee, played):
    page = referee.get(address(played) + "summary/")
    assert soup(page).select_one("#summary").text.splitlines() == [
        "Mambassa: the game so far, after round 3",
        "1. 山田 太郎 (3 chips)",
        "2. Dan (2 chips)",
        "3. Cho (1 chip)",
        "4. さくら (left after round 3)",
        "Traditional rules",
    ]
    strips = [strip["aria-label"] for strip in soup(page).select(".strip svg")]
    assert strips == ["3, 3, 3, 3", "0, 0, 0, 2", "3, 2, 1, 1", "3, 3, 3, 0"]


def largest_game():
    """The most entries, each as long as it can be, in the longest names of four-byte letters."""
    names = [chr(0x20000 + seat) * MAX_NAME_LENGTH for seat in range(8)]
    hands = {name: read_hand(hand) for name, hand in zip(names, TIED_HANDS, strict=True)}
    longest = Round(hands, losers=tuple(names))
    rules = make_rules(options={"all_out": "replay", "chips": 2})
    # From the second round on, all would go out at once, so nobody pays.
    entries = [longest] * MAX_ROUNDS
    entries[1:1] = [longest, Undo()] * ((MAX_ENTRIES - MAX_ROUNDS) // 2)
    return replay(new_game(names, names[0], rules), entries)


def test_whatever_we_export_we_import(referee, tmp_path):
    log = largest_game()
    exported = record.dumps(log).replace("\n", "\r\n")
    assert 4_000_000 < len(exported.encode()) < 0.9 * record.MAX_RECORD_BYTES
    assert upload(referee, exported.encode()).status_code == 302
    assert Device().write(IMPORT, {"text": exported}).status_code == 302
    assert Table.objects.count() == 2
    assert log_of(Table.objects.last()).entries == log.entries
    (tmp_path / "game.json").write_bytes(exported.encode())
    call_command("replay", tmp_path / "game.json", "--json", stdout=(out := io.StringIO()))
    assert len(json.loads(out.getvalue())["rounds"]) == MAX_ROUNDS
