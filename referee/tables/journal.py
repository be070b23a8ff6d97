"""Turns a table's stored rows into its log, in the order in which things happened.

A row is either an *entry*, which the table's own phone made, or an *act*, which a meetup's
organiser made. Either may reach the server late. Entries go by time. Acts go between them by time
too, with these exceptions:

- An act goes after any entry that it would make impossible, since the table knows who played.
- An act that has no effect is left out, and is tried again after each later entry.
- An act is left out if it adds a latecomer whom the table, not knowing of it, added too.
- Before any play, an act that adds or removes someone changes who starts the game instead.
  A game starts with at most eight, so if there were more, one whom a result places just leaves.

``arrange`` decides which rows count, ``_merge`` decides where each act goes, and ``_Replay`` gives
one row at a time to the engine.
"""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import chain, takewhile
from typing import NamedTuple

from rules.engine.events import (
    Correct,
    End,
    Entry,
    Join,
    Leave,
    Redo,
    Rename,
    Reseat,
    Result,
    Round,
    SetDealer,
    Undo,
)
from rules.engine.game import MAX_PLAYERS, MIN_PLAYERS, Game, new_game
from rules.engine.log import Log, replay
from rules.engine.refusal import Refusal

# An act's write id begins with this. A phone's cannot, as it has no spaces.
ACT_PREFIX = "meetup "


@dataclass(frozen=True, slots=True)
class Row:
    """One stored event. A row may be withdrawn or moved in time, but is never deleted.

    ``at`` is when it was entered. ``seen`` is the revision that its writer had then, or None
    if that was not kept. ``target`` is the revision of the row that an undo, a redo or a
    correction is about. A ``provisional`` act had no effect when it was made, and is tried only
    once, at its own time.
    """

    revision: int
    write_id: str
    event: Entry = field(hash=False)
    at: datetime
    seen: int | None = None
    target: int | None = None
    author: str = ""
    provisional: bool = False
    withdrawn: bool = False

    @property
    def is_act(self) -> bool:
        return self.write_id.startswith(ACT_PREFIX)

    def missed(self, other: "Row") -> bool:
        """Say whether this row was entered by a phone that had not heard of an earlier one."""
        return self.seen is not None and self.seen < other.revision < self.revision


@dataclass(frozen=True, slots=True)
class Timeline:
    """A table's rows and the log that they give.

    ``placed`` has the row of each entry of the log. ``refused`` has the revisions of the rows
    that the engine refuses wherever the acts go.
    """

    rows: Sequence[Row]
    log: Log
    placed: Sequence[Row]
    refused: frozenset[int]


class Impossible(Exception):
    """The engine refuses one of the table's own entries."""

    def __init__(self, row: Row, refusal: Refusal) -> None:
        self.row, self.refusal = row, refusal


class _UndoTargetNotLast(Exception):
    """An undo or a redo is about a row that is not the latest, which the engine cannot express."""

    def __init__(self, target: int) -> None:
        self.target = target


def arrange(
    opening: Game,
    rows: Sequence[Row],
    cached: Timeline | None = None,
    may_refuse: Collection[int] | None = None,
) -> Timeline:
    """Put the rows in order and replay them. ``cached`` is an earlier result for the same table.

    An impossible entry is left out. If ``may_refuse`` is given, only those revisions and entries
    that were undone may be left out, and any other raises ``Impossible``.
    """
    counted = sorted((row for row in rows if not row.withdrawn), key=_by_time)
    refused: set[int] = set()
    while True:
        try:
            merged = _merge(_starting_point(opening, rows, counted, cached), counted)
            return Timeline(rows, merged.log, merged.placed, frozenset(refused))
        except _UndoTargetNotLast as error:
            counted = _without_undo_history(counted, error.target)
        except Impossible as error:
            row, undone = error.row, _undone_revisions(counted)
            # An entry that was left out while it was undone stays out when it is redone.
            ever_undone = any(r.target == row.revision and isinstance(r.event, Undo) for r in rows)
            if not ever_undone and (target := _undone_later(counted, row)):
                counted = _without_undo_history(counted, target)
                continue
            if may_refuse is not None and row.revision not in {*may_refuse, *undone}:
                raise
            refused.add(row.revision)
            counted.remove(row)


