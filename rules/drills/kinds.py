"""The drills, and the topics that each one asks about.

Their ids are in addresses and in what devices keep, so they never change.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from rules.drills import dealing, decisions, showdowns
from rules.drills.one_hand import ask_role, ask_score
from rules.drills.question import Question
from rules.drills.whole_round import Stakes, ask_chips, ask_loser
from rules.engine.options import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# A question's number gives its topic and seeds its deal. Room for more topics keeps old numbers.
TOPIC_ROOM = 16
LAST_NUMBER = TOPIC_ROOM * 10**7 - 1


@dataclass(frozen=True)
class Topic:
    """``rule`` is the one whose lesson teaches it."""

    rule: str
    ask: Callable[[Random, Rules], Question]


@dataclass(frozen=True)
class Kind:
    """``stock`` is the most questions of one topic that the pocket edition holds."""

    id: str
    title: "StrOrPromise"
    summary: "StrOrPromise"
    topics: Mapping[str, Topic]
    stock: int = 6

    def topic_of(self, number: int) -> str:
        return list(self.topics)[number % TOPIC_ROOM % len(self.topics)]

    def question(self, number: int, rules: Rules) -> Question:
        return self.topics[self.topic_of(number)].ask(Random(f"{self.id} {number}"), rules)

    def number_for(self, topic: str, random: Random) -> int:
        return random.randrange(0, LAST_NUMBER, TOPIC_ROOM) + list(self.topics).index(topic)


_SETS = dealing.one_of(dealing.tris, dealing.tris, dealing.four_of_a_kind, dealing.mambassa)
_RUNS = dealing.one_of(dealing.short_sequence, dealing.long_sequence, dealing.quarantuna)
_HANDS = {
    "sets": ("H5", _SETS),
    "runs": ("H4", _RUNS),
    "seven-jack": ("H8", dealing.seven_jack),
    "ace": ("H9", dealing.ace_run),
    "near-miss": ("H6", dealing.near_miss),
}
_TOTALS = {"suits": ("H7", dealing.rival_suits), "sums": ("C2", dealing.high_total)}
_SHOWDOWNS = {
    "close": ("H7", showdowns.close_totals),
    "tie": ("T3", showdowns.equal_totals),
    "role-or-total": ("H6", showdowns.role_or_total),
    "roles": ("H4", showdowns.different_roles),
    "sets": ("T1", showdowns.equal_sets),
    "runs": ("T2", showdowns.equal_sequences),
}
_MAMBASSA = partial(showdowns.with_declarer, role=dealing.mambassa)
_QUARANTUNA = partial(showdowns.with_declarer, role=dealing.quarantuna)
_STAKES = {
    "challenger": ("O1", Stakes(showdowns.close_totals, (0,), challenges=True)),
    "tie": ("T3", Stakes(showdowns.equal_totals, (0, 1, None))),
    "mambassa": ("O2", Stakes(_MAMBASSA, (0, 1, None))),
    "quarantuna": ("O3", Stakes(_QUARANTUNA, (0, 0, 0, 1, None))),
    "all-out": ("O6", Stakes(showdowns.equal_totals, (0, 1), chips=(1,), playing=2)),
}

KINDS = {
    kind.id: kind
    for kind in (
        Kind(
            "score",
            _("Score this hand"),
            _("Find the best suit, and spot a role."),
            {
                topic: Topic(rule, partial(ask_score, deal))
                for topic, (rule, deal) in (_TOTALS | _HANDS).items()
            },
        ),
        Kind(
            "role",
            _("Name the role"),
            _("Real roles, and hands that only look like one."),
            {topic: Topic(rule, partial(ask_role, deal)) for topic, (rule, deal) in _HANDS.items()},
        ),
        Kind(
            "loser",
            _("Who loses?"),
            _("Close totals, equal roles and ties."),
            {
                topic: Topic(rule, partial(ask_loser, deal))
                for topic, (rule, deal) in _SHOWDOWNS.items()
            },
        ),
        Kind(
            "chips",
            _("Follow the chips"),
            _("Paying, collecting and going out."),
            {
                topic: Topic(rule, partial(ask_chips, stakes))
                for topic, (rule, stakes) in _STAKES.items()
            },
        ),
        Kind(
            "decide",
            _("What would you do?"),
            _("Exchange, draw or challenge: find the best move."),
            {
                topic: Topic(rule, partial(decisions.ask_decision, topic))
                for topic, rule in decisions.TOPICS.items()
            },
            stock=decisions.MOST_OF_A_TOPIC,
        ),
    )
}
