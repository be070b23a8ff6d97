"""The rules of cards, hands and ties in words."""

from django.utils.translation import gettext as _

from rules.engine.cards import Suit
from rules.engine.hands import SET_ORDERS, SUIT_ORDERS
from rules.engine.options import Rules
from rules.reference.sentence import RuleTexts, Sentence
from rules.wording.cards import suit_name


def cards(rules: Rules) -> RuleTexts:
    pack = _(
        "The pack has 40 cards, ten in each of four suits. There is no 8, 9, 10 or joker. "
        "Here is one suit, from its strongest card down."
    )
    points = _("An ace is worth 11 and a picture card 10. Any other card is worth what it shows.")
    two_packs = _(
        "Play with ordinary French-suited cards or with an Italian pack; the Marche uses the "
        "Piacentine pattern. The suits and picture cards match up like this."
    )
    return {"C1": [Sentence(pack)], "C2": [Sentence(points)], "C3": [Sentence(two_packs)]}


def hands(rules: Rules) -> RuleTexts:
    plain = _(
        "With no role, add up each suit on its own and take the best total. "
        "A suit of just one card will do."
    )
    seven = _("With no 8, 9 or 10 in the pack, the jack comes straight after the 7.")
    return {
        "H1": [Sentence(_("All four aces. Nothing beats it, and it ends the round at once."))],
        "H2": [Sentence(_("The top four cards of one suit. This too ends the round at once."))],
        "H3": [Sentence(_("All four cards of any rank but the ace."))],
        "H4": [Sentence(_("Four cards of one suit whose ranks follow one another."))],
        "H5": [Sentence(_("Three cards of the same rank. A pair is not a role."))],
        "H6": [Sentence(_("Three cards of one suit whose ranks follow one another."))],
        "H7": [Sentence(plain)],
        "H8": [Sentence(seven)],
        "H9": [Sentence(_("The ace follows the king, so Q-K-A is a sequence.")), ace(rules)],
    }


def ties(rules: Rules) -> RuleTexts:
    return {
        "T1": [equal_sets(rules)],
        "T2": [
            Sentence(_("Of two sequences of one length, the one with the higher top card wins.")),
            equal_sequences(rules),
            Sentence(_("Two Quarantunas are compared in the same way.")),
        ],
        "T3": [
            Sentence(_("Hands with no role and the same total tie, whatever cards make it.")),
            Sentence(_("A spare card that adds nothing to the score never breaks a tie."), "trad"),
        ],
    }


def ace(rules: Rules) -> Sentence:
    if rules.ace_low:
        return Sentence(
            _(
                "By house rule, A-2-3 and A-2-3-4 are sequences too, the weakest of their length. "
                "K-A-2 is not."
            )
        )
    return Sentence(_("The ace does not join the 2: A-2-3 and K-A-2 are not sequences."), "trad")


def equal_sets(rules: Rules) -> Sentence:
    text = _("Between two tris, or two fours of a kind, the rank decides: %(order)s.")
    return Sentence(text % {"order": " > ".join(SET_ORDERS[rules.set_order])})


def equal_sequences(rules: Rules) -> Sentence:
    if not rules.sequence_suits:
        return Sentence(_("Sequences with the same top card tie."))
    order = " > ".join(suit_name(Suit(suit), rules.pack) for suit in SUIT_ORDERS[rules.pack])
    text = _("Between sequences with the same top card, the suit decides: %(order)s.")
    return Sentence(text % {"order": order})
