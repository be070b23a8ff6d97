"""The coach's advice and findings in words."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext, pgettext_lazy

from rules.engine.cards import HAND_SIZE
from rules.engine.hands import Role, score
from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Phase, Stand
from rules.engine.seat import SeatView
from rules.practice.coach.reasons import Reason, Why
from rules.practice.coach.review import Finding, Mark
from rules.practice.players.plans import Plan, without
from rules.practice.wording.names import filled, player_name, tiles
from rules.wording.cards import chip_count
from rules.wording.hands import score_text

_ROLES = {
    Role.MAMBASSA: pgettext_lazy("in a sentence", "a Mambassa"),
    Role.QUARANTUNA: pgettext_lazy("in a sentence", "a Quarantuna"),
    Role.FOUR_OF_A_KIND: pgettext_lazy("in a sentence", "four of a kind"),
    Role.LONG_SEQUENCE: pgettext_lazy("in a sentence", "a long sequence"),
    Role.TRIS: pgettext_lazy("in a sentence", "a tris"),
    Role.SHORT_SEQUENCE: pgettext_lazy("in a sentence", "a short sequence"),
}
_ANY_ROLE = pgettext_lazy("in a sentence", "a role")


def plan_text(plan: Plan, view: SeatView) -> SafeString:
    """A phrase that can follow “to”, or stand as an instruction."""
    pack = view.rules.pack
    facts = {}
    if isinstance(last := plan.moves[-1], Draw):
        facts["discard"] = tiles([last.discard], pack)
    match plan.moves[0]:
        case Keep() if view.rules.knocks:
            text = pgettext("plan", "keep the four cards and knock")
        case Keep():
            text = pgettext("plan", "keep the four cards and challenge")
        case LayDown():
            text = pgettext("plan", "lay the four cards down")
        case Challenge() | Stand() if plan.challenges and view.rules.knocks:
            text = pgettext("plan", "knock")
        case Challenge():
            text = pgettext("plan", "challenge")
        case Stand() if view.phase is Phase.DRAW:
            text = pgettext("plan", "go without the draw")
        case Stand():
            text = pgettext("plan", "keep this hand")
        case Exchange() if plan.challenges:
            text = pgettext("plan", "take all four, which is a knock")
        case Exchange(take=take) if len(take) == HAND_SIZE:
            text = pgettext("plan", "take all four, with no draw")
        case Exchange(give, take) if take:
            facts |= {"give": tiles(give, pack), "take": tiles(take, pack)}
            text = (
                pgettext("plan", "take %(take)s for %(give)s, then put %(discard)s under the stock")
                if plan.draws
                else pgettext("plan", "take %(take)s for %(give)s, with no draw")
            )
        case Exchange():
            text = pgettext("plan", "exchange none, then put %(discard)s under the stock")
        case _:
            text = pgettext("plan", "put %(discard)s under the stock")
    return filled(text, **facts)


def reason_text(reason: Reason, plan: Plan, view: SeatView) -> SafeString:
    """One sentence on why this plan is good."""
    pack, kept = view.rules.pack, score(plan.kept or view.hand, view.rules)
    facts: dict[str, object] = {
        "role": _ROLES.get(kept.role),
        "cards": tiles(kept.counting, pack),
        "score": score_text(kept),
        "rival": reason.rival and player_name(reason.rival),
    }
    match reason.why:
        case Why.DECLARES:
            text = _("That is %(role)s, which ends the round at once.")
        case Why.MAKES_ROLE:
            text = _("This makes %(role)s: %(cards)s.")
        case Why.KEEPS_ROLE:
            text = _("This keeps %(role)s: %(cards)s.")
        case Why.ENOUGH if kept.role is not Role.PLAIN:
            text = _("You hold %(role)s, and nobody gets more than one turn to beat it.")
        case Why.ENOUGH if len(view.players) == 2:
            text = _("Your rival gets just one turn to beat your %(score)s.")
        case Why.ENOUGH:
            text = _("Only one rival has to end below your %(score)s, and each has one turn left.")
        case Why.TOO_SOON:
            text = _("Keeping them would end your round on %(score)s, with no turn to improve.")
        case Why.MOST_POINTS if plan.draws:
            text = _("This keeps the three cards that score most: %(score)s.")
        case Why.MOST_POINTS:
            text = _("This leaves you %(score)s, the most that you can be sure of.")
        case Why.BEST_AVERAGE:
            text = _("On average, these three score most after the draw.")
        case Why.OUTS:
            roles = {score((*plan.kept, card), view.rules).role for card in reason.cards}
            facts["role"] = _ROLES[roles.pop()] if len(roles) == 1 else _ANY_ROLE
            facts["count"] = len(reason.cards)
            text = ngettext(
                "%(count)s card would give you %(role)s.",
                "%(count)s cards would give you %(role)s.",
                len(reason.cards),
            )
        case Why.DENIES:
            text = _("You keep %(score)s, and leave %(rival)s fewer ways to a role.")
        case Why.BURIES:
            facts["cards"] = tiles(reason.cards, pack)
            facts["buried"] = tiles(without(view.monte, *plan.kept, *plan.monte), pack)
            text = _("%(rival)s took %(cards)s, so this puts %(buried)s out of their reach.")
        case Why.THREAT:
            facts["cards"] = tiles(reason.cards, pack)
            facts["score"] = score_text(score(view.hand, view.rules))
            text = _("%(rival)s took %(cards)s, so %(score)s is not safe.")
        case Why.CENTRE:
            facts["chips"] = chip_count(reason.chips)
            text = _("It is a risk, but one card would make a Quarantuna and win %(chips)s.")
    return filled(text, **facts)


def finding_text(finding: Finding | None) -> str:
    """What was good or would have been better, and then the reason."""
    if finding is None:
        return _("The round ended before you had a decision to make.")
    text = {
        Mark.BEST: _("%(when)s, you were right to %(plan)s. %(reason)s"),
        Mark.SOUND: _("%(when)s, it was sound to %(plan)s. %(reason)s"),
        Mark.TIP: _("%(when)s, the coach would %(plan)s. %(reason)s"),
        Mark.MISTAKE: _("%(when)s, it was better to %(plan)s. %(reason)s"),
    }[finding.mark]
    plan = finding.advice.plan if finding.mark >= Mark.TIP else finding.played
    return filled(
        text,
        when=_("On your turn %(number)d") % {"number": finding.turn}
        if finding.turn
        else _("At the dealer’s choice"),
        plan=plan_text(plan, finding.view),
        reason=reason_text(finding.reason, plan, finding.view),
    )


def estimate(chance: float) -> str:
    """What never or always happened in the rounds played out is still no certainty."""
    return percent(min(0.999, max(0.001, chance)))


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that is not one."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
