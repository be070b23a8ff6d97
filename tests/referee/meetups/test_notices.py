"""A table's phone is told what the organiser did to it."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone

from referee.models import Meetup
from tests.pages import soup, text
from tests.referee.devices import Device, address, complaint, log_of
from tests.referee.meetups.hosting import done, hand_in, points, submit, undo
from tests.referee.phones import Phone, clock  # noqa: F401


def notices(device, table):
    return [(one["text"], one["url"]) for one in Phone(device, table).server["notices"]]


def poll(phone):
    """The state that the page's next poll brings."""
    seen = {"v": phone.server["revision"], "at": phone.server["stamp"]}
    return phone.device.get(phone.url + "state/", seen).json()["server"]


@pytest.mark.parametrize("counts", [False, True])
def test_a_game_played_offline_after_its_reshuffle_was_undone_is_the_organisers_choice(
    referee, meetup, first, counts
):
    done(submit(referee, meetup, "reshuffle/"))
    new = meetup.game_at(1)
    phone, players = Phone(referee, new), log_of(new).game.seats
    done(undo(referee, meetup))
    assert not soup(referee.get(address(meetup))).select(".undecided")
    phone.lose(*[players[0]] * 3), phone.send()
    assert points(meetup) == {}
    assert "undone the new seating" in notices(referee, first)[0][0]
    assert "Table 1 played its new game" in text(referee.get(address(meetup)), ".undecided")
    done(submit(referee, meetup, "games/", {"count": [new.slug] * counts}))
    assert set(points(meetup)) == set(players if counts else ())
    assert not soup(referee.get(address(meetup))).select(".undecided")


def test_the_notice_of_an_undone_reshuffle_goes_with_the_next_round(referee, meetup, first):
    done(submit(referee, meetup, "reshuffle/")), done(undo(referee, meetup))
    assert len(notices(referee, first)) == 1
    phone = Phone(referee, first)
    phone.lose("A"), phone.send()
    assert notices(referee, first) == []


def test_the_finish_time_reaches_a_rematch_and_a_result_screen(referee, meetup, first, second):
    done(hand_in(referee, first, *"ABCD")), done(hand_in(referee, second, *"EFG"))
    finished = Phone(referee, second)
    done(referee.act(meetup, "time/", {"add": 10}))
    assert round(poll(finished)["timeLeft"] / 60) == 10
    done(referee.act(first, "rematch/"))
    rematch = Phone(referee, meetup.game_at(1))
    assert rematch.server["timeFixed"]
    done(undo(referee, meetup))
    assert poll(rematch)["timeLeft"] is None


def test_a_watching_guest_is_told_of_their_new_table(referee, meetup, first, second):
    guest = Device()
    guest.get(address(meetup) + f"me/?is={meetup.people.get(name='A').identity}")
    referee.lose(first, *"AAA")
    assert notices(guest, first) == notices(guest, second) == []
    watching = Phone(guest, first)
    done(referee.act(meetup, "move/", {"person": "A", "to": second.slug}))
    assert poll(watching)["notices"] == [{"text": "A · Next: table 2", "url": address(second)}]
    assert notices(guest, second) == notices(Device(), first) == []
    plan = {f"seat:{name}": 1 if name in "ABC" else 2 for name in "ABCDEFG"}
    done(submit(referee, meetup, "reshuffle/", plan))
    assert notices(guest, meetup.game_at(2)) == [("A · Next: table 1", address(meetup.game_at(1)))]


@pytest.mark.parametrize(
    ("now", "zone", "typed", "minutes"),
    [
        ("2027-01-02 09:12", "Europe/Rome", "12:12", 120),
        # Rome's clocks go forward at 01:00 UTC on 28 March, and back on 31 October.
        ("2027-03-27 22:30", "Europe/Rome", "03:30", 180),
        ("2027-10-30 22:30", "Europe/Rome", "03:30", 240),
        ("2027-10-31 00:40", "Europe/Rome", "02:10", 30),
        ("2027-01-02 09:12", "../nowhere", "19:12", 60),
        ("2027-01-02 09:12", "Europe/Rome", "09:00", None),
    ],
)
def test_a_time_is_typed_in_the_viewers_zone(
    referee, meetup, monkeypatch, now, zone, typed, minutes
):
    now = datetime.fromisoformat(now).replace(tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: now)
    answer = referee.act(meetup, "time/", {"finish": typed, "zone": zone})
    if minutes:
        assert (Meetup.objects.get().finish_at - now).total_seconds() == minutes * 60
    else:
        assert complaint(answer) == "09:00 has passed: it is 10:12 now."
