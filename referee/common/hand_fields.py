"""Hands as they are entered in a form: one text field each, which the card keyboard fills."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rules.engine.cards import Hand
from rules.engine.notation import read_hand, write_cards
from rules.engine.options import Pack
from rules.engine.refusal import Refusal
from rules.engine.showdown import check_one_pack
from rules.wording.refusals import refusal_text


@dataclass
class HandField:
    player: str
    label: str
    name: str
    text: str = ""
    error: str = ""


def read_hands(
    fields: Iterable[HandField], pack: Pack, name: Callable[[str], str]
) -> dict[str, Hand]:
    """The hands that can be read. Each other field that is not blank gets its error."""
    hands: dict[str, Hand] = {}
    for field in fields:
        if not field.text.strip():
            continue
        try:
            hand = read_hand(field.text)
            field.text = write_cards(hand)
            check_one_pack(hands | {field.player: hand})
            hands[field.player] = hand
        except Refusal as refusal:
            field.error = refusal_text(refusal, pack, name)
    return hands
