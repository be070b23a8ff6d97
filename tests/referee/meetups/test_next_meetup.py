"""Opening the next meetup of a season, and what a long season costs."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from referee.models import Meetup
from tests.pages import soup, text
from tests.referee.devices import address, log_of
from tests.referee.meetups.hosting import (
    FROM_HTMX,
    about,
    done,
    filled_in,
    names,
    next_month,
    points,
)
from tests.referee.meetups.seasons import a_season


@pytest.fixture
def retype(referee):
    """Call it with each new text of the list, and get the page that is shown back."""
    url = address(referee.organise("Ann,Bob,Cy,Dee,松本 恵")) + "next/"
    form = filled_in(referee.get(url))

    def retype(listed, **changes):
        page = referee.post(url, form | changes | {"names": listed}, headers=FROM_HTMX)
        form.clear(), form.update(filled_in(page))
        return page

    retype.start = lambda: referee.post(url, form)
    return retype


def ticked(page):
    return [box.parent.text for box in soup(page).select("#again [checked]")]


def test_this_months_list_unticks_the_absent_and_finds_the_regulars(retype):
    assert len(ticked(retype("Ann"))) == 5
    page = retype("Ann\nZed\n松本恵さん\nCy")
    assert ticked(page) == ["Ann", "Cy", "松本 恵"]
    assert text(page, "#recognised summary") == "2 names are known already"
    done(retype.start())
    may, june = Meetup.objects.order_by("pk")
    assert names(june) == ["Ann", "Zed", "松本 恵", "Cy"]
    regulars = june.people.filter(identity__in=may.people.values("identity"))
    assert [person.name for person in regulars] == ["Ann", "松本 恵", "Cy"]


def test_ticks_follow_the_list_and_keep_the_hosts_own(retype):
    bob = soup(retype("Ann\nCy\nDee")).select("#again [name=again]")[1]["value"]
    assert ticked(retype("Ann\nCy\nDee", again=bob)) == ["Ann", "Bob", "Cy", "Dee"]
    assert ticked(retype("Ann\nCy\nZed")) == ["Ann", "Bob", "Cy"]
    assert ticked(retype("Ann\nCy\nZed", **{"same:Cy": "no"})) == ["Ann", "Bob"]
    assert ticked(retype("Ann\nCy\nZed\nYui")) == ["Ann", "Bob"]
    assert len(ticked(retype(""))) == 5


def test_a_few_new_names_are_added_to_the_ticks(retype):
    retype("Zed\nYui\nXavier"), done(retype.start())
    assert len(names(Meetup.objects.latest("pk"))) == 8


def test_the_next_meetup_starts_with_as_many_tables(referee, meetup):
    assert next_month(referee, meetup).tables.count() == 2


def test_back_and_start_opens_a_second_meetup_only_when_asked_again(referee, meetup):
    url = address(meetup) + "next/"
    form = filled_in(referee.get(url))
    june = done(referee.post(url, form)).url
    again = referee.post(url, form | {"write_id": "a" * 32})
    assert (again.status_code, Meetup.objects.count()) == (422, 2)
    assert soup(again).select_one("#to-following")["href"] == june
    assert text(again, ".actions button") == "Start another"
    assert done(referee.post(url, filled_in(again))).url != june


def test_a_longer_season_takes_no_more_queries(referee):
    counts = []
    for length in (2, 5):
        meetup = a_season(referee, length, tables=1, games=2)
        with CaptureQueriesContext(connection) as page:
            referee.get(address(meetup) + "season/")
        reading = len(page)
        with CaptureQueriesContext(connection) as renaming:
            done(about(referee, meetup, "P1", "rename", name="Ann"))
        counts.append((reading, len(renaming)))
        assert "Ann" in points(meetup, "season/")
        oldest = Meetup.objects.filter(season=meetup.season).earliest("pk")
        assert log_of(oldest.game_at(1)).game.name("P1") == "Ann"
    assert counts[0] == counts[1]


def test_two_names_like_one_regulars_are_asked_about(referee):
    url = address(referee.organise("ゆき,A,B,C,D,E")) + "next/"
    form = filled_in(referee.get(url)) | {"names": "ユキ\nゆきちゃん\nA\nB\nC\nD\nE"}
    form = filled_in(referee.post(url, form, headers=FROM_HTMX))
    assert "Say whether" in text(referee.post(url, form), "[role=alert]")
    form |= {"same:ユキ": "yes", "same:ゆきちゃん": "no"}
    done(referee.post(url, filled_in(referee.post(url, form, headers=FROM_HTMX))))
    assert Meetup.objects.latest("pk").headcount == 7


def test_someone_kept_at_a_table_is_kept_there_next_month(referee, meetup):
    done(about(referee, meetup, "A", "stay", at=2)), done(about(referee, meetup, "B", "stay", at=2))
    june = next_month(referee, meetup)
    assert {"A", "B"} <= {*log_of(june.game_at(2)).game.seats}
    assert june.people.get(name="A").stays_at == 2


def test_two_unnamed_meetups_can_be_told_apart(referee):
    referee.organise("A,B,C"), referee.organise("X,Y,Z")
    shown = [one.text for one in soup(referee.get("/en/")).select("#way-back small")]
    assert [line.split(" · ")[-1] for line in shown] == ["X, Y, Z…", "A, B, C…"]
