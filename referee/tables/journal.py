"""Turns a table's stored rows into its log, in the order in which things happened.

Rows are only added or withdrawn. The table's own entries go by time. An act is a row that a
meetup's organiser made, and it takes its place among them by time too, with these exceptions:

- It goes behind any entry that it would make impossible, since the table knows who played.
- While it has no effect it is left out, and it is tried again after each later entry.
- It is left out if it adds a latecomer whom the table, not knowing of it, added too.
- Before any play it changes who starts the game, and adds nothing to the log.
"""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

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
_LONG_AGO = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """``at`` is when it was entered, and ``seen`` the revision that its phone showed then.

    ``target`` is the revision of the row that an undo, a redo or a correction is about.
    A ``provisional`` act had no effect when it was made. It is tried once, at its own time.
    """

    revision: int
    write_id: str
    event: Entry
    at: datetime | None = None
    seen: int | None = None
    target: int | None = None
    author: str = ""
    provisional: bool = False
    withdrawn: bool = False

    @property
    def is_act(self) -> bool:
        return self.write_id.startswith(ACT_PREFIX)

    def missed(self, other: "Row") -> bool:
        """Whether this row was entered by a phone that had not heard of an earlier one."""
        return self.seen is not None and self.seen < other.revision < self.revision


@dataclass(frozen=True, slots=True)
class Timeline:
    """``placed`` has the row of each entry of the log, and ``refused`` those that fit nowhere."""

    rows: Sequence[Row]
    log: Log
    placed: Sequence[Row]
    refused: frozenset[int]

    def target_of(self, entry: Entry) -> int | None:
        """The revision that an entry would be about, if it were added now."""
        if isinstance(entry, Correct):
            return self.placed[entry.event - 1].revision
        if isinstance(entry, Undo | Redo):
            stack = self.log.done if isinstance(entry, Undo) else self.log.undone
            return self.placed[stack[-1].number - 1].revision
        return None


class Impossible(Exception):
    """The engine refuses one of the table's own entries, wherever the acts go."""

    def __init__(self, row: Row, refusal: Refusal) -> None:
        self.row, self.refusal = row, refusal


def arrange(
    opening: Game,
    rows: Sequence[Row],
    earlier: Log | None = None,
    may_refuse: Collection[int] | None = None,
) -> Timeline:
    """``earlier`` is a log that this one may continue, which saves replaying it.

    An impossible entry is left out. If ``may_refuse`` is given and lacks it, that is an error.
    """
    live = sorted((row for row in rows if not row.withdrawn), key=_order)
    # An entry that cannot be undone or redone in place is kept or left out as if that never was.
    settled: set[int] = set()
    refused: set[int] = set()
    places: dict[Row, int] | None = None
    while True:
        kept = _without(live, settled, refused)
        entries = [row for row in kept if not row.is_act]
        if places is None:
            places = _first_places(_acts_in(kept), entries)
        attempt = _Attempt(replay(opening, ()), earlier)
        try:
            attempt.play(entries, places)
            return Timeline(rows, attempt.log, attempt.placed, frozenset(refused))
        except _Buried as buried:
            settled.add(buried.revision)
        except Impossible as fault:
            if act := attempt.culprit(fault):
                _put_behind(places, act, entries.index(fault.row) + 1)
                continue
            revision = fault.row.revision
            if may_refuse is not None and revision not in {*may_refuse, *_undone(live)}:
                raise
            refused.add(revision)
        places = None


def _order(row: Row) -> tuple[datetime, int]:
    return row.at or _LONG_AGO, row.revision


def _undone(rows: Iterable[Row]) -> set[int]:
    last = {row.target: row.event for row in rows if isinstance(row.event, Undo | Redo)}
    return {target for target, event in last.items() if target and isinstance(event, Undo)}


def _without(rows: Sequence[Row], settled: set[int], refused: set[int]) -> Sequence[Row]:
    if not settled and not refused:
        return rows
    gone = refused | (settled & _undone(rows))
    return [
        row
        for row in rows
        if row.revision not in gone
        and not (row.target in settled and isinstance(row.event, Undo | Redo))
    ]


def _acts_in(rows: Sequence[Row]) -> list[Row]:
    """Without those that repeat one of the table's own entries."""
    acts = [row for row in rows if row.is_act]
    for row in rows:
        if isinstance(row.event, Join) and not row.is_act and row.revision not in _undone(rows):
            joins = [act for act in acts if isinstance(act.event, Join) and row.missed(act)]
            twins = [act for act in joins if _player(act) == _player(row)]
            acts = [act for act in acts if act not in twins[:1]]
    return acts


def _first_places(acts: Sequence[Row], entries: Sequence[Row]) -> dict[Row, int]:
    """For each act, how many entries go before it."""
    places = dict.fromkeys(acts, 0)
    for act in acts:
        place = bisect_right(entries, _order(act), key=_order)
        # Someone of whom a phone had not heard took no part in the rounds that it recorded.
        if isinstance(act.event, Join | End) or act.at is None:
            for count, entry in enumerate(entries[place:], place + 1):
                if entry.missed(act) and isinstance(entry.event, Round | Result):
                    place = count
        _put_behind(places, act, place)
    return places


