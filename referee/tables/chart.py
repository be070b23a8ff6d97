"""Chips round by round: a strip for each player, all to one scale.

Eight lines on one pair of axes would lie on top of one another, as they share a few small values.
"""

from dataclasses import dataclass

from mambassa_site.web.short_names import short_names
from rules.engine.log import Log

_CHIP_HEIGHT = 7
_LEAST_CHIP = 4
_CHART_HEIGHT = 420
_MOST_COLUMNS = 60
_NAME_WIDTH = 10


@dataclass(frozen=True)
class Strip:
    name: str
    counts: list[int]
    most: int
    height: int
    outline: str
    gaps: str


def chips_by_round(log: Log) -> list[dict[str, int]]:
    """Everyone's chips as each round began, and lastly as they were last counted."""
    counts = [step.before.chips for step in log.steps if step.outcome]
    counts.append(log.game.ranked or log.game.chips)
    return [{player: chips.get(player, 0) for player in log.game.chips} for chips in counts]


def strips(log: Log) -> list[Strip]:
    rounds = chips_by_round(log)
    counts = {player: [chips[player] for chips in rounds] for player in log.game.places}
    unit = min(_CHIP_HEIGHT, _CHART_HEIGHT / sum(map(max, counts.values())))
    names = short_names([log.game.name(player) for player in counts], _NAME_WIDTH)
    found = []
    for name, own in zip(names, counts.values(), strict=True):
        most = max(*own, 1)
        outline = f"M0 {most}" + "".join(f"V{most - count}h1" for count in own) + f"V{most}"
        # Gaps cut the area into single chips, as long as they stay big enough to see.
        gaps = [f"M0 {row}h{len(own)}" for row in range(1, most) if unit >= _LEAST_CHIP]
        gaps += [
            f"M{column} 0v{most}" for column in range(1, len(own)) if len(own) <= _MOST_COLUMNS
        ]
        height = max(round(most * unit), _LEAST_CHIP)
        found.append(Strip(name, own, most, height, outline, "".join(gaps)))
    return found
