"""What the others' moves give away, put into the words of the stored outlooks."""

from bisect import bisect_right
from functools import cache
from typing import NamedTuple

from rules.engine.cards import HAND_SIZE, Hand
from rules.engine.moves import Challenge, Exchange, Keep, Stand
from rules.engine.seat import SeatView
from rules.practice.players.grades import PROMISES, STEPS, grader, most_honours, split
from rules.practice.players.outlooks import Outlooks, Situation
from rules.practice.players.plans import without

_POINT_BANDS = (0, 6, 10, 14, 18, 20, 22, 25, 28, 32, 38.5)
_LIKELY_BANDS = (0, 20, 22, 24, 27, 30)


class Tell(NamedTuple):
    """``held``: cards they took and may still have. ``likely``: about what their hand scores."""

    held: Hand = ()
    shown: Situation = ("holds", "unknown")
    likely: str = "unknown"


def read_tells(view: SeatView, outlooks: Outlooks) -> dict[str, Tell]:
    """For every player, from public moves alone."""
    reach = grader(view.rules).reach
    tells = dict.fromkeys(view.players, Tell())
    monte = view.monte
    for action in reversed(view.history):
        if isinstance(action.move, Exchange):
            monte = without(monte, *action.move.give) + action.move.take
    exchanging = None
    for action in view.history:
        tell, move = tells[action.player], action.move
        if isinstance(move, Exchange):
            held = (move.take + without(tell.held, *move.give))[: max(3, len(move.take))]
            # They could have had any of these, so what they chose is at least as good.
            passed_over = _band(reach(monte + move.give + held), _POINT_BANDS)
            seen = f"{reach(held):g}" if len(held) == HAND_SIZE else _band(reach(held))
            shown = ("holds", f"took-{len(move.take)}", f"seen-{seen}", f"floor-{passed_over}")
            likely = _band(outlooks.mean_points(shown), _LIKELY_BANDS)
            tells[action.player] = Tell(held, shown, f"likely-{likely}")
            monte = without(monte, *move.take) + move.give
        elif isinstance(move, Keep | Challenge | Stand) and exchanging != action.player:
            tells[action.player] = tell._replace(shown=("holds", "content", tell.likely))
        exchanging = action.player if isinstance(move, Exchange) else None
    return tells


def ending(view: SeatView, tell: Tell, last_turns: bool, monte: Hand | None) -> Situation:
    """A player who has a turn to come. ``monte`` is given for the very next player."""
    stage = "last-turn" if last_turns else f"open-{_crowd(view)}"
    if monte is None:
        return ("ends", stage, "later", tell.likely)
    if not monte:
        return ("ends", stage, "next", "offer-unseen", tell.likely)
    cards = tell.held + monte
    honours = most_honours(cards)
    offer = f"{honours}-honours" if honours >= 3 else _band(grader(view.rules).reach(cards))
    return ("ends", stage, "next", f"offer-{offer}", tell.likely)


@cache
def growing(grade: int, duel: bool) -> Situation:
    """One's own hand, with at least one more turn to come."""
    step, promise = split(grade)
    return ("grows", f"from-{STEPS[step]:g}", PROMISES[promise], "duel" if duel else "table")


def _crowd(view: SeatView) -> str:
    players = len(view.players)
    return "duel" if players == 2 else "small" if players <= 4 else "large"


@cache
def _band(points: float, bands: tuple[float, ...] = _POINT_BANDS) -> str:
    return f"{bands[bisect_right(bands, points) - 1]:g}+"
