"""The drills, and the topics that each one asks about.

Their ids are in addresses and in what devices keep, so they never change.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from rules.drills import dealing, showdowns
from rules.drills.decisions import POSITIONS_PER_TOPIC, TOPICS, ask_decision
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
    """Its questions are dealt at random. ``rule`` is the one whose lesson teaches it."""

    rule: str
    ask: Callable[[Random, Rules], Question]


@dataclass(frozen=True)
class StoredTopic:
    """It has only ``size`` questions, which are asked for by their index."""

    rule: str
    ask: Callable[[int, Rules], Question]
    size: int


@dataclass(frozen=True)
class Kind:
    """``stock`` is the most questions of one topic that the pocket edition holds."""

    id: str
    title: "StrOrPromise"
    summary: "StrOrPromise"
    topics: Mapping[str, Topic | StoredTopic]
    stock: int = 6

    @property
    def size(self) -> int | None:
        """Return how many questions there are, or None if they are dealt without end."""
        stored = [topic.size for topic in self.topics.values() if isinstance(topic, StoredTopic)]
        return sum(stored) if stored else None

    def topic_of(self, number: int) -> str:
        return list(self.topics)[number % TOPIC_ROOM % len(self.topics)]

    def numbers(self, topic: str) -> range:
        """Return one number for each of a topic's questions."""
        found = self.topics[topic]
        end = found.size * TOPIC_ROOM if isinstance(found, StoredTopic) else LAST_NUMBER + 1
        return range(list(self.topics).index(topic), end, TOPIC_ROOM)

    def own_number(self, number: int) -> int:
        """Return the one of ``numbers`` that this number stands for."""
        numbers = self.numbers(self.topic_of(number))
        return numbers[number // TOPIC_ROOM % len(numbers)]

    def question(self, number: int, rules: Rules) -> Question:
        topic = self.topics[self.topic_of(number)]
        if isinstance(topic, StoredTopic):
            return topic.ask(number // TOPIC_ROOM % topic.size, rules)
        return topic.ask(Random(f"{self.id} {number}"), rules)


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
                topic: StoredTopic(rule, partial(ask_decision, topic), POSITIONS_PER_TOPIC)
                for topic, rule in TOPICS.items()
            },
            stock=POSITIONS_PER_TOPIC,
        ),
    )
}
