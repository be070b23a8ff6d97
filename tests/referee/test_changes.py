import pytest

from tests.pages import soup, text
from tests.referee.devices import address, chips, log_of, record_of


def test_a_latecomer_is_offered_the_poorest_players_chips(referee, table):
    referee.lose(table, "Ben", "Ben")
    assert (
        soup(referee.get(address(table) + "change/join/")).select_one("[name=chips]")["value"]
        == "2"
    )
    referee.act(table, "change/join/", {"name": "Ben", "seat": "after:Aki", "chips": 2})
    assert log_of(table).game.seats == ("Aki", "Ben (2)", "Ben", "Cho")
    assert chips(table) == [4, 2, 4, 2, 2]


def test_a_full_table_seats_a_latecomer_only_in_place_of_someone_out(referee):
    table = referee.start("A,B,C,D,E,F,G,H")
    page = referee.act(table, "change/join/", {"name": "Zed", "seat": "after:A", "chips": 4})
    assert "at most 8 seats" in text(page, "#id_seat_error")
    assert soup(page).select_one("[name=name]")["value"] == "Zed"
    referee.lose(table, *"CCCC")
    referee.act(table, "change/join/", {"name": "Zed", "seat": "replaces:C", "chips": 4})
    assert log_of(table).game.seats == ("A", "B", "Zed", *"DEFGH")
    assert log_of(table).game.places["C"] == 9


def test_a_leaver_has_left_and_is_not_out(referee, table):
    referee.enter(table, "leave", player="Aki")
    page = referee.get(address(table))
    assert text(page, ".seat.gone") == "Aki Left"
    assert "Aki has left. Aki pays 4 chips to the centre. Ben deals." in text(page, ".news")


def test_a_game_ended_on_time_is_placed_by_chips(referee, table):
    referee.lose(table, "Ben")
    referee.enter(table, "end")
    page = referee.get(address(table))
    assert text(page, ".places") == "1 Aki 4 chips 1 Cho 4 chips 3 Ben 3 chips"
    assert "Aki and Cho share first place" in text(page, ".news")


def test_every_change_is_in_the_history_and_the_record(referee, table):
    referee.lose(table, "Ben")
    referee.enter(table, "rename", player="Ben", name="Benji")
    referee.act(table, "change/seats/", {"seat1": "Cho", "seat2": "Ben", "seat3": "Aki"})
    referee.act(table, "change/dealer/", {"dealer": 0})
    penalty = {"player": "Aki", "direction": "pay", "chips": 2, "note": "<peeked>"}
    referee.act(table, "change/chips/", penalty)
    assert text(referee.get(address(table) + "history/"), ".lines") == (
        "Aki pays 2 chips to the centre. Note: <peeked> The deal goes to Cho. "
        "New seats: Cho, Benji and Aki. Ben is now called Benji. Benji pays 1 chip to the centre."
    )
    kinds = [event["type"] for event in record_of(referee, table)["events"]]
    assert kinds == ["round", "rename", "seats", "dealer", "chips"]


@pytest.mark.parametrize(
    ("kind", "fields", "where", "cause"),
    [
        ("chips", {"player": "Aki", "direction": "take", "chips": 1}, "#id_chips_error", "only 0"),
        ("chips", {"player": "Aki", "direction": "pay", "chips": 5}, "#id_chips_error", "only 4"),
        ("rename", {"player": "Aki", "name": "Ben"}, "#id_name_error", "both be called"),
        ("rename", {"player": "Aki", "name": "ｂｅｎ"}, "#id_name_error", "both be called “Ben”"),
        ("rename", {"player": "Aki", "name": "x" * 31}, "#id_name_error", "at most 30"),
        ("leave", {}, "#id_player_error", "required"),
        ("seats", {"seat1": "Aki", "seat2": "Aki", "seat3": "Cho"}, ".reasons", "exactly once"),
        ("dealer", {"dealer": "draw"}, ".reasons", "Everyone draws a card"),
    ],
)
def test_a_bad_change_is_explained_where_it_is(referee, table, kind, fields, where, cause):
    assert cause in text(referee.act(table, f"change/{kind}/", fields), where)
    assert log_of(table).entries == ()


def test_a_change_from_a_phone_that_is_behind_waits_to_be_sent_again(referee, table):
    referee.lose(table, "Ben")
    page = referee.act(table, "change/rename/", {"player": "Aki", "name": "Akiko"}, revision=0)
    assert "Ben pays 1 chip" in text(page, ".reasons")
    assert soup(page).select_one("[name=name]")["value"] == "Akiko"
    assert soup(page).select_one("[name=revision]")["value"] == "1"


@pytest.fixture
def beside_a_free_person(referee):
    """A meetup's table of A, B and C, which 松本 恵 has left."""
    table = referee.organise("A, B, C, 松本 恵", tables=1).tables.get()
    referee.enter(table, "leave", player="松本 恵")
    return table


def test_a_latecomer_at_a_meetup_is_picked_from_those_who_are_free(referee, beside_a_free_person):
    table = beside_a_free_person
    page = soup(referee.get(address(table) + "change/join/"))
    assert [choice["value"] for choice in page.select("[name=free]")] == ["松本 恵"]
    referee.act(table, "change/join/", {"free": "松本 恵", "seat": "after:A", "chips": 2})
    assert sorted(log_of(table).game.playing) == ["A", "B", "C", "松本 恵"]


def test_an_answer_about_one_person_is_not_taken_for_another(referee, beside_a_free_person):
    fields = {"name": "松本恵", "seat": "after:A", "chips": 2, "same": "yes", "asked": "B"}
    page = referee.act(beside_a_free_person, "change/join/", fields)
    assert "same person as 松本 恵?" in text(page)
    assert not soup(page).select("[name=same][checked]")


def test_renaming_to_a_near_spelling_asks_who_it_is(referee, beside_a_free_person):
    def rename(player, **answer):
        fields = {"player": player, "name": "松本恵", **answer}
        return referee.act(beside_a_free_person, "change/rename/", fields)

    assert "same person as 松本 恵?" in text(rename("A"))
    assert "can merge the two" in text(rename("A", same="yes"), ".reasons")
    assert rename("A", same="no").status_code == 302
