"""What a move in a lesson has to achieve. A goal raises ``Wrong`` if the move falls short."""

from collections.abc import Callable
from types import UnionType

from django.utils.translation import gettext as _

from rules.engine.cards import Card
from rules.engine.hands import ROLE_POINTS, Role, Score, score
from rules.engine.moves import Draw, Exchange, Move, Stand
from rules.engine.seat import is_legal
from rules.engine.turns import RoundState
from rules.learn.seating import YOU, call
from rules.learn.steps import Wrong
from rules.learn.tasks.scoring import what_misleads
from rules.wording.cards import card_name
from rules.wording.hands import score_text

# The round before the move, the move, and the round after it.
Goal = Callable[[RoundState, Move, RoundState], None]


def reach(target: Role | int) -> Goal:
    """Any exchange that gives at least this role, or this many points."""
    least = ROLE_POINTS[target] if isinstance(target, Role) else target

    def goal(before: RoundState, move: Move, after: RoundState) -> None:
        worth = score(after.hands[YOU], after.rules)
        facts = {"score": score_text(worth)} | call(after.rules)
        if not isinstance(move, Exchange):
            text = _("A %(call)s would leave you on %(score)s, and the monte offers better.")
            raise Wrong(text % facts)
        if not move.take:
            raise Wrong(_("Tap the cards to swap first: as many of the monte as of your hand."))
        if worth.points < least:
            text = _("That exchange leaves you with %(score)s. You can do better.") % facts
            raise Wrong(text, *what_misleads(after.hands[YOU], after.rules))

    return goal


def only(kind: type[Move] | UnionType, otherwise: str) -> Goal:
    def goal(before: RoundState, move: Move, after: RoundState) -> None:
        if not isinstance(move, kind):
            raise Wrong(otherwise)

    return goal


def draw_wisely(before: RoundState, move: Move, after: RoundState) -> None:
    """Give up as little as possible, judged without knowing the card that will come."""
    hand, rules = before.hands[YOU], before.rules
    best = max(left_without(card, before).points for card in hand)
    free = best == score(hand, rules).points
    if not isinstance(move, Draw):
        if free:
            raise Wrong(_("You hold a card that adds nothing, so a draw can only help."))
        return
    left = left_without(move.discard, before)
    facts = {"card": card_name(move.discard, rules.pack), "score": score_text(left)}
    cost = _("Without the %(card)s you are down to %(score)s.") % facts
    if not free and is_legal(before.view(YOU), Stand()):
        raise Wrong(cost, _("All four cards count, and you do not have to draw."))
    if left.points < best:
        raise Wrong(cost, _("Another card costs you less."))


def left_without(card: Card, state: RoundState) -> Score:
    """What the other three cards of the player to move are worth."""
    return score([other for other in state.hands[state.to_move] if other != card], state.rules)
