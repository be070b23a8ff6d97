"""Builds the drill questions about a whole round: who loses, and the chip counts afterwards."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext as _

from rules.drills.question import Holding, Question, hand_notes, player_names
from rules.engine.cards import Hand
from rules.engine.events import Round
from rules.engine.game import Game, game_under_way
from rules.engine.hands import Role, score
from rules.engine.options import Rules
from rules.engine.settling import settle
from rules.engine.showdown import Verdict, judge
from rules.wording.cards import chip_count, listed
from rules.wording.hands import comparison_text
from rules.wording.payments import outcome_lines, outcome_rules

Deal = Callable[[Random], list[Hand]]

_SEATS = 3
_CHOICES = 4


@dataclass(frozen=True)
class Stakes:
    """A deal, the chips that a seat may have, and whose chips may be asked about.

    ``about`` counts hands as the deal gives them, and None is the centre. ``playing`` is how
    many are still in; with ``challenges``, the first hand challenged.
    """

    deal: Deal
    about: tuple[int | None, ...]
    chips: tuple[int, ...] = (1, 2, 3)
    playing: int = _SEATS
    challenges: bool = False


def ask_loser(deal: Deal, random: Random, rules: Rules) -> Question:
    dealt = deal(random)
    hands = dict(zip(player_names(_SEATS), random.sample(dealt, _SEATS), strict=True))
    verdict = judge(hands, rules)
    values = {name: str(number) for number, name in enumerate(hands, 1)}
    reasons, rule_ids = _comparison(verdict, rules)
    for name in verdict.rivals or ():
        notes, behind = hand_notes(hands[name], rules)
        # With several hands on show, omit notes about a pair or about a missed longer run.
        plain = verdict.scores[name].role is Role.PLAIN
        if {"H8", "H9"} & set(behind) or (notes and plain and "H5" not in behind):
            reasons.append(_("%(name)s: %(note)s") % {"name": name, "note": notes[0]})
            rule_ids += [rule for rule in behind if rule in ("H8", "H9")]
    return Question(
        _("Who loses? Tap everyone who pays."),
        [Holding(name, hand, verdict.scores[name]) for name, hand in hands.items()],
        {value: name for name, value in values.items()},
        frozenset(values[name] for name in verdict.losers),
        reasons,
        [*rule_ids, verdict.rule],
        by_seat=True,
    )


def ask_chips(stakes: Stakes, random: Random, rules: Rules) -> Question:
    holders = random.sample(player_names(stakes.playing), stakes.playing)
    dealt = dict(zip(holders, stakes.deal(random), strict=False))
    hands = {name: dealt[name] for name in player_names(stakes.playing)}
    game = _game({name: random.choice(stakes.chips) for name in hands}, random, rules)
    outcome = settle(game, Round(hands))
    after = outcome.game

    about = random.choice(stakes.about)
    if about is None:
        prompt = _("How many chips are in the centre after this round?")
        before, right, windfall = game.pot, after.pot, 0
    else:
        name = holders[about]
        prompt = _("How many chips does %(name)s have after this round?") % {"name": name}
        before, right = game.chips[name], after.chips[name]
        windfall = before + game.pot + 1
    # After any declaration, it is tempting to think that the centre changes hands.
    tempting = [windfall] if outcome.declaration and about in (0, None) else []
    near = [right, before, *tempting, before + 1, before - 1, before + 2, before + 3]
    offered = list(dict.fromkeys(count for count in near if count >= 0))[:_CHOICES]

    call = _("Knocked") if rules.knocks else _("Challenger")
    badges = {holders[0]: (call,)} if stakes.challenges else {}
    seats = [
        Holding(
            player,
            hand,
            score(hand, rules),
            (game.chips[player], after.chips[player]),
            deals=player == game.dealer,
            badges=badges.get(player, ()),
        )
        for player, hand in hands.items()
    ]
    reasons = [line.text for line in outcome_lines(outcome) if line.kind != "deals"]
    if len(outcome.losers) > 1 and not outcome.declaration:
        reasons.insert(0, _("All who tie for last place pay."))
    if stakes.challenges and rules.knocks:
        reasons.append(_("Whoever knocked is judged like anyone else."))
    elif stakes.challenges:
        reasons.append(_("The challenger is judged like anyone else."))
    return Question(
        prompt,
        seats,
        {str(count): chip_count(count) for count in sorted(offered)},
        frozenset([str(right)]),
        reasons,
        [rule for rule in outcome_rules(outcome) if rule != "O7"],
        centre=(game.pot, after.pot),
    )


def _game(held: dict[str, int], random: Random, rules: Rules) -> Game:
    chips = dict.fromkeys(player_names(_SEATS), 0) | held
    return game_under_way(chips, random.choice(list(held)), rules)


def _comparison(verdict: Verdict, rules: Rules) -> tuple[list[str], list[str]]:
    if verdict.comparison is None or verdict.rivals is None:
        return [], []
    facts = {"name": listed(verdict.rivals), "note": comparison_text(verdict.comparison, rules)}
    return [_("%(name)s: %(note)s") % facts], list(verdict.comparison.rule_ids)
