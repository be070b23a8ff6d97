"""Each kind of pasted list, in the forms that its programs and its writers give it."""

import csv
import io
import json
from pathlib import Path
from random import Random

import pytest

from referee.common.lists.reading import Answers
from referee.common.name_lists import read_list
from rules.engine.names import tell_apart
from tests.referee.lists import TYPED, read_names

SAMPLES = json.loads((Path(__file__).parents[1] / "cases/sign-up-lists.json").read_bytes())
JA, EN = ["あき", "けん", "さくら"], ["Ann", "Bob", "Cid"]


def left_out(pasted, **answers):
    entries = read_list(pasted, Answers(**answers)).entries
    return {entry.text: entry.status for entry in entries if entry.status != "coming"}


def coming(pasted, **answers):
    return [e.text for e in read_list(pasted, Answers(**answers)).entries if e.status == "coming"]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["kind"])
def test_a_sample_of_each_kind(sample):
    assert tell_apart(read_names(sample["pasted"], 200)) == sample["people"]


@pytest.mark.parametrize(
    "pasted",
    [
        "第12回 トランプ会\n12/26(土) 14:00〜\n場所：うそ堂\n参加費：500円\n\nあき\nけん\nさくら",
        "みなさん、こんにちは！\n明日のメンバーです。\n・あき\n・けん\n・さくら\n以上、3名です",
        "冬のあつまり\n①あき\n②けん\n③さくら\nhttps://example.com/event/1",
        "■参加者\nあき\nけん\nさくら\n■キャンセル待ち\nだいち\n■欠席\nゆき",
        "【参加】あき、けん、さくら\n【不参加】だいち\n【未定】ゆき",
        "参加（3名）：あき・けん・さくら\n欠席：だいち、ゆき",
        "○：あき、けん、さくら\n△：だいち\n×：ゆき",
        "あき（初参加）\nけん(19時から)\nだいち（キャンセル）\nさくら ※遅れます",
        "あき ○\nけん ○\nだいち ×\nゆき △\nさくら ◯",
        "あき○\nけん○\nだいち×\nさくら○",
        "○あき\n○けん\n×だいち\n△ゆき\n○さくら",
        "✅あき\n⬜だいち\n✅けん\n✅さくら",
        "あき：参加します\nけん：行きます！\nだいち：今回は行けません\nさくら：参加で",
        "あき 参加します\nけん　行きます\nだいち 欠席です\nさくら 参加します！",
        "名前　参加費\nあき　済\nけん　未\nさくら　済",
        "あき けん さくら",
        "あき\nMember\nけん\nEvent host\nさくら\nMember",
        "あき\nプロフィール\nけん\nプロフィール\nさくら\nプロフィール",
        "あき\nメッセージの送信を取り消しました\nけん\nさくら",
        "今日の参加者\nあき　けん　さくら\nよろしくお願いします",
        "あき/けん/さくら",
        "あき ／ けん ／ さくら",
        "あき、けん、さくら。",
        "＠あき　＠けん　＠さくら よろしくお願いします",
        "@あき\n@けん\n@さくら",
        "1️⃣あき\n2️⃣けん\n3️⃣さくら",
        "⭕️あき\n⭕️けん\n⭕️さくら",
        "✔\ufe0eあき\n✔️けん\n✓ さくら\n※途中参加OK",
        "🔸あき\n🔸けん\n🔸さくら",
        "あき\nけん\nさくら\n----\n計3名",
        "14:00 開場 受付\n14:30 説明 練習\n参加者\nあき\nけん\nさくら",
        "卓1：あき、けん\n卓2：さくら",
        "お名前\nあき\nけん\nさくら",
        '"名前"\n"あき"\n"けん"\n"さくら"',
    ],
)
def test_a_japanese_message(pasted):
    assert read_names(pasted, 8) == JA


