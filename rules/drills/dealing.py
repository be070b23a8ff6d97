"""Generates random hands of a given kind for the drills, including kinds that are rarely dealt."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from rules.engine.cards import CARDS, HAND_SIZE, PACK, RANKS, Card, Hand, Suit
from rules.engine.hands import Role, score
from rules.engine.options import MEETUP

Maker = Callable[[Random], Hand]

_SHORT_RUNS = [RANKS[top : top + 3] for top in range(len(RANKS) - 2)]
_LONG_RUNS = [RANKS[top : top + 4] for top in range(1, len(RANKS) - 3)]


def any_hand(random: Random) -> Hand:
    return _filled(random, [])


def plain(random: Random) -> Hand:
    return until(random, any_hand, lambda hand: _role(hand) is Role.PLAIN)


def rival_suits(random: Random) -> Hand:
    """No role, and the best suit is not the longest or has not the strongest card."""

    def misleads(hand: Hand) -> bool:
        counting = score(hand, MEETUP).counting
        rest = [card for card in hand if card not in counting]
        longer = any(sum(c.suit == card.suit for c in rest) > len(counting) for card in rest)
        return longer or any(card.height > counting[0].height for card in rest)

    return until(random, plain, misleads)


def high_total(random: Random) -> Hand:
    """Three or four cards of a suit that are not in a row."""

    def flush(random: Random) -> Hand:
        return suited(random, random.sample(RANKS, random.choice((3, 4))))

    return until(random, flush, lambda hand: _role(hand) is Role.PLAIN)


def seven_jack(random: Random) -> Hand:
    runs = [run for run in _SHORT_RUNS * 2 + _LONG_RUNS if "J7" in run]
    # A gap elsewhere, so that a 7 beside a jack does not always mean a role.
    return suited(random, random.choice([*runs, "KJ7", "J75"]))


def ace_run(random: Random) -> Hand:
    return suited(random, random.choice(["A32", "A32", "A432", "AK2", "AKQ", "AKQ2", "AKJ7"]))


def near_miss(random: Random) -> Hand:
    """A run with one card in the wrong suit, or a pair."""
    if random.random() < 0.3:
        return _filled(random, _of_rank(random, random.choice(RANKS), 2))
    suit, other = random.sample(list(Suit), 2)
    run = random.choice([*_SHORT_RUNS, *_LONG_RUNS, "AKQJ"])
    odd = random.choice(run)
    return _filled(random, [CARDS[rank + (other if rank == odd else suit)] for rank in run])


def short_sequence(random: Random) -> Hand:
    def run(random: Random) -> Hand:
        return suited(random, random.choice(_SHORT_RUNS))

    return until(random, run, lambda hand: _role(hand) is Role.SHORT_SEQUENCE)


def long_sequence(random: Random) -> Hand:
    return suited(random, random.choice(_LONG_RUNS))


def tris(random: Random) -> Hand:
    def three(random: Random) -> Hand:
        return _filled(random, _of_rank(random, random.choice(RANKS), 3))

    return until(random, three, lambda hand: _role(hand) is Role.TRIS)


def four_of_a_kind(random: Random) -> Hand:
    return tuple(_of_rank(random, random.choice(RANKS[1:]), HAND_SIZE))


def quarantuna(random: Random) -> Hand:
    return suited(random, "AKQJ")


def mambassa(random: Random) -> Hand:
    return tuple(_of_rank(random, "A", HAND_SIZE))


def one_of(*makers: Maker) -> Maker:
    return lambda random: random.choice(makers)(random)


def suited(random: Random, ranks: Sequence[str]) -> Hand:
    suit = random.choice(list(Suit))
    return _filled(random, [CARDS[rank + suit] for rank in ranks])


def until(random: Random, make: Maker, wanted: Callable[[Hand], bool]) -> Hand:
    while not wanted(hand := make(random)):
        pass
    return hand


def _filled(random: Random, cards: Collection[Card]) -> Hand:
    rest = random.sample([card for card in PACK if card not in cards], HAND_SIZE - len(cards))
    return tuple(random.sample([*cards, *rest], HAND_SIZE))


def _of_rank(random: Random, rank: str, count: int) -> list[Card]:
    return [CARDS[rank + suit] for suit in random.sample(list(Suit), count)]


def _role(hand: Hand) -> Role:
    return score(hand, MEETUP).role
