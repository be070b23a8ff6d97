"""A physical table all evening: following it, late rounds, and nobody in two games."""

import pytest

from referee.tables.owners import owner_of
from rules.engine.events import End, Leave, Round
from tests.pages import soup, text
from tests.referee.devices import Device, address, complaint, log_of
from tests.referee.meetups.hosting import (
    about,
    done,
    hand_in,
    join,
    points,
    seated,
    submit,
)
from tests.referee.phones import Phone


def lost(*losers):
    return tuple(Round(losers=(loser,)) for loser in losers)


def test_one_code_leads_to_the_tables_game_all_evening(referee, meetup, first):
    cards = {}
    for kind in ("", "?watch"):
        page = soup(referee.get(address(meetup) + "cards/" + kind))
        cards[kind] = page.select_one(".table-card")["data-link"]
    early = Device()
    early.take_link(cards[""])
    for _ in range(2):
        done(submit(referee, meetup, "reshuffle/"))
    now = meetup.tables.filter(number=1).latest("pk")
    assert Device().take_link(cards[""]).url == address(now)
    watcher = Device(headers={"Accept-Language": "en"})
    assert watcher.get(cards["?watch"], follow=True).redirect_chain[-1][0] == address(now)
    assert watcher.enter(now, "end").status_code == 403
    assert early.get(early.act(first, "rematch/").url).url == address(now)
    early.lose(now, log_of(now).game.dealer)
    assert Device().get(address(meetup) + "cards/").status_code == 403
    assert Device().get(address(meetup) + "table/9/").status_code == 404


def test_a_table_that_is_no_longer_used_offers_no_rematch(referee, meetup, second):
    done(submit(referee, meetup, "reshuffle/", {"tables": 1}))
    assert not owner_of(second).may_rematch()
    assert "Ask the organiser" in text(referee.act(second, "rematch/"))


def test_rounds_that_waited_go_in_ahead_of_the_organisers_changes(referee, meetup, first):
    referee.lose(first, "A")
    about(referee, meetup, "B", "home"), about(referee, meetup, "A", "rename", name="Ann")
    done(submit(referee, meetup, "reshuffle/"))
    now = seated(meetup)
    assert points(meetup) == {}
    done(referee.lose_late(first, 1, *"ABAC"))
    assert log_of(first).entries == (*lost(*"AABAC"), Leave("B"), End())
    assert points(meetup) == {"D": 3, "C": 1, "B": -1, "Ann": -3}
    assert seated(meetup) == now


def test_late_rounds_may_finish_the_game_and_are_taken_once(referee, meetup, second):
    phone = Phone(referee, second)
    phone.lose(*"EEEFFF")
    done(submit(referee, meetup, "end/"))
    for _ in range(2):
        done(phone.post())
    assert log_of(second).entries == lost(*"EEEFFF")
    assert points(meetup) == {"G": 2, "F": 0, "E": -2}


def test_a_late_round_is_still_asked_about_if_another_phone_recorded_one(referee, meetup, first):
    referee.lose(first, "A")
    done(submit(referee, meetup, "reshuffle/"))
    assert referee.lose_late(first, 0, "A").status_code == 409
    referee.lose(first, "A")
    assert log_of(first).entries == (*lost("A", "A"), End())


def test_a_table_that_only_used_chips_hands_in_its_result_after_a_reshuffle(referee, meetup, first):
    done(submit(referee, meetup, "reshuffle/"))
    assert soup(referee.get(address(meetup) + "games/")).select(f"[href*='games/{first.slug}/']")
    done(hand_in(referee, first, *"ABCD"))
    done(hand_in(referee, first, *"ABDC"))
    assert points(meetup) == {"C": 3, "D": 1, "B": -1, "A": -3}


def refused(response, cause):
    assert response.status_code == 422
    assert cause in complaint(response)


@pytest.mark.parametrize("onward", ["reshuffle", "rematch"])
def test_a_game_cannot_go_on_once_its_table_has_begun_the_next(referee, meetup, second, onward):
    if onward == "reshuffle":
        done(submit(referee, meetup, "reshuffle/"))
    else:
        referee.lose(second, *"EEEFFF"), done(referee.act(second, "rematch/"))
        revive = {"player": "E", "chips": 1}
        refused(referee.enter(second, "chips", **revive), "has begun its next game")
        refused(referee.correct(second, 6, losers=["G"]), "would leave the game unfinished")
    before = seated(meetup)
    refused(referee.enter(second, "undo"), "has begun its next game")
    assert seated(meetup) == before


def test_nothing_brings_back_someone_who_plays_elsewhere_or_went_home(
    referee, meetup, first, second
):
    referee.lose(first, *"AAA"), referee.lose(second, "E")
    referee.act(meetup, "move/", {"person": "A", "to": second.slug})
    revive = {"player": "A", "chips": 1}
    refused(referee.enter(first, "undo"), "A is playing at table 2")
    refused(referee.enter(first, "chips", **revive), "A is playing at table 2")
    refused(join(referee, first, "A"), "A is playing at table 2")
    referee.act(meetup, "move/", {"person": "B", "to": second.slug})
    refused(referee.enter(first, "undo"), "B is playing at table 2")
    about(referee, meetup, "A", "home")
    refused(referee.enter(first, "chips", **revive), "A has gone home")
    assert seated(meetup) == ["CD", "EFGB"]


def test_a_game_that_was_left_out_stays_out_when_it_is_played_on(referee, meetup, second):
    referee.lose(second, *"EEE")
    done(submit(referee, meetup, "end/", {"count": []}))
    assert points(meetup) == {}
    done(referee.act(meetup, "reopen/")), done(referee.enter(second, "undo"))
    referee.lose(second, *"FFF")
    assert (log_of(second).game.winner, points(meetup)) == ("G", {})


def test_a_late_round_means_the_same_player_after_its_name_has_passed_to_another(
    referee, meetup, first
):
    done(about(referee, meetup, "A", "rename", name="Ann"))
    done(about(referee, meetup, "B", "rename", name="A"))
    done(referee.lose_late(first, 0, "C", "A", "A"))
    game = log_of(first).game
    assert [(game.name(p), game.chips[p]) for p in "ABC"] == [("Ann", 1), ("A", 3), ("C", 2)]
