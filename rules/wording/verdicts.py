"""A showdown explained: who pays, why, and what other rules would say.

The phone's judge puts the same sentences together in ``explaining.js``.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.engine.cards import Hand
from rules.engine.disputes import Difference, differences
from rules.engine.hands import Role, Score
from rules.engine.near_misses import NearMiss, near_misses
from rules.engine.options import Rules
from rules.engine.refusal import Refusal
from rules.engine.showdown import Declaration, Verdict, declarable, judge
from rules.wording.cards import listed
from rules.wording.hands import comparison_text, near_miss_text, score_text
from rules.wording.options import PACK_NAMES, PRESET_NAMES, option_text
from rules.wording.payments import pays_text

Namer = Callable[[str], str]

SENTENCES = {
    "undecided": _("Who declared?"),
    "tie": _("%(names)s tie for lowest, and each pay 1 chip to the centre."),
    "claimants": _("%(names)s each show a Quarantuna, and only the one who declared collects."),
    "mambassa": _("%(name)s has a Mambassa: every other player pays, whatever they hold."),
    "quarantuna": _("%(name)s has a Quarantuna: the lowest of the other hands pays."),
    "pot": _("The declarer then takes everything in the centre."),
    "one": _("The declarer then takes one chip from the centre."),
    "becomes": _("%(name)s becomes %(score)s."),
    "note": _("%(title)s: %(text)s"),
    "otherwise": _("Under %(rules)s, %(names)s would pay."),
    # The rest is for the verdict's screen, which can show them in both languages.
    "hand": _("Hand %(number)d"),
    "payment": _("pays 1 chip to the centre"),
    "payment tied": _("tie for lowest, and each pay 1 chip"),
    "payment by all": pgettext_lazy("after “Everyone but Ann”", "pays 1 chip each"),
    "all but": _("Everyone but %(name)s"),
    "badge pays": _("Pays"),
    "badge declared": _("Declared"),
    "claim": _("%(name)s declared"),
    "house rules": _("%(rules)s, with house rules"),
    "under": _("With “%(title)s”: %(text)s"),
    "misses": _("Near misses"),
    "others": _("The other hands"),
    "alternatives": _("Other rules give another answer"),
    "lesson": _("Lesson: %(title)s"),
    "show": _("Show everyone"),
}


@dataclass(frozen=True)
class Row:
    """A lone hand has no ``place``."""

    player: str
    name: str
    cards: Hand
    place: int | None
    pays: bool
    score: Score
    misses: tuple[NearMiss, ...]


@dataclass(frozen=True)
class Alternative:
    """What would be different ``under`` other rules."""

    title: str
    effects: list[str]
    rule_ids: tuple[str, ...]
    under: Rules


@dataclass(frozen=True)
class Explanation:
    """``notes`` are the near misses of the hands that pay.

    ``claimants`` show a Quarantuna each, while it is unknown which of them declared.
    ``deciding`` are the players whose hands the reasons speak of. ``otherwise`` says who would
    pay under the other preset, if that is someone else.
    """

    headline: str
    reasons: list[str]
    notes: list[str]
    rule_ids: list[str]
    hand_rule_ids: list[str]
    losers: tuple[str, ...]
    claimants: tuple[str, ...]
    declarer: str | None
    deciding: list[str]
    otherwise: str
    rows: list[Row]
    alternatives: list[Alternative]


def explain(
    hands: Mapping[str, Hand], rules: Rules, name: Namer = str, declarer: str | None = None
) -> Explanation:
    verdict, claimants = _verdict(hands, rules, declarer)
    several = len(hands) > 1
    undecided = len(claimants) == len(hands)
    losers = verdict.losers if several and not undecided else ()
    rows = [
        Row(
            player=player,
            name=name(player),
            cards=hands[player],
            place=verdict.place(player) if several else None,
            pays=player in losers,
            score=verdict.scores[player],
            misses=near_misses(hands[player], rules),
        )
        for player in verdict.order
    ]
    reasons, rule_ids = _reasons(verdict, claimants, rules, name)
    if several:
        headline = _payers(verdict.losers, verdict, name)
        rule_ids = [verdict.rule, *rule_ids]
    else:
        headline = score_text(rows[0].score)
        rule_ids = [*rows[0].score.rule_ids, *[verdict.rule] * bool(reasons)]
    involved = {
        rule for row in rows for rule in (*row.score.rule_ids, *(m.rule for m in row.misses))
    }
    found = [] if undecided else differences(hands, rules, verdict)
    declared = verdict.declaration.player if verdict.declaration and not claimants else None
    compared = () if verdict.rule == "O2" else (*losers, *_rivals(verdict, claimants))
    return Explanation(
        headline=_say("undecided") if undecided else headline,
        reasons=reasons,
        notes=[
            _say("note", title=row.name, text=near_miss_text(miss))
            for row in rows
            if row.pays and verdict.rule != "O2"
            for miss in row.misses
        ],
        rule_ids=list(dict.fromkeys(rule_ids)),
        hand_rule_ids=sorted(involved - set(rule_ids)),
        losers=losers,
        claimants=claimants,
        declarer=declared,
        deciding=[p for p in hands if not several or p in (declared, *claimants, *compared)],
        otherwise="".join(_otherwise(one, name) for one in found if one.change == "preset"),
        rows=rows,
        alternatives=[_alternative(difference, verdict, name) for difference in found],
    )


def _say(key: str, **facts: str) -> str:
    return str(SENTENCES[key]) % facts


def _verdict(
    hands: Mapping[str, Hand], rules: Rules, declarer: str | None
) -> tuple[Verdict, tuple[str, ...]]:
    role = declarable(hands[declarer]) if declarer and declarer in hands else None
    try:
        return judge(hands, rules, Declaration(declarer, role) if declarer and role else None), ()
    except Refusal as refusal:
        if refusal.code != "declarer_needed":
            raise
        # While any weaker hand is there, it pays whichever Quarantuna was declared.
        claimants = refusal.facts["players"]
        return judge(hands, rules, Declaration(claimants[0], Role.QUARANTUNA)), claimants


def _payers(losers: tuple[str, ...], verdict: Verdict, name: Namer) -> str:
    if len(losers) > 1 and verdict.rule != "O2":
        return _say("tie", names=listed(map(name, losers)))
    return pays_text(map(name, losers))


def _rivals(verdict: Verdict, claimants: tuple[str, ...]) -> tuple[str, ...]:
    """The two lowest hands, unless one of them may be the declarer's."""
    rivals = verdict.rivals or ()
    return rivals if set(rivals).isdisjoint(claimants[1:2]) else ()


