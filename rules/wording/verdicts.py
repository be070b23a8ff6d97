"""A showdown explained: who pays, why, and what other rules would say.

The phone's judge puts the same sentences together in ``explaining.js``.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.engine.cards import Hand
from rules.engine.disputes import Difference, decisive_misses, differences
from rules.engine.hands import Role, Score
from rules.engine.near_misses import NearMiss, near_misses
from rules.engine.options import Rules
from rules.engine.refusal import Refusal
from rules.engine.showdown import Declaration, Verdict, declarable, judge
from rules.wording.cards import listed
from rules.wording.hands import comparison_text, near_miss_text, score_text, working
from rules.wording.options import PACK_NAMES, PRESET_NAMES, option_text
from rules.wording.payments import pays_text

Namer = Callable[[str], str]

SENTENCES = {
    "undecided": _("Who declared?"),
    "tie": _("%(names)s tie for lowest, and each pay 1 chip to the centre."),
    "claimants": _("%(names)s each show a Quarantuna, and only the one who declared collects."),
    "mambassa": _("%(name)s has a Mambassa: every other player pays, whatever they hold."),
    "quarantuna pot": _(
        "%(name)s has a Quarantuna, and takes the whole centre once the lowest hand has paid."
    ),
    "quarantuna one": _(
        "%(name)s has a Quarantuna, and takes one chip from the centre once the lowest hand has "
        "paid."
    ),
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
class Reason:
    """A sentence, and the id of the rule that it applies."""

    text: str
    rule: str


@dataclass(frozen=True)
class Alternative:
    """What would be different ``under`` other rules."""

    title: str
    effects: list[str]
    rule_ids: tuple[str, ...]
    under: Rules


@dataclass(frozen=True)
class Explanation:
    """``reasons`` are never empty, and begin with the one that people are likely to argue about.

    ``notes`` are the near misses of the hands that pay which would have changed nothing.
    ``claimants`` show a Quarantuna each, while it is unknown which of them declared.
    ``deciding`` are the players whose hands the reasons speak of. ``otherwise`` says who would
    pay under the other preset, if that is someone else.
    """

    headline: str
    reasons: list[Reason]
    notes: list[Reason]
    losers: tuple[str, ...]
    claimants: tuple[str, ...]
    declarer: str | None
    deciding: list[str]
    otherwise: str
    rows: list[Row]
    alternatives: list[Alternative]

    @property
    def sentences(self) -> list[str]:
        return [one.text for one in (*self.reasons, *self.notes)]

    @property
    def rule_ids(self) -> list[str]:
        return list(dict.fromkeys(one.rule for one in self.reasons))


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
    decisive = decisive_misses(hands, rules, verdict) if _rivals(verdict, claimants) else []
    idle = [
        (player, miss)
        for player in losers
        for miss in near_misses(hands[player], rules)
        if verdict.rule != "O2" and (player, miss) not in decisive
    ]
    reasons = [
        *_miss_reasons(decisive, losers, name),
        *_declaration_reasons(verdict, claimants, rules, name),
        *_comparison_reasons(verdict, claimants, rules, name),
    ]
    headline = _payers(verdict.losers, verdict, name) if several else score_text(rows[0].score)
    found = [] if undecided else differences(hands, rules, verdict)
    declared = verdict.declaration.player if verdict.declaration and not claimants else None
    compared = () if verdict.rule == "O2" else (*losers, *_rivals(verdict, claimants))
    return Explanation(
        headline=_say("undecided") if undecided else headline,
        reasons=reasons or _lone_reasons(rows[0], rules),
        notes=_miss_reasons(idle, losers, name),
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


def _miss_reasons(
    misses: list[tuple[str, NearMiss]], losers: tuple[str, ...], name: Namer
) -> list[Reason]:
    """Each says whose hand it is about only when several hands pay."""
    reasons = []
    for player, miss in misses:
        text = near_miss_text(miss)
        if len(losers) > 1:
            text = _say("note", title=name(player), text=text)
        reasons.append(Reason(text, miss.rule))
    return reasons


def _declaration_reasons(
    verdict: Verdict, claimants: tuple[str, ...], rules: Rules, name: Namer
) -> list[Reason]:
    if claimants:
        text = _say("claimants", names=listed(map(name, claimants)))
        return [Reason(text, "O4"), Reason(_say(rules.quarantuna_prize), "O3")]
    if not verdict.declaration:
        return []
    key = "mambassa" if verdict.rule == "O2" else f"quarantuna {rules.quarantuna_prize}"
    return [Reason(_say(key, name=name(verdict.declaration.player)), verdict.rule)]


def _comparison_reasons(
    verdict: Verdict, claimants: tuple[str, ...], rules: Rules, name: Namer
) -> list[Reason]:
    rivals = _rivals(verdict, claimants)
    if not verdict.comparison or not rivals:
        return []
    text = comparison_text(verdict.comparison, rules, name(rivals[-1]))
    return [Reason(text, verdict.comparison.rule_ids[0])]


def _lone_reasons(row: Row, rules: Rules) -> list[Reason]:
    """What a single hand narrowly misses, and then how its score comes about."""
    return [
        *(Reason(near_miss_text(miss), miss.rule) for miss in row.misses),
        Reason(working(row.score, rules.pack), row.score.rule_ids[-1]),
    ]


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
