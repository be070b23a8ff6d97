"""Starting a meetup, moving people and opening tables."""

from datetime import timedelta

import pytest
from django.utils import timezone

from referee.meetups.forms.seating import table_counts, table_sizes
from referee.models import Meetup, Table
from referee.tables import store
from tests.pages import soup, text
from tests.referee.devices import Device, address, chips, log_of
from tests.referee.meetups.hosting import (
    FROM_HTMX,
    NEW,
    about,
    done,
    filled_in,
    guests,
    names,
    seated,
    submit,
)


@pytest.mark.parametrize(("fields", "sizes"), [({}, [6, 6, 5]), ({"tables": 4}, [5, 4, 4, 4])])
def test_seventeen_people_get_balanced_tables(referee, fields, sizes):
    meetup = referee.organise(guests(17), **fields)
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
        ({"names": guests(201)}, "200"),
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


def test_someone_who_is_out_can_be_put_back_at_the_same_table(referee, meetup):
    first = meetup.tables.order_by("pk").first()
    referee.lose(first, *"AAA")
    done(referee.act(meetup, "move/", {"person": "A", "to": first.slug}))
    assert seated(meetup) == ["ABCD", "EFG"]
    assert log_of(first).game.chips["A"] == 3
    done(referee.act(meetup, "undo/"))
    assert seated(meetup) == ["BCD", "EFG"]


def test_each_change_to_a_table_gets_a_revision_of_its_own(meetup):
    one, same = (meetup.tables.order_by("pk").first() for _ in range(2))
    store.touch(one)
    store.touch(same)
    assert (one.revision, same.revision) == (1, 2)


def test_those_who_are_out_or_new_are_free_and_can_be_seated(referee, meetup):
    first = meetup.tables.order_by("pk").first()
    referee.lose(first, *["A+B"] * 3)
    referee.confirm(address(meetup) + "people/", {"names": "H、I", "away": "B"}, on=meetup)
    assert text(Device().get(address(meetup)), "#free") == "A H I"
    referee.confirm(address(meetup) + "seat/", on=meetup)
    assert ["".join(sorted(one)) for one in seated(meetup)] == ["CD", "EFG", "AHI"]
    assert meetup.tables.last().number == 3
    assert log_of(meetup.tables.last()).game.rules.preset == "traditional"


def test_a_rematch_leaves_out_those_who_play_elsewhere(referee, meetup):
    first, second = meetup.tables.order_by("pk")
    referee.enter(first, "end")
    referee.act(meetup, "move/", {"person": "A", "to": second.slug})
    referee.act(first, "rematch/")
    assert seated(meetup) == ["EFGA", "BCD"]


def test_the_organiser_gives_a_table_a_new_link(referee, meetup):
    table, other = meetup.tables.order_by("pk")
    dead, spare = Device(), Device()
    dead.take_link(referee.link(table))
    referee.act(table, "new-link/")
    spare.take_link(referee.link(table))
    spare.lose(table, "A")
    assert dead.enter(table, "undo").status_code == 403
    assert spare.enter(other, "round", losers=["E"]).status_code == 403


def test_a_repeated_start_does_not_hand_out_a_replaced_key(referee):
    def start():
        return referee.confirm(NEW, {"names": "A,B,C"}, write_id="a" * 32)

    start()
    meetup, other = Meetup.objects.get(), Device()
    other.take_link(referee.link(meetup))
    other.act(meetup, "new-link/")
    assert start().status_code == 302
    assert referee.get(address(meetup) + "people/").status_code == 403


def test_a_spreadsheet_gives_only_its_people_and_nothing_else_is_kept(referee):
    sheet = "氏名,メールアドレス\n佐藤,s@example.org\n鈴木,z@example.org\n高橋,t@example.org"
    assert names(referee.organise(sheet)) == ["佐藤", "鈴木", "高橋"]


def test_a_plan_that_was_not_seen_is_shown_first(referee):
    page = referee.write(NEW, {"names": "A,B,C"})
    assert (page.status_code, Meetup.objects.count()) == (200, 0)
    done(referee.post(NEW, filled_in(page)))


def test_a_reshuffle_keeps_the_number_of_tables(referee):
    meetup = referee.organise(guests(24), tables=4)
    page = referee.get(address(meetup) + "reshuffle/")
    assert text(page, "#repeats") == "Pairs who meet again: 8"
    done(referee.post(address(meetup) + "reshuffle/", filled_in(page)))
    games = [log_of(table).game for table in meetup.tables.order_by("pk")]
    old, new = [{*game.seats} for game in games[:4]], [{*game.seats} for game in games[4:]]
    assert [game.over for game in games] == [True] * 4 + [False] * 4
    assert sum(len(a & b) * (len(a & b) - 1) // 2 for a in old for b in new) == 8


def groups(response):
    found = soup(response).select(".group")
    return ["".join(sorted(name.text for name in one.select("bdi"))) for one in found]


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        ("A,B,C,D,E,F,G,X", ["BCD", "AEFGX"]),
        ("X,B,C,D,E,F,G,H", ["BCD", "EFGHX"]),
        ("A,B,C,D,E,F,G,H,X", ["BCDX", "AEFGH"]),
        ("A,B,C,D,F,G,H", ["BCD", "AFGH"]),
    ],
)
def test_a_move_by_hand_survives_an_edit_to_the_list(referee, edited, expected):
    form = {"names": "A,B,C,D,E,F,G,H", "tables": 2}
    for change in ({}, {"seat:A": 2}, {"names": edited}, {}):
        shown = referee.post(NEW, form | change, headers=FROM_HTMX)
        form = filled_in(shown)
    assert groups(shown) == expected