def _put_behind(places: dict[Row, int], act: Row, place: int) -> None:
    """The acts about one player keep their order."""
    for other in places:
        if other is act or (_player(act) == _player(other) and other.revision > act.revision):
            places[other] = max(places[other], place)


def _player(act: Row) -> str | None:
    return act.event.player if isinstance(act.event, Join | Leave) else None


class _Buried(Exception):
    """An undo or a redo is about a row that is no longer on top."""

    def __init__(self, revision: int) -> None:
        self.revision = revision


@dataclass
class _Attempt:
    """One pass through the rows. Entries go to the engine in runs, which is much quicker."""

    log: Log
    earlier: Log | None
    placed: list[Row] = field(default_factory=list)
    numbers: dict[int, int] = field(default_factory=dict)
    run: list[Entry] = field(default_factory=list)
    done: list[int] = field(default_factory=list)
    undone: list[int] = field(default_factory=list)
    # The acts that took effect, and whether each had to wait for that.
    applied: dict[Row, bool] = field(default_factory=dict)

    def play(self, entries: Sequence[Row], places: Mapping[Row, int]) -> None:
        moot: list[Row] = []
        for place in range(len(entries) + 1):
            if places:
                due = [act for act, own in places.items() if own == place]
                moot = self._try_acts(moot, due)
            if place < len(entries):
                self._enter(entries[place])
        self._flush()

    def culprit(self, fault: Impossible) -> Row | None:
        """The act to put behind an entry that was refused."""
        row = fault.row
        playing_on = isinstance(row.event, Round | Result)
        movable = [
            act
            for act, waited in self.applied.items()
            if act.revision not in self.undone
            and (waited or row.missed(act) or (playing_on and isinstance(act.event, End)))
        ]
        named = [act for act in movable if _player(act) == fault.refusal.facts.get("player", "")]
        return next(reversed(named or movable), None)

    def _try_acts(self, moot: list[Row], due: list[Row]) -> list[Row]:
        """Gives those that are to be tried again."""
        still: list[Row] = []
        for act in [*moot, *due]:
            if self._apply(act):
                self.applied[act] = act in moot or act.provisional
            elif not act.provisional:
                still.append(act)
            # A newer act about a player replaces one that is still waiting.
            if _player(act):
                still = [one for one in still if one is act or _player(one) != _player(act)]
        # The table may have added the same latecomer itself.
        here = self.log.game.playing if still else ()
        return [act for act in still if not (isinstance(act.event, Join) and _player(act) in here)]

    def _apply(self, act: Row) -> bool:
        self._flush()
        event, game = act.event, self.log.game
        if act.at and (start := _reseated(self.log, event)):
            self.log = replay(start, ())
            self.placed, self.numbers, self.done, self.undone = [], {}, [], []
            return True
        if isinstance(event, Join) and act.at and len(game.seats) == MAX_PLAYERS:
            event = replace(
                event, replaces=next((p for p in game.seats if not game.chips[p]), None)
            )
        if isinstance(event, Result) and not game.over:
            # Rounds that arrived late may have put out some of those whom it names.
            still_in = (tuple(p for p in group if p in game.playing) for group in event.order)
            event = Result(tuple(filter(None, still_in)))
        try:
            self.log = self.log.plus(event)
        except Refusal:
            return False
        self._note(act)
        return True

    def _enter(self, row: Row) -> None:
        event = row.event
        if row.target is not None:
            if row.target not in self.numbers:
                return
            if isinstance(event, Correct):
                if row.target not in self.done:
                    return
                event = replace(event, event=self.numbers[row.target])
            elif (self.done if isinstance(event, Undo) else self.undone)[-1:] != [row.target]:
                raise _Buried(row.target)
        if isinstance(event, Round) and event.safe and any(map(row.missed, self.applied)):
            # "The rest are safe" took in people who had left by then.
            self._flush()
            event = replace(event, safe=tuple(p for p in event.safe if p in self.log.game.playing))
        # Version 1.0.0 kept a meetup's new names in the log. The label is the later word.
        if isinstance(event, Rename) and event.player in self.log.start.renamed:
            event = replace(event, name=self.log.start.name(event.player))
        self.run.append(event)
        self._note(row)

    def _note(self, row: Row) -> None:
        self.placed.append(row)
        self.numbers[row.revision] = len(self.placed)
        if isinstance(row.event, Undo):
            self.undone += self.done[-1:]
            del self.done[-1:]
        elif isinstance(row.event, Redo):
            self.done += self.undone[-1:]
            del self.undone[-1:]
        else:
            self.done.append(row.revision)
            self.undone.clear()

    def _flush(self) -> None:
        run, self.run = tuple(self.run), []
        log, earlier = self.log, self.earlier
        if earlier and not log.entries and earlier.start == log.start:
            known = len(earlier.entries)
            if run[:known] == earlier.entries:
                log, run = earlier, run[known:]
        try:
            self.log = log.plus(*run) if run else log
        except Refusal as refusal:
            raise Impossible(self.placed[refusal.facts.get("event", 0) - 1], refusal) from None


def unplayed(log: Log) -> bool:
    return all(isinstance(e, Rename | Reseat | SetDealer | Undo | Redo) for e in log.entries)


def _reseated(log: Log, event: Entry) -> Game | None:
    """The new start of a game that has not begun. Leaving it would put chips in the centre."""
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
