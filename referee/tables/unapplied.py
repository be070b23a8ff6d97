"""Finds the entries that a table has stored but that are not in its game, and says why."""

from typing import Any

from referee.tables.journal import Row, Timeline
from rules.engine import record
from rules.engine.events import Correct, Redo, Rename, Undo


def unapplied_entries(timeline: Timeline) -> list[dict[str, Any]]:
    """List them for the server's state. Each phone shows those of which it is the author."""
    placed = {row.revision for row in timeline.placed}
    # A copy that replaced the table's game may have brought a withdrawn entry back.
    imported = [row for row in timeline.placed if row.write_id.startswith("import ")]
    last_undo_or_redo = {
        row.target: row for row in timeline.rows if isinstance(row.event, Undo | Redo)
    }
    return [
        {
            "revision": row.revision,
            "author": row.author,
            "event": record.write_entry(row.event),
            "reason": reason,
        }
        for row in timeline.rows
        if row.author and row.revision not in placed and not isinstance(row.event, Undo | Redo)
        if not any(one.revision > row.revision and one.event == row.event for one in imported)
        if (reason := _reason(row, last_undo_or_redo.get(row.revision), timeline))
    ]


def _reason(row: Row, undo_or_redo: Row | None, timeline: Timeline) -> str:
    """Return the key of the phone's sentence, or "" if there is nothing to tell the author."""
    if undo_or_redo and isinstance(undo_or_redo.event, Undo):
        return "" if undo_or_redo.author == row.author else "undoneElsewhere"
    if row.withdrawn:
        # A meetup stores a new name as a label, and the row only as a receipt.
        return "" if isinstance(row.event, Rename) else "unticked"
    if row.revision in timeline.refused:
        return "noLongerFits"
    return "roundUndone" if isinstance(row.event, Correct) else ""
