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


def lives_text(rules: Rules) -> str:
    if rules.lives < rules.chips:
        text = _("%(chips)d chips each: 1 to the centre, the rest are lives.")
    else:
        text = _("%(chips)d chips each. They are your lives.")
    return text % {"chips": rules.chips}


def turn(rules: Rules) -> list[Point]:
    """The exchange, the draw that follows it, and the challenge that takes the place of both."""
    if rules.draw_is_compulsory:
        draw = _("1 card under the stock, 1 off the top. You must, unless you took all 4.")
    else:
        draw = _("If you wish: 1 card under the stock, 1 off the top. Not if you took all 4.")
    if rules.taking_all_challenges:
        swap = _("0 to 4 cards with the monte. Taking all 4 is also a knock.")
    else:
        swap = _("0 to 4 cards with the monte.")
    stop = _("Keep your hand. The others get one last turn, then all show.")
    return [
        Point("swap", pgettext("move", "Swap"), swap),
        Point("draw", pgettext("move", "Draw"), draw),
        Point("challenge", challenge_name(rules), stop),
    ]


def terse_turn(rules: Rules) -> list[Point]:
    """One short line each, to stand beside the diagram on an aid."""
    texts = [
        _("0 to 4. All 4: a knock, no draw.")
        if rules.taking_all_challenges
        else _("0 to 4 cards. All 4: no draw."),
        _("1 under, 1 off the top. You must.")
        if rules.draw_is_compulsory
        else _("1 under, 1 off the top. Optional."),
        _("Last turns; all show."),
    ]
    return [point._replace(text=text) for point, text in zip(turn(rules), texts, strict=True)]


def challenge_name(rules: Rules) -> str:
    return pgettext("move", "Knock") if rules.knocks else pgettext("move", "Challenge")


def paying(rules: Rules) -> list[Point]:
    if rules.quarantuna_prize == "pot":
        prize = _("Lowest pays; you take the centre.")
    else:
        prize = _("Lowest pays; you take 1 chip.")
    return [
        Point("lowest", _("Lowest hand"), _("Pays 1 chip. Ties all pay.")),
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
    return _("Between sets: %(order)s.") % {"order": ranks}


def equal_sequences(rules: Rules) -> str:
    if not rules.sequence_suits:
        return _("Between sequences: the higher top card, or else a tie.")
    order = " > ".join(suit_name(Suit(suit), rules.pack) for suit in SUIT_ORDERS[rules.pack])
    return _("Between sequences: the higher top card, then %(order)s.") % {"order": order}


def dealer_looks(rules: Rules) -> str:
    if rules.dealer_sees_own_hand:
        return _("The dealer looks at their own 4.")
    return _("The dealer looks at 4 from the stock.")


def dealers_choice(rules: Rules) -> list[Point]:
    if rules.knocks:
        keeping = _("and so knock. The unseen 4 are the monte.")
    else:
        keeping = _("and so challenge. 4 new cards are the monte.")
    return [
        Point(
            "lay",
            pgettext("dealer’s choice", "Lay them down"),
            _("as the monte, and play 4 unseen cards."),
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
