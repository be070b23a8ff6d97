import json

import pytest

from rules.engine.log import MAX_CORRECTIONS, MAX_ENTRIES
from rules.engine.record import MAX_RECORD_BYTES, dumps, loads
from rules.engine.settling import MAX_ROUNDS
from tests.rules.notation import refused

HEAD = {"format": "mambassa-game", "version": 1, "players": [*"ABC"], "dealer": "A"}
QUARANTUNA, LOW, HIGH = "AS KS QS JS", "2S 2H 3D 3C", "KD QD 7D 4C"


def record(*events, **fields):
    return json.dumps(HEAD | {"events": [{"type": "round"} | event for event in events]} | fields)


@pytest.mark.parametrize(
    ("entered", "code"),
    [
        ({"hands": {"A": LOW, "B": "2S KD QD 7D"}, "safe": ["C"]}, "card_in_two_hands"),
        ({"hands": {"A": LOW, "B": HIGH}}, "missing_hand"),
        ({"hands": {"A": LOW}, "quarantuna": "B"}, "missing_hand"),
        ({"hands": {"A": "AS KS JS"}}, "wrong_count"),
        ({"hands": {"A": "AS KS JS 8S"}}, "removed_rank"),
        ({"hands": {"A": ["AS", "KS", "JS", "7S"]}}, "wrong_type"),
        ({"losers": ["Z"]}, "unknown_player"),
        ({"mambassa": "Z"}, "unknown_player"),
        ({"hands": {"Z": LOW}, "safe": [*"ABC"]}, "unknown_player"),
        ({"losers": ["A"], "safe": ["Z"]}, "unknown_player"),
        ({"hands": {"A": HIGH}, "mambassa": "A"}, "not_that_role"),
        ({"hands": {"A": QUARANTUNA}, "mambassa": "A"}, "not_that_role"),
        ({"hands": {"A": HIGH, "B": LOW}, "safe": ["C"], "quarantuna": "A"}, "not_that_role"),
        ({"hands": {"A": QUARANTUNA}, "mambassa": "B"}, "role_impossible"),
        ({"hands": {"A": "AS AH AD AC"}, "safe": ["C"], "quarantuna": "B"}, "role_impossible"),
        ({"quarantuna": "A", "losers": ["A"]}, "declarer_loses"),
        ({"mambassa": "A", "losers": [*"ABC"]}, "declarer_loses"),
        ({"hands": {"A": QUARANTUNA, "B": "AH KH QH JH", "C": LOW}}, "declarer_needed"),
        ({}, "no_loser"),
        ({"losers": []}, "no_loser"),
        ({"quarantuna": "A"}, "no_loser"),
        ({"safe": [*"ABC"]}, "no_loser"),
        ({"hands": {"A": QUARANTUNA}, "safe": [*"BC"]}, "no_loser"),
        ({"hands": {"A": LOW, "B": HIGH}, "safe": ["C"], "losers": ["B"]}, "losers_disagree"),
        ({"mambassa": "A", "losers": ["B"]}, "losers_disagree"),
        ({"mambassa": "A", "quarantuna": "B"}, "two_declarations"),
        ({"hands": {"A": LOW}, "safe": [*"ABC"]}, "named_twice"),
        ({"losers": ["A"], "safe": ["A"]}, "named_twice"),
        ({"losers": ["A", "A"]}, "named_twice"),
        ({"loser": ["A"]}, "unknown_field"),
        ({"losers": "A"}, "wrong_type"),
    ],
)
def test_a_bad_round_is_refused_by_its_number(entered, code):
    with refused(code) as caught:
        loads(record({"losers": ["A"]}, {"type": "dealer", "player": "B"}, entered))
    assert (caught.value.facts["round"], caught.value.facts["event"]) == (2, 3)


@pytest.mark.parametrize(
    ("losers", "entered", "code"),
    [
        ("A", {"losers": ["A"]}, "player_out"),
        ("A", {"mambassa": "A"}, "player_out"),
        ("A", {"hands": {"B": LOW}, "safe": [*"AC"]}, "player_out"),
        ("AB", {"losers": ["C"]}, "game_over"),
    ],
)
def test_O5_nobody_plays_on_when_out_or_after_the_end(losers, entered, code):
    with refused(code, "O5") as caught:
        loads(record(*[{"losers": [*losers]}] * 4, entered))
    assert caught.value.facts["round"] == 5


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"format": "other"}, "not_a_record"),
        ({"version": 2}, "unknown_version"),
        ({"version": "1"}, "wrong_type"),
        ({"version": True}, "wrong_type"),
        ({"version": 10**12}, "number_too_big"),
        ({"venue": "Tokyo"}, "unknown_field"),
        ({"rules": "house"}, "unknown_value"),
        ({"rules": {"jokers": True}}, "unknown_option"),
        ({"rules": {"ace_low": 1}}, "unknown_value"),
        ({"rules": {"ace_low": "true"}}, "wrong_type"),
        ({"pack": "german"}, "unknown_value"),
        ({"players": [*"AB"]}, "player_count"),
        ({"players": [*"ABA"]}, "name_taken"),
        ({"players": ["A", "B", "\ud800"]}, "control_character"),
        ({"dealer": "Z"}, "unknown_player"),
        ({"dealer": None}, "missing_field"),
        ({"events": [{"type": "pause"}]}, "unknown_value"),
        ({"events": [{"type": "leave"}]}, "missing_field"),
        ({"events": ["round"]}, "wrong_type"),
    ],
)
def test_a_bad_field_is_refused(fields, code):
    with refused(code):
        loads(record(**fields))


ROUND, TAKE_BACK = {"losers": ["A"]}, {"type": "chips", "player": "A", "chips": 1}
VISITS = [
    event
    for guest, last in zip(map(str, range(40)), ["C", *map(str, range(39))], strict=True)
    for event in (
        {"type": "leave", "player": last},
        {"type": "join", "player": guest, "replaces": last},
    )
]
MANGLED = {
    "empty_record": " \n",
    "not_json": record()[:-1],
    "repeated_field": '{"version": 1, "version": 1}',
    "too_deep": "[" * 100_000,
    "record_too_big": "x" * (MAX_RECORD_BYTES + 1),
    "too_many_entries": record(*[{}] * (MAX_ENTRIES + 1)),
    "too_many_rounds": record(*[ROUND, TAKE_BACK] * (MAX_ROUNDS + 1)),
    "too_many_corrections": record(
        ROUND, *[{"type": "correct", "event": 1}] * (MAX_CORRECTIONS + 1)
    ),
    "too_much_to_replay": record(
        *[ROUND, TAKE_BACK] * 200, *[{"type": "correct", "event": 1, "round": ROUND}] * 40
    ),
    "too_many_people": record(*VISITS),
}


@pytest.mark.parametrize("code", MANGLED)
def test_a_mangled_or_oversize_record_is_refused(code):
    with refused(code):
        loads(MANGLED[code])


def test_the_first_fault_is_the_one_reported():
    with refused("unknown_player"):
        loads(record({"losers": ["Z"]}, {"loser": "A"}))


def test_an_export_spells_out_every_option_and_stores_cards_in_their_stored_form():
    typed = {"hands": {"A": "♠AKJ ♥7"}, "safe": [*"BC"]}
    exported = json.loads(dumps(loads(record(typed, rules={"ace_low": True}))))
    assert exported["events"] == [{"type": "round", **typed, "hands": {"A": "AS KS JS 7H"}}]
    assert (exported["pack"], len(exported["rules"])) == ("french", 9)
    assert (exported["rules"]["preset"], exported["rules"]["ace_low"]) == ("meetup", True)