def _by_time(row: Row) -> tuple[datetime, int]:
    return row.at, row.revision


def _undone_revisions(rows: Iterable[Row]) -> set[int]:
    """Find the rows that were undone, and not redone afterwards."""
    last = {r.target: r.event for r in rows if r.target and isinstance(r.event, Undo | Redo)}
    return {target for target, event in last.items() if isinstance(event, Undo)}


def _undone_later(rows: Sequence[Row], refused: Row) -> int | None:
    """Find a row before a refused entry that is undone after it, and so must not block it."""
    split = rows.index(refused)
    undone = _undone_revisions(rows[split:])
    return next((row.revision for row in rows[:split] if row.revision in undone), None)


def _without_undo_history(rows: Sequence[Row], target: int) -> list[Row]:
    """Remove the undos and redos of one row, and the row too if they leave it undone."""
    history = [row for row in rows if row.target == target and isinstance(row.event, Undo | Redo)]
    removed = {row.revision for row in history} | _undone_revisions(history)
    return [row for row in rows if row.revision not in removed]


def _starting_point(
    opening: Game, rows: Sequence[Row], counted: Sequence[Row], cached: Timeline | None
) -> "_Replay":
    """Continue the cached log, if entries were only added after it. Else start from the opening."""
    if (
        cached
        and cached.log.start == opening
        and not any(row.is_act for row in rows)
        and list(cached.placed) == counted[: len(cached.placed)]
    ):
        return _Replay(cached.log, tuple(cached.placed))
    return _Replay(replay(opening, ()))


def _merge(state: "_Replay", rows: Sequence[Row]) -> "_Replay":
    """Replay the entries, with each act at the first position where it blocks none of them.

    A position is a number of entries. When an act blocks an entry, the replay goes back only to
    where that act was, so the work grows in step with the length of the game.
    """
    entries = [row for row in rows if not row.is_act]
    positions = _positions_by_time(_acts_without_duplicates(rows), entries)
    leaves = _leaves_by_result(rows)
    arrivals = {row.event.player for row in rows if isinstance(row.event, Join)}
    if len({*state.log.start.seats, *arrivals}) > MAX_PLAYERS:
        state = state._replace(kept_in_start=frozenset(chain(*leaves.values())))
    state_before: dict[Row, _Replay] = {}
    position = len(state.placed)
    while True:
        if due := [act for act in positions if positions[act] == position]:
            state_before |= dict.fromkeys(due, state)
        state = state.with_acts(due)
        if position == len(entries):
            return state
        try:
            state = state.with_entry(entries[position])
            position += 1
        except Impossible as error:
            next_act = min((p for p in positions.values() if p > position), default=len(entries))
            undone = state.undone_after(entries[position:next_act])
            act = state.blocking_act(error, undone, leaves.get(error.row, ()))
            if act is None:
                raise
            after_entry = position + 1
            state, position = state_before[act], positions[act]
            _postpone(positions, act, after_entry)


def _acts_without_duplicates(rows: Sequence[Row]) -> list[Row]:
    """List the acts, but none that adds a latecomer whom the table's phone added too."""
    acts = [row for row in rows if row.is_act]
    joins = [row for row in rows if isinstance(row.event, Join)]
    undone = _undone_revisions(rows)
    for entry in joins:
        if entry.is_act or entry.revision in undone:
            continue
        missed = [act for act in joins if act in acts and entry.missed(act)]
        if duplicates := [act for act in missed if _player(act) == _player(entry)]:
            acts.remove(duplicates[0])
    return acts


def _leaves_by_result(rows: Sequence[Row]) -> dict[Row, list[Row]]:
    """Find, for each result in force, the acts that it knew had removed someone whom it places."""
    undone = _undone_revisions(rows)
    gone: dict[str, Row] = {}
    found = {}
    for row in rows:
        if isinstance(row.event, Leave) and row.is_act:
            gone.setdefault(row.event.player, row)
        elif isinstance(row.event, Join):
            gone.pop(row.event.player, None)
        elif isinstance(row.event, Result):
            leaves = (gone[player] for player in chain(*row.event.order) if player in gone)
            if row.revision not in undone:
                found[row] = [act for act in leaves if act.revision <= (row.seen or 0)]
            # This result has dealt with those it did not know had gone. A later one corrects it.
            gone = {player: act for player, act in gone.items() if not row.missed(act)}
    return found


