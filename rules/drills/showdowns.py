"""Three hands from one pack, made so that last place is hard to call.

No deal depends on the rules that were chosen, so changing them keeps the cards.
"""

from collections.abc import Callable
from random import Random

from rules.drills import dealing
from rules.drills.dealing import Maker
from rules.engine.cards import Hand
from rules.engine.hands import Score, score
from rules.engine.options import MEETUP
from rules.engine.showdown import declarable

_ROLE = dealing.one_of(dealing.short_sequence, dealing.tris, dealing.long_sequence)
_TRAP = dealing.one_of(dealing.ace_run, dealing.near_miss, dealing.seven_jack)
_HIGH_ROLE = dealing.one_of(dealing.long_sequence, dealing.four_of_a_kind)
_TRIES = 60


def close_totals(random: Random) -> list[Hand]:
    def close(one: Score, other: Score) -> bool:
        return 0 < abs(one.points - other.points) <= 2

    return _three(random, dealing.rival_suits, dealing.plain, dealing.plain, close)


def equal_totals(random: Random) -> list[Hand]:
    def equal(one: Score, other: Score) -> bool:
        return one.points == other.points

    return _three(random, dealing.plain, dealing.plain, dealing.plain, equal)


def role_or_total(random: Random) -> list[Hand]:
    return _three(random, _TRAP, dealing.high_total, _ROLE)


def different_roles(random: Random) -> list[Hand]:
    return _three(random, _ROLE, _ROLE, _HIGH_ROLE, lambda one, other: one.role != other.role)


def equal_sets(random: Random) -> list[Hand]:
    return _three(random, dealing.tris, dealing.tris, dealing.one_of(dealing.tris, _HIGH_ROLE))


def equal_sequences(random: Random) -> list[Hand]:
    same_top = random.random() < 0.6

    def tops(one: Score, other: Score) -> bool:
        return (one.counting[0].rank == other.counting[0].rank) == same_top

    return _three(random, dealing.short_sequence, dealing.short_sequence, _ROLE, tops)


def with_declarer(random: Random, role: Maker) -> list[Hand]:
    """The first hand is the declarer's."""
    while True:
        hands = [role(random), dealing.one_of(dealing.plain, _ROLE)(random), dealing.plain(random)]
        if _one_pack(hands):
            return hands


def _three(
    random: Random,
    first: Maker,
    second: Maker,
    third: Maker,
    related: Callable[[Score, Score], bool] = lambda one, other: True,
) -> list[Hand]:
    """Two related hands, and a third that beats both. Nobody has anything to declare."""
    while True:
        pair = [first(random), second(random)]
        scores = [score(hand, MEETUP) for hand in pair]
        if not _one_pack(pair) or not related(*scores):
            continue
        for _try in range(_TRIES):
            hands = [*pair, third(random)]
            above = score(hands[2], MEETUP).strength > max(one.strength for one in scores)
            if above and _one_pack(hands) and not any(map(declarable, hands)):
                return hands


def _one_pack(hands: list[Hand]) -> bool:
    cards = [card for hand in hands for card in hand]
    return len(set(cards)) == len(cards)
