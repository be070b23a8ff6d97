"""After a round: the one decision that mattered most, judged by what could be known at the time."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from rules.engine.game import Game
from rules.engine.moves import Exchange, Move, Phase, Stand
from rules.engine.seat import SeatView
from rules.engine.turns import RoundState
from rules.practice.coach.advice import CLEARLY, Advice, advise, chance_of_losing
from rules.practice.coach.position import Position, position_after
from rules.practice.coach.reasons import (
    Reason,
    Why,
    explained_plans,
    has_role,
    role_reason,
    staying,
)
from rules.practice.players.outlooks import stored_outlooks
from rules.practice.players.plans import Plan, all_plans
from rules.practice.players.stakes import Stakes
from rules.practice.players.weighing import Weighing

# Each takes a moment to judge. Few rounds have more, and their last ones decide them.
_MOST_DECISIONS = 4
# A mistake loses this much more often in the rounds played out, and by the sharp player's count.
_MISTAKE, _MISTAKE_TO_SHARP = 0.15, 0.10


class Mark(IntEnum):
    """A ``TIP`` offers the coach's move without blame."""

    SOUND = auto()
    BEST = auto()
    TIP = auto()
    MISTAKE = auto()


class Finding(NamedTuple):
    """``turn`` counts the player's own turns; 0 is the dealer's choice.

    ``reason`` is for the move played if that was good, and else for the coach's.
    """

    turn: int
    view: SeatView
    played: Plan
    losing: float
    advice: Advice
    mark: Mark
    reason: Reason

    @property
    def gap(self) -> float:
        return self.losing - self.advice.losing[self.advice.plan]

    @property
    def matters(self) -> bool:
        """Whether the coach's move was clearly safer, or a hand to declare."""
        return self.gap >= CLEARLY or self.advice.reason.why is Why.DECLARES


def review(states: Sequence[RoundState], game: Game, player: str) -> Finding | None:
    """The worst mistake, or else a tip or praise. None if the player never had to decide."""
    decisions = list(_decisions(states, player))[-_MOST_DECISIONS:]
    findings = [
        _judge(turn, position_after(states[: at + 1], game), moves) for turn, at, moves in decisions
    ]
    return max(findings, key=_interest, default=None)


def _interest(finding: Finding) -> tuple[int, float, int]:
    """A mistake, then a tip that matters, and else the latest decision."""
    if finding.mark >= Mark.TIP and finding.matters:
        return finding.mark, finding.gap, finding.turn
    return 0, 0, finding.turn


def _decisions(states: Sequence[RoundState], player: str) -> Iterator[tuple[int, int, list[Move]]]:
    turn, history = 0, states[-1].history
    for at, (state, action) in enumerate(zip(states, history, strict=False)):
        if action.player == player and state.phase is not Phase.DRAW:
            turn += state.phase is Phase.TURN
            length = 2 if states[at + 1].phase is Phase.DRAW else 1
            moves = [one.move for one in history[at : at + length]]
            yield turn, at, [move for move in moves if isinstance(move, Move)]


def _judge(turn: int, position: Position, moves: list[Move]) -> Finding:
    view, advice = position.view, advise(position)
    if moves == [Exchange(), Stand()]:
        played = staying(view)
    else:
        played = next(one for one in all_plans(view) if _unordered(one.moves) == _unordered(moves))
    losing = chance_of_losing(position, played)
    finding = Finding(turn, view, played, losing, advice, Mark.TIP, advice.reason)
    if played == advice.plan:
        return finding._replace(mark=Mark.BEST)
    if not finding.matters and (own := _own_reason(view, played)):
        return finding._replace(mark=Mark.SOUND, reason=own)
    return finding._replace(mark=Mark.MISTAKE) if _is_a_mistake(finding) else finding


def _own_reason(view: SeatView, played: Plan) -> Reason | None:
    """The reason for keeping these cards, whichever fourth card was put away."""
    if has_role(played.kept, view):
        return role_reason(view, played)
    for plan, reason in explained_plans(view).items():
        if set(plan.kept) == set(played.kept) and not reason.denied:
            return reason
    return None


def _is_a_mistake(finding: Finding) -> bool:
    """Two ways of counting must agree, as each has blind spots. A role is never a mistake."""
    view, played, better = finding.view, finding.played, finding.advice.plan
    if finding.gap < _MISTAKE or has_role(played.kept, view) or {*played.kept} == {*better.kept}:
        return False
    cost = Weighing(view, Stakes(0, 0, 0), stored_outlooks(view.rules.preset)).cost
    return cost(played) - cost(better) >= _MISTAKE_TO_SHARP


def _unordered(moves: Sequence[Move]) -> list[object]:
    return [{*m.give, *m.take} if isinstance(m, Exchange) else m for m in moves]
