"""Games that several devices had stored before games had ids."""

import json
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from django.utils import timezone

from referee.old_ids import old_id_prefix
from tests.browser.clubs.devices import PocketPhone, ServerPhone
from tests.browser.test_pocket_referee import game
from tests.referee.test_tonight import link_to

JANUARY, NEXT_DAY, FEBRUARY = "2026-01-09", "2026-01-10", "2026-02-09"
PLAYED = game("AB佐", "B", "B", "佐", "佐")
RESULT = game("AB佐", events=[{"type": "result", "order": [["B", "佐"], "A"]}])
HANDS = {"A": "AS KS QS JS", "B": "5H 6D 7C 5S", "佐": "AH 5D 6C 7S"}
WITH_HANDS = game("AB佐", events=[{"type": "round", "hands": HANDS}, {"type": "end"}])
STORE_AS_1_2 = """(games) => {
  const store = (key, value) => localStorage.setItem(`mambassa:${key}`, JSON.stringify(value));
  for (const game of games) store(`pocket game ${game.id}`, game);
  store("pocket games", games.map(({ id }) => id));
  m.upgradeStoredGames();
}"""


@pytest.fixture
def upgraded(phone):
    """Makes a phone from its games: each is a record, its evening, and whether it was here."""
    ids = (f"{number:032}" for number in range(100))

    def make(*games):
        one = PocketPhone(phone(), UTC, SimpleNamespace(now=datetime(2027, 1, 9, tzinfo=UTC)))
        stored = [
            {"id": next(ids), "record": json.dumps(record), "evening": evening, "here": here}
            for record, evening, here in games
        ]
        one.run(STORE_AS_1_2, stored)
        return one

    return make


def test_a_game_on_two_phones_counts_once_and_equal_games_on_one_stay_two(upgraded):
    first = upgraded(*[(RESULT, JANUARY, True)] * 2, (PLAYED, JANUARY, True))
    rename = {"type": "rename", "player": "B", "name": "B 2"}
    renamed = PLAYED | {"events": [*PLAYED["events"], rename]}
    second = upgraded(
        (RESULT, JANUARY, False), (renamed, NEXT_DAY, False), (RESULT, FEBRUARY, True)
    )
    for sender, receiver in [(first, second), (second, first)] * 2:
        assert not receiver.open(sender.file())
    # Each has the points, the wins and the games.
    assert first.totals() == {"A": [8, 4, 4], "B": [-5, 0, 4], "佐": [-3, 0, 4]}
    assert second.totals() == first.totals() | {"B": [-3, 0, 3], "B 2": [-2, 0, 1]}


def test_an_old_link_opened_after_the_upgrade_is_the_same_game_everywhere(upgraded):
    first, second = upgraded((PLAYED, JANUARY, True)), upgraded()
    for device in (second, ServerPhone(first.page, timezone.get_current_timezone())):
        device.open(link_to(PLAYED))
        assert not device.open(first.file())
        assert list(device.standings().values()) == [first.totals()]


def continued(record, *events):
    return record | {"events": [*record["events"], *events]}


@pytest.mark.parametrize(
    ("scanned", "events", "evening", "winner"),
    [
        (PLAYED, [{"type": "undo"}, *[{"type": "round", "losers": ["A"]}] * 2], NEXT_DAY, "佐"),
        (RESULT, [{"type": "result", "order": ["A", "佐", "B"]}], JANUARY, "B"),
        (WITH_HANDS, [{"type": "result", "order": ["A", "佐", "B"]}], FEBRUARY, "B"),
    ],
    ids=["last round entered again", "result corrected", "one round by cards"],
)
def test_a_game_that_was_mended_after_it_was_scanned_counts_once(
    upgraded, scanned, events, evening, winner
):
    first = upgraded((continued(scanned, *events), JANUARY, True))
    second = upgraded((scanned, evening, False))
    for sender, receiver in [(second, first), (first, second)]:
        assert not receiver.open(sender.file())
    assert first.totals()[winner] == [2, 1, 1]
    assert second.totals() == first.totals()


def test_a_phone_and_a_server_work_out_the_same_ids(upgraded):
    mended = continued(game("ABC", *"BBCC"), {"type": "undo"}, {"type": "round", "losers": ["A"]})
    records = [PLAYED, RESULT, WITH_HANDS, mended]
    one = upgraded(*[(record, JANUARY, True) for record in records])
    ids = {f"{old_id_prefix(record, JANUARY, {})}0" for record in records}
    assert set(one.run("() => m.allGames().map(({ id }) => id)")) == ids


def test_unfinished_games_that_begin_alike_stay_two(upgraded):
    first, second = (upgraded((game("ABC", "B"), JANUARY, True)) for _ in range(2))
    first.open(second.file())
    assert first.run("() => m.allGames().length") == 2
