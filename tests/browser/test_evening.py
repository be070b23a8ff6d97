"""Seventeen people, three tables, several phones and poor wifi."""

import io
import json

from django.core.management import call_command
from playwright.sync_api import expect

from tests.browser.referee_phone import RefereePhone, lose_next_answer

PEOPLE = "ABCDEFGHIJKLMNOPQ"


def open_link(phone, link, **options):
    page = phone(**options)
    page.goto(link)
    page.wait_for_selector("#board")
    assert "#" not in page.url
    return RefereePhone(page)


def replayed(referee, tmp_path):
    referee.menu("summary/")
    with referee.page.expect_download() as download:
        referee.page.tap("a[href$='game.json']")
    download.value.save_as(tmp_path / "game.json")
    out = io.StringIO()
    call_command("replay", str(tmp_path / "game.json"), "--json", stdout=out)
    return json.loads(out.getvalue())


def test_an_evening(phone, tmp_path):
    organiser = phone()
    organiser.goto("/en/referee/meetup/")
    organiser.fill("#names", "\n".join(f"{n}. {name}" for n, name in enumerate(PEOPLE, 1)))
    expect(organiser.locator(".group .badge")).to_have_text(["6", "6", "5"])
    RefereePhone(organiser).submit()
    tables = []
    for number, locale in enumerate(["ja-JP", "en-GB", "ja-JP"]):
        organiser.tap(f"#link-{number + 1}")
        tables.append(open_link(phone, organiser.input_value("#link"), locale=locale))
        organiser.go_back(wait_until="commit")
    one, two, three = tables
    one.menu("share/")
    watcher = open_link(phone, one.page.input_value("#link"), locale="en-GB")
    one.page.tap(".heading a")

    # Table 1, A to F: a latecomer with the poorest player's two chips, a leaver, then time is up.
    one.lose("A", "A", "B")
    one.change("join", name="遅刻さん")
    one.change("leave", "C")
    one.saved(5)
    one.lose("D+E+F", "E+F", "F")
    watcher.saved(8)
    assert watcher.chips() == one.chips() == [2, 3, 0, 3, 2, 1, 2, 13]
    expect(watcher.seat("C")).to_contain_text("Left")
    expect(watcher.page.locator("#board input, #record, #undo, #changes")).to_have_count(0)
    one.finish_now()
    one.saved(9)

    # Table 2, G to L: three rounds offline, a lost answer, then another phone takes over.
    two.page.context.set_offline(True)
    for losers in ("GHIJK", "GHIJK", "GHIJ"):
        two.tap_seats(*losers)
        two.tap("#record")
    expect(two.seat("G").locator(".waiting")).to_have_text("Not sent")
    two.page.context.set_offline(False)
    two.saved(3)
    lose_next_answer(two.page)
    two.lose("G+H")
    assert two.chips() == [0, 0, 1, 1, 2, 4, 16]
    two.menu("hand-over/")
    spare = open_link(phone, two.page.input_value("#link"))
    spare.lose("I", "J+K", "K")

    # Table 3, M to Q: a round corrected two rounds later, and another after the end.
    three.kind("losers")
    three.taps = 0
    three.lose("M")
    assert three.taps == 2
    three.lose("N+O+P", "N+O+P")
    three.correct(1, "M", "N")
    expect(three.page.locator("#consequences")).to_contain_text("Mが中央からチップ1枚をもらいます")
    three.record("#make-correction")
    assert three.chips() == [4, 1, 2, 2, 4, 7]
    three.lose("N+O+P+M", "O+P+M", "M+Q", "M")
    expect(three.page.locator(".places .first")).to_contain_text("Q")
    three.correct(2, "Q")
    three.record("#make-correction")
    expect(three.page.locator(".places .first small")).to_have_text("チップ2枚")

    places = [
        {"B": 1, "D": 1, "A": 3, "E": 3, "遅刻さん": 3, "F": 6, "C": 7},
        {"L": 1, "K": 2, "J": 3, "I": 4, "G": 5, "H": 5},
        {"Q": 1, "M": 2, "O": 3, "P": 3, "N": 5},
    ]
    chips = [
        {"A": 2, "B": 3, "C": 0, "D": 3, "E": 2, "F": 1, "遅刻さん": 2},
        dict.fromkeys("GHIJK", 0) | {"L": 4},
        dict.fromkeys("MNOP", 0) | {"Q": 2},
    ]
    results = [replayed(referee, tmp_path) for referee in (one, spare, three)]
    assert [result["rounds"][-1]["chips"] for result in results] == chips
    assert [len(result["rounds"]) for result in results] == [6, 7, 7]
    assert [result["winner"] for result in results] == [None, "L", "Q"]

    # Nobody was out at table 1 when time was up, so it counts only if the organiser says so.
    expect(organiser.locator("#standings tbody tr")).to_have_count(11)
    organiser.tap("#to-games")
    organiser.get_by_role("checkbox", name="Table 1").check()
    RefereePhone(organiser).submit()
    expect(organiser.locator("#standings tbody tr")).to_have_count(18)
    shown = [row.split("\t") for row in organiser.locator("#standings tbody tr").all_inner_texts()]
    points = {
        name: sum((other > place) - (other < place) for other in table.values())
        for table in places
        for name, place in table.items()
    }
    assert {name: [int(n.replace("−", "-")) for n in figures] for _, name, *figures in shown} == {
        name: [score, name in "LQ", 1] for name, score in points.items()
    }
