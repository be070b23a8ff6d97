import json
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.models import Table
from referee.tables import store
from referee.tables.forms.round import fields_of
from rules.engine import record
from tests.pages import soup, text
from tests.referee.devices import Device, address, chips, log_of

GAMES = sorted((Path(__file__).parent.parent / "cases" / "games").glob("*.result.json"))
OUTBOX = {"headers": {"HX-Request": "true"}}
CARDS = {"kind": "cards", "hand:Aki": "KH 5H 2S 3C", "hand:Cho": "QD 5D 2H 4S"}


@pytest.mark.parametrize("result", GAMES, ids=lambda path: path.name)
def test_each_case_played_through_the_forms_gives_its_result(referee, result):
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
        referee.act(table, "round/", dict(fields_of(entered).lists()))
        assert chips(table) == [*after["chips"].values(), after["pot"]]
    last = f"{expected['winner']} wins!" if expected["winner"] else expected["next_dealer"]
    assert last in text(referee.get(address(table)), ".news li:last-child")


def test_the_preview_and_the_news_say_what_to_do_with_the_chips(referee, table):
    referee.lose(table, "Ben", "Ben", "Ben")
    entry = {"kind": "quarantuna", "declarer": "Cho", "loser": "Ben"}
    said = (
        "Cho declares a Quarantuna! Ben pays 1 chip to the centre. "
        "Cho takes 4 chips from the centre. Ben is out. Cho deals."
    )
    assert text(referee.get(address(table) + "preview/", entry), ".lines") == said
    assert chips(table) == [4, 1, 4, 3]
    referee.act(table, "round/", entry)
    assert text(referee.get(address(table)), ".news .lines") == said


def test_a_verdict_from_cards_gives_its_reason_and_rule(referee, table):
    page = referee.get(address(table) + "preview/", CARDS | {"safe": 1})
    assert "It is a tie at 15 points" in text(page, ".why")
    cited = [link["href"] for link in soup(page).select(".rule a:first-child")]
    assert cited == [f"/en/rules/?rules=meetup&pack=french#{rule}" for rule in ("O1", "T3")]

    hands = {"hand:Aki": "AS 2S 3S 5H", "hand:Cho": "KH 7H 7D 6C", "safe": 1}
    page = referee.get(address(table) + "preview/", CARDS | hands)
    assert "A-2-3 is no sequence" in text(page, ".why")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({}, "Tap whoever lost"),
        ({"loser": "Zed"}, "Zed is not a player"),
        ({"kind": "mambassa"}, "Tap the one who declared"),
        ({"kind": "quarantuna", "declarer": "Aki"}, "lowest of the other hands"),
        (CARDS, "No hand is entered for Ben"),
        (CARDS | {"hand:Ben": "KH 2D 3D 4D"}, "king of hearts is in two hands"),
        (CARDS | {"hand:Ben": "9H 2D 3D 4D"}, "fante, cavallo and re"),
        (CARDS | {"hand:Ben": "2D 3D 4D", "safe": 1}, "this one has 3"),
        (CARDS | {"hand:Zed": "2D 3D 4D 6D", "safe": 1}, "Zed is not a player"),
    ],
)
def test_a_bad_round_names_its_cause_and_keeps_the_entry(referee, table, entry, cause):
    page = referee.act(table, "round/", entry)
    assert page.status_code == 422
    assert cause in text(page, "[role=alert]")
    kept = {field["name"]: field["value"] for field in soup(page).select("[data-hand] input")}
    assert all(value == entry.get(name, "") for name, value in kept.items())
    assert log_of(table).entries == ()


def test_o4_two_quarantunas_ask_who_declared(referee, table):
    entry = {"kind": "cards", "hand:Aki": "AH KH QH JH", "hand:Ben": "AS KS QS JS"}
    entry["hand:Cho"] = "2S 3H 4D 5C"
    page = referee.act(table, "round/", entry)
    assert [box["value"] for box in soup(page).select("[name=declared]")] == ["Aki", "Ben"]
    referee.act(table, "round/", entry | {"declared": "Ben"})
    assert chips(table) == [4, 5, 3, 0]


def test_the_phone_that_was_behind_is_told_what_changed_and_keeps_its_entry(referee, table):
    referee.lose(table, "Aki")
    page = referee.act(table, "round/", {"loser": "Ben"}, revision=0)
    assert page.status_code == 409
    assert "Round 1 is recorded: Aki pays 1 chip" in text(page, "[role=alert]")
    assert soup(page).select_one("[name=loser][checked]")["value"] == "Ben"
    assert chips(table) == [3, 4, 4, 1]


