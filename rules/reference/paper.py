"""What goes on the player aids and the sheet."""

from typing import Any, NamedTuple

from rules.engine.cards import Hand
from rules.engine.hands import SEQUENCES, score
from rules.engine.notation import read_cards
from rules.engine.options import Rules
from rules.examples import EXAMPLES, Shown, role_examples
from rules.reference import brief


class Run(NamedTuple):
    cards: Hand
    counts: bool


def aid(rules: Rules) -> dict[str, Any]:
    return {
        "turn": brief.turn(rules),
        "dealer": brief.dealers_choice_in_short(rules),
        "roles": role_examples(rules),
        "valued": [read_cards(cards) for cards in ("AD", "KD QD JD", "7D", "2D")],
        "paying": brief.paying(rules),
        "next_dealer": brief.who_deals(rules),
    }


def sheet(rules: Rules) -> dict[str, Any]:
    plain = Shown(EXAMPLES["H7"][0], score(EXAMPLES["H7"][0], rules))
    runs = [EXAMPLES["H8"][0][:3], EXAMPLES["H9"][1][:3], read_cards("4C 5D 6C")]
    return aid(rules) | {
        "lives": brief.lives_text(rules),
        "chips": range(rules.chips),
        "pack": brief.pack_text(rules),
        "dealer_looks": brief.dealer_looks(rules),
        "dealers_choice": brief.dealers_choice(rules),
        "order": brief.order(rules),
        "plain": plain,
        "runs": [Run(cards, score(cards, rules).role in SEQUENCES) for cards in runs],
        "ties": [brief.equal_sets(rules), brief.equal_sequences(rules)],
        "sequences": brief.sequences(rules),
        "next_dealer": brief.next_dealer(rules),
        "all_out": brief.all_out(rules),
    }
