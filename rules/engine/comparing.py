"""What decides between two hands, or why nothing does (T1 to T3)."""

from dataclasses import dataclass
from typing import Literal

from rules.engine.hands import ROLE_RULES, SEQUENCES, SETS, Role, Score

Decider = Literal[
    "role", "total", "set_rank", "top_card", "suit", "equal_sequences", "equal_points"
]


@dataclass(frozen=True, slots=True)
class Comparison:
    higher: Score
    lower: Score
    decider: Decider
    rule_ids: tuple[str, ...]

    @property
    def tied(self) -> bool:
        return self.higher.strength == self.lower.strength


def compare(one: Score, other: Score) -> Comparison:
    higher, lower = (one, other) if one.strength >= other.strength else (other, one)
    return Comparison(higher, lower, *_decide(higher, lower))


def _decide(higher: Score, lower: Score) -> tuple[Decider, tuple[str, ...]]:
    if higher.role != lower.role:
        return "role", (ROLE_RULES[higher.role], ROLE_RULES[lower.role])
    if higher.strength == lower.strength:
        if higher.role in SEQUENCES:
            return "equal_sequences", ("T2", "T3")
        return "equal_points", ("T3",)
    if higher.role is Role.PLAIN:
        return "total", ("H7",)
    if higher.role in SETS:
        return "set_rank", ("T1",)
    same_top = higher.counting[0].rank == lower.counting[0].rank
    return ("suit" if same_top else "top_card"), ("T2",)
