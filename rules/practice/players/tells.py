"""What rivals' public moves reveal about their hands, as keys into the stored outlooks."""

from typing import NamedTuple

from rules.engine.cards import HAND_SIZE, Hand
from rules.engine.moves import Challenge, Exchange, Keep, Stand
from rules.engine.seat import SeatView
from rules.practice.players.grades import FIRST_ROLE, STEPS, CardBits, grader, most_honours
from rules.practice.players.outlooks import GIFT, Outlooks, Situation, band
from rules.practice.players.plans import without

_POINT_BANDS = (0, 6, 10, 14, 18, 20, 22, 25, 28, 32, 38.5)
_LIKELY_BANDS = (0, 25, 28, 31, 35)
_OUTS = (0, 1, 2, 3, 5)
_OFFERS = (0, 20)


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
            passed_over = band(reach(monte + move.give + held), _POINT_BANDS)
            seen = f"{reach(held):g}" if len(held) == HAND_SIZE else band(reach(held), _POINT_BANDS)
            shown = ("holds", f"took-{len(move.take)}", f"seen-{seen}", f"floor-{passed_over}")
            likely = band(outlooks.mean_points(shown), _LIKELY_BANDS)
            tells[action.player] = Tell(held, shown, f"likely-{likely}")
            monte = without(monte, *move.take) + move.give
        elif isinstance(move, Keep | Challenge | Stand) and exchanging != action.player:
            tells[action.player] = tell._replace(shown=("holds", "content", tell.likely))
        exchanging = action.player if isinstance(move, Exchange) else None
    return tells


def ending(
    view: SeatView, tell: Tell, last_turns: bool, monte: Hand | None = None, live: CardBits = 0
) -> Situation:
    """The key into the outlooks for the final score of a player who has a turn to come.

    The very next player gets this ``monte`` (empty if face down), and may hold ``live`` cards.
    """
    stage = "last-turn" if last_turns else "open-duel" if len(view.players) == 2 else "open"
    if monte is None:
        return ("ends", stage, "later", tell.likely)
    if not monte:
        return ("ends", stage, "next", "offer-unseen", tell.likely)
    grades, cards = grader(view.rules), tell.held + monte
    if (honours := most_honours(cards)) == HAND_SIZE:
        return GIFT
    if honours == HAND_SIZE - 1:
        return ("ends", stage, "next", "offer-3-honours", tell.likely)
    if (reach := grades.reach(cards)) >= STEPS[FIRST_ROLE]:
        return ("ends", stage, "next", "offer-role", tell.likely)
    outs = band((grades.outs(cards) & live).bit_count(), _OUTS)
    return (
        "ends",
        stage,
        "next",
        f"offer-{outs}-outs",
        tell.likely,
        f"total-{band(reach, _OFFERS)}",
    )
