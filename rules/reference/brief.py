"""Each rule's short form, whole with its exceptions.

The slides, the face-up prompts, the aids, the sheet, a table's help and the three-minute start
all take their rules from here, and word none of their own.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.cards import Suit
from rules.engine.hands import SET_ORDERS, SUIT_ORDERS
from rules.engine.options import Rules
from rules.wording.cards import suit_name


@dataclass(frozen=True)
class ShortRule:
    """A page shows all the ``sentences`` or none. A slide gives each its own picture."""

    sentences: tuple[str, ...]

    def __str__(self) -> str:
        return paragraph(*self.sentences)


def paragraph(*parts: str | ShortRule) -> str:
    """Join sentences or whole rules, with a space only in a language that has one."""
    text, *others = map(str, parts)
    for other in others:
        text = pgettext("two sentences", "%(one)s %(two)s") % {"one": text, "two": other}
    return text


def _rule(*sentences: str) -> ShortRule:
    return ShortRule(sentences)


def pack(rules: Rules) -> ShortRule:
    """C1."""
    if rules.pack == "french":
        return _rule(_("Take out the 8s, 9s, 10s and jokers."))
    return _rule(_("Use 40 cards: no 8, 9, 10 or joker."))


def lives(rules: Rules) -> ShortRule:
    """S1."""
    if rules.lives < rules.chips:
        text = _("%(chips)d chips each: 1 is the stake, the rest are lives.")
    else:
        text = _("%(chips)d chips each. They are your lives.")
    return _rule(text % {"chips": rules.chips})


def stake(rules: Rules) -> ShortRule:
    """S3."""
    if rules.lives < rules.chips:
        return _rule(_("All pay the stake to the centre once, before the first deal."))
    return _rule(
        _("Each round, push 1 chip forward as your stake. Losers pay with it; others take it back.")
    )


def first_dealer(rules: Rules) -> ShortRule:
    """S2."""
    return _rule(_("All draw a card: the highest (ace high) deals first. Ties draw again."))


def deal(rules: Rules) -> ShortRule:
    """S4."""
    return _rule(_("Deal 4 cards each, and a spare 4, face down. The rest is the stock."))


def dealers_choice(rules: Rules) -> ShortRule:
    """S4, and who has the first turn (P1)."""
    if rules.dealer_sees_own_hand:
        return _rule(
            _("The dealer looks at their own 4 only."),
            _("Lay them face up as the monte, take the spare 4, and go first."),
            _("Or keep them, as a challenge. The spare 4 are the monte. The next player starts."),
        )
    return _rule(
        _("The dealer looks at the spare 4 only."),
        _("Lay them face up as the monte, and play your own 4. The next player starts."),
        _("Or keep them, as a knock. Your own 4 are the monte. The next player starts."),
    )


def direction(rules: Rules) -> ShortRule:
    """P1."""
    return _rule(_("Turns go to the right, anticlockwise."))


def swap(rules: Rules) -> ShortRule:
    """P2."""
    return _rule(_("Swap 0 to 4 cards with the face-up monte."))


def draw(rules: Rules) -> ShortRule:
    """P3 and P4."""
    if rules.draw_is_compulsory:
        return _rule(
            _("After swapping 0 to 3, you must put any card under the stock, and draw one."),
            _("After swapping all 4, do not draw."),
        )
    return _rule(
        _("After swapping 0 to 3, you may put any card under the stock, and draw one."),
        _("Swapping all 4 is a knock, with no draw."),
        _("No swap and no draw is a knock too."),
    )


def challenge(rules: Rules) -> ShortRule:
    """P2 and P5."""
    if rules.knocks:
        calling = _("Good hand? Knock instead of taking your turn.")
        last_turn = _("In a last turn, play as usual or keep your hand. Nothing is a second knock.")
    else:
        calling = _("Good hand? Challenge instead of taking your turn.")
        last_turn = _(
            "In a last turn, play as usual or keep your hand. There is no second challenge."
        )
    return _rule(calling, _("Everyone else gets one last turn, then all show."), last_turn)


def counting(rules: Rules) -> ShortRule:
    """C2 and H7."""
    return _rule(
        _("An ace is 11; K, Q and J are 10; the rest are their number."),
        _("Add up each suit on its own."),
        _("The biggest total is your score."),
    )


def roles(rules: Rules) -> ShortRule:
    """H1 to H6, beside a picture of each role with its points."""
    return _rule(_("Any role beats any total."))


def sequences(rules: Rules) -> ShortRule:
    """H8 and H9."""
    if rules.ace_low:
        return _rule(
            _("A sequence is 3 or 4 in a row in one suit. 6-7-J, Q-K-A and (lowest) A-2-3 count.")
        )
    return _rule(_("A sequence is 3 or 4 in a row in one suit, like 6-7-J or Q-K-A, not A-2-3."))


def ties(rules: Rules) -> ShortRule:
    """T1 to T3."""
    order = SET_ORDERS[rules.set_order]
    ranks = f"{' > '.join(order[:3])} … {' > '.join(order[-4:])}"
    sets = _("Between tris, or fours of a kind: %(order)s.") % {"order": ranks}
    if rules.sequence_suits:
        suits = " > ".join(suit_name(Suit(suit), rules.pack) for suit in SUIT_ORDERS[rules.pack])
        runs = _("Between sequences of one length, the top card decides, then the suit: %(order)s.")
        runs %= {"order": suits}
    else:
        runs = _("Between sequences of one length, the top card decides.")
    return _rule(sets, runs, _("Nothing else breaks a tie."))


def lowest_pays(rules: Rules) -> ShortRule:
    """O1."""
    return _rule(_("The lowest hand pays 1 chip to the centre. So do all who tie with it."))


def declaring(rules: Rules) -> ShortRule:
    """P6, O2 and O3."""
    if rules.quarantuna_prize == "pot":
        prize = _("Quarantuna: the lowest pays, then you take all the centre’s chips.")
    else:
        prize = _("Quarantuna: the lowest pays, then you take 1 chip from the centre.")
    return _rule(
        _("Declare a Mambassa or Quarantuna at once, even before your draw. The round ends."),
        _("Mambassa: everyone else pays 1 chip to the centre."),
        prize,
    )


def going_out(rules: Rules) -> ShortRule:
    """O5."""
    return _rule(_("With no chips you are out. The last player in wins."))


def all_out(rules: Rules) -> ShortRule:
    """O6."""
    if rules.all_out == "replay":
        return _rule(_("If all would go out at once, nobody pays and the same dealer deals again."))
    return _rule(_("If all would go out at once, the dealer keeps their chip and wins."))


def next_dealer(rules: Rules) -> ShortRule:
    """O7."""
    if rules.next_dealer == "rotate":
        return _rule(
            _("The deal passes to the first still in on the dealer’s right, whoever lost.")
        )
    return _rule(
        _("The loser deals next: of several, the first still in to the dealer’s right."),
        _("If every loser is out, the first still in to the dealer’s right deals."),
    )


# Every rule that a first game can need, by the name that templates use.
SHORT_RULES: dict[str, Callable[[Rules], ShortRule]] = {
    rule.__name__: rule
    for rule in (
        pack,
        lives,
        stake,
        first_dealer,
        deal,
        dealers_choice,
        direction,
        swap,
        draw,
        challenge,
        counting,
        roles,
        sequences,
        ties,
        lowest_pays,
        declaring,
        going_out,
        all_out,
        next_dealer,
    )
}


def short_rules(rules: Rules) -> dict[str, ShortRule]:
    return {name: rule(rules) for name, rule in SHORT_RULES.items()}
