from dataclasses import replace

import pytest

from rules.engine.events import Round
from rules.engine.game import new_game, strongest_draws
from rules.engine.notation import read_cards
from rules.engine.options import MEETUP, TRADITIONAL
from rules.engine.settling import settle
from tests.rules.notation import chips_of, hands, lost, played, refused, table

REPLAY = replace(MEETUP, all_out="replay")
QUARANTUNA, SECOND_QUARANTUNA, MAMBASSA = "AS KS QS JS", "AH KH QH JH", "AS AH AD AC"
LOW, HIGH = "2S 2H 3D 3C", "KD QD 7D 4C"


@pytest.mark.parametrize("count", [0, 2, 9])
def test_S1_three_to_eight_players(count):
    with refused("player_count", "S1"):
        new_game("ABCDEFGHI"[:count], "A", MEETUP)


@pytest.mark.parametrize(
    ("drawn", "first"), [("7S JH 2D", "B"), ("KS QH KD", "AC"), ("KS AH", "B")]
)
def test_S2_the_strongest_card_deals_and_equals_draw_again(drawn, first):
    assert strongest_draws(dict(zip("ABC", read_cards(drawn), strict=False))) == tuple(first)


@pytest.mark.parametrize(("rules", "chips", "pot"), [(MEETUP, "444", 0), (TRADITIONAL, "333", 3)])
def test_S3_the_stake(rules, chips, pot):
    game = new_game("ABC", "A", rules)
    assert (chips_of(game), game.pot) == (chips, pot)


@pytest.mark.parametrize(
    ("entered", "rules", "chips", "pot", "rule"),
    [
        (Round(hands(HIGH, LOW, "7H 6H 2C 4D")), MEETUP, "434", 3, "O1"),
        (Round(hands("KH 5H 2S 3C", "QD 5D 2H 4S"), safe=("C",)), MEETUP, "334", 4, "O1"),
        (Round(mambassa="B"), MEETUP, "343", 4, "O2"),
        (lost("CA", mambassa="B"), MEETUP, "343", 4, "O2"),
        (lost("A", quarantuna="C"), MEETUP, "347", 0, "O3"),
        (lost("AB", quarantuna="C"), MEETUP, "338", 0, "O3"),
        (lost("AB", quarantuna="C"), TRADITIONAL, "335", 3, "O3"),
        (Round(hands(HIGH, LOW), quarantuna="C"), MEETUP, "437", 0, "O3"),
        (Round(hands(MAMBASSA)), MEETUP, "433", 4, "O2"),
        (Round(hands(MAMBASSA, HIGH), safe=("C",)), MEETUP, "433", 4, "O2"),
        (Round(hands(QUARANTUNA, HIGH, LOW)), MEETUP, "743", 0, "O3"),
        (Round(hands(QUARANTUNA, SECOND_QUARANTUNA, LOW), quarantuna="B"), MEETUP, "473", 0, "O3"),
    ],
)
def test_O1_to_O4_who_pays_and_who_collects(entered, rules, chips, pot, rule):
    outcome = settle(table("444", rules=rules, pot=2), entered)
    assert (chips_of(outcome.game), outcome.game.pot, outcome.rule) == (chips, pot, rule)


def test_O4_two_quarantunas_need_a_declarer():
    with refused("declarer_needed", "O4"):
        settle(table(), Round(hands(QUARANTUNA, SECOND_QUARANTUNA, LOW)))


def test_O5_the_last_one_left_wins_and_those_out_together_share_a_place():
    game = played(lost("A"), lost("BD"), lost("E"), start=table("11211")).game
    assert (game.winner, game.places) == ("C", {"C": 1, "E": 2, "B": 3, "D": 3, "A": 5})


@pytest.mark.parametrize(
    ("before", "entered", "rules", "after", "paid", "winner"),
    [
        ("111", lost("ABC"), MEETUP, "010", "AC", "B"),
        ("011", lost("BC"), TRADITIONAL, "010", "C", "B"),
        ("111", lost("ABC"), REPLAY, "111", "", None),
        ("211", lost("ABC"), REPLAY, "100", "ABC", "A"),
        ("111", Round(mambassa="C"), REPLAY, "001", "AB", "C"),
        ("111", lost("AB", quarantuna="C"), MEETUP, "003", "AB", "C"),
    ],
)
def test_O6_everyone_at_once(before, entered, rules, after, paid, winner):
    outcome = settle(table(before, "B", rules), entered)
    assert (chips_of(outcome.game), outcome.losers) == (after, tuple(paid))
    assert (outcome.game.winner, outcome.game.dealer) == (winner, winner or "B")


@pytest.mark.parametrize(
    ("chips", "entered", "rules", "dealer"),
    [
        ("4444", lost("A"), MEETUP, "A"),
        ("4444", lost("B"), MEETUP, "B"),
        ("4444", lost("AD"), MEETUP, "D"),
        ("4444", lost("AB"), MEETUP, "A"),
        ("4441", lost("BD"), MEETUP, "B"),
        ("1444", lost("A"), MEETUP, "C"),
        ("4104", lost("B"), MEETUP, "D"),
        ("4444", Round(mambassa="C"), MEETUP, "D"),
        ("4444", lost("A"), TRADITIONAL, "C"),
        ("4410", lost("C"), TRADITIONAL, "A"),
    ],
)
def test_O7_who_deals_after_B(chips, entered, rules, dealer):
    assert settle(table(chips, "B", rules), entered).game.dealer == dealer