def _otherwise(difference: Difference, name: Namer) -> str:
    if not difference.losers:
        return ""
    preset = str(PRESET_NAMES[difference.rules.preset])
    return _say("otherwise", rules=preset, names=listed(map(name, difference.losers)))


def _reasons(
    verdict: Verdict, claimants: tuple[str, ...], rules: Rules, name: Namer
) -> tuple[list[str], list[str]]:
    reasons: list[str] = []
    rule_ids: list[str] = []
    if verdict.comparison and _rivals(verdict, claimants):
        reasons.append(comparison_text(verdict.comparison, rules))
        rule_ids += verdict.comparison.rule_ids
    if claimants:
        reasons.append(_say("claimants", names=listed(map(name, claimants))))
        rule_ids.append("O4")
    elif declared := verdict.declaration:
        reasons.insert(0, _say(declared.role, name=name(declared.player)))
        if declared.role is Role.QUARANTUNA:
            reasons.append(_say(rules.quarantuna_prize))
    return reasons, rule_ids


def _alternative(difference: Difference, verdict: Verdict, name: Namer) -> Alternative:
    rules, change = difference.rules, difference.change
    if change == "preset":
        title = str(PRESET_NAMES[rules.preset])
    elif change == "pack":
        title = str(PACK_NAMES[rules.pack])
    else:
        title = option_text(change, rules.options[change])
    effects = [
        _say("becomes", name=name(player), score=score_text(score))
        for player, score in difference.scores.items()
    ]
    if difference.losers:
        effects.append(_payers(difference.losers, verdict, name))
    if difference.prize:
        effects.append(_say(rules.quarantuna_prize))
    return Alternative(title, effects, difference.rule_ids, rules)