@pytest.mark.parametrize(
    "pasted",
    [
        "Hi all,\nHere is the list for Friday:\n- Ann\n- Bob\n- Cid\nSee you there!",
        "Card night, 26 Dec\n\nPlayers (3)\nAnn\nBob\nCid\n\nWaiting list\nDee",
        "Going: Ann, Bob, and Cid.\nMaybe: Dee\nCan't come: Eve",
        "Ann (late)\nBob (+1)\nDee (cancelled)\nCid - first time",
        "Ann & Bob & Cid",
        "Ann Bob Cid",
        "Coming tonight: Ann, Bob and Cid!",
        "Ann\nBob\nCid\n+2 more",
        "Ann, Bob and Cid are coming",
        "Players, Ann, Bob\nCid",
        "Players, Ann\nBob\nCid",
        "Ann <ann@example.com>; Bob <bob@example.com>; Cid <cid@example.com>",
        "Ann 090-1234-5678\nBob 080-1234-5678\nCid",
        "Ann: I'm in\nBob: count me in\nDee: sorry, can't make it\nCid: coming",
        "- [x] Ann\n- [x] Bob\n- [x] Cid",
        '"Ann","Bob","Cid"',
    ],
)
def test_an_english_message(pasted):
    assert read_names(pasted, 8) == EN


@pytest.mark.parametrize(
    "pasted",
    [
        "[LINE] トランプ会のトーク履歴\n保存日時：2026/12/20 10:00\n\n2026/12/01(火)\n"
        '19:10\tあき\t"参加します\nよろしく"\n19:11\t\tゆきがグループに参加しました。\n'
        "19:12\tけん\t[スタンプ]\n19:13\tだいち\t行きます\n\n2026/12/02(水)\n"
        "9:00\tさくら\t欠席します\n9:05\tだいち\tすみません、行けなくなりました\n"
        "9:30\tさくら\tやっぱり参加します",
        "2026.12.01 火曜日\n19:10 あき 参加します\n19:12 けん 行きます\n19:15 さくら 参加で",
        "19:10\tあき\t参加\n19:11\tあき\tメッセージの送信を取り消しました\n19:12\tけん\t参加\n"
        "19:13\t\tけんがメッセージの送信を取り消しました\n19:15\tさくら\t参加",
        "19:10 あき 参加\n19:11 山田 太郎がメッセージの送信を取り消しました\n19:12 けん 参加\n"
        "19:15 さくら 参加\nメッセージの送信を取り消しました",
        "午後7:10\tあき\t参加\n午後7:12\tけん\t参加\n午後7:15\tさくら\t参加",
        "[01/12/2026, 19:10:00] あき: hi\n[01/12/2026, 19:11:00] けん: in\n"
        "[01/12/2026, 19:12:00] Dee: I can't come\n[01/12/2026, 19:13:00] さくら: me too",
        "12/1/26, 7:10 PM - あき: hi\n12/1/26, 7:11 PM - けん: in\n12/1/26, 7:12 PM - さくら: ok",
        "あき — 今日 19:10\n参加します\nけん — 今日 19:12\n行きます\nさくら — 今日 19:15\nはい",
        "あき  19:10\n参加\nだいち  19:11\n欠席です\nけん  19:12\n参加\nさくら  19:15\n参加",
    ],
)
def test_a_saved_chat(pasted):
    assert read_names(pasted, 8) == JA


