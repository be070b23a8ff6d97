"""Points, which games count, closing, and the season."""

from datetime import date

import pytest

from referee.models import Meetup
from tests.pages import soup, text
from tests.referee.devices import Device, address, complaint, log_of
from tests.referee.meetups.hosting import (
    about,
    done,
    filled_in,
    hand_in,
    join,
    merge,
    names,
    next_month,
    points,
    rows,
    seated,
    submit,
)


def test_a_point_for_each_opponent_below_and_wins_break_ties(referee, meetup, first, second):
    referee.lose(first, *"AAA", "B")
    referee.enter(first, "end")
    hand_in(referee, second, *"EFG")
    assert rows(meetup) == [
        "1 G +2 1 1",
        "2 C +2 0 1",
        "2 D +2 0 1",
        "4 F 0 0 1",
        "5 B -1 0 1",
        "6 E -2 0 1",
        "7 A -3 0 1",
    ]
    sheet = referee.get(address(meetup) + "standings.csv").content.decode("utf-8-sig").splitlines()
    assert sheet[0] == "Place,Name,Games,Wins,Average place,Points,Opponents below,Opponents above"
    assert sheet[5] == "5,B,1,0,3.0,-1,1,2"


def test_an_old_meetup_ranks_by_wins_and_then_average_place(referee, meetup, first, second):
    Meetup.objects.update(ranking="wins")
    referee.lose(first, *["A+B"] * 3, *"CCC")
    referee.enter(second, "end")
    referee.act(first, "rematch/")
    referee.lose(meetup.tables.latest("pk"), "D", "D", "C")
    referee.enter(meetup.tables.latest("pk"), "end")
    assert rows(meetup) == ["1 A 2 1 2.00", "1 B 2 1 2.00", "3 D 2 1 2.50", "4 C 2 0 2.50"]


@pytest.mark.parametrize("action", ["reshuffle/", "end/"])
@pytest.mark.parametrize(("ticked", "counted"), [(None, "ABCD"), ([2], "EFG"), ([], "")])
def test_the_organiser_sees_which_games_will_count(
    referee, meetup, first, second, action, ticked, counted
):
    referee.lose(first, *"AAA"), referee.lose(second, "E")
    page = referee.get(address(meetup) + action)
    assert text(page, ".counts a") == "Table 1 3 rounds · 1 out Table 2 1 round · nobody out"
    form = filled_in(page)
    assert form["count"] == [first.slug]
    if ticked is not None:
        form["count"] = [meetup.tables.get(number=number).slug for number in ticked]
    done(referee.post(address(meetup) + action, form))
    assert "".join(sorted(points(meetup))) == counted
    done(submit(referee, meetup, "games/", {"count": [first.slug, second.slug]}))
    assert len(points(meetup)) == 7


def test_a_game_with_nothing_recorded_crowns_nobody(referee, meetup, first):
    referee.enter(first, "end")
    assert rows(meetup) == []
    assert text(Device().get(address(meetup) + "games/"), ".counts").endswith("Not counted")


def test_ending_closes_the_tables_and_gives_a_podium_and_a_message(referee, meetup, first, second):
    hand_in(referee, first, *"ABCD")
    done(submit(referee, meetup, "end/", {"name": "May games", "date": "2027-05-08"}))
    assert seated(meetup) == []
    assert (
        text(Device().get(address(meetup)), "#podium") == "D 1 +3 points C 2 +1 point B 3 −1 point"
    )
    message = soup(Device().get(address(meetup) + "result/")).select_one("#summary").text
    assert message.splitlines() == [
        "Mambassa: May games, May 8, 2027",
        "🥇1. D (+3 points)",
        "🥈2. C (+1 point)",
        "🥉3. B (−1 point)",
        "4. A (−3 points)",
        "Points: +1 for each opponent placed below, −1 for each placed above.",
    ]
    for attempt in (
        referee.enter(second, "undo"),
        referee.act(first, "rematch/"),
        submit(referee, meetup, "seat/"),
    ):
        assert "This meetup has ended" in complaint(attempt)
    done(referee.act(meetup, "reopen/"))
    done(referee.enter(second, "undo")), done(referee.act(first, "rematch/"))
    assert seated(meetup) == ["EFG", "ABCD"]


