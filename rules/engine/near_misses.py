"""Finds patterns that beginners mistake for a role, such as a pair or a run in mixed suits."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from rules.engine.cards import HAND_SIZE, Hand, strongest_first
from rules.engine.hands import SEQUENCES, Role, runs, score
from rules.engine.options import Rules


@dataclass(frozen=True, slots=True)
class NearMiss:
    kind: Literal["ace_not_low", "round_the_corner", "mixed_suits", "pair"]
    cards: Hand
    rule: str


def near_misses(hand: Hand, rules: Rules) -> tuple[NearMiss, ...]:
    scored = score(hand, rules)
    cards = strongest_first(hand)
    plain = scored.role is Role.PLAIN
    if not plain and scored.role not in SEQUENCES:
        return ()
    # Only a run longer than the one that already counts would have been better.
    shortest = 3 if plain else len(scored.counting) + 1
    misses = []
    for run in runs(cards, ace_low=True):
        if len(run) < shortest:
            break
        suited = len({card.suit for card in run}) == 1
        if suited or rules.ace_low or run[-1].rank != "A":
            misses.append(
                NearMiss("ace_not_low", run, "H9")
                if suited
                else NearMiss("mixed_suits", run, "H4" if len(run) == HAND_SIZE else "H6")
            )
    misses = sorted(misses, key=lambda miss: miss.kind != "ace_not_low")[:1]
    for ace, king, two in combinations(cards, 3):
        if ace.rank + king.rank + two.rank == "AK2" and ace.suit == king.suit == two.suit:
            misses.append(NearMiss("round_the_corner", (king, ace, two), "H9"))
    pairs = tuple(card for card in cards if sum(card.rank == c.rank for c in cards) == 2)
    if plain and pairs:
        misses.append(NearMiss("pair", pairs, "H5"))
    return tuple(misses)
