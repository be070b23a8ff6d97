"""The turns of a round, told to the learner."""

from collections.abc import Sequence

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from rules.engine.moves import Action, Challenge, Draw, Drew, Exchange, Keep, LayDown, Stand
from rules.engine.options import Rules
from rules.practice.sitting import YOU
from rules.practice.wording.names import filled, player_name, tiles


def deal_text(dealer: str) -> str:
    return (
        _("You deal.") if dealer == YOU else _("Dealer: %(name)s") % {"name": player_name(dealer)}
    )


def turn_text(actions: Sequence[Action], rules: Rules) -> SafeString:
    """One player's turn, as far as it has gone. A card put under the stock is never named."""
    first = actions[0]
    drew = isinstance(actions[-1].move, Draw | Drew)
    challenges = any(action.challenges for action in actions)
    facts: dict[str, object] = {"name": player_name(first.player)}
    match first.move:
        case Keep():
            return filled(_keeping_text(first.player, rules), **facts)
        case LayDown():
            texts = [(_("You lay down the monte."), _("%(name)s lays down the monte."))]
        case Exchange(give, take) if take:
            facts |= {"give": tiles(give, rules.pack), "take": tiles(take, rules.pack)}
            texts = [
                (
                    _("You take %(take)s for %(give)s and draw."),
                    _("%(name)s takes %(take)s for %(give)s and draws."),
                )
                if drew
                else (
                    _("You take %(take)s for %(give)s."),
                    _("%(name)s takes %(take)s for %(give)s."),
                )
            ]
        case Exchange() if drew:
            texts = [(_("You exchange none and draw."), _("%(name)s exchanges none and draws."))]
        case Exchange() if not isinstance(actions[-1].move, Stand):
            texts = [(_("You exchange none."), "")]
        case _ if isinstance(first.move, Challenge) or challenges:
            texts = []
        case _:
            texts = [(_("You keep your hand."), _("%(name)s keeps their hand."))]
    if challenges and rules.knocks:
        texts.append((_("You knock!"), _("%(name)s knocks!")))
    elif challenges:
        texts.append((_("You challenge!"), _("%(name)s challenges!")))
    sentences = [filled(own if first.player == YOU else other, **facts) for own, other in texts]
    return mark_safe(" ".join(sentences))


def _keeping_text(dealer: str, rules: Rules) -> str:
    if dealer == YOU and rules.knocks:
        return _("You keep the four cards and knock!")
    if dealer == YOU:
        return _("You keep the four cards and challenge!")
    if rules.knocks:
        return _("%(name)s keeps the four cards and knocks!")
    return _("%(name)s keeps the four cards and challenges!")
