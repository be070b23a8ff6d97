"""The coach's advice and findings in words."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.hands import score
from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Phase, Stand
from rules.engine.seat import SeatView
from rules.practice.coach.review import Finding
from rules.practice.players.plans import Plan
from rules.practice.wording.names import filled, tiles
from rules.wording.hands import score_text


def plan_text(plan: Plan, view: SeatView) -> SafeString:
    """A phrase that can follow “to”, or stand as an instruction."""
    pack = view.rules.pack
    facts = {}
    if isinstance(last := plan.moves[-1], Draw):
        facts["discard"] = tiles([last.discard], pack)
    match plan.moves[0]:
        case Keep():
            text = pgettext("plan", "keep the four cards")
        case LayDown():
            text = pgettext("plan", "lay the four cards down")
        case Challenge() if view.rules.preset == "traditional":
            text = pgettext("plan", "knock")
        case Challenge():
            text = pgettext("plan", "challenge")
        case Stand() if view.phase is Phase.DRAW:
            text = pgettext("plan", "go without the draw")
        case Stand():
            text = pgettext("plan", "stand")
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


def finding_text(finding: Finding | None) -> str:
    if finding is None:
        return _("The round ended before you had a decision to make.")
    view = finding.view
    facts = {
        "when": _("On your turn %(number)d") % {"number": finding.turn}
        if finding.turn
        else _("At the dealer’s choice"),
        "score": score_text(score(view.hand, view.rules)),
        "played": plan_text(finding.played, view),
    }
    if finding.better is None:
        text = _(
            "%(when)s, the one that mattered most, you had %(score)s and were right to %(played)s."
        )
        return filled(text, **facts)
    text = _("%(when)s you had %(score)s and chose to %(played)s; it was better to %(better)s.")
    return filled(text, better=plan_text(finding.better, view), **facts)


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that is not one."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
