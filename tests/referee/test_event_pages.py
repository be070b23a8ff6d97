"""Copies of event pages, which repeat a block of lines for each person."""

from itertools import cycle

import pytest
from django.http import QueryDict

from referee.common.people_form import PeopleForm
from tests.pages import soup
from tests.referee.lists import read_names

PEOPLE = ["佐藤 愛未", "あき", "もも", "Ken", "Ann Lee", "けん", "けん", "たかはし@店員", "Marco 2"]
TICKETS = ["学生チケット x 1"] + ["一般チケット x 1"] * 3
ROLES = ["Event host", "Member", "Member", "Co-organizer", "Member"]
ABOUT = ["カード好き", "Tokyo", "ボドゲ歴3年", "Rome", "猫派", "犬派", "麻雀", "将棋", "囲碁"]


def page(block, people=PEOPLE):
    facts = zip(people, cycle(TICKETS), cycle(ROLES), cycle(ABOUT))
    return "".join(
        block.format(name=name, ticket=ticket, role=role, about=about, n=3 * at + 2)
        for at, (name, ticket, role, about) in enumerate(facts)
    )


@pytest.mark.parametrize("title", ["", "参加者 (9人)\n", "Attendees (9)\r\n\r\n"])
@pytest.mark.parametrize(
    "block",
    [
        "{name}\n{name}\n",
        "{name}\r\n\r\n  {name}\r\n\r\n",
        "{name} {name}\n",
        "{name}{name}\n",
        "{name}\t{name}\n",
        "{name} {name} ",
        "{name}、{name}、",
        "{name} {name} {n} イベント\n",
        "{name} {name}\n{n} イベント\n",
        "{name}\t{name}\t{ticket}\n",
        "{name}\n{name}\n{n} イベント\n",
        "{name}\n{name}\n{about}\n{ticket}\n",
        "{name}さんのプロフィール画像\n{name}\n",
        "{name}の画像 {name}\n",
        "Photo of {name}\n{name}\n{role}\n",
        "{name}'s avatar\n{name}\nJoined Dec {n}, 2026\n",
        "{name}\n{n} イベント\n",
        "{name}\n{ticket}\n",
        "{name}\n参加枠 {n}\n",
        "{name}\n{role}\n{n} events\n",
        "{name}\n{about}\nフォローする\n",
        "{name}\nGoing\n",
        "{name} {ticket}\n",
        "{name}\t{n} イベント\n",
        "{name}\t{n} events\t",
        "一般枠\n{name}\n",
        "一般枠\n{name}\n{name}\n",
        "{n}\n{name}\n{name}\n",
        "Avatar for {name}\n{name}\n",
        "View {name}’s profile\n{name}\n",
        "{name}さん\n{name}\n",
        "{name[0]}\n{name}\n{role}\n",
        "{name}\n{name}\t{n} イベント\n",
        "{name}\n{name} {n} イベント\n",
        "{name}\n{name} (user{n})\n",
        "{name}\n@user_{n}\n",
    ],
)
def test_each_block_is_one_person(title, block):
    assert read_names(title + page(block), 200) == PEOPLE


@pytest.mark.parametrize("title", ["", "参加者 (2人)\n"])
@pytest.mark.parametrize(
    "block",
    [
        "{name}\n{name}\n",
        "{name} {name}\n",
        "{name}\t{name}\n",
        "{name}さんのアイコン\n{name}\n{ticket}\n",
        "Photo of {name}\n{name}\n{role}\n",
        "{name}\n{n} mutual friends\nAdd friend\n",
        "{name}\nJoined Dec {n}, 2026\n",
    ],
)
def test_a_page_may_have_only_two_people(title, block):
    assert read_names(title + page(block, PEOPLE[:2]), 200) == PEOPLE[:2]


@pytest.mark.parametrize(
    ("pasted", "people"),
    [
        ("参加者 (1人)\nけん\nけん", "けん"),
        ("参加者 (2人)\nけん\nけん", "けん けん"),
        ("参加者 (4人)\nけん\nけん\nあき\nあき", "けん けん あき あき"),
        ("参加者 (2人)\nけん\nけん\n猫派\nあき\nあき\n犬派", "けん あき"),
        ("参加者 (3人)\nけん\nけん\nあき\nあき\n犬派\nえみ\nえみ", "けん あき えみ"),
        ("参加者 (1人)\nけん\nけん\nキャンセル (1人)\nあき\nあき", "けん"),
    ],
)
def test_the_count_in_a_title_settles_what_could_be_namesakes(pasted, people):
    assert read_names(pasted, 200) == people.split()


