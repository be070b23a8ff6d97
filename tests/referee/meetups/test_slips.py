"""Every slip of the organiser's can be taken back, and the page says what it changed."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from referee.models import Meetup, MeetupWrite, Table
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
    seated,
    set_result,
    submit,
    undo,
)


def news(device, meetup):
    return text(device.get(address(meetup)), "#news").replace("−", "-")


def person_page(device, meetup, who):
    return device.get(address(meetup) + f"people/{meetup.people.get(name=who).pk}/")


def late_round(device, table, revision, loser):
    """A round from a phone that has heard of nothing since that revision."""
    return done(device.lose_late(table, revision, loser))


def test_an_act_says_what_it_changed_and_is_undone_from_there(referee, meetup, first):
    hand_in(referee, first, *"ABCD")
    done(about(referee, meetup, "A", "absent"))
    assert news(referee, meetup) == (
        "Never came: A Undo Changes in the standings D +3 → +2 C +1 → 0 B -1 → -2 A -3 → no result"
    )
    assert not soup(Device().get(address(meetup))).select("#news, #to-undo")
    done(undo(referee, meetup))
    assert points(meetup) == {"D": 3, "C": 1, "B": -1, "A": -3}
    assert news(referee, meetup).startswith("Undone Never came: A Changes in the standings D +2")
    assert "nothing to undo" in text(undo(referee, meetup), "[role=alert]")


def test_old_news_leaves_the_page_and_stays_in_its_menu(referee, meetup, monkeypatch):
    done(about(referee, meetup, "A", "home"))
    later = timezone.now() + timedelta(minutes=6)
    monkeypatch.setattr(timezone, "now", lambda: later)
    page = referee.get(address(meetup))
    assert (text(page, "#news"), text(page, "#to-undo")) == (
        "",
        "Undo your last change Gone home: A",
    )


def test_a_reshuffle_is_undone_until_a_new_game_has_a_round(referee, meetup, first):
    referee.lose(first, *"AAA")
    done(submit(referee, meetup, "reshuffle/"))
    new = meetup.game_at(1)
    done(undo(referee, meetup))
    assert (seated(meetup), points(meetup)) == (["BCD", "EFG"], {})
    new.refresh_from_db()
    assert referee.get(new.next_url).url == Device().take_link(referee.link(new)).url
    assert referee.get(new.next_url).url == address(first)
    referee.lose(first, "B")

    done(submit(referee, meetup, "reshuffle/"))
    referee.lose(meetup.game_at(2), log_of(meetup.game_at(2)).game.dealer)
    assert not soup(referee.get(address(meetup))).select("#undo")
    assert "table 2 has begun" in text(referee.get(address(meetup) + "undo/"), "#obstacle")
    assert "table 2 has begun" in text(undo(referee, meetup), "[role=alert]")


def test_rounds_reach_both_games_after_a_reshuffle_was_undone(referee, meetup, first):
    done(submit(referee, meetup, "reshuffle/"))
    new = meetup.game_at(1)
    done(undo(referee, meetup))
    late_round(referee, first, 0, "A")
    late_round(referee, new, 0, log_of(new).game.dealer)
    assert (log_of(first).game.rounds, seated(meetup)) == (1, ["ABCD", "EFG"])
    finished = text(referee.get(address(meetup) + "games/"), ".counts b, .counts small")
    assert finished == "Table 1, game 2 1 round · nobody out"


def test_a_table_whose_only_game_was_undone_keeps_its_card(referee):
    meetup = referee.organise("A,B,C,D,E,F", tables=1)
    done(submit(referee, meetup, "reshuffle/", {"tables": 2}))
    key = meetup.game_at(2).key
    done(undo(referee, meetup))
    assert Device().get(address(meetup) + "table/2/").url == address(meetup)
    done(submit(referee, meetup, "reshuffle/", {"tables": 2}))
    assert meetup.game_at(2).key == key


@pytest.mark.parametrize("since", ["seated elsewhere", "newcomer seated", "rematch"])
def test_undo_is_refused_whole_when_the_tables_have_built_on_the_act(
    referee, meetup, first, second, since
):
    if since == "seated elsewhere":
        done(referee.act(meetup, "move/", {"person": "A", "to": "free"}))
        done(join(referee, second, "A"))
    elif since == "newcomer seated":
        done(submit(referee, meetup, "people/", {"names": "H"}))
        done(join(referee, second, "H"))
    else:
        done(set_result(referee, meetup, second, *"EFG"))
        done(referee.act(second, "rematch/"))
    before = seated(meetup), points(meetup), names(meetup)
    assert "no longer be undone" in text(undo(referee, meetup), "[role=alert]")
    assert (seated(meetup), points(meetup), names(meetup)) == before


@pytest.mark.parametrize(("button", "result"), [("back", 3), ("late", None)])
def test_a_leader_who_never_lost_gets_her_result_back(referee, meetup, first, button, result):
    referee.lose(first, *"AAA", "B", "B", "C")
    done(submit(referee, meetup, "reshuffle/"))
    done(about(referee, meetup, "D", "absent"))
    assert "D" not in points(meetup)
    assert soup(person_page(referee, meetup, "D")).select(f"[value={button}]")
    done(about(referee, meetup, "D", button))
    assert points(meetup).get("D") == result
    seat = first.seats.get(player="D").pk
    done(about(referee, meetup, "D", "played", shown=[seat], seat=[] if result else [seat]))
    assert points(meetup).get("D") == (None if result else 3)


def test_a_game_played_since_the_persons_page_was_drawn_is_not_unticked(referee, meetup, first):
    hand_in(referee, first, *"ABCD")
    seat = first.seats.get(player="D").pk
    done(referee.act(first, "rematch/")), hand_in(referee, meetup.game_at(1), *"ABCD")
    done(about(referee, meetup, "D", "played", shown=[seat], seat=[seat]))
    assert points(meetup)["D"] == 6


def test_a_ghost_in_a_result_only_game_can_be_struck(referee):
    meetup = referee.organise("Ghost,A,B,C,D")
    hand_in(referee, meetup.game_at(1), "Ghost", *"ABCD")
    done(about(referee, meetup, "Ghost", "absent"))
    assert points(meetup) == {"D": 3, "C": 1, "B": -1, "A": -3}
    done(set_result(referee, meetup, meetup.game_at(1), *"DCBA"))
    assert points(meetup) == {"A": 3, "B": 1, "C": -1, "D": -3}


@pytest.mark.parametrize("rounds", ["AAABBBCCC", "AAAB"], ids=["played out", "cut short"])
def test_any_finished_game_can_be_given_its_true_places(referee, meetup, first, rounds):
    referee.lose(first, *rounds)
    done(submit(referee, meetup, "reshuffle/"))
    before = points(meetup)
    assert soup(referee.get(address(meetup) + "games/")).select(f"[href$='games/{first.slug}/']")
    done(set_result(referee, meetup, first, *"DCBA"))
    assert points(meetup) == {"A": 3, "B": 1, "C": -1, "D": -3}
    assert log_of(first).game.winner == "A"
    done(undo(referee, meetup))
    assert points(meetup) == before


def test_a_result_for_players_who_have_changed_is_shown_again(referee, meetup, first):
    url = address(meetup) + f"games/{first.slug}/"
    form = filled_in(referee.get(url)) | {"order": json.dumps([["A"], ["B"], ["C"]])}
    done(join(referee, first, "H"))
    assert "players have changed" in text(referee.post(url, form), "[role=alert]")
    assert referee.post(url, form | {"tap": "H"}).status_code == 200
    assert not log_of(first).game.over


@pytest.mark.parametrize(("rounds", "loser", "counted"), [("AAA", "B", 4), ("AAB", "A", 0)])
def test_a_correction_does_not_change_whether_a_game_counts(
    referee, meetup, first, rounds, loser, counted
):
    referee.lose(first, *rounds)
    done(submit(referee, meetup, "reshuffle/"))
    assert len(points(meetup)) == counted
    done(referee.correct(first, 3, losers=[loser]))
    assert log_of(first).game.chips["A"] == (1 if counted else 0)
    assert len(points(meetup)) == counted


def test_two_who_were_merged_can_be_parted_long_after(referee, meetup, first, second):
    hand_in(referee, first, *"ABCD"), hand_in(referee, second, *"EFG")
    before = points(meetup)
    done(merge(referee, meetup, "E", "D"))
    done(submit(referee, meetup, "end/"))
    assert "Tick what belongs" in text(about(referee, meetup, "D", "part", other="E"))
    seat = second.seats.get(player="E").pk
    assert "already someone" in text(about(referee, meetup, "D", "part", other="F", seat=seat))
    done(about(referee, meetup, "D", "part", other="E", seat=seat))
    assert points(meetup) == before
    assert log_of(second).game.name("E") == "E"


def test_this_months_namesake_can_be_parted_from_last_months(referee, meetup, first):
    hand_in(referee, first, *"ABCD")
    june = next_month(referee, meetup, again=[], names="D,X,Y")
    hand_in(referee, june.game_at(1), *"XYD")
    assert points(june, "season/")["D"] == 5
    done(about(referee, june, "D", "part", other="Dee", visit=june.people.get(name="D").pk))
    assert [points(june, "season/")[name] for name in ("D", "Dee")] == [3, 2]
    done(undo(referee, june))
    assert (points(june, "season/")["D"], log_of(june.game_at(1)).game.name("D")) == (5, "D")


@pytest.mark.parametrize("erasing", ["person", "meetup"])
def test_what_is_kept_for_undo_goes_with_an_erased_name(referee, erasing):
    may = referee.organise("Zebedee,B,C")
    june = next_month(referee, may, again=[], names="X,Y,Zed")
    done(about(referee, june, "Zed", "merge", into=may.people.get(name="Zebedee").identity))
    assert "Zebedee" in str(list(MeetupWrite.objects.values()))
    if erasing == "person":
        done(about(referee, may, "Zebedee", "remove"))
        assert news(referee, may).startswith("Removed a person for good This")
    else:
        referee.post(address(may) + "delete/")
    assert "Zebedee" not in str(list(MeetupWrite.objects.values()))
    assert undo(referee, june).status_code == 422


def test_a_new_organisers_link_shuts_out_the_cards_of_the_whole_season(referee, meetup, first):
    june, old_holder = next_month(referee, meetup), Device()
    links = [referee.link(first), referee.link(june.game_at(1))]
    for link in links:
        old_holder.take_link(link)
    done(referee.act(june, "new-link/"))
    assert [Device().take_link(link).status_code for link in links] == [404, 404]
    assert old_holder.enter(first, "round", losers=["A"]).status_code == 403
    old_holder.take_link(referee.link(first))
    old_holder.lose(first, "A")
    assert len({table.key for table in Table.objects.all()}) == Table.objects.count()


def test_a_card_cannot_rewrite_an_ended_meetup_but_its_waiting_rounds_arrive(
    referee, meetup, first, second
):
    card = Device()
    card.take_link(referee.link(first)), card.take_link(referee.link(second))
    hand_in(card, second, *"EFG")
    done(submit(referee, meetup, "end/"))
    ended_at = Meetup.objects.get().ended_at
    assert "meetup has ended" in complaint(hand_in(card, second, *"GFE"))
    late_round(card, first, 0, "A")
    assert (log_of(first).game.rounds, points(meetup)["G"]) == (1, 2)
    done(referee.act(meetup, "reopen/")), done(undo(referee, meetup))
    assert abs(Meetup.objects.get().ended_at - ended_at) < timedelta(seconds=1)


def test_the_organisers_result_outlasts_rounds_that_arrive_after_it(referee, meetup, first):
    done(set_result(referee, meetup, first, *"ABCD"))
    done(referee.lose_late(first, 0, *"AAA"))
    assert log_of(first).game.rounds == 3
    assert points(meetup) == {"D": 3, "C": 1, "B": -1, "A": -3}
    done(undo(referee, meetup))
    assert seated(meetup) == ["BCD", "EFG"]


def test_someone_with_two_seats_in_a_game_can_go_home(referee, meetup, first):
    referee.lose(first, *"BBB")
    done(merge(referee, meetup, "B", "A")), done(about(referee, meetup, "A", "home"))
    assert seated(meetup) == ["CD", "EFG"]
