"""The engine's answers as tables, for the phone's judge to look up.

A hand is looked up by its *shape*: its ranks, strongest first, and which of its cards share a
suit. ♠A ♥K ♠7 ♦7 has the ranks ``AK77`` and the pattern ``0102``. The shape says which cards count
and what nearly did; the ranks of the counting cards then say what the hand is worth.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from itertools import combinations, product
from typing import Any

from rules.engine.cards import CARDS, HAND_SIZE, PACK, Card, Hand, Suit, strongest_first
from rules.engine.changes import MAX_CHIPS_BROUGHT, MAX_PEOPLE_A_GAME
from rules.engine.game import MAX_PLAYERS, MIN_PLAYERS, new_game
from rules.engine.hands import Score, score
from rules.engine.identity import DAWN_HOUR, ID_PATTERN, PLAYED_PATTERN
from rules.engine.log import MAX_CORRECTIONS, MAX_ENTRIES, MAX_STEPS_TAKEN
from rules.engine.names import MAX_NAME_LENGTH, MAX_NOTE_LENGTH
from rules.engine.near_misses import NearMiss, near_misses
from rules.engine.options import MEETUP, OPTIONS, PACKS, PRESETS, Rules, make_rules, write_option
from rules.engine.record import MAX_NESTING, MAX_RECORD_BYTES, event_fields, write_start
from rules.engine.settling import MAX_ROUNDS
from rules.engine.showdown import declarable
from rules.examples import role_examples

SCORING_OPTIONS = ("ace_low", "set_order", "sequence_suits")
_OPENING_OPTIONS = [name for name, option in OPTIONS.items() if option.rule.startswith("S")]
# A reading is written as one letter: this one for the first, and so on up.
_FIRST_LETTER = ord("0")


@dataclass(frozen=True)
class Survey:
    """What the engine makes of every shape.

    ``shapes[ace_low][ranks]`` has a letter for each pattern, which names one of ``readings``.
    ``scores`` and ``misses`` hold one example for each run of ranks that can count, or nearly.
    """

    patterns: list[list[str]]
    shapes: dict[bool, dict[str, str]]
    readings: list[Any]
    scores: dict[str, Score]
    misses: dict[str, NearMiss]


@cache
def survey() -> Survey:
    examples = _one_hand_of_each_shape()
    found = {pattern for hands in examples.values() for pattern in hands}
    patterns = [sorted(p for p in found if len(p) == size) for size in range(HAND_SIZE + 1)]
    readings: dict[Any, int] = {}
    scores: dict[str, Score] = {}
    misses: dict[str, NearMiss] = {}

    def letter(hand: Hand | None, rules: Rules) -> str:
        if hand is None:
            return " "
        scored = score(hand, rules)
        near = near_misses(hand, rules) if len(hand) == HAND_SIZE else ()
        scores.setdefault(ranks_of(scored.counting), scored)
        misses.update({f"{miss.kind} {ranks_of(miss.cards)}": miss for miss in near})
        reading = (
            tuple(map(hand.index, scored.counting)),
            tuple((miss.kind, tuple(map(hand.index, miss.cards)), miss.rule) for miss in near),
        )
        return chr(_FIRST_LETTER + readings.setdefault(reading, len(readings)))

    shapes = {
        rules.ace_low: {
            ranks: "".join(letter(hands.get(pattern), rules) for pattern in patterns[len(ranks)])
            for ranks, hands in examples.items()
        }
        for rules in (MEETUP, replace(MEETUP, ace_low=True))
    }
    return Survey(patterns, shapes, list(readings), scores, misses)


def ranks_of(cards: Iterable[Card]) -> str:
    return "".join([card.rank for card in cards])


def worths() -> list[Score]:
    """One score for each thing that a hand can be worth."""
    return list({_worth(scored): scored for scored in survey().scores.values()}.values())


def in_suit(scored: Score, suit: Suit, rules: Rules) -> Score:
    """The score of the same ranks under ``rules``, with the top card in ``suit``."""
    suits = list(Suit)
    turn = suits.index(suit) - suits.index(scored.counting[0].suit)
    moved = [CARDS[c.rank + suits[(suits.index(c.suit) + turn) % 4]] for c in scored.counting]
    return score(moved, rules)


def every_scoring() -> Iterator[Rules]:
    for pack, *values in product(PACKS, *(OPTIONS[name].values for name in SCORING_OPTIONS)):
        yield make_rules(pack=pack, options=dict(zip(SCORING_OPTIONS, values, strict=True)))


@cache
def tables() -> dict[str, Any]:
    """Everything that is the same in every language. ``book.js`` describes the fields."""
    found, examples = survey(), worths()
    numbers = {_worth(scored): number for number, scored in enumerate(examples)}
    high, low = found.shapes[False], found.shapes[True]
    return {
        "pack": PACK,
        "sorted": strongest_first(PACK),
        "suits": "".join(Suit),
        "patterns": found.patterns,
        "shapes": high,
        "aceLowShapes": {ranks: row for ranks, row in low.items() if row != high[ranks]},
        "readings": found.readings,
        "counting": {ranks: numbers[_worth(scored)] for ranks, scored in found.scores.items()},
        "worths": [(scored.role, scored.points, scored.rule_ids) for scored in examples],
        "strengths": {
            _key(rules, ("pack", *SCORING_OPTIONS)): [_strengths(one, rules) for one in examples]
            for rules in every_scoring()
        },
        "declarable": _declarable(),
        "roleExamples": [shown.cards for shown in role_examples(MEETUP)],
        "scoringOptions": SCORING_OPTIONS,
        "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
        "packs": PACKS,
        "options": {name: asdict(option) for name, option in OPTIONS.items()},
        "openingOptions": _OPENING_OPTIONS,
        "openings": dict(_openings()),
        "blankRecord": write_start(new_game("ABC", "A", MEETUP)) | {"players": [], "dealer": ""},
        "events": event_fields(),
        "identity": {"id": ID_PATTERN, "played": PLAYED_PATTERN, "dawn": DAWN_HOUR},
        "limits": {
            "hand": HAND_SIZE,
            "least": MIN_PLAYERS,
            "most": MAX_PLAYERS,
            "name": MAX_NAME_LENGTH,
            "rounds": MAX_ROUNDS,
            "entries": MAX_ENTRIES,
            "corrections": MAX_CORRECTIONS,
            "steps": MAX_STEPS_TAKEN,
            "people": MAX_PEOPLE_A_GAME,
            "brought": MAX_CHIPS_BROUGHT,
            "note": MAX_NOTE_LENGTH,
            "record": MAX_RECORD_BYTES,
            "nesting": MAX_NESTING,
        },
    }


def _one_hand_of_each_shape() -> dict[str, dict[str, Hand]]:
    @cache
    def pattern(suits: tuple[Suit, ...]) -> str:
        met = list(dict.fromkeys(suits))
        return "".join(str(met.index(suit)) for suit in suits)

    examples: dict[str, dict[str, Hand]] = {}
    for size in range(1, HAND_SIZE + 1):
        for hand in combinations(strongest_first(PACK), size):
            examples.setdefault(ranks_of(hand), {})[pattern(tuple([c.suit for c in hand]))] = hand
    return examples


def _worth(scored: Score) -> tuple[object, ...]:
    return scored.role, scored.points, scored.rule_ids, scored.strength


def _strengths(scored: Score, rules: Rules) -> int | list[int]:
    """One for each suit, where the suit matters."""
    strengths = [in_suit(scored, suit, rules).strength for suit in Suit]
    return strengths if len(set(strengths)) > 1 else strengths[0]


def _declarable() -> dict[str, list[list[Card]]]:
    found: dict[str, list[list[Card]]] = {}
    for scored, suit in product(worths(), Suit):
        hand = in_suit(scored, suit, MEETUP).counting
        if (role := declarable(hand)) and sorted(hand) not in found.setdefault(role, []):
            found[role].append(sorted(hand))
    return found


def _openings() -> Iterator[tuple[str, tuple[int, int]]]:
    """The chips that each player begins with, and what each has put in the centre."""
    names = _OPENING_OPTIONS
    for values in product(*(OPTIONS[name].values for name in names)):
        game = new_game("ABC", "A", make_rules(options=dict(zip(names, values, strict=True))))
        yield _key(game.rules, names), (game.chips["A"], game.pot // len(game.seats))


def _key(rules: Rules, names: Sequence[str]) -> str:
    return " ".join(write_option(getattr(rules, name)) for name in names)
