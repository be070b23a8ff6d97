"""The round that the home page shows as its picture of a showdown."""

from dataclasses import dataclass
from functools import cache

from rules.engine.cards import Hand
from rules.engine.events import Round
from rules.engine.game import new_game
from rules.engine.hands import Score, score
from rules.engine.notation import read_hand
from rules.engine.options import MEETUP
from rules.engine.settling import settle

_HANDS = {"A": "4S 4H 4D QS", "B": "6H 7H JH 2C", "C": "AC 5C KD 3S"}


@dataclass(frozen=True)
class ExampleRow:
    cards: Hand
    score: Score
    chips: int
    chips_after: int


@cache
def example_rows() -> list[ExampleRow]:
    hands = {player: read_hand(text) for player, text in _HANDS.items()}
    before = new_game(list(hands), "A", MEETUP)
    after = settle(before, Round(hands)).game
    return [
        ExampleRow(cards, score(cards, MEETUP), before.chips[player], after.chips[player])
        for player, cards in hands.items()
    ]
