"""Results follow from who was there. A to D are at table 1, and E to G at table 2."""

import pytest

from tests.pages import soup, text
from tests.referee.devices import Device, address, complaint, log_of
from tests.referee.meetups.hosting import (
    about,
    done,
    hand_in,
    join,
    merge,
    names,
    points,
    seated,
    set_result,
    submit,
    undo,
)
from tests.referee.phones import Phone, clock  # noqa: F401


def test_never_came_by_mistake_gives_back_the_seat_and_its_chips(referee, meetup, first):
    referee.lose(first, *"AAABBCD")
    before = log_of(first).game
    done(about(referee, meetup, "D", "absent")), done(about(referee, meetup, "D", "back"))
    assert log_of(first).game == before
    done(undo(referee, meetup))
    assert seated(meetup)[0] == "BC"
    done(undo(referee, meetup))
    assert log_of(first).game == before


def test_if_the_table_has_played_on_they_are_placed_as_having_left(referee, meetup, first):
    referee.lose(first, *"AAABBCD")
    done(about(referee, meetup, "D", "absent"))
    referee.lose(first, "B")
    done(about(referee, meetup, "D", "back"))
    assert points(meetup) == {"C": 3, "B": 1, "D": -1, "A": -3}


def test_coming_back_does_not_reopen_a_game_whose_winner_plays_elsewhere(
    referee, meetup, first, second
):
    referee.lose(first, *"AAABBB")
    done(about(referee, meetup, "C", "home")), done(join(referee, second, "D"))
    done(about(referee, meetup, "C", "back"))
    assert (seated(meetup), points(meetup)["D"]) == (["EDFG"], 3)


@pytest.mark.parametrize("way", ["unticked", "typed", "button", "table"])
def test_a_no_show_who_turns_up_wins_nothing_with_the_empty_seat(referee, meetup, first, way):
    referee.lose(first, *"AAABBBCCC")
    done(submit(referee, meetup, "reshuffle/")), done(about(referee, meetup, "D", "absent"))
    arrive = {
        "unticked": lambda: submit(referee, meetup, "people/", {"away": []}),
        "typed": lambda: submit(referee, meetup, "people/", {"names": "D"}),
        "button": lambda: about(referee, meetup, "D", "late"),
        "table": lambda: join(referee, meetup.game_at(1), "D"),
    }
    done(arrive[way]())
    assert not meetup.people.get(name="D").away
    assert points(meetup) == {"C": 2, "B": 0, "A": -2}


@pytest.mark.parametrize(("real", "after"), [("E", ["BCD", "AFG"]), ("A", ["ABCD", "FG"])])
def test_merging_two_who_are_both_playing_asks_which_seat_is_real(
    referee, meetup, first, second, real, after
):
    referee.lose(first, "B"), referee.lose(second, "F")
    asked = merge(referee, meetup, "E", "A")
    assert "which seat" in complaint(asked)
    assert text(asked, "#seated-as label") == "Table 1 ( A ) Table 2 ( E )"
    assert "E" in names(meetup)
    done(merge(referee, meetup, "E", "A", seated_as=real))
    assert seated(meetup) == after


@pytest.mark.parametrize("reshuffled", [False, True])
@pytest.mark.parametrize("by", ["table", "organiser"])
def test_a_result_can_place_someone_who_went_home_before_it(referee, meetup, first, by, reshuffled):
    done(about(referee, meetup, "A", "home"))
    if reshuffled:
        done(submit(referee, meetup, "reshuffle/"))
    assert Phone(referee, first).server["wentHome"] == ["A"]
    if by == "table":
        done(hand_in(referee, first, *"BCAD"))
    else:
        done(set_result(referee, meetup, first, *"BCA"))
    assert points(meetup) == {"D": 3, "A": 1, "C": -1, "B": -3}
    assert Phone(referee, first).server["wentHome"] == []
    if by == "organiser":
        done(undo(referee, meetup))
        assert (points(meetup), log_of(first).game.seats) == ({}, tuple("BCD"))