def _positions_by_time(acts: Sequence[Row], entries: Sequence[Row]) -> dict[Row, int]:
    """Count, for each act, the entries that go before it."""
    positions = dict.fromkeys(acts, 0)
    for act in acts:
        position = bisect_right(entries, _by_time(act), key=_by_time)
        # A phone that had not heard of a latecomer or of the end went on playing without them.
        if isinstance(act.event, Join | End):
            for count, entry in enumerate(entries[position:], position + 1):
                if entry.missed(act) and isinstance(entry.event, Round | Result):
                    position = count
        _postpone(positions, act, position)
    return positions


def _postpone(positions: dict[Row, int], act: Row, position: int) -> None:
    """Move an act to this position, and keep the later acts about the same player after it."""
    for other in positions:
        if _player(other) == _player(act) and other.revision >= act.revision:
            positions[other] = max(positions[other], position)


def _player(row: Row) -> str | None:
    """Name the player whom a row adds or removes. An act about the whole table has none."""
    return row.event.player if isinstance(row.event, Join | Leave) else None


class _Replay(NamedTuple):
    """A replay that is part of the way through the rows. Each step gives a new one.

    ``placed`` has the row of each entry of the log. ``applied`` are the acts that have taken
    effect, and ``delayed`` those of them that had none when they were made. ``waiting`` are the
    acts that have had none so far. ``kept_in_start`` are the acts that remove someone from the
    game but not from those who start it.
    """

    log: Log
    placed: tuple[Row, ...] = ()
    applied: tuple[Row, ...] = ()
    delayed: tuple[Row, ...] = ()
    waiting: tuple[Row, ...] = ()
    kept_in_start: frozenset[Row] = frozenset()

    def with_entry(self, row: Row) -> "_Replay":
        """Add one of the table's entries. One whose target is not in the log is left out."""
        event = row.event
        if row.target is not None:
            number = self._entry_number(row.target)
            if number is None:
                return self
            if isinstance(event, Correct):
                if not any(edit.number == number for edit in self.log.done):
                    return self
                event = replace(event, event=number)
            else:
                stack = self.log.done if isinstance(event, Undo) else self.log.undone
                if not stack or stack[-1].number != number:
                    raise _UndoTargetNotLast(row.target)
        if isinstance(event, Round) and self._has_outdated_safe(row):
            # On that phone, "the rest are safe" included people whom an act had removed.
            playing = self.log.game.playing
            event = replace(event, safe=tuple(p for p in event.safe if p in playing))
        if isinstance(event, Join) and self.kept_in_start:
            # On that phone, the seat of someone who had gone home was not there any more.
            seats = self.log.game.seats
            if len(seats) == MAX_PLAYERS and not {event.player, event.replaces} & {*seats}:
                event = _fitted_to_game(replace(event, after=None), self.log.game)
        try:
            return self._replace(log=self.log.plus(event), placed=(*self.placed, row))
        except Refusal as refusal:
            raise Impossible(row, refusal) from None

    def with_acts(self, due: Sequence[Row]) -> "_Replay":
        """Try the waiting acts again, and then those that are due."""
        if not (self.waiting or due):
            return self
        state = self
        waiting: list[Row] = []
        for act in (*self.waiting, *due):
            # A newer act about a player replaces one that is still waiting.
            if _player(act):
                waiting = [other for other in waiting if _player(other) != _player(act)]
            try:
                state = state._with_act(act)
            except Refusal:
                if not act.provisional:
                    waiting.append(act)
                continue
            state = state._replace(applied=(*state.applied, act))
            if act.provisional or act in self.waiting:
                state = state._replace(delayed=(*state.delayed, act))
        # The table may have added the same latecomer itself.
        playing = state.log.game.playing
        waiting = [a for a in waiting if not (isinstance(a.event, Join) and _player(a) in playing)]
        return state._replace(waiting=tuple(waiting))

    def undone_after(self, entries: Sequence[Row]) -> list[int]:
        """Look ahead from a refused entry, without the engine, and list what could then be redone.

        Raises ``_UndoTargetNotLast``, so a row that is about to be undone is removed before any act
        is moved. The look ends at the first entry that an act could change. Stored journals depend
        on that extent: with another, some of them would give another game.
        """
        known = {row.revision for row in self.placed}
        done = [self.placed[edit.number - 1].revision for edit in self.log.done]
        undone = [self.placed[edit.number - 1].revision for edit in self.log.undone]
        following = takewhile(lambda row: not self._has_outdated_safe(row), entries[1:])
        for row in (entries[0], *(() if self.waiting else following)):
            if not isinstance(row.event, Undo | Redo):
                if row.target is None or row.target in done:
                    known.add(row.revision)
                    done.append(row.revision)
                    undone.clear()
            elif row.target in known:
                source, other = (done, undone) if isinstance(row.event, Undo) else (undone, done)
                if source[-1:] != [row.target]:
                    raise _UndoTargetNotLast(row.target)
                other.append(source.pop())
        return undone

    def blocking_act(
        self, error: Impossible, undone: Collection[int], leaves: Collection[Row]
    ) -> Row | None:
        """Find the act that may be why an entry was refused, and that must give way to it.

        ``leaves`` are the acts that removed someone whom that entry, a result, places.
        """
        candidates = [
            act
            for act in self.applied
            if act.revision not in undone
            and (act in self.delayed or act in leaves or _gives_way(act, error.row))
        ]
        blamed = error.refusal.facts.get("player", "")
        about_blamed = [act for act in candidates if _player(act) == blamed]
        return next(reversed(about_blamed or candidates), None)

    def _with_act(self, act: Row) -> "_Replay":
        """Apply one act, or raise the engine's ``Refusal``."""
        start = _start_with_other_players(self.log, act.event)
        if start and act not in self.kept_in_start:
            return self._replace(log=replay(start, ()), placed=())
        event = _fitted_to_game(act.event, self.log.game)
        return self._replace(log=self.log.plus(event), placed=(*self.placed, act))

    def _has_outdated_safe(self, row: Row) -> bool:
        """Say whether a round calls people safe, and its phone had not heard of an applied act."""
        names_safe = isinstance(row.event, Round) and bool(row.event.safe)
        return names_safe and any(map(row.missed, self.applied))

    def _entry_number(self, revision: int) -> int | None:
        newest_first = range(len(self.placed), 0, -1)
        return next((n for n in newest_first if self.placed[n - 1].revision == revision), None)


