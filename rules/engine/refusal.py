"""``Refusal``, the exception that the engine raises for invalid input or an illegal move."""

from typing import Any, Self


class Refusal(Exception):
    """A stable code, the rule behind it if there is one, and the facts a message needs."""

    def __init__(self, code: str, rule: str | None = None, **facts: Any) -> None:
        super().__init__(code)
        self.code = code
        self.rule = rule
        self.facts = facts

    def at(self, **place: Any) -> Self:
        """Add where it happened; a nearer place that is already known stays."""
        self.facts = place | self.facts
        return self
