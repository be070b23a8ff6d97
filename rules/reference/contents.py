"""The body of the reference, which depends on nothing but the rules and the language."""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from rules.engine.cards import CARDS, PACK, Hand, Suit
from rules.engine.hands import ROLE_RULES, Score
from rules.engine.options import Rules
from rules.examples import role_examples
from rules.reference.chapters import chapters, other_preset
from rules.reference.glossary import glossary
from rules.reference.odds import ALL_HANDS, Odds, odds
from rules.reference.presets import differences
from rules.reference.questions import questions
from rules.web.choosing import rules_query
from rules.wording.cards import rank_name
from rules.wording.options import PRESET_NAMES

ONE_SUIT = [card for card in PACK if card.suit is Suit.DIAMONDS]


class RoleRow(NamedTuple):
    rule: str
    cards: Hand
    score: Score
    odds: Odds


def role_rows(rules: Rules) -> list[RoleRow]:
    """Each role with a hand that shows it, best first."""
    return [
        RoleRow(ROLE_RULES[scored.role], cards, scored, odds(rules)[scored.role])
        for cards, scored in role_examples(rules, plain=True)
    ]


def reference_html(rules: Rules) -> SafeString:
    return _reference_html(rules, get_language())


@lru_cache(maxsize=32)
def _reference_html(rules: Rules, language: str) -> SafeString:
    context = {
        "rules": rules,
        "chapters": chapters(rules),
        "other_preset": PRESET_NAMES[other_preset(rules).preset],
        "one_suit": ONE_SUIT,
        "aces": [CARDS["A" + suit] for suit in Suit],
        "pictures": [
            (CARDS[rank + Suit.HEARTS], rank_name(rank, "french"), rank_name(rank, "italian"))
            for rank in "KQJ"
        ],
        "roles": role_rows(rules),
        "all_hands": ALL_HANDS,
        "differences": differences(rules),
        "glossary": glossary(),
        "questions": questions(rules),
        "query": urlencode(rules_query(rules)),
    }
    return render_to_string("reference/_contents.html", context)
