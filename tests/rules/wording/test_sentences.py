from dataclasses import replace
from random import Random

import pytest
from django.utils import translation
from hypothesis import given

from rules.engine.comparing import compare
from rules.engine.events import Round
from rules.engine.hands import score
from rules.engine.near_misses import near_misses
from rules.engine.notation import read_hand
from rules.engine.options import MEETUP, OPTIONS, TRADITIONAL
from rules.engine.settling import settle
from rules.wording.changes import change_lines
from rules.wording.hands import comparison_text, near_miss_text, working
from rules.wording.options import VALUE_NAMES, rules_text
from rules.wording.payments import outcome_lines, outcome_rules
from tests.rules.engine.strategies import any_rules, random_log, seeds
from tests.rules.notation import lost, table


def in_japanese(say):
    with translation.override("ja"):
        return say()


@pytest.mark.parametrize(
    ("hand", "pack", "en", "ja"),
    [
        (
            "AS KS JS 7S",
            "french",
            "11 + 10 + 10 + 7 = 38 in spades",
            "スペードで 11 + 10 + 10 + 7 = 38",
        ),
        ("AS KH QD JC", "italian", "11, one card in swords", "剣1枚で11点"),
        ("JD 6D 7D 2S", "italian", "6-7-J in coins", "金貨の6-7-J"),
        ("4H 4D 4C QS", "french", "3 cards of one rank: 4", "4が3枚"),
    ],
)
def test_the_working_of_a_score(hand, pack, en, ja):
    scored = score(read_hand(hand), MEETUP)
    assert (working(scored, pack), in_japanese(lambda: working(scored, pack))) == (en, ja)


@pytest.mark.parametrize(
    ("low", "high", "rules", "says"),
    [
        ("AS KS JS 7S", "2H 3H 4H KD", MEETUP, "Short sequence (38.5) beats 38 points"),
        ("2H 3H 4H KD", "5S 5H 5D 2C", MEETUP, "Tris (39) is a higher role than Short sequence"),
        ("KH QH 2S 3C", "AS KS 2H 3D", MEETUP, "20 points is less than 21 points"),
        ("2S 2H 2D AC", "KS KH KD 3C", MEETUP, "K over 2"),
        ("KS KH KD AC", "2S 2H 2D 3C", TRADITIONAL, "2 beats K"),
        ("5H 6H 7H AS", "6S 7S JS 2H", MEETUP, "top card decides: J over 7"),
        ("5S 6S 7S AH", "5C 6C 7C 2H", TRADITIONAL, "clubs over spades"),
        ("5S 6S 7S AH", "5C 6C 7C 2H", MEETUP, "neither the suit nor a spare card"),
        ("KH 5H 2S 3C", "AD 4D 2H 4S", MEETUP, "a tie at 15 points"),
    ],
)
def test_a_comparison_says_what_decided(low, high, rules, says):
    comparison = compare(score(read_hand(low), rules), score(read_hand(high), rules))
    assert says in comparison_text(comparison, rules)
    assert in_japanese(lambda: comparison_text(comparison, rules)).endswith("。")


@pytest.mark.parametrize(
    ("hand", "begins"),
    [
        ("AC 2C 3C KH", "A-2-3 is no sequence"),
        ("KC AC 2C 5H", "K-A-2 is no sequence"),
        ("6S 7S JH 2D", "6-7-J is in mixed suits"),
        ("KS KH 4D 2C", "A pair (K) is worth nothing"),
    ],
)
def test_a_near_miss_is_explained(hand, begins):
    (miss,) = near_misses(read_hand(hand), MEETUP)
    assert near_miss_text(miss).startswith(begins)


@pytest.mark.parametrize(
    ("game", "entered", "lines", "cited"),
    [
        (table(), lost("B"), "B pays 1 chip to the centre. B deals.", "O1 O7"),
        (
            table("144", pot=3),
            lost("A", quarantuna="C"),
            "C declares a Quarantuna! A pays 1 chip to the centre. "
            "C takes 4 chips from the centre. A is out. B deals.",
            "O3 O5 O7",
        ),
        (
            table("114"),
            Round(mambassa="C"),
            "C declares a Mambassa! A and B each pay 1 chip to the centre. "
            "A and B are out. C wins!",
            "O2 O5",
        ),
        (
            table("110"),
            lost("AB"),
            "B pays 1 chip to the centre. Everyone would be out at once, "
            "so the dealer, A, keeps the last chip. B is out. A wins!",
            "O1 O6 O5",
        ),
        (
            table("110", rules=replace(MEETUP, all_out="replay")),
            lost("AB"),
            "Everyone would be out at once, so nobody pays. A deals.",
            "O1 O6",
        ),
    ],
    ids=["pays", "quarantuna", "mambassa", "dealer wins", "deal again"],
)
def test_what_to_do_with_the_real_chips(game, entered, lines, cited):
    outcome = settle(game, entered)
    assert " ".join(line.text for line in outcome_lines(outcome)) == lines
    assert " ".join(outcome_rules(outcome)) == cited


def test_every_option_has_words_and_rules_name_only_their_departures():
    assert set(VALUE_NAMES) == {
        (name, v) for name, option in OPTIONS.items() for v in option.values
    }
    assert rules_text(TRADITIONAL) == "Traditional rules"
    assert rules_text(replace(MEETUP, ace_low=True)) == "Meetup rules · A-2-3: The lowest sequence"


@given(seeds, any_rules)
def test_everything_that_happens_can_be_said_in_both_languages(seed, rules):
    log = random_log(Random(seed), rules)

    def story():
        return [
            outcome_lines(step.outcome)
            if step.outcome
            else change_lines(step.event, step.before, step.after, str)
            for step in log.steps
            if step.event
        ]

    assert all(one != other for one, other in zip(story(), in_japanese(story), strict=True))
