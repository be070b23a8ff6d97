"""Lists the plans of a turn. A plan is an exchange together with the draw that follows it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rules.engine.cards import HAND_SIZE, Card, Hand
from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Move, Phase, Stand
from rules.engine.seat import SeatView, is_legal
from rules.engine.showdown import declarable


class Plan(NamedTuple):
    """``kept`` is three cards if a draw follows; ``monte`` is what is left face up."""

    moves: tuple[Move, ...]
    kept: Hand
    monte: Hand
    challenges: bool = False

    @property
    def draws(self) -> bool:
        return isinstance(self.moves[-1], Draw)


def without(cards: Hand, *gone: Card) -> Hand:
    return tuple([card for card in cards if card not in gone])


def reachable_hands(view: SeatView) -> Iterator[Hand]:
    """The 70 hands that an exchange can make."""
    return combinations(view.hand + view.monte, HAND_SIZE)


def exchange_for(view: SeatView, hand: Hand) -> Exchange:
    return Exchange(without(view.hand, *hand), without(hand, *view.hand))


def all_plans(view: SeatView) -> Iterator[Plan]:
    yield from plans_without_exchange(view)
    if view.phase is Phase.TURN:
        for hand in reachable_hands(view):
            yield from plans_through(view, hand)


def plans_without_exchange(view: SeatView) -> Iterator[Plan]:
    hand, monte = view.hand, view.monte
    unchallenged = view.challenger is None
    if view.phase is Phase.CHOICE:
        yield Plan((Keep(),), hand, (), challenges=True)
        yield Plan((LayDown(),), (), hand)
    elif view.phase is Phase.TURN:
        yield Plan((Challenge() if unchallenged else Stand(),), hand, monte, unchallenged)
    else:
        if is_legal(view, Stand()):
            knocks = unchallenged and view.history[-1].move == Exchange()
            yield Plan((Stand(),), hand, monte, knocks)
        for card in hand:
            yield Plan((Draw(card),), without(hand, card), monte)


def plans_through(view: SeatView, hand: Hand) -> Iterator[Plan]:
    """Every way to finish the turn after exchanging up to ``hand``."""
    exchange = exchange_for(view, hand)
    monte = without(view.monte, *hand) + exchange.give
    if declarable(hand):
        yield Plan((exchange,), hand, monte)
    elif len(exchange.take) == HAND_SIZE:
        yield Plan(
            (exchange,), hand, monte, view.rules.taking_all_challenges and view.challenger is None
        )
    else:
        if exchange.take and not view.rules.draw_is_compulsory:
            yield Plan((exchange, Stand()), hand, monte)
        for card in hand:
            yield Plan((exchange, Draw(card)), without(hand, card), monte)


def plans_keeping(view: SeatView, three: Hand) -> Iterator[Plan]:
    """Every way to draw to these three cards of the hand and the monte."""
    for spare in without(view.hand + view.monte, *three):
        hand = (*three, spare)
        exchange = exchange_for(view, hand)
        if len(exchange.take) < HAND_SIZE and not declarable(hand):
            yield Plan((exchange, Draw(spare)), three, without(view.monte, *hand) + exchange.give)
