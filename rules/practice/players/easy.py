"""A beginner: collects one suit, overlooks roles, and misjudges when to challenge."""

from random import Random

from rules.engine.cards import Hand, Suit
from rules.engine.game import Game
from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Move, Phase, Stand
from rules.engine.seat import SeatView
from rules.practice.players.grades import grader
from rules.practice.players.plans import exchange_for, reachable_hands

# What seems enough changes from turn to turn: sometimes too little, sometimes too much.
_ENOUGH = (19, 34)
_OVERLOOKS_THE_MONTE = 0.15


def choose(view: SeatView, game: Game, random: Random) -> Move:
    if view.phase is Phase.DRAW:
        suit = max(Suit, key=lambda suit: _total(view.hand, suit))
        return Draw(min(view.hand, key=lambda card: (card.suit == suit, card.height)))
    content = grader(view.rules).points(view.hand) >= random.randint(*_ENOUGH)
    if view.phase is Phase.CHOICE:
        return Keep() if content else LayDown()
    if content:
        return Challenge() if view.challenger is None else Stand()
    if random.random() < _OVERLOOKS_THE_MONTE:
        return Exchange()
    held = set(view.hand)
    modest = [hand for hand in reachable_hands(view) if len(held.intersection(hand)) >= 2]
    return exchange_for(view, max(modest, key=lambda h: max(_total(h, suit) for suit in Suit)))


def _total(hand: Hand, suit: Suit) -> int:
    return sum([card.points for card in hand if card.suit == suit])
