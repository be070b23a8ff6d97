"""Score this hand, and name the role."""

from collections.abc import Iterator
from random import Random

from django.utils.translation import gettext as _

from rules.drills.dealing import Maker
from rules.drills.question import Question, Seat, hand_notes
from rules.engine.cards import Hand, Suit
from rules.engine.hands import ROLE_POINTS, Role, Score, score
from rules.engine.near_misses import near_misses
from rules.engine.options import Rules
from rules.wording.cards import suit_name
from rules.wording.hands import points_text, role_name, score_text, working

_BEST_TOTAL = int(min(ROLE_POINTS.values()))


def ask_score(deal: Maker, random: Random, rules: Rules) -> Question:
    hand = deal(random)
    scored = score(hand, rules)
    tempting: dict[float, str] = {}
    for points, mistake in _slips(hand, scored, rules):
        if points != scored.points:
            tempting.setdefault(points, mistake)
    offered = _offered(hand, scored, list(tempting), random, rules)
    choices = {text: text for text in map(points_text, sorted(offered))}
    mistakes = {points_text(points): text for points, text in tempting.items() if text}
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
    total = min(sum(card.points for card in scored.counting), _BEST_TOTAL)
    near = [total + step for step in range(-3, 4) if 1 < total + step <= _BEST_TOTAL]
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
    seats = [Seat("", hand, scored)]
    return Question(prompt, seats, choices, frozenset([right]), reasons, rule_ids, mistakes)


def _slips(hand: Hand, scored: Score, rules: Rules) -> Iterator[tuple[float, str]]:
    """The scores that a learner may arrive at, the likeliest first, each with its cause."""
    for miss in near_misses(hand, rules):
        # The reasons explain a near miss whatever the answer was.
        role = Role.LONG_SEQUENCE if len(miss.cards) == len(hand) else Role.SHORT_SEQUENCE
        yield ROLE_POINTS[Role.TRIS if miss.kind == "pair" else role], ""
    total = sum(card.points for card in scored.counting)
    if scored.role is not Role.PLAIN:
        yield total, _("You added the cards up, but a role has fixed points.")
        return
    totals = {suit: sum(card.points for card in hand if card.suit == suit) for suit in Suit}
    best, second = sorted(totals, key=lambda suit: -totals[suit])[:2]
    if totals[second]:
        text = _("That is the total in %(suit)s, and another suit makes more.")
        yield totals[second], text % {"suit": suit_name(second, rules.pack)}
        yield totals[best] + totals[second], _("You added two suits, and only one counts.")
    if scored.counting[0].rank == "A":
        yield total - 1, _("An ace is worth 11, not 10.")
