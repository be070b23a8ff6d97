"""A person is not a spelling."""

import json
import re

import pytest
from django.apps import apps

from referee.meetups.namesakes import likeness
from rules.engine import record
from tests.pages import soup, text
from tests.referee.devices import Device, address, complaint, log_of
from tests.referee.meetups.hosting import (
    about,
    done,
    filled_in,
    guests,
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
from tests.referee.phones import Phone

TABLE_PAGES = ("", "summary/", "game.json", "rounds.csv", "standings.csv")
IDS = re.compile(r'<script id="server-state".*?</script>| (value|name)="[^"]*"')
MEETUP_PAGES = ("", "screen/", "people/", "games/", "result/", "season/", "standings.csv")


def everything_shown(device, meetup):
    pages = [address(meetup) + page for page in MEETUP_PAGES]
    pages += [address(table) + page for table in meetup.tables.all() for page in TABLE_PAGES]
    return {page: device.get(page).content.decode() for page in pages}


def everything_read(device, meetup):
    """Without the players' ids, which forms and scripts keep after a rename."""
    shown = everything_shown(device, meetup).items()
    return {page: IDS.sub("", source) for page, source in shown}


def everything_stored():
    models = apps.get_app_config("referee").get_models()
    return str([list(model.objects.values()) for model in models])


@pytest.fixture
def played(referee):
    """Zebedee is named in every kind of entry, and wins."""
    meetup = referee.organise("Zebedee,B,C,D")
    table = meetup.tables.get()
    for kind, fields in [
        ("seats", {"seats": ["B", "Zebedee", "C", "D"]}),
        ("round", {"losers": ["Zebedee"]}),
        ("round", {"hands": {"Zebedee": "AS 2H 3D 5C"}, "safe": ["B", "C", "D"]}),
        ("round", {"hands": {"B": "AS 2H 3D 5C"}, "safe": ["Zebedee", "C", "D"]}),
        ("round", {"quarantuna": "Zebedee", "losers": ["C"]}),
        ("round", {"mambassa": "Zebedee"}),
        ("correct", {"event": 2, "round": {"losers": ["Zebedee", "D"]}, "mend": True}),
        ("chips", {"player": "B", "chips": 1, "note": "of Zebedee"}),
        ("join", {"player": "E", "chips": 1, "after": "Zebedee"}),
    ]:
        done(referee.enter(table, kind, **fields))
    others = [player for player in log_of(table).game.playing if player != "Zebedee"]
    done(hand_in(referee, table, *others, "Zebedee"))
    done(submit(referee, meetup, "reshuffle/"))
    everything_shown(referee, meetup)
    return meetup


def test_every_page_and_download_follows_a_rename(referee, played):
    table = played.tables.earliest("pk")
    before = referee.get(address(table) + "game.json").content.decode()
    done(about(referee, played, "Zebedee", "rename", name="Zoe"))
    shown = everything_read(referee, played)
    assert [page for page in shown if "Zebedee" in shown[page].replace("of Zebedee", "")] == []
    tables = {address(one) for one in played.tables.all()}
    assert {page for page in shown if "Zoe" not in shown[page]} <= tables
    assert Phone(referee, table).server["names"] == {"Zebedee": "Zoe"}
    exported = shown[address(table) + "game.json"]
    assert json.loads(exported) == json.loads(before.replace('"Zebedee"', '"Zoe"'))
    assert record.loads(exported).game.winner == "Zoe"


def test_a_latecomers_rename_is_followed_too(referee, meetup, first):
    join(referee, first, "Hh"), referee.lose(first, "Hh", "A")
    done(about(referee, meetup, "Hh", "rename", name="H"))
    assert Phone(referee, first).server["names"] == {"Hh": "H"}


def test_a_referees_rename_is_the_persons_and_is_safe_to_repeat(referee, meetup, first):
    referee.lose(first, "B")
    phone = Phone(referee, first)
    phone.enter("rename", player="A", name="Ann")
    for _ in range(2):
        done(phone.post())
    assert names(meetup)[0] == "Ann"
    referee.enter(first, "undo")
    assert (log_of(first).game.rounds, log_of(first).game.name("A")) == (0, "Ann")


@pytest.mark.parametrize(("name", "cause"), [("e", "already someone called"), (" ", "name")])
def test_a_bad_rename_is_explained(referee, meetup, name, cause):
    page = about(referee, meetup, "A", "rename", name=name)
    assert cause in text(page, "[role=alert]")
    assert soup(page).select_one("#name")["value"] == name


def test_removing_someone_leaves_no_trace_and_the_others_their_points(
    referee, played, django_capture_on_commit_callbacks
):
    others = points(played)
    del others["Zebedee"]
    about(referee, played, "Zebedee", "rename", name="Zed")
    later = next_month(referee, played)
    with django_capture_on_commit_callbacks() as callbacks:
        done(about(referee, later, "Zed", "remove"))
    assert callbacks
    shown = str([everything_shown(referee, meetup) for meetup in (played, later)])
    assert not [name for name in ("Zebedee", "Zed") if name in shown + everything_stored()]
    assert points(played) == points(later, "season/") == others


def test_merging_gives_one_person_the_games_of_both(referee, meetup, first, second):
    hand_in(referee, first, *"ABCD")
    join(referee, second, "Dee"), hand_in(referee, second, "E", "F", "G", "Dee")
    done(merge(referee, meetup, "Dee", "D"))
    assert rows(meetup)[0] == "1 D +6 2 2"
    assert "Dee" not in str(everything_read(referee, meetup))


def test_merging_two_at_one_table_leaves_one_result(referee, meetup, first):
    referee.lose(first, "C")
    done(merge(referee, meetup, "B", "A"))
    hand_in(referee, first, *"CDA")
    assert points(meetup) == {"A": 2, "D": 0, "C": -2}


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("松本恵", "松本 恵", True),
        ("松本　恵さん", "松本恵", True),
        ("ユキ", "ゆき", True),
        ("ｹﾝ", "ケン", True),
        ("髙橋", "高橋", True),
        ("Mary-Ann", "mary ann", True),
        ("Ken", "Ken (2)", False),
        ("松本", "松本恵", False),
    ],
)
def test_names_that_may_be_one_person(one, other, alike):
    assert (likeness(one) == likeness(other)) is alike


