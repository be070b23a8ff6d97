import pytest

from referee.meetups.evening import Evening
from referee.meetups.seating import table_counts, table_sizes
from referee.models import Meetup
from tests.pages import soup, text
from tests.referee.devices import Device, address, chips, log_of

NEW = "/en/referee/meetup/"


def people(count):
    return "\n".join(f"P{number}" for number in range(1, count + 1))


def seated(meetup):
    games = [log_of(table).game for table in meetup.tables.order_by("pk")]
    return ["".join(game.playing) for game in games if not game.over]


@pytest.fixture
def meetup(referee):
    return referee.organise("A,B,C,D,E,F,G", tables=2, rules="traditional")


@pytest.mark.parametrize(("fields", "sizes"), [({}, [6, 6, 5]), ({"tables": 4}, [5, 4, 4, 4])])
def test_seventeen_people_get_balanced_tables(referee, fields, sizes):
    meetup = referee.organise(people(17), **fields)
    assert [len(log_of(table).game.seats) for table in meetup.tables.order_by("number")] == sizes


def test_every_offered_division_makes_legal_balanced_tables():
    for count in range(3, 201):
        assert table_counts(count)
        for tables in table_counts(count):
            sizes = table_sizes(count, tables)
            assert sum(sizes) == count
            assert 3 <= min(sizes) <= max(sizes) <= min(8, min(sizes) + 1)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"names": "A,B"}, "at least 3 people"),
        ({"names": people(201)}, "200"),
        ({"names": "A,B,C,D,E,F", "tables": 2, "seat:A": 2}, "3 to 8 players, not 2"),
        ({"names": "A,B,C", "name": "x" * 31}, "at most 30"),
    ],
)
def test_a_bad_start_is_explained_and_kept(referee, fields, cause):
    page = referee.confirm(NEW, fields)
    assert cause in text(page, ".error")
    assert text(page, "#names").split() == fields["names"].split()
    assert not Meetup.objects.exists()


def test_people_can_be_moved_before_the_start(referee):
    moves = {"seat:A": 2, "seat:H": 1, "seat:B": ""}
    meetup = referee.organise("A,B,C,D,E,F,G,H", tables=2, **moves)
    assert seated(meetup) == ["CDH", "AEFG"]
    assert text(referee.get(address(meetup)), "#free") == "B"


def test_a_meetup_sent_twice_is_one_meetup(referee):
    for _ in range(2):
        assert referee.confirm(NEW, {"names": "A,B,C"}, write_id="a" * 32).status_code == 302
    assert Meetup.objects.get().tables.count() == 1


def test_before_play_a_move_is_a_change_of_places(referee, meetup):
    first, second = meetup.tables.order_by("pk")
    referee.act(meetup, "move/", {"person": "A", "to": second.slug})
    assert seated(meetup) == ["BCD", "EFGA"]
    assert chips(first) == [3, 3, 3, 3]
    assert "not 2" in text(referee.act(meetup, "move/", {"person": "B", "to": second.slug}))
    assert seated(meetup) == ["BCD", "EFGA"]


def test_during_play_a_move_is_leaving_and_joining(referee, meetup):
    first, second = meetup.tables.order_by("pk")
    referee.lose(first, "B"), referee.lose(second, "E")
    referee.act(meetup, "move/", {"person": "A", "to": second.slug})
    assert log_of(first).game.left == {"A"}
    assert log_of(second).game.chips["A"] == 2


def test_those_who_are_out_or_new_are_free_and_can_be_seated(referee, meetup):
    first = meetup.tables.order_by("pk").first()
    referee.lose(first, *["A+B"] * 3)
    referee.confirm(address(meetup) + "people/", {"names": "H、I", "away": "B"}, on=meetup)
    assert text(Device().get(address(meetup)), "#free") == "A H I"
    referee.confirm(address(meetup) + "seat/", on=meetup)
    assert seated(meetup) == ["CD", "EFG", "AHI"]
    assert meetup.tables.last().number == 3
    assert log_of(meetup.tables.last()).game.rules.preset == "traditional"


def test_a_rematch_leaves_out_those_who_play_elsewhere(referee, meetup):
    first, second = meetup.tables.order_by("pk")
    referee.act(first, "change/end/")
    referee.act(meetup, "move/", {"person": "A", "to": second.slug})
    referee.act(first, "rematch/")
    assert seated(meetup) == ["EFGA", "BCD"]


