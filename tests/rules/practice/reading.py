"""Reads the coach's English as a learner would, and checks it against the move.

It sees only the HTML, the moves and the engine, and never the coach's own ``Reason``.
"""

import re

from bs4 import BeautifulSoup

from rules.engine.cards import CARDS
from rules.engine.hands import Role, score
from rules.engine.moves import Exchange
from rules.engine.turns import play
from tests.rules.practice.facts import on_offer, roles_after_draw, sure_cards, total_after_draw

ROLE_WORDS = {
    Role.MAMBASSA: "mambassa",
    Role.QUARANTUNA: "quarantuna",
    Role.FOUR_OF_A_KIND: "four of a kind",
    Role.LONG_SEQUENCE: "long sequence",
    Role.TRIS: "tris",
    Role.SHORT_SEQUENCE: "short sequence",
}


def plain_text(html):
    """Return the text, with each card that it shows written as its code, such as ``[AS]``."""
    page = BeautifulSoup(html, "html.parser")
    for tile in page.select(".tile"):
        tile.replace_with(f"[{tile.get_text()}{tile.svg['data-mark'][-1]}]")
    return page.get_text()


def hides_a_new_role(state, moves, html):
    """Whether the moves make a role, and the first sentence does not say that they make it."""
    kept, hand = sure_cards(state, moves), state.view(state.to_move).hand
    made = score(kept or hand, state.rules)
    if made.role is Role.PLAIN or set(made.counting) <= set(hand):
        return False
    first = _sentences(html)[0].lower()
    return not re.match(rf"(this makes|that is) (a )?{ROLE_WORDS[made.role]}", first)


def unexplained_cards(state, moves, html):
    """Return the cards taken from the monte that nothing in the text depends on.

    A card that goes under the stock must be named. For any other, everything that the text claims
    must be out of reach without it.
    """
    if not isinstance(moves[0], Exchange):
        return []
    taken, kept, sentences = moves[0].take, sure_cards(state, moves), _sentences(html)
    view = state.view(state.to_move)
    if play(state, moves[0]).challenger != state.challenger:
        # Knocking by taking all four is one choice, against knocking with the hand as it is.
        return list(taken) if _meets_claims(view.hand, kept, sentences, view) else []

    reachable = on_offer(state) if taken else {}

    def is_explained(card):
        if card not in kept:
            return any(f"[{card}]" in one and re.search("stock|reach", one) for one in sentences)
        without_it = {*view.hand, *kept} - {card}
        return not any(
            _meets_claims(tuple(cards), kept, sentences, view)
            for cards in reachable
            if cards <= without_it and len(cards) == len(kept)
        )

    return [card for card in taken if not is_explained(card)]


def _sentences(html):
    return plain_text(html).split(". ")


def _meets_claims(cards, kept, sentences, view):
    """Whether these cards would do all that the sentences say the ``kept`` ones do."""
    own, theirs = score(kept, view.rules), score(cards, view.rules)
    for sentence in sentences:
        shown = [CARDS[code] for code in re.findall(r"\[(..)\]", sentence)]
        if "is not safe" in sentence:
            continue
        if "would give you" in sentence:
            met = set(shown) <= set(roles_after_draw(cards, view))
        elif "On average" in sentence:
            met = total_after_draw(cards, view) >= total_after_draw(kept, view)
        elif own.role is not Role.PLAIN and ROLE_WORDS[own.role] in sentence.lower():
            met = theirs.strength == own.strength
        else:
            met = f"{own.points:g} points" not in sentence or theirs.points >= own.points
        if not met:
            return False
    return True
