"""The sharp player's forecast of its own final score, when it has another turn to come."""

from functools import lru_cache

from rules.practice.players.grades import FIRST_ROLE, STEPS
from rules.practice.players.outlooks import Chances, Outlooks, Situation, band

_TOTALS = (0, 14, 17, 20, 22, 25, 28, 30, 32)
_BROAD_TOTALS = (0, 20, 28)
_MOST_OUTS = 6


def growing(step: int, chases: bool, outs: int) -> tuple[Situation, Situation]:
    """One situation for its chance of a role, and one for its total if it makes none.

    Counted apart, each has cases enough to tell two similar hands from each other.
    """
    points = STEPS[step]
    if chases or step >= FIRST_ROLE:
        kind = ("chases", f"outs-{outs}") if chases else ("keeps",)
        whole = (*kind, f"from-{points:g}" if step >= FIRST_ROLE else "from-total")
        return whole, whole
    role = ("completes", f"outs-{min(outs, _MOST_OUTS)}", f"from-{band(points, _BROAD_TOTALS)}")
    return role, ("totals", f"from-{band(points, _TOTALS)}")


@lru_cache(maxsize=4096)
def growth(outlooks: Outlooks, step: int, chases: bool, outs: int) -> Chances:
    for_role, for_total = map(outlooks.chances, growing(step, chases, outs))
    scale = sum(for_role[:FIRST_ROLE]) / sum(for_total[:FIRST_ROLE])
    return [*(chance * scale for chance in for_total[:FIRST_ROLE]), *for_role[FIRST_ROLE:]]
