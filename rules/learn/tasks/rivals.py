"""How the other seats play in a lesson: plainly, and the same way every time."""

from rules.engine.hands import score
from rules.engine.moves import Draw, Exchange, Move, Phase, Stand
from rules.engine.turns import RoundState, play
from rules.learn.seating import YOU
from rules.learn.tasks.goals import left_without


def let_rivals_play(state: RoundState) -> RoundState:
    """Until it is the learner's turn again, or the round is over."""
    while state.phase is not Phase.OVER and state.to_move != YOU:
        state = play(state, _move(state))
    return state


def _move(state: RoundState) -> Move:
    player = state.to_move
    hand = state.hands[player]
    if state.phase is Phase.DRAW:
        return Draw(max(hand, key=lambda card: (left_without(card, state).strength, -card.height)))

    def worth(exchange: Exchange) -> tuple[int, int]:
        after = [card for card in hand if card not in exchange.give] + list(exchange.take)
        return score(after, state.rules).strength, -sum(card.height for card in exchange.give)

    swaps = [Exchange((give,), (take,)) for give in hand for take in state.monte]
    best = max([Exchange(), *swaps], key=worth)
    return Stand() if state.challenger and not best.take else best