def test_reshuffling_ends_the_games_and_seats_everyone_again(referee, meetup):
    first = meetup.tables.order_by("pk").first()
    referee.lose(first, "B")
    referee.confirm(address(meetup) + "reshuffle/", {"tables": 2}, on=meetup)
    assert log_of(first).game.timed_out
    assert meetup.tables.count() == 4
    assert len(soup(referee.get(address(meetup))).select("#standings tbody tr")) == 4
    assert sorted("".join(seated(meetup))) == list("ABCDEFG")


def test_standings_count_finished_games_with_shared_places(referee, meetup):
    first, second = meetup.tables.order_by("pk")
    referee.act(first, "change/rename/", {"player": "D", "name": "Dee"})
    referee.lose(first, *["A+B"] * 3, *"CCC")
    referee.lose(second, "E")
    referee.act(first, "rematch/")
    referee.lose(meetup.tables.last(), "Dee", "Dee", "C")
    referee.act(meetup.tables.last(), "change/end/")
    rows = soup(Device().get(address(meetup))).select("#standings tbody tr")
    assert [row.get_text(" ") for row in rows] == [
        "1 A 2 1 2.00",
        "1 B 2 1 2.00",
        "3 D 2 1 2.50",
        "4 C 2 0 2.50",
    ]
    sheet = referee.get(address(meetup) + "standings.csv").content.decode("utf-8-sig")
    assert sheet.splitlines()[:2] == ["Place,Name,Games,Wins,Average place", "1,A,2,1,2.0"]


def test_the_live_page_follows_every_table_and_shows_no_key(referee, meetup):
    watcher = Device()
    for page in ("", "screen/"):
        response = watcher.get(address(meetup) + page)
        keys = [meetup.key, *meetup.tables.values_list("key", flat=True)]
        assert not [key for key in keys if key in response.content.decode()]
    poll = soup(response).select_one("#board")["hx-get"]
    assert watcher.get(poll).status_code == 204
    referee.lose(meetup.tables.last(), "E")
    assert "Table 2 Round 2" in text(watcher.get(poll), "#board")


def test_the_organiser_gives_a_table_a_new_link(referee, meetup):
    table, other = meetup.tables.order_by("pk")
    dead, spare = Device(), Device()
    dead.take_link(referee.link(table))
    referee.act(table, "new-link/")
    spare.take_link(referee.link(table))
    spare.lose(table, "A")
    assert dead.act(table, "undo/").status_code == 403
    assert spare.act(other, "round/", {"loser": "E"}).status_code == 403


def join(referee, table, name):
    seat = f"after:{log_of(table).game.dealer}"
    return referee.act(table, "change/join/", {"name": name, "chips": 4, "seat": seat})


def standings(meetup):
    return {one.name: (one.games, one.wins) for one in Evening.of(meetup).standings()}


def test_a_game_ended_before_any_round_is_a_win_for_nobody(referee, meetup):
    referee.act(meetup.tables.get(number=1), "change/end/")
    assert standings(meetup) == {}


def test_a_latecomer_cannot_be_someone_who_is_playing_elsewhere(referee, meetup):
    response = join(referee, meetup.tables.get(number=2), "A")
    assert "A is playing at table 1" in text(response, "[role=alert]")
    assert seated(meetup) == ["ABCD", "EFG"]


def test_someone_who_comes_back_into_a_game_is_one_person_with_one_game(referee, meetup):
    table = meetup.tables.get(number=2)
    referee.lose(table, *"EEE", "F", "G")
    join(referee, table, "E")
    referee.act(table, "change/end/")
    assert standings(meetup) == {"E": (1, 1), "F": (1, 0), "G": (1, 0)}


def test_a_rematch_takes_a_free_number_and_needs_free_players(referee):
    meetup = referee.organise("A,B,C,D,E,F", tables=1)
    table = meetup.tables.get()
    referee.act(table, "change/end/")
    referee.confirm(address(meetup) + "seat/", {f"seat:{n}": "" for n in "DEF"}, on=meetup)
    second = meetup.tables.latest("pk")
    referee.act(table, "rematch/")
    assert [one.number for one, _game in Evening.of(meetup).running] == [1, 2]
    referee.act(second, "change/end/")
    referee.confirm(address(meetup) + "seat/", on=meetup)
    assert "Ask the organiser" in text(referee.act(second, "rematch/"))
