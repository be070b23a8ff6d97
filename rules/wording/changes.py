"""What each step of a game did, and how the real chips must follow."""

from collections.abc import Callable, Sequence

from rules.engine import events
from rules.engine.game import Game
from rules.engine.log import Log, Step
from rules.wording.cards import chip_count, listed
from rules.wording.payments import Line, out_text, outcome_lines
from rules.wording.refusals import refusal_text
from rules.wording.sentences import say


def told_step(log: Log, step: Step, name: Callable[[str], str]) -> list[Line]:
    """What a step did. If a correction has made it impossible, the first line says so."""
    if step.outcome:
        lines = outcome_lines(step.outcome, name)
        if step.fault:
            reason = refusal_text(step.fault, log.game.rules.pack, name)
            lines.insert(0, Line("misfit", say("misfit", reason=reason)))
        return lines
    if step.event is None or isinstance(step.event, events.Round):
        return [Line("note", say("was removed"))]
    if step.fault and step.after is step.before:
        played = next(edit.new[0] for edit in log.done if edit.number == step.number)
        return [Line("note", say("void", what=told_step(log, played, name)[0].text))]
    return change_lines(step.event, step.before, step.after, name)


def change_lines(
    change: events.Change | events.Correct, before: Game, after: Game, name: Callable[[str], str]
) -> list[Line]:
    moves = chip_moves(before, after, name)
    match change:
        case events.Join(player):
            gone = [other for other in after.chips if other in after.left - before.left]
            chips = chip_count(after.chips[player] - before.chips.get(player, 0))
            joins = say("joins", name=name(player), chips=chips)
            texts = [*(say("leaves", name=name(other)) for other in gone), joins]
            return [Line("note", text) for text in texts]
        case events.Leave(player):
            text = say("leaves", name=name(player))
        case events.Rename(player, new):
            text = say("renamed", old=before.name(player), new=new)
        case events.Reseat(seats):
            text = say("reseated", names=listed(map(name, seats)))
        case events.SetDealer(player):
            text = say("dealer set", name=name(player))
        case events.MoveChips(note=note):
            return [*moves, Line("note", say("chips note", note=note))] if note else moves
        case events.End():
            text = say("time up")
        case events.Result(order):
            return [Line("note", _result_text(order, bool(before.ranked), name))]
        case events.Correct():
            text = say("adjusted")
    return [Line("note", text), *moves]


def _result_text(order: Sequence[Sequence[str]], again: bool, name: Callable[[str], str]) -> str:
    places, place = [], 1
    for group in reversed(order):
        places.append(say("result place", place=place, names=listed(map(name, group))))
        place += len(group)
    return say("result again" if again else "result", places=" / ".join(places))


def chip_moves(
    before: Game, after: Game, name: Callable[[str], str], undoing: bool = False
) -> list[Line]:
    """How to make the real table go from one state to the other."""
    moves = {p: count - before.chips[p] for p, count in after.chips.items() if p in before.chips}
    # Nobody counted the chips of a result, so there are none to put right.
    if before.ranked or after.ranked:
        moves = {}
    gives, takes = ("gives back", "takes back") if undoing else ("gives", "takes")
    lines = [
        Line(kind, say(key, name=name(player), chips=chip_count(count * sign)))
        for kind, key, sign in (("pays", gives, -1), ("collects", takes, 1))
        for player, count in moves.items()
        if count * sign > 0
    ]
    moved = [player for player, count in moves.items() if count]
    if back := [name(player) for player in moved if not before.chips[player]]:
        lines.append(Line("back", say("back", names=listed(back))))
    if out := [name(p) for p in moved if not after.chips[p] and p not in after.left]:
        lines.append(Line("out", out_text(out)))
    if before.over and not after.over:
        lines.append(Line("back", say("resumed")))
    return lines
