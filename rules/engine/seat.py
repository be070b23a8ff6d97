"""What one seat may see of a round, and what it may do (P2 to P5)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Protocol

from rules.engine.cards import HAND_SIZE, Hand
from rules.engine.moves import (
    Action,
    Challenge,
    Draw,
    Exchange,
    Keep,
    LayDown,
    Move,
    Phase,
    Stand,
)
from rules.engine.options import Rules
from rules.engine.refusal import Refusal


class _Round(Protocol):
    def view(self, player: str) -> "SeatView": ...


@dataclass(frozen=True, slots=True)
class SeatView:
    """No card is in here that this player has not seen.

    While choosing, the dealer's ``hand`` is the four looked at, and the ``monte`` is empty.
    """

    rules: Rules
    players: tuple[str, ...]
    dealer: str
    player: str
    hand: Hand
    monte: Hand
    stock_size: int
    to_move: str
    phase: Phase
    challenger: str | None
    history: tuple[Action, ...]

    @classmethod
    def of(cls, state: _Round, player: str) -> "SeatView":
        return state.view(player)


def legal_moves(view: SeatView) -> list[Move]:
    return [move for move in _candidates(view) if is_legal(view, move)]


def is_legal(view: SeatView, move: Move) -> bool:
    try:
        check_move(view, move)
    except Refusal:
        return False
    return True


def check_move(view: SeatView, move: Move) -> None:
    """Raise ``Refusal`` if the move is illegal. Used both to list moves and to play them."""
    if view.phase is Phase.OVER:
        raise Refusal("round_over", "P5")
    if view.player != view.to_move:
        raise Refusal("not_your_turn", "P1")
    if view.phase is Phase.CHOICE:
        if not isinstance(move, Keep | LayDown):
            raise Refusal("choose_first", "S4")
    elif isinstance(move, Keep | LayDown):
        raise Refusal("choice_made", "S4")
    elif view.phase is Phase.DRAW:
        _check_draw(view, move)
    elif isinstance(move, Draw):
        raise Refusal("exchange_first", "P3")
    elif isinstance(move, Challenge) and view.challenger is not None:
        raise Refusal("already_challenged", "P5")
    elif isinstance(move, Stand) and view.challenger is None:
        raise Refusal("cannot_stand", "P3")
    elif isinstance(move, Exchange):
        _check_held(move.give, view.hand, "not_in_hand")
        _check_held(move.take, view.monte, "not_in_monte")
        if len(move.give) != len(move.take):
            raise Refusal("uneven_exchange", "P2")


def exchanged_none(history: tuple[Action, ...]) -> bool:
    return bool(history) and history[-1].move == Exchange()


def _check_draw(view: SeatView, move: Move) -> None:
    if isinstance(move, Draw):
        _check_held((move.discard,), view.hand, "not_in_hand")
    elif not isinstance(move, Stand):
        raise Refusal("already_exchanged", "P2")
    elif view.rules.draw_is_compulsory and (
        view.challenger is None or not exchanged_none(view.history)
    ):
        raise Refusal("must_draw", "P3")


def _check_held(cards: Hand, held: Hand, code: str) -> None:
    for card in cards:
        if card not in held or cards.count(card) > 1:
            raise Refusal(code, "P2", card=card)


def _candidates(view: SeatView) -> Iterator[Move]:
    yield from (Keep(), LayDown(), Challenge(), Stand())
    yield from map(Draw, view.hand)
    if view.phase is Phase.TURN:
        for count in range(HAND_SIZE + 1):
            for give in combinations(view.hand, count):
                yield from (Exchange(give, take) for take in combinations(view.monte, count))
