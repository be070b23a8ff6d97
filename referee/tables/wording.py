"""A table's log in words."""

from django.utils.translation import gettext as _

from rules.engine.events import (
    Correct,
    End,
    Entry,
    Join,
    Leave,
    MoveChips,
    Redo,
    Rename,
    Reseat,
    Round,
    SetDealer,
    Undo,
)
from rules.engine.game import Game
from rules.engine.log import Log, Step, replay
from rules.engine.showdown import judge
from rules.wording.cards import chip_count, listed
from rules.wording.hands import comparison_text
from rules.wording.payments import Line, gives_text, next_line, out_text, outcome_lines, takes_text


def round_title(number: int) -> str:
    return _("Round %(number)d") % {"number": number}


def latest_news(log: Log) -> tuple[str, list[Line]]:
    """A title for the last entry, and what to do about it with the real chips."""
    game = log.game
    if not log.entries:
        if game.pot:
            stake = _("Everyone pays one chip to the centre, once, and plays with three.")
        else:
            stake = _("Everyone starts with four chips.")
        return _("Before the first deal"), [Line("stake", stake), next_line(game, game.name)]
    if isinstance(log.entries[-1], Undo | Redo | Correct):
        earlier = replay(log.start, log.entries[:-1])
        return _rewrite_title(earlier, log.entries[-1]), chip_moves(earlier.game, game)
    step = log.steps[-1]
    if step.outcome:
        title = _("Round %(number)d is recorded") % {"number": game.rounds}
        return title, outcome_lines(step.outcome)
    return _("Recorded"), [*step_lines(log, step), next_line(game, game.name)]


def news_since(log: Log, count: int) -> list[str]:
    """The last ``count`` entries, for a phone that has missed them."""
    told = []
    for behind in reversed(range(min(count, 3))):
        then = replay(log.start, log.entries[:-behind]) if behind else log
        title, lines = latest_news(then)
        text = " ".join(line.text for line in lines if line.kind != "deals")
        told.append(_("%(title)s: %(text)s") % {"title": title, "text": text} if text else title)
    if count > len(told):
        told.insert(0, _("Earlier changes are in the history."))
    return told


def step_lines(log: Log, step: Step) -> list[Line]:
    name = log.game.name
    if step.outcome:
        return outcome_lines(step.outcome, name)
    match step.event:
        case Join(player):
            facts = {"name": name(player), "chips": chip_count(step.after.chips[player])}
            return [Line("back", _("%(name)s joins with %(chips)s.") % facts)]
        case Leave(player):
            gone = _("%(name)s has left.") % {"name": name(player)}
            paid = gives_text(name(player), step.before.chips[player])
            return [Line("left", gone), Line("pays", paid)]
        case Rename(player, new):
            facts = {"old": step.before.name(player), "new": new}
            return [Line("note", _("%(old)s is now called %(new)s.") % facts)]
        case Reseat(seats):
            return [Line("note", _("New seats: %(names)s.") % {"names": listed(map(name, seats))})]
        case SetDealer(player):
            return [Line("note", _("The deal goes to %(name)s.") % {"name": name(player)})]
        case MoveChips(note=note):
            lines = chip_moves(step.before, step.after)[:-1]
            return [*lines, Line("note", _("Note: %(note)s") % {"note": note})] if note else lines
        case End():
            return [Line("note", _("Time is up. Places go by chips."))]
        case Correct():
            return chip_moves(step.before, step.after)[:-1]
    return [Line("note", _("This round was removed."))]


def chip_moves(before: Game, after: Game) -> list[Line]:
    """How to make the real table go from one state to the other; the last line is who deals."""
    moves = {p: count - before.chips[p] for p, count in after.chips.items() if p in before.chips}
    name = after.name
    lines = [Line("pays", gives_text(name(p), -count)) for p, count in moves.items() if count < 0]
    lines += [Line("collects", takes_text(name(p), n)) for p, n in moves.items() if n > 0]
    if back := [name(p) for p, count in moves.items() if count and not before.chips[p]]:
        lines.append(Line("back", _("Back in the game: %(names)s.") % {"names": listed(back)}))
    if out := [
        name(p) for p, n in moves.items() if n and not after.chips[p] and p not in after.left
    ]:
        lines.append(Line("out", out_text(out)))
    return [*lines, next_line(after, name)]


def why_text(step: Step) -> tuple[str, tuple[str, ...]]:
    """What decided a round that was entered with cards, and by which rules."""
    if not (isinstance(step.event, Round) and step.outcome and step.event.hands):
        return "", ()
    rules = step.before.rules
    comparison = judge(step.event.hands, rules, step.outcome.declaration).comparison
    if comparison is None:
        return "", ()
    return comparison_text(comparison, rules), comparison.rule_ids


def entry_title(log: Log, number: int) -> str:
    """A few words for an entry that is in force."""
    entry = log.entry(number)
    if isinstance(entry, Correct):
        target = log.round_step(entry.event).before.rounds + 1
        text = _("Round %(number)d corrected") if entry.round else _("Round %(number)d removed")
        return text % {"number": target}
    step = next(step for step in log.steps if step.number == number)
    if isinstance(entry, Round):
        return round_title(step.before.rounds + 1)
    return step_lines(log, step)[0].text


def _rewrite_title(earlier: Log, entry: Entry) -> str:
    if isinstance(entry, Undo):
        return _("Undone: %(what)s") % {"what": entry_title(earlier, earlier.in_force[-1])}
    now = earlier.plus(entry)
    title = entry_title(now, now.in_force[-1])
    return _("Redone: %(what)s") % {"what": title} if isinstance(entry, Redo) else title
