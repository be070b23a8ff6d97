"""Hooks that let a meetup veto or follow a table's writes, without the table knowing meetups."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from django.http import HttpRequest

from referee.common.writes import Write
from referee.models import Table
from referee.tables.journal import Row
from rules.engine.log import Log


class Owner:
    """A lone table's owner, who agrees to everything. To refuse, raise ``Declined``."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def hold(self) -> None:
        """Take the owner's own locks. They always come before the table's."""

    def admit(
        self, rows: Sequence[Row], before: Log, after: Log, keys: Collection[str] | None
    ) -> None:
        """Every write passes here, once the engine has accepted it and before it is stored."""

    def keeps_name(self, player: str) -> bool:
        """Say whether a new name for this player goes to ``rename``, and not into the log."""
        return False

    def rename(self, row: Row) -> None:
        raise NotImplementedError

    def namesake(self, name: str) -> str | None:
        """Someone known, who may be the person that this name means."""
        return None

    def seat(self, player: str, name: str) -> None:
        """A phone has added a latecomer of this name as this player."""

    def extra_state(self, request: HttpRequest) -> dict[str, Any]:
        """Fields that the owner adds to the state that a table's page polls."""
        return {}

    def may_rematch(self) -> bool:
        return True

    def next_game(self, request: HttpRequest, write: Write) -> Table | None:
        """Open the rematch in the owner's own way, or leave it to the table."""
        return None

    def free_names(self) -> list[str]:
        """Who could be offered a seat."""
        return []


_finders: list[Callable[[Table], Owner | None]] = []


def register(find: Callable[[Table], Owner | None]) -> None:
    _finders.append(find)


def owner_of(table: Table) -> Owner:
    return next(filter(None, (find(table) for find in _finders)), Owner(table))
