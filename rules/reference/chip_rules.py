"""The rules of paying, and the advice on slips, in words."""

from django.utils.translation import gettext as _

from rules.engine.options import Rules
from rules.reference.sentence import RuleTexts, Sentence


def paying(rules: Rules) -> RuleTexts:
    lowest = _(
        "Whoever shows the lowest hand puts one chip in the centre. "
        "If several share last place, each of them pays."
    )
    shown = _(
        "A Mambassa or Quarantuna that turns up when the hands are shown is treated as declared. "
        "If two Quarantunas turn up, the referee says who declared."
    )
    return {
        "O1": [Sentence(lowest), Sentence(_("The challenger is judged like anyone else."))],
        "O2": [Sentence(_("All the others put one chip in the centre, however good their hands."))],
        "O3": [
            *quarantuna(rules),
            Sentence(_("Chips won are lives, so you can have more than at the start."), "trad"),
        ],
        "O4": [Sentence(shown, "ours")],
        "O5": [Sentence(_("Lose your last chip and you are out. The last player in wins."))],
        "O6": [all_out(rules)],
        "O7": next_dealer(rules),
    }


def slips(rules: Rules) -> RuleTexts:
    advice = {
        "X1": _(
            "If the deal went wrong, or someone has too many or too few cards, "
            "the same dealer deals afresh. No chips move."
        ),
        "X2": _("If the hands have not been shown yet, draw now. If they have, the result stands."),
        "X3": _(
            "Put the cards back, unless the player has seen a card of the stock. "
            "If they have, the move stands as that player’s next turn."
        ),
        "X4": _(
            "Carry on, unless someone else has already shown their hand. "
            "If so, the one who declared is the round’s only loser."
        ),
    }
    return {rule: [Sentence(text, "ours")] for rule, text in advice.items()}


def quarantuna(rules: Rules) -> list[Sentence]:
    if rules.quarantuna_prize == "pot":
        prize = _("Then the declarer takes the whole centre, with the chips just paid.")
    else:
        prize = _("Then the declarer takes one chip from the centre.")
    return [Sentence(_("The others compare hands, and the lowest pays as usual.")), Sentence(prize)]


def all_out(rules: Rules) -> Sentence:
    if rules.all_out == "replay":
        text = _("If a round would put everyone out, no chips move and the dealer deals afresh.")
        return Sentence(text, "ours")
    text = _("If a round would put everyone out, its dealer does not pay, and so wins the game.")
    return Sentence(text, "trad")


def next_dealer(rules: Rules) -> list[Sentence]:
    if rules.next_dealer == "rotate":
        return [Sentence(_("The deal moves on one seat, skipping anyone who is out."))]
    several = _(
        "With several losers, go round from the dealer’s right, ending with the dealer: the first "
        "loser who still has a chip deals. If every loser is out, the deal moves on to the next "
        "player who is still in."
    )
    return [Sentence(_("Whoever lost the round deals the next.")), Sentence(several, "ours")]
