"""Everything that was entered, with originals beside their corrections."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from referee.checker.question import check_address
from referee.tables import story
from referee.tables.wording import edit_title, round_title
from rules.engine.events import Correct, Entry, Redo, Round, Undo
from rules.engine.hands import score
from rules.engine.log import Log, Step, replay
from rules.web.pictures import hand_picture
from rules.wording.cards import listed
from rules.wording.hands import score_text
from rules.wording.payments import Line
from rules.wording.sentences import say
from rules.wording.verdicts import explain


@dataclass
class Version:
    """One way in which a round was entered."""

    lines: list[Line]
    entered: Round | None = None
    hands: list[tuple[str, str, str]] = field(default_factory=list)
    safe: str = ""
    why: list[str] = field(default_factory=list)
    rule_ids: list[str] = field(default_factory=list)
    check: str = ""


@dataclass
class Item:
    """``number`` is set for a round that can be corrected; ``earlier`` are its old versions."""

    title: str
    version: Version
    number: int | None = None
    dealer: str = ""
    earlier: list[Version] = field(default_factory=list)
    undone: bool = False


def items_of(log: Log) -> Iterator[Item]:
    """Oldest first."""
    steps = {step.number: step for step in log.steps}
    in_force = {edit.number: edit for edit in log.done}
    corrected = {e.event for e in map(log.entry, in_force) if isinstance(e, Correct)}
    then = replay(log.start, ())
    for number, entry in enumerate(log.entries, 1):
        step = steps.get(number)
        if isinstance(entry, Undo | Redo):
            continue
        if number not in in_force:
            # The log keeps no trace of what an undone entry did, so it is played up to there again.
            then = then.plus(*log.entries[len(then.entries) : number])
            yield _undone(log, then, entry)
        elif isinstance(entry, Round) and step:
            yield _round(log, step, entry, log.corrections(number) if number in corrected else [])
        else:
            title = edit_title(log, in_force[number]) if isinstance(entry, Correct) else ""
            yield Item(title, Version(story.past_lines(log, step) if step else []))


def _round(log: Log, step: Step, first: Round, corrections: list[Correct]) -> Item:
    versions = [first, *(correction.round for correction in corrections)]
    *earlier, latest = (_version(log, step, entered) for entered in versions)
    if versions[-1] != step.event:
        latest.lines.append(story.kept_play_line())
    if not step.outcome:
        return Item(say("removed round"), latest, step.number, earlier=earlier)
    dealer = log.game.name(step.before.dealer)
    return Item(round_title(step.after.rounds), latest, step.number, dealer, earlier)


def _undone(log: Log, then: Log, entry: Entry) -> Item:
    if not isinstance(entry, Round | Correct):
        return Item(say("undone"), Version(story.past_lines(log, then.steps[-1])), undone=True)
    title = say("undo", what=edit_title(then, then.done[-1]))
    entered = entry.round if isinstance(entry, Correct) else entry
    version = _with_hands(log, story.entered_lines(log, entered), entered) if entered else None
    return Item(title, version or Version([]), undone=True)


def _version(log: Log, played: Step, entered: Round | None) -> Version:
    lines = story.version_lines(log, played, entered)
    if entered is None:
        return Version(lines)
    version = _with_hands(log, lines, entered)
    if entered.hands and (step := story.judged(played, entered)) and step.outcome:
        version.rule_ids = [step.outcome.rule]
        declarer = step.outcome.declaration.player if step.outcome.declaration else None
        # Hands say nothing about a Mambassa that is not among them.
        if declarer in entered.hands or not entered.mambassa:
            shown = declarer if declarer in entered.hands else None
            told = explain(entered.hands, log.game.rules, log.game.name, shown)
            version.why = told.sentences
            version.rule_ids += [rule for rule in told.rule_ids if rule != "O1"]
            version.rule_ids += [miss.rule for row in told.rows if row.pays for miss in row.misses]
    return version


def _with_hands(log: Log, lines: list[Line], entered: Round) -> Version:
    name, rules = log.game.name, log.game.rules
    version = Version(lines, entered, safe=listed(map(name, entered.safe)) if entered.safe else "")
    for player, hand in entered.hands.items():
        scored = score(hand, rules)
        picture = hand_picture(hand, rules.pack, scored.counting, "tiles")
        version.hands.append((name(player), picture, score_text(scored)))
    if entered.hands:
        declarer = entered.mambassa or entered.quarantuna
        version.check = check_address(entered.hands, rules, [*map(name, entered.hands)], declarer)
    return version
