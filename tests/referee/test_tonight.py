"""A server's share of an evening: links, regulars, the time to finish, and the way back."""

import json
import zlib
from base64 import urlsafe_b64encode
from datetime import timedelta
from itertools import pairwise
from random import Random
from statistics import median
from urllib.parse import parse_qs

import pytest
from django.utils import timezone

from referee.models import Meetup, Table, dated
from referee.tables.lengths import usual_rounds
from rules.engine.options import MEETUP, OPTIONS, PRESETS
from rules.engine.record import MAX_RECORD_BYTES
from rules.practice.players.levels import LEVELS
from rules.practice.simulation.games import play_game, seat
from tests.pages import soup, text
from tests.referee.devices import Device, address, chips, record_of

IMPORT = "/en/referee/import/"
GAME = {
    "format": "mambassa-game",
    "version": 1,
    "players": ["あき", "Ben", "Cho"],
    "dealer": "Ben",
    "events": [{"type": "round", "losers": ["あき"]}],
}


def link_to(record):
    data = record if isinstance(record, bytes) else json.dumps(record).encode()
    return "#game=" + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def carried(page, name):
    return json.loads(soup(page).select_one(f"#{name}-facts").text)


def minutes_left(table):
    table.refresh_from_db()
    return table.finish_at and round((table.finish_at - timezone.now()).total_seconds() / 60)


def test_a_link_is_one_table_however_often_a_device_opens_it(referee):
    referee.get("/en/referee/")
    first = referee.post(IMPORT, {"text": link_to(GAME)})
    pasted = f"続きはこちら https://example.org/ja/referee/?x=1{link_to(GAME)} 。"
    assert referee.write(IMPORT, {"text": pasted}).url == first.url
    table = Table.objects.get()
    assert chips(table) == [3, 4, 4, 1]
    referee.lose(table, "Ben")
    # Whoever else has the link gets a copy, and no right to this table.
    assert Device().post(IMPORT, {"text": link_to(GAME)}).url != first.url


@pytest.mark.parametrize("kept", [6, 7, 8, 9, 60, -3, -1])
def test_a_link_that_is_cut_short_says_so(referee, kept):
    page = referee.write(IMPORT, {"text": link_to(GAME)[:kept]})
    assert "cut short" in text(page, "#error")
    assert not Table.objects.exists()


def test_a_link_is_held_to_a_records_limit_and_rules(referee):
    huge = link_to(json.dumps(GAME).encode() + b" " * MAX_RECORD_BYTES)
    assert "6,000,000" in text(referee.write(IMPORT, {"text": huge}), "#error")
    assert "Zed" in text(
        referee.write(IMPORT, {"text": link_to(GAME | {"dealer": "Zed"})}), "#error"
    )


def test_a_record_that_mentions_a_link_is_still_a_record(referee):
    named = GAME | {"players": ["あき", "Ben", "#game=x"]}
    assert referee.write(IMPORT, {"text": json.dumps(named)}).status_code == 302


def test_regulars_come_from_the_tables_that_a_device_referees(referee, table):
    watcher = Device()
    watcher.get(address(table))
    referee.start("Dan, Eve, Aki")
    companies = carried(referee.get("/en/referee/"), "start")["companies"]
    assert companies == [["Dan", "Eve", "Aki"], ["Aki", "Ben", "Cho"]]
    assert carried(watcher.get("/en/referee/"), "start")["companies"] == []


def test_the_home_page_leads_back_to_a_game_in_progress(referee, table):
    link = soup(referee.get("/en/")).select_one("#in-progress a")
    assert link["href"] == address(table)
    assert "Aki, Ben and Cho" in link.text
    assert not soup(Device().get("/en/")).select("#in-progress")
    referee.lose(table, *["Aki+Ben"] * 4)
    assert not soup(referee.get("/en/")).select("#in-progress")


def test_a_rematch_of_two_leads_to_the_start_form_with_their_names(referee, table):
    referee.enter(table, "leave", player="Ben")
    referee.lose(table, *["Aki"] * 4)
    page, fields = referee.act(table, "rematch/").url.split("#new&")
    assert (page, parse_qs(fields)["names"]) == ("/en/referee/", ["Aki\nCho"])
    assert Table.objects.count() == 1


def test_a_watcher_gets_the_rematches_and_the_referee_the_whole_evening(referee, table):
    last_month, next_table = referee.start("X, Y, Z"), referee.start("Dan, Eve, Fay")
    Table.objects.filter(pk=last_month.pk).update(**dated(timezone.now() - timedelta(days=30)))
    referee.lose(table, *["Aki+Ben"] * 4)
    url = referee.act(table, "rematch/").url

    def records(device):
        games = carried(device.get(url), "evening")["others"]
        return [json.loads(game["record"]) for game in games]

    assert records(Device()) == [record_of(referee, table)]
    assert records(referee) == [record_of(referee, table), record_of(referee, next_table)]


def test_a_time_is_set_at_the_start_changed_and_carried_to_a_rematch(referee):
    assert "finish times" in text(referee.confirm("/en/referee/", {"minutes": "x"}), ".reasons")
    table = referee.start(minutes=30)
    assert minutes_left(table) == 30
    url, revision = address(table) + "time/", table.revision
    assert referee.post(url, {"seconds": 2400}).json() == {"timeLeft": 2400}
    assert referee.get(url).status_code == 405
    assert Device().post(url, {"seconds": 0}).status_code == 403
    assert {referee.post(url, {"seconds": s}).status_code for s in (-1, 10**9, "x")} == {400}
    assert (minutes_left(table), table.revision) == (40, revision + 1)
    referee.lose(table, *["Aki+Ben"] * 4)
    referee.act(table, "rematch/")
    assert minutes_left(Table.objects.last()) == 40
    assert referee.post(url, {"seconds": ""}).json() == {"timeLeft": None}


@pytest.mark.parametrize(("hours_ago", "left"), [(1, 0), (13, None)])
def test_only_tonights_finish_time_can_be_up(referee, table, hours_ago, left):
    Table.objects.update(finish_at=timezone.now() - timedelta(hours=hours_ago))
    assert referee.get(address(table) + "state/").json()["server"]["timeLeft"] == left


def test_a_table_cannot_outlast_its_meetup(referee):
    table = referee.organise("Aki, Ben, Cho").tables.get()
    Meetup.objects.update(finish_at=timezone.now() + timedelta(minutes=10))
    assert 500 < referee.post(address(table) + "time/", {"seconds": 3600}).json()["timeLeft"] <= 600


def test_every_choice_has_a_length_that_grows_with_players_and_chips():
    for preset in PRESETS:
        for ante in OPTIONS["ante"].values:
            rows = [usual_rounds()[f"{preset} {ante} {n}"] for n in OPTIONS["chips"].values]
            assert {len(row) for row in rows} == {6}
            assert all(
                a < b for line in (*rows, *zip(*rows, strict=True)) for a, b in pairwise(line)
            )


@pytest.mark.repeat
def test_the_stored_length_is_that_of_games_played_card_by_card():
    random, seating = Random(1), seat([LEVELS["steady"]] * 5)
    played = median(len(list(play_game(seating, MEETUP, random))) for _ in range(25))
    assert abs(played - usual_rounds()["meetup returned 4"][2]) <= 2
