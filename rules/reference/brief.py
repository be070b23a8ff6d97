"""The rules in a few words each, for the aids, the sheet and the help at a table."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.cards import Suit
from rules.engine.hands import SET_ORDERS, SUIT_ORDERS, Role
from rules.engine.options import Rules
from rules.wording.cards import suit_name
from rules.wording.hands import role_name


class Point(NamedTuple):
    """``key`` names its picture."""

    key: str
    title: str
    text: str


def pack_text(rules: Rules) -> str:
    if rules.pack == "french":
        return _("Take out the 8s, 9s, 10s and jokers.")
    return _("Use 40 cards: no 8, 9, 10 or joker.")


def lives_text(rules: Rules) -> str:
    if rules.lives < rules.chips:
        text = _("%(chips)d chips each: 1 to the centre, the rest are lives.")
    else:
        text = _("%(chips)d chips each. They are your lives.")
    return text % {"chips": rules.chips}


def turn(rules: Rules) -> list[Point]:
    """The exchange, the draw that follows it, and the challenge that takes the place of both."""
    if rules.draw_is_compulsory:
        draw = _("You must put one card under the stock, and draw one.")
    else:
        draw = _("You may put one card under the stock, and draw one.")
    if rules.taking_all_challenges:
        swap = _("0 to 4 cards with the monte. Taking all 4 is a knock, with no draw.")
    else:
        swap = _("0 to 4 cards with the monte. If you take all 4, do not draw.")
    stop = _("Everyone else gets one turn, then all show their hands.")
    return [
        Point("swap", pgettext("move", "Swap"), swap),
        Point("draw", pgettext("move", "Draw"), draw),
        Point("challenge", challenge_name(rules), stop),
    ]


def challenge_name(rules: Rules) -> str:
    return pgettext("move", "Knock") if rules.knocks else pgettext("move", "Challenge")


def paying(rules: Rules) -> list[Point]:
    if rules.quarantuna_prize == "pot":
        prize = _("Lowest pays; you take the centre.")
    else:
        prize = _("Lowest pays; you take 1 chip.")
    return [
        Point("lowest", _("Lowest hand"), _("Pays 1 chip. So do all who tie.")),
        Point("quarantuna", role_name(Role.QUARANTUNA), prize),
        Point("mambassa", role_name(Role.MAMBASSA), _("Everyone else pays 1 chip.")),
    ]


def declaring(rules: Rules) -> str:
    return _("Declare a Mambassa or a Quarantuna at once: it ends the round.")


def going_out(rules: Rules) -> str:
    return _("With no chips you are out. The last player in wins.")


def who_deals(rules: Rules) -> str:
    return (
        _("The loser deals next.") if rules.next_dealer == "loser" else _("The deal moves right.")
    )


def next_dealer(rules: Rules) -> str:
    if rules.next_dealer == "rotate":
        return _("The deal passes to the right, whoever lost.")
    return _("The loser deals next. After a tie, the first loser to the dealer’s right.")


def counting(rules: Rules) -> str:
    return _("With no role, add up your best suit. A is 11; K, Q and J are 10.")


def sequences(rules: Rules) -> str:
    if rules.ace_low:
        return _("A sequence is all of one suit. 6-7-J and A-2-3 both count.")
    return _("A sequence is all of one suit. 6-7-J counts; A-2-3 does not.")


def equal_sets(rules: Rules) -> str:
    order = SET_ORDERS[rules.set_order]
    ranks = f"{' > '.join(order[:3])} … {' > '.join(order[-2:])}"
    return _("Between tris, or fours of a kind: %(order)s.") % {"order": ranks}


def equal_sequences(rules: Rules) -> str:
    if not rules.sequence_suits:
        return _("Between sequences, the higher top card wins. Equal ones tie.")
    order = " > ".join(suit_name(Suit(suit), rules.pack) for suit in SUIT_ORDERS[rules.pack])
    return _("Between sequences, the higher top card wins, then the suit: %(order)s.") % {
        "order": order
    }


def dealer_looks(rules: Rules) -> str:
    if rules.dealer_sees_own_hand:
        return _("The dealer looks at their own 4.")
    return _("The dealer looks at 4 from the stock.")


def dealers_choice_in_short(rules: Rules) -> str:
    if rules.knocks:
        return _("Look at 4 from the stock. Make them the monte, or keep them and knock.")
    return _("Look at your 4. Make them the monte, or keep them and challenge.")


def dealers_choice(rules: Rules) -> list[Point]:
    if rules.knocks:
        keeping = _("That is a knock. The other 4 become the monte.")
    else:
        keeping = _("That is a challenge. The other 4 become the monte.")
    return [
        Point(
            "lay",
            pgettext("dealer’s choice", "Lay them down"),
            _("They become the monte. Play the other 4, unseen."),
        ),
        Point("keep", pgettext("dealer’s choice", "Keep them"), keeping),
    ]


def order(rules: Rules) -> str:
    if rules.dealer_starts:
        return _("The dealer starts, and turns go to the right.")
    return _("Turns go to the right, starting on the dealer’s right.")


def all_out(rules: Rules) -> str:
    if rules.all_out == "replay":
        return _("If all would go out at once, deal again.")
    return _("If all would go out at once, the dealer wins.")