@pytest.mark.parametrize(("same", "after"), [("yes", []), ("no", ["松本恵"])])
def test_a_referee_is_asked_whether_it_is_the_same_person(referee, same, after):
    meetup = referee.organise("A,B,C,松本 恵", **{"seat:松本 恵": ""})
    table = meetup.tables.get()
    asked = referee.get(address(table) + "people/", {"name": "松本恵"}).json()
    assert asked == {"free": ["松本 恵"], "namesake": "松本 恵"}
    done(join(referee, table, asked["namesake"] if same == "yes" else "松本恵"))
    assert names(meetup) == ["A", "B", "C", "松本 恵", *after]
    assert ["松本 恵", *after][-1] in log_of(table).game.playing


@pytest.mark.parametrize(("same", "after"), [("yes", []), ("no", ["松本恵"])])
def test_and_so_is_the_organiser(referee, same, after):
    meetup = referee.organise("A,B,松本 恵")
    assert "Say whether" in text(submit(referee, meetup, "people/", {"names": "松本恵"}))
    done(submit(referee, meetup, "people/", {"names": "松本恵", "same:松本恵": same}))
    assert names(meetup) == ["A", "B", "松本 恵", *after]


def test_a_third_ken_has_a_name_of_his_own(referee):
    meetup = referee.organise("Ken,A,B,Ken,C,D", tables=2)
    done(join(referee, meetup.tables.get(number=1), "Ken"))
    done(submit(referee, meetup, "people/", {"names": "Ken"}))
    assert [name for name in names(meetup) if "Ken" in name] == ["Ken"] + [
        f"Ken ({number})" for number in (2, 3, 4)
    ]


def test_the_list_pasted_again_adds_only_the_new(referee, meetup):
    done(submit(referee, meetup, "people/", {"names": "A,B,C,D,E,F,G,H"}))
    assert names(meetup) == list("ABCDEFGH")