def test_a_resent_round_is_acknowledged_even_after_later_ones(referee, table):
    def send():
        sent = {"write_id": "a" * 32, "revision": 0, **OUTBOX}
        return json.loads(referee.act(table, "round/", {"loser": "Ben"}, **sent)["Mambassa-Write"])

    assert send()["saved"] == 1
    referee.lose(table, "Aki")
    assert send() == {"saved": 1, "reasons": [], "revision": 2}
    assert chips(table) == [3, 3, 4, 2]


def test_another_entry_under_a_used_id_is_not_taken_for_a_repeat(referee, table):
    sent = {"write_id": "a" * 32, "revision": 0}
    referee.act(table, "round/", {"loser": "Ben"}, **sent)
    assert referee.act(table, "round/", {"loser": "Cho"}, **sent).status_code == 409


def test_the_final_round_can_be_undone_and_redone(referee, table):
    referee.lose(table, *["Aki+Ben"] * 4)
    assert text(referee.get(address(table)), ".places") == (
        "1 Cho 4 chips 2 Aki out in round 4 2 Ben out in round 4"
    )
    referee.enter(table, "undo")
    news = text(referee.get(address(table)), ".news")
    assert "Undone: Round 4 Aki takes 1 chip" in news
    assert "Back in the game: Aki and Ben" in news
    referee.enter(table, "redo")
    assert log_of(table).game.winner == "Cho"
    assert "nothing to redo" in text(referee.enter(table, "redo"))


def test_a_round_in_the_history_opens_in_the_checker_with_its_rules(referee):
    table = referee.start(rules="traditional")
    hands = {"hand:Aki": "KS KH KD 5C", "hand:Cho": "2S 2H 2D 6C"}
    referee.act(table, "round/", {"kind": "cards", "safe": 1, **hands})
    history = referee.get(address(table) + "history/")
    assert "Safe: Ben" in text(history)
    link = soup(history).select_one("a[href*='/check/?']")["href"]
    assert text(Device().get(link), "h1") == "Aki pays 1 chip to the centre."


def test_a_poll_is_empty_until_something_changes(referee, table):
    poll = address(table, "ja") + "poll/?v=0"
    assert Device().get(poll).status_code == 204
    referee.lose(table, "Ben")
    assert "Benがチップ1枚を中央に払います" in text(Device().get(poll), "#board")
    referee.act(table, "delete/")
    assert Device().get(poll)["HX-Refresh"] == "true"


def test_a_poll_with_its_stamp_hears_of_a_restore_and_of_a_replaced_link(referee, table):
    def poll(known):
        query = {"v": known["revision"], "at": known["stamp"]}
        return referee.get(address(table) + "poll/", query, headers={"Accept": "application/json"})

    referee.lose(table, "Ben")
    known = json.loads(soup(referee.get(address(table))).select_one("#server-state").text)
    assert poll(known).status_code == 204

    table.writes.update(write_id="other", event='{"type": "round", "losers": ["Cho"]}')
    Table.objects.get().save()
    known = poll(known).json()["known"]
    assert known["record"]["events"] == [{"type": "round", "losers": ["Cho"]}]

    Table.objects.update(key="a" * 24)
    assert (known["referee"], poll(known).json()["known"]["referee"]) == (True, False)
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


NAMES = st.sampled_from(
    [
        *(
            "kind",
            "loser",
            "declarer",
            "declared",
            "safe",
            "hand:Aki",
            "player",
            "name",
            "seat",
            "chips",
        ),
        *("note", "direction", "dealer", "draw-0-0", "seat1", "names", "count", "remove", "link"),
    ]
)
VALUES = st.text(max_size=8) | st.sampled_from(
    ["Aki", "cards", "mambassa", "AS KS QS JS", "draw", "take", "after:Aki", "9" * 5000, "²", "\0"]
)
PAGES = ["round/", "preview/", "correct/1/", "change/join/", "change/chips/", "change/rename/"]


@pytest.mark.repeat
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(NAMES, VALUES, max_size=5))
def test_mangled_forms_never_fail_the_server(referee, table, fields):
    for page in (*PAGES, "change/dealer/", "change/seats/"):
        assert referee.get(address(table) + page, fields).status_code < 500
        assert referee.act(table, page, fields).status_code < 500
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
