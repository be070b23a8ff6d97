"""Example hands by rule id, shared so that a learner sees the same ones on every page."""

from typing import NamedTuple

from rules.engine.cards import Hand
from rules.engine.hands import ROLE_RULES, Role, Score, score
from rules.engine.notation import read_hand
from rules.engine.options import Rules

_WRITTEN = {
    "H1": ["AS AH AC AD"],
    "H2": ["JH QH KH AH"],
    "H3": ["5S 5H 5C 5D"],
    "H4": ["3C 4C 5C 6C"],
    "H5": ["7S 7H 7C KD"],
    "H6": ["4D 5D 6D QS"],
    "H7": ["KH 6H AS 3C", "AD 7S 7H 3C", "AS KS JS 7S"],
    "H8": ["6H 7H JH 2S", "7C JC QC 4D"],
    "H9": ["QD KD AD 5C", "AS 2S 3S 6H", "KC AC 2C 4H"],
    "T1": ["KS KH KD 4C", "3S 3H 3C AD"],
    "T2": ["6S 7S JS 2H", "4H 5H 6H AC", "4D 5D 6D KC"],
    "T3": ["AH 4H KS 2C", "QD 5D 3S 2H"],
}
EXAMPLES = {rule: tuple(map(read_hand, hands)) for rule, hands in _WRITTEN.items()}


class Shown(NamedTuple):
    cards: Hand
    score: Score

    @property
    def counting(self) -> Hand:
        """Without the spare cards."""
        return tuple(card for card in self.cards if card in self.score.counting)


def role_examples(rules: Rules, *, plain: bool = False) -> list[Shown]:
    """A hand for each role, best first. With ``plain``, one with no role comes last."""
    hands = [EXAMPLES[ROLE_RULES[role]][0] for role in Role if plain or role is not Role.PLAIN]
    return [Shown(cards, score(cards, rules)) for cards in hands]