@pytest.mark.parametrize("by", ["table", "organiser"])
@pytest.mark.parametrize("seated_by", ["table", "organiser"])
@pytest.mark.parametrize(
    ("evening", "out_first"),
    [
        ("-A +I", "BACDEFGHI"),
        ("-A +I", "BCDEFGHIA"),
        ("-A +I -B", "CADEFGHI"),
        ("-B -A +I", "CADEFGHI"),
        ("-A -B +I", "BCADEFGHI"),
        ("-A +I -B +J", "JBACDEFGHI"),
        ("-A +I -I +J", "JIBACDEFGH"),
    ],
)
def test_a_result_places_all_who_shared_eight_seats(referee, evening, out_first, seated_by, by):
    meetup = referee.organise(",".join("ABCDEFGH"), tables=1)
    table = meetup.tables.get()
    for sign, name in evening.split():
        game = log_of(table).game
        if sign == "-":
            done(about(referee, meetup, name, "home"))
        elif seated_by == "organiser":
            done(submit(referee, meetup, "people/", {"names": name}))
            done(referee.act(meetup, "move/", {"person": name, "to": table.slug}))
        elif len(game.seats) < 8:
            done(join(referee, table, name))
        else:
            free = next(player for player in game.seats if player in game.left)
            done(join(referee, table, name, after=None, replaces=free))
    before = log_of(table).game
    if by == "table":
        done(referee.enter(table, "result", order=[*out_first]))
    else:
        done(set_result(referee, meetup, table, *out_first[:-1]))
    best_first = range(len(out_first) - 1, -len(out_first), -2)
    assert points(meetup) == dict(zip(reversed(out_first), best_first, strict=True))
    done(referee.enter(table, "undo") if by == "table" else undo(referee, meetup))
    assert (points(meetup), log_of(table).game.playing) == ({}, before.playing)


def test_the_table_can_undo_such_a_result_and_enter_it_again(referee, meetup, first):
    done(about(referee, meetup, "A", "home")), done(hand_in(referee, first, *"BCAD"))
    done(referee.enter(first, "undo"))
    assert (seated(meetup)[0], Phone(referee, first).server["wentHome"]) == ("BCD", ["A"])
    done(hand_in(referee, first, *"BCDA"))
    assert points(meetup)["A"] == 3


@pytest.mark.parametrize(
    ("tapped", "expected"),
    [("BC", {"D": 2, "C": 0, "B": -2}), ("BCD", {"A": 3, "D": 1, "C": -1, "B": -3})],
)
def test_one_who_went_home_untapped_is_placed_only_as_the_last_left(
    referee, meetup, first, tapped, expected
):
    done(about(referee, meetup, "A", "home"))
    done(set_result(referee, meetup, first, *tapped))
    assert points(meetup) == expected


def test_a_result_that_was_half_entered_at_a_reshuffle_counts(referee, meetup, first):
    phone = Phone(referee, first)
    done(about(referee, meetup, "A", "home")), done(submit(referee, meetup, "reshuffle/"))
    playing = seated(meetup)
    phone.hear().enter("result", order=[[player] for player in "ABCD"])
    phone.send()
    assert (points(meetup), seated(meetup)) == ({"D": 3, "C": 1, "B": -1, "A": -3}, playing)


@pytest.mark.parametrize(("button", "word"), [("home", "Gone home"), ("absent", "Never came")])
def test_the_list_and_the_guests_phone_say_which_it_is(referee, meetup, button, word):
    guest = Device()
    guest.get(address(meetup) + f"me/?is={meetup.people.get(name='A').identity}")
    done(about(referee, meetup, "A", button))
    assert text(guest.get(address(meetup)), "#you b") == word
    ticked = soup(referee.get(address(meetup) + "people/")).select_one("#people [checked]")
    assert ticked.parent.text == f"{word}A"


def test_a_removed_no_show_still_gives_nobody_points(referee, meetup, first):
    done(hand_in(referee, first, *"ABCD"))
    done(about(referee, meetup, "A", "absent")), done(about(referee, meetup, "A", "remove"))
    assert points(meetup) == {"D": 2, "C": 0, "B": -2}


def test_a_free_name_leads_to_that_persons_own_page(referee, meetup, first):
    referee.lose(first, *"AAA")
    done(submit(referee, meetup, "people/", {"names": "H"}))
    link = soup(referee.get(address(meetup))).select("#free a")[-1]
    form = soup(referee.get(link["href"])).select_one("form[action$='move/']")
    assert (link.text, form.select_one("[name=person]")["value"]) == ("H", "H")
