"""A queue that an earlier release left on a phone arrives once."""

import json

import pytest
from playwright.sync_api import expect

from referee.models import Table
from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone
from tests.referee.devices import Device, address, chips, done, log_of
from tests.referee.phones import Phone

AUTHOR = "a" * 32
UNDO = ("undo", [])


def lost(name):
    return "round", [["kind", "losers"], ["loser", name]]


def cards(hands):
    fields = [[f"hand:{name}", text] for name, text in hands.items()]
    return "round", [["kind", "cards"], *fields, ["typing", "1"], ["safe", "1"]]


def left_by(release, forms, base=0, draft=None):
    """What that release stored under `table:SLUG` with these forms waiting."""
    queue = [
        {"id": f"{number:032}", "action": action, "pairs": pairs}
        for number, (action, pairs) in enumerate(forms)
    ]
    state = {"version": 1, "base": base, "queue": queue, "draft": draft, "stop": None}
    if release == "1.0.0":
        queue[0]["tried"] = True
        return state
    if release == "1.1.0":
        return state | {"known": {"revision": base, "at": 1, "table": {}}, "differs": False}
    seen = {"seen": base, "agreed": base}
    return {
        "version": 2,
        "author": AUTHOR,
        "revision": base,
        "queue": [{"id": item.pop("id"), "form": item} | seen for item in queue],
        "draft": draft,
        "draftSeen": base,
        "question": None,
        "answered": None,
        "differs": False,
    }


@pytest.fixture
def referee(phone):
    return RefereePhone(phone()).sit_down("en", ["Aki", "Ben", "Cho"], "Aki")


def store(referee, state):
    referee.page.goto("/en/rules/aid/")
    key = f"mambassa:table:{referee.table.slug}"
    referee.page.evaluate("args => localStorage.setItem(...args)", [key, json.dumps(state)])


@pytest.mark.parametrize("opened", ["the table", "another page"])
@pytest.mark.parametrize(
    ("release", "arrived"), [("1.0.0", 0), ("1.0.0", 1), ("1.1.0", 1), ("1.2.0", 0), ("1.2.0", 4)]
)
def test_a_queue_arrives_once(referee, release, arrived, opened):
    hands = {"Ben": "♠AKJ7", "Cho": "2S 3H 4D 5C"}
    forms = [cards(hands), lost("Ben"), lost("Aki"), UNDO, lost("Ben")]
    # These reached the server under other ids, and their answer was lost.
    sender = Phone(Device(), referee.table)
    sender.device.cookies["mambassa_keys"] = referee.table.key
    sender.author = AUTHOR if release == "1.2.0" else sender.author
    sender.enter("round", hands=hands, safe=["Aki"])
    sender.undo(sender.lose("Ben", "Aki"))
    sender.queue = sender.queue[:arrived]
    sender.send()
    store(referee, left_by(release, forms, base=1))

    with referee.page.expect_response("**/sync/") as sent:
        referee.page.goto(address(referee.table) if opened == "the table" else "/en/referee/")
    assert sent.value.ok
    assert (chips(referee.table), len(log_of(referee.table).entries)) == ([3, 2, 3, 4], 6)
    expect(referee.page.locator("#waiting")).to_be_hidden()


def test_rounds_that_the_server_refuses_are_asked_about_and_the_draft_is_back(referee):
    page = referee.page
    forms = [*[lost("Ben")] * 5, cards({"Aki": "AS KS JS 7S", "Cho": "2S 3H 4D 5C"}), UNDO]
    draft = [["kind", "cards"], ["hand:Aki", "KS 5S 2H 3D"]]
    store(referee, left_by("1.0.0", forms, base=1, draft=draft))
    page.goto(address(referee.table))
    expect(page.locator("#question")).to_contain_text("Ben is already out")
    assert_fit_for_everyone(page)
    page.tap("#settle")
    referee.saved(5)
    assert chips(referee.table) == [3, 0, 4, 5]
    expect(page.locator("[data-hand]").first).to_contain_text("15")


def test_a_hand_that_nobody_can_read_is_asked_about_and_blocks_no_other_round(referee):
    store(referee, left_by("1.0.0", [cards({"Aki": "oops"}), lost("Cho")], base=1))
    referee.page.goto(address(referee.table))
    expect(referee.page.locator("#question")).to_contain_text("is not a card")
    referee.page.tap("#settle")
    referee.saved(2)
    assert chips(referee.table) == [3, 4, 3, 2]


def test_a_form_may_name_a_player_by_the_name_shown_and_spell_as_only_the_server_reads(referee):
    Table.objects.update(labels={"Ben": "Benny"})
    Table.objects.get().save()
    typed = "スペード2 ハート3 ダイヤ4 クラブ5"
    forms = [lost("Benny"), cards({"Aki": "AS KS JS 7S", "Benny": typed})]
    store(referee, left_by("1.1.0", forms, base=1))
    referee.page.goto(address(referee.table))
    referee.saved(3)
    assert chips(referee.table) == [3, 2, 4, 3]


def test_another_phones_different_round_is_not_taken_for_one_that_arrived(referee):
    other = Device()
    other.cookies["mambassa_keys"] = referee.table.key
    done(other.enter(referee.table, "round", losers=["Cho"]))
    store(referee, left_by("1.1.0", [lost("Ben")], base=1))
    referee.page.goto(address(referee.table))
    expect(referee.page.locator("#question li")).to_contain_text(["Lost: Cho", "Lost: Ben"])