def test_a_move_by_hand_survives_someone_else_going_out(referee):
    meetup = referee.organise("A,B,C,D,E,F", tables=1, **{f"seat:{n}": "" for n in "DE"})
    url = address(meetup) + "seat/"
    done(submit(referee, meetup, "people/", {"names": "K,L"}))
    form = filled_in(referee.get(url)) | {"seat:K": ""}
    referee.lose(meetup.tables.first(), *"AAAA")
    again = referee.post(url, form)
    assert again.status_code == 422
    assert groups(again) == ["ADEL", "K"]
    done(referee.post(url, filled_in(again)))


def test_a_no_show_just_leaves_the_seat(referee, meetup, first):
    done(about(referee, meetup, "A", "home"))
    assert seated(meetup) == ["BCD", "EFG"]
    assert chips(first) == [3, 3, 3, 3]


def test_someone_is_kept_at_one_table_through_every_reshuffle(referee):
    meetup = referee.organise(guests(12), tables=3)
    (
        done(about(referee, meetup, "P1", "stay", at=3)),
        done(about(referee, meetup, "P2", "stay", at=1)),
    )
    for tables in (3, 3, 2, 3):
        done(submit(referee, meetup, "reshuffle/", {"tables": tables}))
        seats = {t.number: log_of(t).game.seats for t in meetup.tables.filter(running=True)}
        assert ("P1" in seats[3], "P2" in seats[1]) == (True, True)
        assert [len(players) for players in seats.values()] == [12 // tables] * tables


def test_someone_who_is_kept_at_a_busy_table_waits_for_it(referee, meetup, first):
    done(about(referee, meetup, "A", "stay", at=1))
    referee.lose(first, *"AAA")
    done(submit(referee, meetup, "people/", {"names": "H,I,J"}))
    assert groups(referee.get(address(meetup) + "seat/")) == ["HIJ"]


def test_the_main_button_hands_out_the_codes_until_play_begins(referee, meetup, first):
    page = referee.get(address(meetup))
    assert text(page, ".actions .primary") == "Hand out the codes"
    assert soup(page).select("#more #to-reshuffle")
    referee.lose(first, "A")
    assert referee.get(soup(page).select_one("#board")["hx-get"])["HX-Refresh"] == "true"
    assert text(referee.get(address(meetup)), ".actions .primary") == "Reshuffle everyone"
    done(submit(referee, meetup, "end/"))
    assert text(Device().get(address(meetup, "ja")), ".heading") == "ゲーム会 終了"


@pytest.mark.parametrize(
    ("now", "entered", "minutes"), [(19, "21:00", 120), (23, "00:30", 90), (19, "18:00", None)]
)
def test_a_meetup_may_start_with_a_time_to_finish(referee, monkeypatch, now, entered, minutes):
    now = timezone.localtime().replace(hour=now, minute=0, second=0, microsecond=0)
    monkeypatch.setattr(timezone, "now", lambda: now)
    page = referee.confirm(NEW, {"names": "A,B,C", "finish": entered})
    if minutes:
        assert Table.objects.get().finish_time == now + timedelta(minutes=minutes)
    else:
        assert text(page, "[role=alert]") == "18:00 has passed: it is 19:00 now."


def test_added_minutes_reach_the_tables_the_watchers_and_the_projector(referee, meetup):
    def minutes_left():
        meetup.refresh_from_db()
        assert {t.finish_time for t in meetup.tables.filter(running=True)} == {meetup.finish_at}
        pages = [soup(Device().get(address(meetup) + page)) for page in ("", "screen/")]
        until = [int(clock["data-until"]) for page in pages for clock in page.select("time-left")]
        return [round((moment - timezone.now().timestamp()) / 60) for moment in until]

    Meetup.objects.update(finish_at=timezone.now() - timedelta(hours=1))
    done(referee.act(meetup, "time/", {"add": 10}))
    assert minutes_left() == [10, 10]
    done(submit(referee, meetup, "reshuffle/")), done(referee.act(meetup, "time/", {"add": 5}))
    assert minutes_left() == [15, 15]
    done(referee.act(meetup, "time/"))
    assert minutes_left() == []