def test_the_list_pasted_again_knows_its_second_ken(referee):
    meetup = referee.organise("Ken,A,Ken,B")
    done(submit(referee, meetup, "people/", {"names": "Ken,A,Ken,B,Ken"}))
    assert names(meetup) == ["Ken", "A", "Ken (2)", "B", "Ken (3)"]


@pytest.mark.parametrize("ticked_first", [False, True])
def test_a_no_show_noticed_after_a_reshuffle_gets_no_result(referee, meetup, first, ticked_first):
    referee.lose(first, *"BBB", "C", "C", "D")
    done(submit(referee, meetup, "reshuffle/"))
    if ticked_first:
        done(about(referee, meetup, "A", "home"))
    page = referee.get(address(meetup) + f"people/{meetup.people.get(name='A').pk}/")
    assert "Never came" in text(page)
    done(about(referee, meetup, "A", "absent"))
    assert points(meetup) == {"D": 2, "C": 0, "B": -2}
    done(about(referee, meetup, "C", "absent"))
    assert points(meetup) == {"D": 1, "B": -1}
    done(about(referee, meetup, "C", "back"))
    assert points(meetup) == {"D": 2, "C": 0, "B": -2}


def test_gone_home_is_out_of_the_game_and_of_the_next(referee, meetup, first):
    referee.lose(first, *"BBB", "C", "D")
    done(submit(referee, meetup, "people/", {"away": "A"}))
    assert log_of(first).game.left == {"A"}
    done(submit(referee, meetup, "reshuffle/"))
    assert "A" not in "".join(seated(meetup))
    assert rows(meetup) == ["1 C +2 0 1", "1 D +2 0 1", "3 A -1 0 1", "4 B -3 0 1"]


def test_a_no_show_gets_no_result(referee, meetup, first, second):
    referee.lose(first, "B")
    done(about(referee, meetup, "A", "absent"))
    # Three cannot start again as two, so E leaves the game before its first round.
    done(about(referee, meetup, "E", "home"))
    referee.lose(first, *"BBCCC"), referee.lose(second, *"FFF")
    assert points(meetup) == {"D": 2, "G": 1, "C": 0, "F": -1, "B": -2}


@pytest.mark.parametrize("way", ["referee", "typed", "unticked", "button"])
def test_someone_who_comes_back_is_who_they_were(referee, meetup, first, way):
    referee.lose(first, "B")
    about(referee, meetup, "A", "home")
    if way == "referee":
        done(join(referee, first, "A"))
    else:
        if way == "button":
            done(about(referee, meetup, "A", "back"))
        else:
            done(
                submit(
                    referee, meetup, "people/", {"names": "A"} if way == "typed" else {"away": []}
                )
            )
        done(referee.act(meetup, "move/", {"person": "A", "to": first.slug}))
    hand_in(referee, first, *"BCDA")
    assert names(meetup) == list("ABCDEFG")
    assert rows(meetup)[0] == "1 A +3 1 1"


def test_a_second_organiser_does_not_undo_the_firsts_tick(referee, meetup):
    other, url = Device(), address(meetup) + "people/"
    other.take_link(referee.link(meetup))
    form = filled_in(other.get(url)) | {"away": "B"}
    done(submit(referee, meetup, "people/", {"away": "A"}))
    again = other.post(url, form)
    assert again.status_code == 409
    assert filled_in(again)["away"] == ["A", "B"]
    done(other.post(url, filled_in(again)))
    assert [person.name for person in meetup.people.filter(attendance="home")] == ["A", "B"]


def test_nobody_can_add_a_201st_person_and_people_can_still_leave(referee):
    meetup = referee.organise(guests(200), tables=30)
    assert "at most 200" in complaint(join(referee, meetup.tables.first(), "Late"))
    assert "at most 200" in text(submit(referee, meetup, "people/", {"names": "Late"}))
    meetup.people.create(name="Added by version 1.0.0")
    done(submit(referee, meetup, "people/", {"away": "P1"}))
