from collections import Counter
from itertools import combinations, product

import pytest

from rules.engine.cards import CARDS
from rules.engine.hands import score
from rules.engine.options import Rules
from rules.engine.ranking import ranker
from tests.rules.engine import naive

COUNTS = {
    "mambassa": 1,
    "quarantuna": 4,
    "four_of_a_kind": 9,
    "long_sequence": 24,
    "tris": 1440,
    "short_sequence": 1128,
    "plain": 88784,
}
COUNTS_ACE_LOW = COUNTS | {"long_sequence": 28, "short_sequence": 1268, "plain": 88640}
SUIT_RULES = [(False, "french"), (True, "french"), (True, "italian")]


@pytest.mark.parametrize(
    ("ace_low", "set_order", "suit_rule"),
    [
        # The first two run everywhere; the whole sweep runs in CI.
        pytest.param(*options, marks=[pytest.mark.repeat] if number > 1 else [])
        for number, options in enumerate(
            product([False, True], ["natural", "reversed"], SUIT_RULES)
        )
    ],
    ids=str,
)
def test_all_hands_agree_with_the_rulebook_in_role_points_and_order(ace_low, set_order, suit_rule):
    suits, pack = suit_rule
    rules = Rules(ace_low=ace_low, set_order=set_order, sequence_suits=suits, pack=pack)
    evaluate, strength = naive.evaluator(ace_low, set_order, suits, pack), ranker(rules)
    counts = Counter()
    standings = set()
    for hand in combinations([CARDS[code] for code in naive.PACK], 4):
        role, points, tie_break = evaluate(hand)
        scored = score(hand, rules)
        assert (scored.role, scored.points, scored.strength) == (role, points, strength(hand)), hand
        counts[role] += 1
        standings.add(((points, tie_break), scored.strength))
    assert counts == (COUNTS_ACE_LOW if ace_low else COUNTS)
    # One strength for each standing, and a greater one for a better standing.
    strengths = [strength for _, strength in sorted(standings)]
    assert strengths == sorted(set(strengths))
    assert len(dict(standings)) == len(standings)