def test_someone_with_no_picture_is_still_a_person():
    block = "{name}\n{name}\n{n} イベント\n"
    pasted = page(block, PEOPLE[:4]) + "だいち\n1 イベント\n" + page(block, PEOPLE[4:])
    assert read_names(pasted, 200) == [*PEOPLE[:4], "だいち", *PEOPLE[4:]]


@pytest.mark.parametrize("block", ["{name}\n{name}\n", "{name} {name}\n", "{name}\n{n} イベント\n"])
def test_those_under_a_later_heading_are_not_coming(block):
    pasted = page(block) + "キャンセル (2人)\n" + page(block, ["だいち", "えみ"])
    assert read_names(pasted, 200) == PEOPLE


def test_a_reply_in_a_block_is_that_persons_own():
    pasted = "Ann\nGoing\nBob\nNot going\nCid\nGoing\nDee\nGoing"
    assert read_names(pasted, 200) == ["Ann", "Cid", "Dee"]


@pytest.mark.parametrize(
    "names",
    [
        ["もも", "なな", "ここ", "あき", "けん", "さくら", "えみ"],
        ["もも", "なな", "ララ"],
        ["けん", "けん", "あき", "あき", "さくら"],
        ["ぽんぽん", "coco", "lulu"],
        ["けん", "あき", "けん", "さくら"],
        ["けん", "taro123", "あき", "taro123"],
        ["@aki", "けん", "@saku", "だいち"],
        ["伊藤", "伊藤", "加藤", "佐藤", "佐藤", "鈴木"],
        ["伊藤", "伊藤", "加藤", "加藤", "佐藤", "佐藤", "鈴木", "田中"],
        ["A1", "B1", "A2", "B2", "A3", "B3"],
        ["Ken", "Ken (2)", "Ann", "Ann (2)", "Bob", "Bob (2)"],
        [f"Player {number}" for number in range(1, 13)],
    ],
)
def test_names_that_only_look_like_a_pattern_stay(names):
    assert read_names("\n".join(names), 200) == names


@pytest.mark.parametrize("size", [2, 3])
def test_a_title_above_each_group_hides_nobody(size):
    people = PEOPLE[: 3 * size]
    groups = [[f"卓{n + 1}", *people[n * size : (n + 1) * size]] for n in range(3)]
    assert read_names("\n".join(line for group in groups for line in group), 200) == people


@pytest.mark.parametrize(
    ("title", "stated"),
    [
        *[("参加者 (4人)", 4), ("参加者（４／２０人）", 4), ("参加者：4名", 4), ("4人が参加", 4)],
        *[("Attendees (4)", 4), ("4 going", 4), ("参加者 (3人)", 0), ("定員 20名", 0)],
        *[("参加者 (1人)\n参加者 (2人)", 0), ("Not going (4)\nGoing", 0), ("参加費 500円", 0)],
    ],
)
def test_a_title_with_another_count_is_pointed_out(title, stated):
    data = QueryDict(mutable=True)
    data["names"] = f"{title}\nあき\nけん\nさくら"
    preview = PeopleForm(data, 200).preview
    assert (preview["count"], preview["stated"]) == (3, stated)


@pytest.mark.django_db
def test_the_warning_goes_and_the_tables_follow_after_unticking(client):
    def preview(**fields):
        return soup(client.post("/en/referee/meetup/", fields, headers={"HX-Request": "true"}))

    names = "参加者 (8人)\n" + "\n".join(f"P{number}" for number in range(18))
    first = preview(names=names)
    assert "says 8, but the number found is 18" in first.select_one("#list-count").text
    assert first.select_one("#tables [selected]")["value"] == "3"
    kept = {
        name: first.select_one(f"[name={name}]")["value"] for name in ("list_shown", "suggested")
    }
    ticks = [box["value"] for box in first.select("[name=list_tick][checked]")]
    for people, sent, shown in ((12, "3", "2"), (12, "4", "4"), (8, "3", "1")):
        after = preview(names=names, list_tick=ticks[:people], tables=sent, **kept)
        assert after.select_one("#tables [selected]")["value"] == shown
    assert not after.select("#list-count")