TABLES = {
    "a fee": [
        "No.|氏名|フリガナ|参加費",
        "1|あき|アキ|○",
        "2|けん|ケン|×",
        "3|さくら|サクラ|○",
        "|合計||2",
    ],
    "a status": [
        "Name|RSVP|Paid",
        "あき|Yes|no",
        "Dee|No|no",
        "けん|yes|yes",
        "Eve|Maybe|",
        "さくら|Yes|",
    ],
    "signs": ["名前|出欠", "あき|○", "だいち|×", "けん|〇", "ゆき|△", "まい|", "さくら|◎"],
    "a remark": [
        "名前|備考",
        "あき|前回は欠席でした",
        "だいち|キャンセル",
        "けん|",
        "さくら|遅れます, 19時",
    ],
    "a cancelled column": ["名前|キャンセル", "あき|", "だいち|○", "けん|", "さくら|"],
    "a payment": [
        "氏名|支払い状況|懇親会",
        "あき|支払済み|キャンセル済み",
        "だいち|期限切れ|",
        "けん|保留|",
        "ゆき|キャンセル済み|",
        "さくら|未払い|",
    ],
    "a section": [
        "名前|会費",
        "あき|500",
        "けん|500",
        "さくら|500",
        "キャンセル待ち|",
        "だいち|500",
    ],
    "an unknown heading": ["おなまえ欄|金", "あき|500", "けん|500", "さくら|0"],
    "no headings": [
        "あき|aki@example.com|済",
        "けん|ken@example.com|未",
        "さくら|s@example.com|済",
    ],
    "no headings, and signs": ["あき|○", "だいち|×", "けん|○", "さくら|○"],
    "no headings, and words": ["あき|参加", "だいち|不参加", "けん|参加", "さくら|参加"],
    "no headings, and times": [
        "2026/12/01 10:00|あき|あり",
        "2026/12/01 11:00|けん|あり",
        "2026/12/02 9:00|さくら|なし",
    ],
    "sign-up dates": ["Name|Date", "あき|2026-12-01", "けん|2026-12-02", "さくら|2026-12-03"],
    "people across": ["名前|あき|けん|さくら", "参加費|済|未|済"],
    "a form": [
        "タイムスタンプ|メールアドレス|お名前（あだ名可）|参加しますか？|懇親会",
        "2026/12/01 9:00|d@example.com|だいち|はい|はい",
        "2026/12/01 10:00|a@example.com|あき|はい|いいえ",
        "2026/12/01 11:00|k@example.com|けん|はい|",
        "2026/12/02 9:00|s@example.com|さくら|はい|はい",
        "2026/12/03 9:00|d@example.com|だいち|いいえ|",
    ],
    "an English form": [
        "Timestamp|What is your name?|Have you played before?",
        "12/1/2026 10:00|あき|No",
        "12/1/2026 11:00|けん|Yes",
        "12/2/2026 9:00|さくら|No",
    ],
    "connpass": [
        "参加枠名|ユーザー名|表示名|利用開始日|コメント|参加ステータス|出欠ステータス|受付番号",
        '一般|aki|あき|2020年1月1日|"初"です\nよろしく|参加|出席|1',
        "一般|dai|だいち|||補欠||2",
        "一般|ken|けん|||参加||3",
        "一般|yuki|ゆき|||参加キャンセル||4",
        "一般||(退会ユーザー)|||参加||5",
        "初心者|saku|さくら|||参加||6",
    ],
    "調整さん": [
        "日程|あき|だいち|けん|ゆき|さくら",
        "12/26(土) 14:00〜|◯|×|◯|△|◯",
        "コメント||ごめん|||",
    ],
    "調整さん, without its dates": ["あき|だいち|けん|さくら", "◯|×|◯|◯"],
    "sign-up dates and a total": ["Name|Date", "あき|12/1", "けん|12/2", "さくら|12/3", "Total|"],
    "調整さん, from its page": [
        "日程|○|△|×|あき|けん|だいち|さくら",
        "12/26(土)|3人|0人|1人|○|○|×|○",
    ],
    "調整さん, with dates across": [
        "参加者|12/26(土) 14:00〜|コメント",
        "あき|◯|",
        "だいち|×|またこんど",
        "けん|◯|",
        "さくら|◯|遅れます",
    ],
    "a poll with no corner": ["|Sat 26 Dec", "あき|✓", "Dee|", "けん|✓", "さくら|✓"],
}


def written(table, delimiter, quoting=csv.QUOTE_MINIMAL, above=(), gaps=False):
    rows = [row.split("|") for row in table]
    if gaps:
        rows = [one for row in rows for one in (["", *row, ""], [""] * (len(row) + 2))]
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows([*above, *rows])
    return file.getvalue()


@pytest.mark.parametrize("kind", TABLES)
def test_a_table_reads_the_same_however_it_was_saved(kind):
    titles = [["12月トランプ会"], ["会場は2階です, 14時から"], []]
    for delimiter in "\t,;":
        for how in ({}, {"quoting": csv.QUOTE_ALL}, {"above": titles}, {"gaps": True}):
            pasted = written(TABLES[kind], delimiter, **how)
            assert read_names(pasted, 8) == JA, pasted


