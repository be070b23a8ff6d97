"""Ranking hands that are already read, beside treys on five-card poker."""

import importlib
import time
from itertools import combinations
from random import Random

from rules.engine import ranking
from rules.engine.cards import HAND_SIZE, PACK
from rules.engine.options import MEETUP
from tests.benchmarks.measuring import Row, medians

TIMES_TREYS = 2


def rows(effort):
    from treys import Deck, Evaluator

    random, deck, evaluate = Random(0), Deck.GetFullDeck(), Evaluator().evaluate
    every_hand = list(combinations(PACK, HAND_SIZE))
    random.shuffle(every_hand)
    hands = [tuple(random.sample(hand, HAND_SIZE)) for hand in every_hand]
    poker = [(five[:2], five[2:]) for five in (random.sample(deck, 5) for _ in hands)]

    def treys():
        began = time.process_time()
        for hand, board in poker:
            evaluate(hand, board)
        return time.process_time() - began

    def ours(strength):
        began = time.process_time()
        for hand in hands:
            strength(hand)
        return time.process_time() - began

    began = time.process_time()
    # Reloaded, because the module keeps the tables that it has built.
    strength = importlib.reload(ranking).ranker(MEETUP)
    built = time.process_time() - began
    times = medians({"treys": treys, "ours": lambda: ours(strength)}, effort.passes)
    rate, peer = (len(hands) / times[name] / 1e6 for name in ("ours", "treys"))
    yield Row(
        f"ranking each of the {len(hands):,} hands",
        f"{rate / peer:.2f} × treys ({rate:.2f} and {peer:.2f} million hands a second;"
        f" our table is built once, in {built:.2f} s)",
        f"at least {TIMES_TREYS} ×",
        rate >= TIMES_TREYS * peer,
    )
