"""Sentences for a round's outcome (who pays, collects, is out or deals) and a game's result."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from rules.engine.game import Game
from rules.engine.options import Rules
from rules.engine.settling import Outcome
from rules.wording.cards import chip_count, listed
from rules.wording.hands import role_name
from rules.wording.sentences import say


class Line(NamedTuple):
    """``kind`` is declares, pays, collects, spared, out, back, deals, wins, note or misfit."""

    kind: str
    text: str


def outcome_lines(outcome: Outcome, name: Callable[[str], str] | None = None) -> list[Line]:
    """Who declared, who pays, who collects, who is out, and who deals or has won."""
    game = outcome.game
    name = name or game.name
    lines = []
    if declared := outcome.declaration:
        facts = {"name": name(declared.player), "role": role_name(declared.role)}
        lines.append(Line("declares", _("%(name)s declares a %(role)s!") % facts))
    if outcome.losers:
        lines.append(Line("pays", pays_text(map(name, outcome.losers))))
    if declared and outcome.prize:
        text = say("takes", name=name(declared.player), chips=chip_count(outcome.prize))
        lines.append(Line("collects", text))
    if outcome.spared and outcome.losers:
        text = _("Everyone would be out at once, so the dealer, %(name)s, keeps the last chip.")
        lines.append(Line("spared", text % {"name": name(game.dealer)}))
    elif outcome.spared:
        lines.append(Line("spared", _("Everyone would be out at once, so nobody pays.")))
    if outcome.out:
        lines.append(Line("out", out_text(map(name, outcome.out))))
    return [*lines, next_line(game, name)]


def outcome_rules(outcome: Outcome) -> list[str]:
    ids = [outcome.rule] + ["O6"] * bool(outcome.spared) + ["O5"] * bool(outcome.out)
    return ids if outcome.game.over or outcome.spared else [*ids, "O7"]


def next_line(game: Game, name: Callable[[str], str]) -> Line:
    if not game.over and not game.rounds:
        text = pgettext("before the first round", "%(name)s deals.")
        return Line("deals", text % {"name": name(game.dealer)})
    if not game.over:
        return Line("deals", _("%(name)s deals.") % {"name": name(game.dealer)})
    first = [name(player) for player, place in game.places.items() if place == 1]
    if game.winner is None and not (game.rounds or game.ranked):
        return Line("wins", _("Nothing recorded"))
    if game.winner is None:
        return Line("wins", _("%(names)s share first place.") % {"names": listed(first)})
    return Line("wins", _("%(name)s wins!") % {"name": first[0]})


def run_on(lines: Iterable[Line]) -> str:
    """Several lines as one. A Japanese label has no full stop to part it from the next."""
    texts = [line.text for line in lines]
    ends = [text if text.endswith(tuple(".!?。！")) else f"{text} /" for text in texts[:-1]]
    return " ".join(ends + texts[-1:])


def stake_text(rules: Rules) -> str:
    """What to hand out before the first deal (S1, S3)."""
    key = "stake" if rules.lives == rules.chips else "stake paid"
    return say(key, chips=chip_count(rules.chips), lives=chip_count(rules.lives))


def fate_text(game: Game, player: str, last_round: int, by_round: bool = True) -> str:
    """How a player stands. ``last_round`` is their last, and ``by_round`` if it put them out."""
    if player in game.ranked:
        if not game.chips[player]:
            return say("fate out")
        return say("fate won" if game.winner else "fate still in")
    if game.chips[player]:
        return chip_count(game.chips[player])
    if player in game.left:
        return say("left after" if last_round else "fate left", number=last_round)
    if not last_round:
        return say("fate out")
    return say("out in" if by_round else "out after", number=last_round)


def result_title(rounds: int) -> str:
    """With the count still to be filled in."""
    return ngettext(
        "Mambassa: the result after %(count)d round",
        "Mambassa: the result after %(count)d rounds",
        rounds,
    )


def pays_text(names: Iterable[str]) -> str:
    payers = list(names)
    if len(payers) == 1:
        return say("gives", name=payers[0], chips=chip_count(1))
    return _("%(names)s each pay 1 chip to the centre.") % {"names": listed(payers)}


def out_text(names: Iterable[str]) -> str:
    gone = list(names)
    return ngettext("%(names)s is out.", "%(names)s are out.", len(gone)) % {"names": listed(gone)}