@pytest.mark.parametrize("case", TYPED, ids=lambda case: case["text"])
def test_a_typed_list_as_a_phone_reads_it(case):
    question = read_list(case["text"], Answers()).column
    ways = [option.key for option in question.options] if question else []
    assert ways == case.get("ways", [])
    assert coming(case["text"], column=case.get("answer", "")) == case["names"]


@pytest.mark.parametrize(
    "lines",
    [
        ["あきです。参加します", "けんも行きます", "だいちは欠席です"],
        ["今日の参加者はあき、けん、さくらの3名です。"],
    ],
)
def test_prose_is_listed_for_the_host_and_seats_nobody(lines):
    assert left_out("\n".join(lines)) == dict.fromkeys(lines, "no_name")
    assert coming("\n".join(lines)) == []


def test_a_table_in_a_message_may_be_ruled():
    ruled = "| Name | Paid |\n|---|---|\n| Ann | yes |\n| Bob | no |\n| Cid | no |"
    assert read_names(ruled, 8) == EN


@pytest.mark.parametrize(
    "headings", ["First name,Last name", "姓,名", "氏名（姓）,氏名（名）", "名字,名前"]
)
def test_two_columns_make_one_name(headings):
    assert read_names(f"{headings},Paid\nA,B,x\nC,D,x", 8) == ["A B", "C D"]


def test_a_japanese_name_begins_with_the_family_name():
    assert read_names("名\t姓\n太郎\t佐藤\n花子\t鈴木", 8) == ["佐藤 太郎", "鈴木 花子"]


@pytest.mark.parametrize(
    "pasted",
    [
        "タイムスタンプ\tお名前\t経験",
        "タイムスタンプ\t経験\n12/1 10:00\tはじめて\n12/2 10:00\tあり",
        "名前\t所属\n\t営業\n\t開発",
    ],
)
def test_a_table_without_names_seats_nobody(pasted):
    assert read_names(pasted, 8) == []


def test_what_is_left_out_says_why():
    assert left_out(written(TABLES["connpass"], ",")) == {
        "だいち": "waiting",
        "ゆき": "not_coming",
        "(退会ユーザー)": "no_name",
    }
    assert left_out(written(TABLES["signs"], "\t")) == {
        "だいち": "not_coming",
        "ゆき": "maybe",
        "まい": "no_answer",
    }


def test_namesakes_with_their_own_accounts_are_two_people():
    form = "Timestamp,Email,Name\n1/1,a@x.jp,Ken\n1/2,b@x.jp,Ken\n1/3,a@x.jp,Ken"
    statuses = [entry.status for entry in read_list(form, Answers()).entries]
    assert statuses == ["repeated", "coming", "coming"]


@pytest.mark.parametrize(
    "pasted",
    [
        "日程,あき,けん,さくら\n12/26(土),◯,×,◯\n12/27(日),×,◯,◯\nコメント,,,",
        "No,日程,あき,けん,さくら\n1,12/26(土),◯,×,◯\n2,12/27(日),×,◯,◯\nコメント,,,遅れます,",
        "○\t×\t日程\tあき\tけん\tさくら\n2人\t1人\t12/26(土)\t○\t×\t○\n2人\t1人\t12/27(日)\t×\t○\t○",
        "あき,けん,さくら,日程\n◯,×,◯,12/26(土)\n×,◯,◯,12/27(日)",
        ",,あき,けん,さくら\n★,12/26(土),◯,×,◯\n,12/27(日),×,◯,◯",
        "名前\t12/26(土)\t12/27(日)\nあき\t○\t×\nけん\t×\t○\nさくら\t○\t○",
        "お名前\t参加できる日\nあき\t12/26(土)\nけん\t12/27(日)\nさくら\t12/26(土), 12/27(日)",
    ],
)
def test_of_several_dates_the_host_is_asked(pasted):
    reading = read_list(pasted, Answers())
    assert (reading.entries, reading.date.chosen) == ([], None)
    assert [option.label for option in reading.date.options][:2] == ["12/26(土)", "12/27(日)"]
    assert coming(pasted, date="12/26(土)") == ["あき", "さくら"]
    assert coming(pasted, date="12/27(日)") == ["けん", "さくら"]
    assert coming(pasted, date="everyone") == JA
    assert coming(pasted, date="a date of another list") == []


