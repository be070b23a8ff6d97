"""The fixed baseline. Benchmarks and stored tables are measured against it: do not change it."""

from functools import cache
from random import Random

from rules.engine.cards import Card, Hand
from rules.engine.game import Game
from rules.engine.hands import score
from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Move, Phase, Stand
from rules.engine.options import Rules
from rules.engine.ranking import ranker
from rules.engine.seat import SeatView, is_legal
from rules.practice.players.grades import grader
from rules.practice.players.plans import exchange_for, reachable_hands, without

ENOUGH = 28


def choose(view: SeatView, game: Game, random: Random) -> Move:
    content = grader(view.rules).points(view.hand) >= ENOUGH
    if view.phase is Phase.CHOICE:
        return Keep() if content else LayDown()
    if content and view.challenger is not None and is_legal(view, Stand()):
        return Stand()
    if view.phase is Phase.DRAW:
        return Draw(best_discard(view.hand, view.rules))
    return Challenge() if content else best_exchange(view)


def best_exchange(view: SeatView) -> Exchange:
    """The best immediate score; of equals, the fewest cards moved, then the highest kept."""
    hands = list(reachable_hands(view))
    strengths = list(map(ranker(view.rules), hands))
    top = max(strengths)
    best = [hand for hand, strength in zip(hands, strengths, strict=True) if strength == top]
    held = set(view.hand)
    chosen = max(best, key=lambda h: (len(held.intersection(h)), sum([c.height for c in h])))
    return exchange_for(view, chosen)


def best_discard(hand: Hand, rules: Rules) -> Card:
    """The card that leaves the best three; of equals, the lowest."""
    return max(
        hand, key=lambda card: (_strength(frozenset(without(hand, card)), rules), -card.height)
    )


@cache
def _strength(three: frozenset[Card], rules: Rules) -> int:
    return score(tuple(three), rules).strength
