from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.comparing import compare
from rules.engine.disputes import differences
from rules.engine.hands import Role, score
from rules.engine.near_misses import near_misses
from rules.engine.notation import read_hand, write_cards
from rules.engine.options import MEETUP, TRADITIONAL
from rules.engine.ranking import ranker
from rules.engine.showdown import Declaration, judge
from tests.rules.engine.strategies import any_hand, any_rules
from tests.rules.notation import case_rows, hands

ACE_LOW = replace(MEETUP, ace_low=True)
ITALIAN = replace(TRADITIONAL, pack="italian")


@pytest.mark.parametrize(("hand", "role", "points", "why"), case_rows("hands.tsv"))
def test_the_sample_hands(hand, role, points, why):
    scored = score(read_hand(hand), MEETUP)
    assert (scored.role, scored.points, scored.rule_ids[0]) == (role, float(points), why[:2])


@pytest.mark.parametrize(
    ("hand", "rules", "counting", "cited"),
    [
        ("7S KD 6S 2H", MEETUP, "7S 6S", "H7"),
        ("7S AS JS QS", MEETUP, "QS JS 7S", "H6 H8"),
        ("4H QS 4D 4C", MEETUP, "4H 4D 4C", "H5"),
        ("AC 2C 3C 4C", MEETUP, "4C 3C 2C", "H6"),
        ("AC 2C 3C 4C", ACE_LOW, "4C 3C 2C AC", "H4 H9"),
        ("KC AC 2C 3C", ACE_LOW, "3C 2C AC", "H6 H9"),
        ("QC KC AC 2C", ACE_LOW, "AC KC QC", "H6"),
    ],
)
def test_a_score_says_which_cards_count_and_why(hand, rules, counting, cited):
    scored = score(read_hand(hand), rules)
    assert (write_cards(scored.counting), " ".join(scored.rule_ids)) == (counting, cited)


@given(any_hand, any_rules, st.permutations(range(4)))
def test_the_order_of_cards_is_irrelevant(hand, rules, order):
    shuffled = tuple(hand[place] for place in order)
    assert score(shuffled, rules) == score(hand, rules)
    assert ranker(rules)(shuffled) == score(hand, rules).strength
    assert near_misses(shuffled, rules) == near_misses(hand, rules)


@pytest.mark.parametrize(
    ("one", "sign", "other", "rules", "decider", "cited"),
    [
        ("2H 3H 4H KS", ">", "AS KS JS 7S", MEETUP, "role", "H6 H7"),
        ("AS KS 2H 3D", ">", "KH QH 2S 3C", MEETUP, "total", "H7"),
        ("KS KH KD 3C", ">", "2S 2H 2D AC", MEETUP, "set_rank", "T1"),
        ("2S 2H 2D 3C", ">", "KS KH KD AC", TRADITIONAL, "set_rank", "T1"),
        ("AS AH AD 3C", ">", "2S 2H 2D KC", TRADITIONAL, "set_rank", "T1"),
        ("6S 7S JS 2H", ">", "5H 6H 7H AS", TRADITIONAL, "top_card", "T2"),
        ("2S 3S 4S 7H", ">", "AH 2H 3H KS", ACE_LOW, "top_card", "T2"),
        ("5C 6C 7C 2H", ">", "5S 6S 7S AH", TRADITIONAL, "suit", "T2"),
        ("5S 6S 7S 2D", ">", "5H 6H 7H AD", ITALIAN, "suit", "T2"),
        ("AH KH QH JH", ">", "AS KS QS JS", TRADITIONAL, "suit", "T2"),
        ("5S 6S 7S AS", "=", "5H 6H 7H 2D", MEETUP, "equal_sequences", "T2 T3"),
        ("KH 5H 2S 3C", "=", "AD 4D 2H 4S", TRADITIONAL, "equal_points", "T3"),
    ],
)
def test_T1_to_T3_what_decides(one, sign, other, rules, decider, cited):
    high, low = score(read_hand(one), rules), score(read_hand(other), rules)
    comparison = compare(low, high)
    assert (comparison.decider, " ".join(comparison.rule_ids)) == (decider, cited)
    assert comparison.tied == (sign == "=")
    assert comparison.higher.strength == high.strength


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [
        ("AC 2C 3C KH", MEETUP, ["ace_not_low 3C 2C AC"]),
        ("AC 2C 3C KH", ACE_LOW, []),
        ("AC 2C 3C 4C", MEETUP, ["ace_not_low 4C 3C 2C AC"]),
        ("AC 2C 3C 4H", MEETUP, ["ace_not_low 3C 2C AC"]),
        ("AC 2H 3C 7D", MEETUP, []),
        ("AC 2H 3C 7D", ACE_LOW, ["mixed_suits 3C 2H AC"]),
        ("KC AC 2C 5H", ACE_LOW, ["round_the_corner KC AC 2C"]),
        ("AS KH QD JC", MEETUP, ["mixed_suits AS KH QD JC"]),
        ("AS KS QS JH", MEETUP, ["mixed_suits AS KS QS JH"]),
        ("6S 7S JH 2D", MEETUP, ["mixed_suits JH 7S 6S"]),
        ("5S 6S 7S 7H", MEETUP, []),
        ("KS KH 4D 2C", MEETUP, ["pair KS KH"]),
        ("KS KH KD 2C", MEETUP, []),
        ("AS KS JS 7S", MEETUP, []),
    ],
)
def test_near_misses(hand, rules, expected):
    misses = near_misses(read_hand(hand), rules)
    assert [f"{miss.kind} {write_cards(miss.cards)}" for miss in misses] == expected


