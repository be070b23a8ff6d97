"""What goes on the player aids and the sheet."""

from typing import Any, NamedTuple

from rules.engine.cards import Hand
from rules.engine.hands import SEQUENCES, score
from rules.engine.notation import read_cards
from rules.engine.options import Rules
from rules.examples import EXAMPLES, Shown, role_examples
from rules.reference import brief
from rules.wording.options import challenge_name


class Run(NamedTuple):
    cards: Hand
    counts: bool


def aid(rules: Rules) -> dict[str, Any]:
    return {
        "short": brief.short_rules(rules),
        "challenge_name": challenge_name(rules),
        "roles": role_examples(rules),
    }


def sheet(rules: Rules) -> dict[str, Any]:
    plain = Shown(EXAMPLES["H7"][0], score(EXAMPLES["H7"][0], rules))
    runs = [EXAMPLES["H8"][0][:3], EXAMPLES["H9"][1][:3], read_cards("4C 5D 6C")]
    return aid(rules) | {
        "chips": range(rules.chips),
        "plain": plain,
        "runs": [Run(cards, score(cards, rules).role in SEQUENCES) for cards in runs],
    }
