"""Builds the drill questions about one hand: its score, and its role."""

from collections.abc import Iterator
from random import Random

from django.utils.translation import gettext as _

from rules.drills.dealing import Maker
from rules.drills.question import Holding, Question, hand_notes
from rules.engine.cards import Hand
from rules.engine.hands import ROLE_POINTS, Role, Score, score
from rules.engine.near_misses import near_misses
from rules.engine.options import Rules
from rules.wording.hands import points_text, role_name, score_text, working
from rules.wording.miscounts import BEST_TOTAL, miscounts


def ask_score(deal: Maker, random: Random, rules: Rules) -> Question:
    hand = deal(random)
    scored = score(hand, rules)
    slips = miscounts(hand, rules)
    offered = _offered(hand, scored, [*_wishful(hand, rules), *slips], random, rules)
    choices = {text: text for text in map(points_text, sorted(offered))}
    mistakes = {points_text(points): text for points, text in slips.items()}
    prompt = _("What does this hand score?")
    return _question(prompt, hand, rules, choices, points_text(scored.points), mistakes)


def ask_role(deal: Maker, random: Random, rules: Rules) -> Question:
    hand = deal(random)
    choices = {role.value: role_name(role) for role in Role}
    right = score(hand, rules).role.value
    return _question(_("Which role is this, if any?"), hand, rules, choices, right, {})


def _offered(
    hand: Hand, scored: Score, tempting: list[float], random: Random, rules: Rules
) -> list[float]:
    """Whatever looks like a role gets two roles and two totals, so the choices tell nothing."""
    total = min(sum(card.points for card in scored.counting), BEST_TOTAL)
    near = [total + step for step in range(-3, 4) if 1 < total + step <= BEST_TOTAL]
    fixed = sorted(ROLE_POINTS.values(), key=lambda points: abs(points - scored.points))
    found = dict.fromkeys([scored.points, *tempting, *random.sample(near, len(near)), *fixed])
    roles = [points for points in found if points in fixed]
    totals = [points for points in found if points not in fixed]
    if len(scored.counting) > 2 or near_misses(hand, rules):
        return roles[:2] + totals[:2]
    return totals[:4]


def _question(
    prompt: str,
    hand: Hand,
    rules: Rules,
    choices: dict[str, str],
    right: str,
    mistakes: dict[str, str],
) -> Question:
    scored = score(hand, rules)
    notes, rule_ids = hand_notes(hand, rules)
    facts = {"score": score_text(scored), "working": working(scored, rules.pack)}
    reasons = [_("%(score)s: %(working)s.") % facts, *notes]
    if scored.role is Role.PLAIN and len(scored.counting) > 2 and not notes:
        reasons.append(_("These cards share a suit, but no three of them are in a row."))
    seats = [Holding("", hand, scored)]
    return Question(prompt, seats, choices, frozenset([right]), reasons, rule_ids, mistakes)


def _wishful(hand: Hand, rules: Rules) -> Iterator[float]:
    """The points of each role that the hand only looks like."""
    for miss in near_misses(hand, rules):
        role = Role.LONG_SEQUENCE if len(miss.cards) == len(hand) else Role.SHORT_SEQUENCE
        yield ROLE_POINTS[Role.TRIS if miss.kind == "pair" else role]
