"""Finds what would give a showdown another result: other rules, or a near miss that counted."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rules.engine.cards import CARDS, Hand
from rules.engine.hands import Role, Score, score
from rules.engine.near_misses import NearMiss, near_misses
from rules.engine.options import OPTIONS, PACKS, PRESETS, Rules, make_rules
from rules.engine.showdown import Verdict, find_losers

_SCORING_OPTIONS = ("ace_low", "set_order", "sequence_suits")
# The kinds of near miss, with the one that is most often argued about first.
_MOST_DISPUTED = ("ace_not_low", "round_the_corner", "mixed_suits", "pair")


@dataclass(frozen=True, slots=True)
class Difference:
    """``change`` is an option's name, ``preset`` or ``pack``. Only what differs is filled in."""

    change: str
    rules: Rules
    rule_ids: tuple[str, ...]
    scores: Mapping[str, Score]
    losers: tuple[str, ...]
    prize: bool = False


def decisive_misses(
    hands: Mapping[str, Hand], rules: Rules, verdict: Verdict
) -> list[tuple[str, NearMiss]]:
    """The losers' near misses that would have changed who pays, had they counted."""
    if not verdict.comparison:
        return []
    # With one loser this is the next lowest hand, and with several it is one that ties.
    rival = verdict.comparison.higher
    found = [
        (player, miss)
        for player in verdict.losers
        for miss in near_misses(hands[player], rules)
        if _would_reach(miss, rival, rules)
    ]
    return sorted(found, key=lambda pair: _MOST_DISPUTED.index(pair[1].kind))


def _would_reach(miss: NearMiss, rival: Score, rules: Rules) -> bool:
    """A run is taken as that sequence. A pair or K-A-2 is taken as the weakest of all roles."""
    if miss.kind in ("pair", "round_the_corner"):
        return rival.role is Role.PLAIN
    suited = [CARDS[card.rank + miss.cards[0].suit] for card in miss.cards]
    return score(suited, replace(rules, ace_low=True)).strength >= rival.strength


def differences(hands: Mapping[str, Hand], rules: Rules, verdict: Verdict) -> list[Difference]:
    """Each single change that alters a score, a loser or the Quarantuna's prize."""
    found: list[Difference] = []
    for change, other in _single_changes(rules):
        scores = {}
        if other.ace_low != rules.ace_low:
            with_aces = [player for player in hands if any(c.rank == "A" for c in hands[player])]
            rescored = {player: score(hands[player], other) for player in with_aces}
            scores = {p: new for p, new in rescored.items() if new.role != verdict.scores[p].role}
        losers = find_losers(hands, other, verdict.declaration)
        if losers == verdict.losers:
            losers = ()
        prize = other.quarantuna_prize != rules.quarantuna_prize and verdict.rule == "O3"
        if scores or losers or prize:
            rule = "T2" if change == "pack" else OPTIONS[change].rule if change in OPTIONS else None
            ids = (rule,) if rule else _causes(found, rules, other)
            found.append(Difference(change, other, ids, scores, losers, prize))
    return sorted(found, key=lambda difference: difference.change != "preset")


def _single_changes(rules: Rules) -> Iterator[tuple[str, Rules]]:
    for name in (*_SCORING_OPTIONS, "quarantuna_prize"):
        (value,) = set(OPTIONS[name].values) - {getattr(rules, name)}
        yield name, make_rules(rules.preset, rules.pack, rules.options | {name: value})
    if rules.sequence_suits:
        yield "pack", replace(rules, pack=next(pack for pack in PACKS if pack != rules.pack))
    yield "preset", make_rules(next(name for name in PRESETS if name != rules.preset), rules.pack)


def _causes(singles: list[Difference], rules: Rules, preset: Rules) -> tuple[str, ...]:
    """The preset's options that matter on their own, or else all that it changes in scoring."""
    changed = [name for name in OPTIONS if getattr(rules, name) != getattr(preset, name)]
    causes = [one.change for one in singles if one.change in changed]
    return tuple(OPTIONS[n].rule for n in causes or [n for n in changed if n in _SCORING_OPTIONS])
