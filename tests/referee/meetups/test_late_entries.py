"""A table's phone is offline while the organiser acts. A to D have three chips each."""

import pytest

from tests.referee.devices import Device, address, log_of
from tests.referee.meetups.hosting import about, done, points, seated, submit
from tests.referee.phones import Phone, clock  # noqa: F401


@pytest.fixture
def phone(referee, meetup, first):
    """It has only the table's card."""
    device = Device()
    device.take_link(referee.link(first))
    return Phone(device, first)


def reshuffle(referee, meetup):
    done(submit(referee, meetup, "reshuffle/"))


def places(table):
    game = log_of(table).game
    return "".join(map(game.name, game.places))


def test_a_slip_its_undo_and_the_right_round_all_count(referee, meetup, first, phone):
    phone.lose(*"CCCDDDAABB"), phone.send()
    phone.undo(phone.lose("A")), phone.lose("B")
    reshuffle(referee, meetup)
    phone.send()
    assert log_of(first).game.winner == "A"


def test_an_end_that_a_late_round_made_moot_returns_if_it_is_undone(referee, meetup, first, phone):
    last = phone.lose(*"CCCDDDABBB")
    reshuffle(referee, meetup)
    phone.send()
    assert not log_of(first).game.timed_out
    phone.undo(last), phone.send()
    assert (log_of(first).game.timed_out, places(first)) == (True, "ABDC")


def test_an_undo_that_waited_reopens_a_game_which_the_reshuffle_then_ends(
    referee, meetup, first, phone
):
    last = phone.lose(*"CCCDDDABBB")
    phone.send(), phone.undo(last)
    reshuffle(referee, meetup)
    phone.send()
    assert (log_of(first).game.timed_out, log_of(first).game.chips["B"]) == (True, 1)


@pytest.mark.parametrize("moved_after", [0, 4, 9])
def test_someone_of_whom_the_phone_had_not_heard_took_no_part(
    referee, meetup, first, phone, moved_after
):
    done(submit(referee, meetup, "people/", {"names": "Zed"}))
    losers = "DDDCCCBBB"
    for loser in losers[:moved_after]:
        phone.lose(loser)
    done(referee.act(meetup, "move/", {"person": "Zed", "to": first.slug}))
    for loser in losers[moved_after:]:
        phone.lose(loser)
    reshuffle(referee, meetup)
    phone.send()
    assert points(meetup) == {"A": 3, "B": 1, "C": -1, "D": -3}


def test_a_latecomer_whom_both_added_is_one_person(referee, meetup, first, phone):
    done(submit(referee, meetup, "people/", {"names": "Zed"}))
    phone.lose("A")
    done(referee.act(meetup, "move/", {"person": "Zed", "to": first.slug}))
    phone.enter("join", player="Zed", chips=2), phone.lose("Zed", "Zed"), phone.send()
    assert (places(first), meetup.people.filter(name__startswith="Zed").count()) == ("BCDAZed", 1)
    assert log_of(first).game.chips["Zed"] == 0


def test_going_home_takes_its_place_by_time(referee, meetup, first, phone):
    phone.lose("C")
    done(about(referee, meetup, "D", "home"))
    phone.enter("round", hands={"A": "2S 3H 4D 5C"}, safe=[*"BCD"])
    phone.lose(*"AABBB"), phone.send()
    assert places(first) == "CBAD"


def test_the_table_knows_better_who_was_still_playing(referee, meetup, first, phone):
    phone.lose("C")
    done(about(referee, meetup, "D", "home"))
    phone.lose(*"AAADBBB"), phone.send()
    assert places(first) == "CBDA"


def test_an_undo_passes_under_an_act_that_the_phone_had_not_seen(referee, meetup, first, phone):
    slip = phone.lose("A", "B")
    done(about(referee, meetup, "D", "home"))
    phone.undo(slip), phone.send()
    assert log_of(first).game.chips == {"A": 2, "B": 3, "C": 3, "D": 0}


def test_a_rename_never_changes_who_is_meant(referee):
    meetup = referee.organise("Ken\nKen\nBob\nCy", tables=1)
    table = meetup.tables.get()
    phone = Phone(referee, table)
    phone.lose("Bob", "Ken")
    done(about(referee, meetup, "Ken", "rename", name="Ken S"))
    done(about(referee, meetup, "Ken (2)", "rename", name="Ken"))
    phone.send()
    game = log_of(table).game
    shown = {game.name(player): chips for player, chips in game.chips.items()}
    assert shown == {"Ken S": 3, "Ken": 4, "Bob": 3, "Cy": 4}
    assert '"losers": ["Ken S"]' in referee.get(address(table) + "game.json").content.decode()


def test_a_phones_rename_is_the_persons_unless_it_was_undone(meetup, phone):
    phone.enter("rename", player="A", name="Ann")
    phone.undo(phone.enter("rename", player="B", name="Bob")), phone.lose("A"), phone.send()
    assert seated(meetup)[0] == "AnnBCD"
    taken = phone.enter("rename", player="B", name="E")
    assert phone.send(422)["blamed"] == taken


def test_after_the_meetup_has_ended_only_earlier_entries_arrive(referee, meetup, first, phone):
    phone.lose(*"AAA")
    done(submit(referee, meetup, "end/"))
    late = phone.lose("B")
    assert phone.send(422)["blamed"] == late
    phone.queue.pop(), phone.send()
    assert points(meetup) == {"B": 1, "C": 1, "D": 1, "A": -3}