@pytest.mark.parametrize(
    ("pasted", "ways"),
    [
        ("氏名\tニックネーム\n佐藤\tあき\n鈴木\tけん", [["佐藤", "鈴木"], ["あき", "けん"]]),
        (
            "佐藤\t太郎\n鈴木\t花子\n高橋\t翔",
            [
                ["佐藤", "鈴木", "高橋"],
                ["太郎", "花子", "翔"],
                ["佐藤 太郎", "鈴木 花子", "高橋 翔"],
                ["佐藤", "太郎", "鈴木", "花子", "高橋", "翔"],
            ],
        ),
    ],
)
def test_of_several_likely_columns_the_host_is_asked(pasted, ways):
    reading = read_list(pasted, Answers())
    assert (reading.entries, reading.column.chosen) == ([], None)
    assert [coming(pasted, column=o.key) for o in reading.column.options][: len(ways)] == ways


@pytest.mark.parametrize("comma", [",", ", ", "、"])
@pytest.mark.parametrize("lines", ["AB CD EF", "AB CD E", "AB CD E_", "ABC DEF GHJ", "ABC DE FGH"])
def test_a_few_names_to_a_line_need_no_question(comma, lines):
    pasted = "\n".join(map(comma.join, lines.split())).replace("_", "")
    assert coming(pasted) == [letter for letter in lines if letter.isalpha()]


def test_a_line_of_words_can_be_read_in_other_ways():
    assert coming("山田 太郎　鈴木 花子　佐藤 健") == ["山田 太郎", "鈴木 花子", "佐藤 健"]
    assert coming("山田 太郎 鈴木 花子", column="pairs") == ["山田 太郎", "鈴木 花子"]
    assert coming("Mary Jane Watson", column="whole") == ["Mary Jane Watson"]


@pytest.mark.parametrize(
    "names",
    [
        ["ますみ", "とーます", "三田 参次", "五月", "日向 葵", "佐藤（兄）", "佐藤（弟）", "会田"],
        ["May", "June Lee", "Will Young", "Mary Jane Watson", "Christopher Guest", "Dee Lately"],
        [
            "ジャン・ポール・ゴルチエ",
            "クリストファー",
            "名取",
            "田中 初",
            "佐藤 未来",
            "Ann Newman",
        ],
        ["Ann", "Bob", "Cid", "Dee", "Eve", "Fay"],
        ["参加者1", "参加者002", "メンバーA", "プレイヤー4", "Player 5", "Guest 6"],
        ["A", "B", "N", "O", "X", "Y"],
        [
            "佐藤 愛未",
            "佐藤（真未）",
            "金曜日のネコ",
            "ゆう@ボドゲ会",
            "ゆう(ボドゲ会)",
            "あき@初心者",
        ],
        ["Marco 2", "Jun 2", "May 1", "Ann Going", "Bob Late", "Tuesday Weld"],
    ],
)
def test_names_that_resemble_other_words_stay(names):
    pairs = [", ".join(names[at : at + 2]) for at in range(0, len(names), 2)]
    for pasted in ("\n".join(names), "、".join(names), "\t".join(names), "\n".join(pairs)):
        assert read_names(pasted, 8) == names


def test_numbered_names_out_of_step_are_people():
    names = ["H", "D", "遅刻3", "A", "C", "B", "G", "遅刻5", "E", "F", "遅刻6"]
    assert read_names("\n".join(names), 200) == names


@pytest.mark.parametrize("guest", ["遅刻{}", "Guest {}", "ゲスト{}"])
def test_numbered_guests_are_people_wherever_they_stand(guest):
    chance = Random(0)
    for _ in range(200):
        names = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"][: chance.randint(3, 8)]
        names += map(guest.format, range(1, chance.randint(4, 6)))
        chance.shuffle(names)
        assert read_names("\n".join(names), 200) == names