def test_a_meetup_set_up_ahead_takes_the_date_of_its_first_play(referee, meetup, first, second):
    for table, player, moves in ((first, "A", True), (second, "E", False)):
        Meetup.objects.update(date=date(2020, 5, 8))
        referee.lose(table, player)
        assert (Meetup.objects.get().date.year > 2020) is moves


def test_ending_again_keeps_the_date(referee, meetup):
    done(submit(referee, meetup, "end/", {"date": "2020-05-08"}))
    done(referee.act(meetup, "reopen/")), done(submit(referee, meetup, "end/"))
    assert Meetup.objects.get().date == date(2020, 5, 8)


@pytest.fixture
def june(referee, meetup, first, second):
    """After May, in which D and G won: B, D and G come again, with H."""
    hand_in(referee, first, *"ABCD"), hand_in(referee, second, *"EFG")
    done(submit(referee, meetup, "end/"))
    again = [person.identity for person in meetup.people.filter(name__in="BDG")]
    june = next_month(referee, meetup, again=again, names="H")
    hand_in(referee, june.tables.get(), *"DHBG")
    return june


def test_the_next_meetup_has_the_same_rules_and_adds_to_the_season(referee, meetup, june):
    assert names(june) == list("BDGH")
    assert log_of(june.tables.get()).game.rules.preset == "traditional"
    assert rows(june, "season/") == rows(meetup, "season/")
    assert rows(june, "season/")[:4] == ["1 G +5 2 2", "2 C +1 0 1", "3 D 0 1 2", "4 B 0 0 2"]
    assert "1,G,2,2,1.0,5,5,0,2" in referee.get(address(june) + "season.csv").content.decode()
    offered = soup(referee.get(address(june) + "next/")).select("#again label")
    ticked = {label.text: label.input.has_attr("checked") for label in offered}
    assert ticked == dict.fromkeys("BDGH", True) | dict.fromkeys("ACEF", False)


def test_the_next_meetup_parts_those_who_sat_together(referee):
    later = next_month(referee, referee.organise("A,B,C,D,E,F,G,H,I", tables=3), tables=3)
    old = {name: place // 3 for place, name in enumerate("ABCDEFGHI")}
    assert [{old[name] for name in table} for table in seated(later)] == [{0, 1, 2}] * 3


def test_a_latecomer_from_an_earlier_month_is_the_same_person(referee, june):
    referee.act(june.tables.get(), "rematch/")
    done(join(referee, june.tables.latest("pk"), "C"))
    hand_in(referee, june.tables.latest("pk"), *"BDGHC")
    assert "C +5 1 2" in [row[2:] for row in rows(june, "season/")]


def test_renaming_merging_and_deleting_reach_the_season(referee, meetup, june):
    done(about(referee, june, "G", "rename", name="Gus"))
    assert "Gus" in names(meetup)
    into = meetup.people.get(name="C").identity
    done(about(referee, june, "H", "merge", into=into))
    assert (points(june, "season/")["C"], names(june)[-1]) == (0, "C")
    done(merge(referee, meetup, "A", "E"))
    assert points(june, "season/")["E"] == -5
    referee.post(address(meetup) + "delete/")
    assert points(june, "season/") == points(june) == {"Gus": 3, "B": 1, "C": -1, "D": -3}


def test_a_rename_cannot_put_one_name_in_the_season_twice(referee, june):
    by_referee = referee.enter(june.tables.get(), "rename", player="H", name="C")
    for response in (by_referee, about(referee, june, "H", "rename", name="c")):
        assert "can merge the two" in complaint(response)
    assert names(june) == list("BDGH")
