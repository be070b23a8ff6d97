import pytest

from referee.common.name_lists import MAX_LIST_LENGTH, clean_name
from rules.engine.names import tell_apart
from rules.engine.refusal import Refusal
from tests.referee.lists import read_names

THREE = ["山田 太郎", "Ann", "ゆき"]


@pytest.mark.parametrize(
    "pasted",
    [
        "山田 太郎\nAnn\nゆき",
        "\ufeff山田　太郎\r\n\r\n　Ann　\r\nゆき\u200b\r\n",
        "山田\u00a0 太郎\rAnn\u2028ゆき",
        "山田 太郎, Ann,ゆき,",
        "山田　太郎、Ann，ゆき",
        "山田 太郎; Ann; ゆき",
        "山田 太郎\tAnn\t\tゆき",
        "1. 山田 太郎\n2. Ann\n3. ゆき\n4.",
        "１．山田　太郎\n２．Ann\n３．ゆき",
        "1)山田 太郎\n2) Ann\n10）ゆき",
        "（1）山田 太郎\n(2) Ann\n[3] ゆき",
        "1: 山田 太郎\n2：Ann\nNo.3 ゆき",
        "①山田 太郎\n② Ann\n㉑ゆき",
        "①山田 太郎②Ann ③ゆき",
        "1. 山田 太郎 2. Ann 3. ゆき",
        "1. 山田 太郎, 2. Ann, 3. ゆき",
        "1.\t山田 太郎\n2.\tAnn\n3.\tゆき",
        "1\t山田 太郎\n2\tAnn\n3\tゆき\n4\t\n5\t",
        "3\t山田 太郎\n1\tAnn\n2\tゆき",
        "No.\t名前\n1\t山田 太郎\n2\tAnn\n3\tゆき",
        "参加者：\n山田 太郎\nAnn\nゆき",
        "1,山田 太郎\n2,Ann\n,\n3,ゆき",
        "1、山田 太郎\n2、Ann\n3、ゆき",
        "１　山田　太郎\n２　Ann\nゆき",
        "・山田 太郎\n• Ann\n･ゆき",
        "・山田 太郎　・Ann　・ゆき",
        "- 山田 太郎\n* Ann\n● ゆき\n-",
        "-山田 太郎\n-Ann\n-ゆき",
        "■山田 太郎\n■Ann\n■ゆき",
        "•\t山田 太郎\n•\tAnn\n•\tゆき",
        "- 1. 山田 太郎\n- 2. Ann\n- 3. ゆき",
    ],
)
def test_a_list_reads_the_same_however_it_was_pasted(pasted):
    assert read_names(pasted, 8) == THREE


@pytest.mark.parametrize("form", ["{}", "Ann\n{}\nBob", "Ann, {}, Bob", "1. Ann\n2. {}\n3. Bob"])
@pytest.mark.parametrize(
    "name",
    [
        *["7", "007", "2号", "3.14", "50 Cent", "=1+1", "+81", "-Ken-", "★ゆき", "@taro"],
        *['"Ace"', "O'Neil", "👨\u200d👩\u200d👧", "1️⃣", "<b>", "$5", "100%", "%(name)s"],
        *["ジョン・スミス", "Ken (2)", "ＫＥＮ", "\ufa19田", "J. R. Smith", "Re:ゼロ"],
    ],
)
def test_an_odd_name_survives(name, form):
    assert [one for one in read_names(form.format(name), 8) if one not in ("Ann", "Bob")] == [name]
    assert clean_name(name) == name


@pytest.mark.parametrize("pasted", ["1\n2\n3", "1,2,3", "1\t2\t3", "1, 2\n3"])
def test_bare_numbers_are_names(pasted):
    assert read_names(pasted, 8) == ["1", "2", "3"]


def test_nothing_pasted_is_no_names():
    assert read_names(" \n、\t\n", 8) == []


def test_namesakes_are_read_alike_and_told_apart_afterwards():
    names = read_names("Ken\nken\nＫｅｎ", 8)
    assert names == ["Ken", "ken", "Ｋｅｎ"]
    assert tell_apart(names, taken=["Ken (2)"]) == ["Ken", "ken (3)", "Ｋｅｎ (4)"]
    assert [len(name) for name in tell_apart(["x" * 30] * 2)] == [30, 30]


def test_one_field_is_tidied_but_never_split():
    assert clean_name("　1. か\u3099く,　 Ann\t") == "1. がく, Ann"


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("x" * 31, "long_name"),
        ("a,b,c,d", "too_many_names"),
        ("a\x00b", "control_character"),
        ("a" * (MAX_LIST_LENGTH + 1), "long_list"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_list_is_refused(pasted, code):
    with pytest.raises(Refusal, match=code):
        read_names(pasted, 3)


@pytest.mark.parametrize("blank", ["", "　", "\u200b", "\u200d", "\u3164"])
def test_a_name_that_shows_nothing_is_empty(blank):
    with pytest.raises(Refusal, match="empty_name"):
        clean_name(blank)
