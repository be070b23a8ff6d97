"""After a round: the one decision that mattered most, judged by what could be known at the time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.engine.game import Game
from rules.engine.moves import Exchange, Move, Phase, Stand
from rules.engine.seat import SeatView
from rules.engine.turns import RoundState
from rules.practice.coach.advice import idea, ranked_plans
from rules.practice.players.plans import Plan, plans_without_exchange

# The costs are estimates, and a smaller difference than this is not worth a learner's attention.
_MISTAKE = 0.03


class Finding(NamedTuple):
    """``turn`` counts the player's own turns; 0 is the dealer's choice.

    ``better`` is None if the move was right; ``weight`` is then what the next best would have cost.
    """

    turn: int
    view: SeatView
    played: Plan
    better: Plan | None
    weight: float


def review(states: Sequence[RoundState], game: Game, player: str) -> Finding | None:
    """The worst mistake, or else the best decision. None if the player never had to decide."""
    findings = [_judge(*decision, game) for decision in _decisions(states, player)]
    return max(findings, key=lambda one: (one.better is not None, one.weight), default=None)


def _decisions(
    states: Sequence[RoundState], player: str
) -> Iterator[tuple[int, SeatView, list[Move]]]:
    own = states[-1].view(player).history if player in states[-1].players else ()
    turn = 0
    for at, (state, action) in enumerate(zip(states, own, strict=False)):
        if action.player == player and state.phase is not Phase.DRAW:
            turn += state.phase is Phase.TURN
            length = 2 if states[at + 1].phase is Phase.DRAW else 1
            moves = [one.move for one in own[at : at + length]]
            yield turn, state.view(player), [move for move in moves if isinstance(move, Move)]


def _judge(turn: int, view: SeatView, moves: list[Move], game: Game) -> Finding:
    costs = ranked_plans(view, game)
    if moves == [Exchange(), Stand()]:
        played = next(plans_without_exchange(view))
    else:
        played = next(plan for plan in costs if _unordered(plan.moves) == _unordered(moves))
    best = next(iter(costs))
    if (regret := costs[played] - costs[best]) >= _MISTAKE:
        return Finding(turn, view, played, best, regret)
    other = next(plan for plan in costs if idea(view, plan) != idea(view, played))
    return Finding(turn, view, played, None, costs[other] - costs[played])


def _unordered(moves: Sequence[Move]) -> list[object]:
    return [{*m.give, *m.take} if isinstance(m, Exchange) else m for m in moves]
