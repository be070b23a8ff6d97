"""A game is its log: chips, dealer and winner come from replaying what was entered."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules.engine.changes import apply_anyway, apply_change, move_chips
from rules.engine.events import Change, Correct, Entry, Join, Redo, Result, Round, Undo
from rules.engine.game import Game
from rules.engine.refusal import Refusal
from rules.engine.settling import Outcome, named_players, settle, settle_anyway

MAX_ENTRIES = 3000
# Each correction replays all that follows it.
MAX_CORRECTIONS = 50
MAX_STEPS_TAKEN = 15_000


@dataclass(frozen=True, slots=True)
class Step:
    """Entry ``number`` as it stands now. ``event`` is None for a round that was removed.

    ``fault`` says why a correction has made it impossible. It then counts as far as it can.
    """

    number: int
    event: Round | Change | Correct | None
    before: Game
    after: Game
    outcome: Outcome | None = None
    fault: Refusal | None = field(default=None, compare=False)


class Edit(NamedTuple):
    """What entry ``number`` did to the steps, so that undo and redo need replay nothing."""

    number: int
    kept: int
    old: Sequence[Step]
    new: Sequence[Step]


@dataclass(frozen=True, slots=True)
class Log:
    """Entries are numbered from 1. Undo takes the last of ``done``, and redo that of ``undone``.

    ``previous`` is the game before the last entry, and ``taken`` counts all steps worked out.

    ``id`` and ``played`` are the record's, or blank. ``furthest`` is the most rounds that the game
    has ever had, and whether it was over then. ``latest_play`` is the number of the last round or
    result that went further than that. Its time dates the game, so a repair does not.
    """

    start: Game
    previous: Game
    entries: tuple[Entry, ...] = ()
    steps: tuple[Step, ...] = ()
    done: tuple[Edit, ...] = ()
    undone: tuple[Edit, ...] = ()
    taken: int = 0
    id: str = field(default="", compare=False)
    played: str = field(default="", compare=False)
    furthest: tuple[int, bool] = (0, False)
    latest_play: int = 0

    @property
    def game(self) -> Game:
        return self.steps[-1].after if self.steps else self.start

    def entry(self, number: int) -> Entry:
        return self.entries[number - 1]

    def corrections(self, number: int) -> list[Correct]:
        """The corrections in force on one round, oldest first."""
        entries = (self.entry(edit.number) for edit in self.done)
        return [entry for entry in entries if isinstance(entry, Correct) and entry.event == number]

    def round_step(self, number: int) -> Step:
        return self.steps[find_round(self.steps, number)]

    def corrected_steps(self) -> Sequence[Step]:
        """The steps with every round as it now stands. They differ only after an ``adjust``."""
        kept, steps = _mend(self.start, self.steps, self.done, self.entries, None)
        return (*self.steps[:kept], *steps)

    def plus(self, *added: Entry) -> "Log":
        entries = self.entries + added
        _check_size(entries, added)
        steps, done, undone = list(self.steps), list(self.done), list(self.undone)
        game, taken = self.previous, self.taken
        furthest, latest_play = self.furthest, self.latest_play
        for number, entry in enumerate(added, len(self.entries) + 1):
            game = steps[-1].after if steps else self.start
            try:
                if isinstance(entry, Undo):
                    edit = _shift(done, undone, "nothing_to_undo")
                    steps[edit.kept :] = edit.old
                    continue
                if isinstance(entry, Redo):
                    edit = _shift(undone, done, "nothing_to_redo")
                else:
                    if isinstance(entry, Correct) and entry.mend:
                        kept, new = _mend(self.start, steps, done, entries, entry)
                        edit = Edit(number, kept, steps[kept:], new)
                    else:
                        edit = _edit(steps, game, number, entry)
                    if (taken := taken + len(edit.new)) > MAX_STEPS_TAKEN:
                        raise Refusal("too_much_to_replay")
                    done.append(edit)
                    undone.clear()
                steps[edit.kept :] = edit.new
            except Refusal as refusal:
                place = {"round": game.rounds + 1} if isinstance(entry, Round) else {}
                raise refusal.at(event=number, **place) from None
            reached = (steps[-1].after.rounds, steps[-1].after.over)
            if isinstance(entry, Round | Result) and (reached > furthest or not latest_play):
                latest_play = number
            furthest = max(furthest, reached)
        return replace(
            self,
            previous=game,
            entries=entries,
            steps=tuple(steps),
            done=tuple(done),
            undone=tuple(undone),
            taken=taken,
            furthest=furthest,
            latest_play=latest_play,
        )


def replay(start: Game, entries: Iterable[Entry]) -> Log:
    return Log(start, start).plus(*entries)


def _check_size(entries: Sequence[Entry], added: Sequence[Entry]) -> None:
    def corrections(among: Sequence[Entry]) -> int:
        return sum(isinstance(entry, Correct) for entry in among)

    if len(entries) > MAX_ENTRIES:
        raise Refusal("too_many_entries", limit=MAX_ENTRIES)
    if corrections(added) and corrections(entries) > MAX_CORRECTIONS:
        raise Refusal("too_many_corrections", limit=MAX_CORRECTIONS)


def take_step(game: Game, number: int, event: Round | Change | Correct | None) -> Step:
    if isinstance(event, Round):
        outcome = settle(game, event)
        return Step(number, event, game, outcome.game, outcome)
    if isinstance(event, Correct):
        return Step(number, event, game, move_chips(game, event.adjust or {}))
    return Step(number, event, game, game if event is None else apply_change(game, event))


def _shift(source: list[Edit], target: list[Edit], code: str) -> Edit:
    if not source:
        raise Refusal(code)
    target.append(source.pop())
    return target[-1]


def _edit(steps: list[Step], game: Game, number: int, entry: Round | Change | Correct) -> Edit:
    if isinstance(entry, Correct):
        place = find_round(steps, entry.event)
        corrected = take_step(steps[place].before, entry.event, entry.round)
        if entry.adjust is None:
            replayed = _play_on(corrected, steps[place + 1 :], entry.keep_dealers)
            return Edit(number, place, steps[place:], replayed)
    return Edit(number, len(steps), (), (take_step(game, number, entry),))


def find_round(steps: Sequence[Step], number: int) -> int:
    for place, step in enumerate(steps):
        if step.number == number and (step.outcome or step.event is None):
            return place
    raise Refusal("no_such_round", number=number)


def _mend(
    start: Game,
    steps: Sequence[Step],
    done: Sequence[Edit],
    entries: Sequence[Entry],
    correction: Correct | None,
) -> tuple[int, list[Step]]:
    """How many steps stay, and the rest played again with every round as it now stands.

    The result depends only on those rounds and on how each entry was first played, so any order
    of corrections gives the same steps. The chips moved by an ``adjust`` are left out.
    """
    in_force = [entries[edit.number - 1] for edit in done]
    standing = {e.event: e.round for e in (*in_force, correction) if isinstance(e, Correct)}
    first_played = {edit.number: edit.new[0] for edit in done}
    target = find_round(steps, correction.event) if correction else len(steps)
    if correction and correction.adjust is not None:
        raise Refusal("unknown_field", name="adjust")
    outdated = (
        place
        for place, step in enumerate(steps[:target])
        if isinstance(step.event, Correct) or standing.get(step.number, step.event) != step.event
    )
    kept = next(outdated, target)
    game, new = steps[kept - 1].after if kept else start, []
    for place, old in enumerate(steps[kept:], kept):
        if isinstance(old.event, Correct):
            continue
        played = first_played[old.number]
        event = standing.get(old.number, played.event)
        if isinstance(event, Round) and game.chips[played.before.dealer]:
            game = replace(game, dealer=played.before.dealer)
        if isinstance(event, Join):
            event = _as_brought(event, played)
        if place == target and isinstance(event, Round):
            _check_could_play(start, game, event)
        new.append(_take_step_anyway(game, old.number, event))
        game = new[-1].after
    return kept, new


def _as_brought(join: Join, played: Step) -> Join:
    """A latecomer brought real chips, however many the poorest player should have had."""
    brought = played.after.chips[join.player] - played.before.chips.get(join.player, 0)
    return replace(join, chips=brought)


def _check_could_play(start: Game, game: Game, entered: Round) -> None:
    """Another correction may yet bring back someone who is out, but nobody who was not there."""
    for player in named_players(entered):
        if player in game.left or not start.chips.get(player, player in game.chips):
            game.check_playing(player)


def _take_step_anyway(game: Game, number: int, event: Round | Change | Correct | None) -> Step:
    try:
        return take_step(game, number, event)
    except Refusal as refusal:
        fault = refusal.with_traceback(None)
    if isinstance(event, Change):
        change, after = apply_anyway(game, event)
        return Step(number, change, game, after, None, fault)
    if isinstance(event, Round):
        # A round that contradicts itself fits no table, and stays refused.
        with suppress(Refusal):
            outcome = settle_anyway(game, event)
            return Step(number, event, game, outcome.game, outcome, fault)
    raise fault


def _play_on(corrected: Step, later: Sequence[Step], keep_dealers: bool) -> list[Step]:
    """A correction without ``mend``: replay what followed, if the same people played it."""
    steps = [corrected]
    for old in later:
        game = steps[-1].after
        impossible = Refusal("later_impossible", after_round=old.before.rounds)
        if old.outcome and (changed := set(game.playing) ^ set(old.before.playing)):
            player = next(player for player in game.chips if player in changed)
            fault = "put_out_wrongly" if game.chips[player] else "would_be_out"
            raise impossible.at(fault=fault, player=player)
        # Chips that were already adjusted for this round would be put right twice.
        if isinstance(old.event, Correct) and old.event.event == corrected.number:
            raise impossible.at(fault="adjusted")
        if old.outcome and keep_dealers:
            game = replace(game, dealer=old.before.dealer)
        event = old.event
        if isinstance(event, Join):
            event = _as_brought(event, old)
        try:
            steps.append(take_step(game, old.number, event))
        except Refusal as cause:
            raise impossible.at(fault="refused", cause=cause) from None
    return steps