def _gives_way(act: Row, entry: Row) -> bool:
    """Say whether an act may be moved after an entry that was made later."""
    # A table may finish its game after the end.
    if isinstance(act.event, End) and isinstance(entry.event, Round | Result):
        return True
    return entry.missed(act)


def _fitted_to_game(event: Entry, game: Game) -> Entry:
    """Adapt an act to the game, which entries that arrived late may have changed."""
    if isinstance(event, Join) and len(game.seats) == MAX_PLAYERS:
        return replace(event, replaces=next((p for p in game.seats if not game.chips[p]), None))
    if isinstance(event, Result) and not game.over:
        still_in = (tuple(p for p in group if p in game.playing) for group in event.order)
        return Result(tuple(filter(None, still_in)))
    return event


def unplayed(log: Log) -> bool:
    """Say whether the log has nothing that a change of the starting players would lose."""
    return all(isinstance(e, Rename | Reseat | SetDealer | Undo | Redo) for e in log.entries)


def _start_with_other_players(log: Log, event: Entry) -> Game | None:
    """Start an unplayed game again with one player more or fewer, if that is what the act does.

    Leaving in the ordinary way would put that player's chips in the centre.
    """
    if not isinstance(event, Join | Leave) or not unplayed(log):
        return None
    game = log.game
    if (event.player in game.seats) == isinstance(event, Join):
        return None
    players = [player for player in game.seats if player != event.player]
    players += [event.player] if isinstance(event, Join) else []
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        return None
    dealer = game.dealer if game.dealer in players else players[0]
    return replace(new_game(players, dealer, game.rules), renamed=log.start.renamed)