@pytest.mark.parametrize(
    ("shown", "rules", "expected"),
    [
        (["AS KS 2H 3D", "KH QH 2S 3C"], MEETUP, {}),
        (["KS KH KD 3C", "2S 2H 2D AC"], MEETUP, {"preset": "T1 A", "set_order": "T1 A"}),
        (["AC 2C 3C KH", "AS KS 2H 3D"], MEETUP, {"ace_low": "H9 B"}),
        (["AC 2C 3C KH", "7S 2S 4H 3D"], MEETUP, {"ace_low": "H9"}),
        (["AC 2C 3C KH", "7S 2S 4H 3D"], ACE_LOW, {"preset": "H9", "ace_low": "H9"}),
        (
            ["5S 6S 7S 2D", "5H 6H 7H AD"],
            TRADITIONAL,
            {"preset": "T2 A B", "sequence_suits": "T2 A B", "pack": "T2 B"},
        ),
        (["AS KS QS JS", "KH QH 2S 3C"], MEETUP, {"preset": "O3", "quarantuna_prize": "O3"}),
    ],
)
def test_a_dispute_names_the_rule_and_the_other_losers(shown, rules, expected):
    shown = hands(*shown)
    found = differences(shown, rules, judge(shown, rules))
    assert {one.change: " ".join(one.rule_ids + one.losers) for one in found} == expected


def test_O3_the_prize_is_disputed_even_when_the_quarantuna_was_not_entered():
    shown = hands("AS KS 2H 3D", "KH QH 2S 3C")
    verdict = judge(shown, MEETUP, Declaration("C", Role.QUARANTUNA))
    assert [one.prize for one in differences(shown, MEETUP, verdict)] == [True, True]


def test_a_verdict_orders_the_hands_and_compares_the_last_two():
    verdict = judge(hands("7H 6H 2C 3D", "4H 4D 4C QS", "AS KS JS 7S", "KD 4S 2H 3C"), MEETUP)
    assert (verdict.order, verdict.losers) == (tuple("BCAD"), ("D",))
    assert (verdict.rivals, verdict.rule, verdict.place("A")) == (("A", "D"), "O1", 3)


@pytest.mark.parametrize("hand", ["5S 6S 7S 2D", "AH KH QH JH", "4C 5C 6C 7C", "KD 7S 6S 2H"])
def test_C3_the_pack_changes_no_score_unless_suits_decide(hand):
    assert score(read_hand(hand), replace(MEETUP, pack="italian")) == score(read_hand(hand), MEETUP)
