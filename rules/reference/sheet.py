"""What goes on the printed sheet: the reference's own sentences, as many as a table needs."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.options import Rules
from rules.reference import chip_rules, hand_rules, play_rules
from rules.reference.sentence import RuleTexts
from rules.wording.rule_titles import rule_title


class Item(NamedTuple):
    rule: str
    title: str
    sentences: list[str]


class Block(NamedTuple):
    title: str
    items: list[Item]


def blocks(rules: Rules) -> dict[str, Block]:
    hands = hand_rules.hands(rules) | hand_rules.ties(rules)
    paying = chip_rules.paying(rules)

    def block(title: str, texts: RuleTexts, **lengths: int) -> Block:
        """Of each rule named, its first so many sentences."""
        items = [
            Item(rule, rule_title(rule, rules), [s.text for s in texts[rule][:length]])
            for rule, length in lengths.items()
        ]
        return Block(title, items)

    return {
        "setting_up": block(
            pgettext("chapter", "Setting up"), play_rules.setting_up(rules), S1=1, S3=1, S4=3
        ),
        "turn": block(
            _("Your turn"), play_rules.playing(rules), P1=2, P2=2, P3=2, P4=1, P5=3, P6=1
        ),
        "hands": block(_("Comparing hands"), hands, H7=1, H8=1, H9=2, T1=1, T2=2, T3=2),
        "paying": block(pgettext("chapter", "Paying"), paying, O1=1, O2=1, O3=2, O5=1, O6=1, O7=1),
    }
