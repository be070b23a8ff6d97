"""The coach's advice and findings in words."""

from collections import defaultdict

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from rules.engine.cards import HAND_SIZE, Card, Hand
from rules.engine.hands import Role, score
from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Phase, Stand
from rules.engine.seat import SeatView
from rules.practice.coach.advice import Advice
from rules.practice.coach.reasons import Reason, Rival, Why, staying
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
    """Say why a plan is good: first what its cards achieve, and then anything else."""
    sentences = _outs_sentences(reason.outs, plan, view)
    if reason.why is not Why.OUTS:
        sentences.append(_kept_cards_sentence(reason.why, plan, view))
    if reason.prize:
        text = _("It is a risk, but one card would make a Quarantuna and win %(chips)s.")
        sentences.append(filled(text, chips=chip_count(reason.prize)))
    if reason.threat:
        sentences.append(_threat_sentence(reason.threat, view))
    if reason.denied:
        sentences.append(_denial_sentence(reason.denied, plan, view))
    return mark_safe(" ".join(sentences))


def _outs_sentences(outs: Hand, plan: Plan, view: SeatView) -> list[SafeString]:
    """Return a sentence for each role that the draw could make, with the cards that make it."""
    by_role: dict[Role, list[Card]] = defaultdict(list)
    for card in outs:
        by_role[score((*plan.kept, card), view.rules).role].append(card)
    # Not ngettext: Japanese has no plural, but must still say “any of”.
    one = _("Drawing %(cards)s would give you %(role)s.")
    several = _("Drawing any of %(cards)s would give you %(role)s.")
    return [
        filled(
            one if len(by_role[role]) == 1 else several,
            cards=tiles(by_role[role], view.rules.pack),
            role=name,
        )
        for role, name in _ROLES.items()
        if role in by_role
    ]


def _kept_cards_sentence(why: Why, plan: Plan, view: SeatView) -> SafeString:
    kept = score(plan.kept or view.hand, view.rules)
    shown = kept.counting
    match why:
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
            text = _("This keeps the most points for the draw, %(score)s: %(cards)s.")
        case Why.MOST_POINTS:
            text = _("This leaves you %(score)s, the most that you can be sure of: %(cards)s.")
        case Why.BEST_AVERAGE:
            text = _("On average, %(cards)s score most after the draw.")
            shown = plan.kept
        case Why.OUTS | Why.OUTS_AND_POINTS:
            text = _("Otherwise you still have %(score)s: %(cards)s.")
    cards = tiles(shown, view.rules.pack)
    return filled(text, role=_ROLES.get(kept.role), cards=cards, score=score_text(kept))


def _threat_sentence(rival: Rival, view: SeatView) -> SafeString:
    return filled(
        _("%(rival)s took %(cards)s, so %(score)s is not safe."),
        rival=player_name(rival.player),
        cards=tiles(rival.took, view.rules.pack),
        score=score_text(score(view.hand, view.rules)),
    )


def _denial_sentence(rival: Rival, plan: Plan, view: SeatView) -> SafeString:
    pack = view.rules.pack
    if rival.took:
        text = _("%(rival)s took %(cards)s, so this puts %(buried)s out of their reach.")
    else:
        text = _("With %(buried)s under the stock, %(rival)s has fewer ways to a role.")
    return filled(
        text,
        rival=player_name(rival.player),
        cards=tiles(rival.took, pack),
        buried=tiles(without(view.monte, *plan.kept, *plan.monte), pack),
    )


def challenge_answer(advice: Advice, view: SeatView) -> str:
    """Answer “Should I challenge?” in a sentence that begins with yes or no."""
    if not advice.plan.challenges:
        return _("No, not yet.")
    if advice.plan != staying(view):
        return _("Yes, by taking all four.")
    return _("Yes, knock now.") if view.rules.knocks else _("Yes, challenge now.")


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
