"""Scores, comparisons and near misses in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine.comparing import Comparison
from rules.engine.hands import SEQUENCES, SETS, Role, Score
from rules.engine.near_misses import NearMiss
from rules.engine.options import Pack, Rules
from rules.wording.cards import listed, run_text, suit_name

_ROLES = {
    Role.MAMBASSA: gettext_lazy("Mambassa"),
    Role.QUARANTUNA: gettext_lazy("Quarantuna"),
    Role.FOUR_OF_A_KIND: gettext_lazy("Four of a kind"),
    Role.LONG_SEQUENCE: gettext_lazy("Long sequence"),
    Role.TRIS: gettext_lazy("Tris"),
    Role.SHORT_SEQUENCE: gettext_lazy("Short sequence"),
    Role.PLAIN: gettext_lazy("No role"),
}


def role_name(role: Role) -> str:
    return str(_ROLES[role])


def points_text(points: float) -> str:
    return f"{points:g}"


def score_text(score: Score) -> str:
    """``Tris (39)``, or ``21 points``."""
    facts = {"role": role_name(score.role), "points": points_text(score.points)}
    if score.role is Role.PLAIN:
        return _("%(points)s points") % facts
    return _("%(role)s (%(points)s)") % facts


def working(score: Score, pack: Pack) -> str:
    """How the score comes about: the sum written out, or the cards that make the role."""
    top = score.counting[0]
    if score.role in SETS:
        facts = {"rank": top.rank, "count": len(score.counting)}
        return _("%(count)d cards of one rank: %(rank)s") % facts
    suit = suit_name(top.suit, pack)
    if score.role in SEQUENCES:
        return _("%(run)s in %(suit)s") % {"run": run_text(score.counting), "suit": suit}
    total = " + ".join(str(card.points) for card in score.counting)
    if len(score.counting) == 1:
        return _("%(points)s, one card in %(suit)s") % {"points": total, "suit": suit}
    return _("%(sum)s in %(suit)s") % {"sum": f"{total} = {score.points:g}", "suit": suit}


def comparison_text(comparison: Comparison, rules: Rules, loser: str = "") -> str:
    """One sentence on what decided, or on why nothing did. ``loser`` names the lower hand."""
    high, low = comparison.higher, comparison.lower
    facts = {
        "high": score_text(high),
        "low": score_text(low),
        "name": loser,
        "high_points": points_text(high.points),
        "role": role_name(high.role),
        "high_rank": high.counting[0].rank,
        "low_rank": low.counting[0].rank,
        "high_suit": suit_name(high.counting[0].suit, rules.pack),
        "low_suit": suit_name(low.counting[0].suit, rules.pack),
    }
    match comparison.decider:
        case "role" if low.role is Role.PLAIN:
            text = _("%(high)s beats %(low)s, because any role beats any total.")
        case "role":
            text = _("%(high)s is a higher role than %(low)s.")
        case "total" if loser:
            text = _("%(name)s loses, %(low)s to %(high_points)s: only the best suit counts.")
        case "total":
            text = _("Only the best suit counts, and %(low)s is less than %(high)s.")
        case "set_rank" if rules.set_order == "reversed":
            text = _(
                "Both are %(role)s, and sets rank A, 2, 3 … Q, K under these rules, "
                "so %(high_rank)s beats %(low_rank)s."
            )
        case "set_rank":
            text = _(
                "Both are %(role)s, so the stronger rank wins: %(high_rank)s over %(low_rank)s."
            )
        case "top_card":
            text = _("Both are %(role)s, so the top card decides: %(high_rank)s over %(low_rank)s.")
        case "suit":
            text = _(
                "Both are %(role)s up to %(high_rank)s, so the suit decides: "
                "%(high_suit)s over %(low_suit)s."
            )
        case "equal_sequences":
            text = _(
                "It is a tie: each is %(role)s up to %(high_rank)s, "
                "and neither the suit nor a spare card breaks it."
            )
        case "equal_points":
            text = _(
                "It is a tie at %(high)s: equal totals are equal, whatever cards or suit make them."
            )
    return text % facts


def near_miss_text(miss: NearMiss) -> str:
    facts = {"run": run_text(miss.cards)}
    match miss.kind:
        case "ace_not_low":
            return _("%(run)s is no sequence: the ace is high only.") % facts
        case "round_the_corner":
            return _("K-A-2 is no sequence: a run never turns the corner at the ace.")
        case "mixed_suits":
            return _("%(run)s is in mixed suits: a sequence must be all of one suit.") % facts
        case "pair":
            ranks = listed(dict.fromkeys(card.rank for card in miss.cards))
            return _("A pair (%(ranks)s) is worth nothing: it takes three.") % {"ranks": ranks}
