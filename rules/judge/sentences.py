"""The judge's sentences in the active language.

They are not written a second time. The server's own wording is asked for them, with blanks such
as ``%(name)s`` where the names and numbers go.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from rules.engine.cards import PACK, Card, Suit
from rules.engine.comparing import Comparison, compare
from rules.engine.events import Round
from rules.engine.game import Game, game_under_way
from rules.engine.hands import Role, Score
from rules.engine.options import MEETUP, OPTIONS, PACKS, Rules, write_option
from rules.engine.settling import settle
from rules.judge.tables import in_suit, survey, worths
from rules.wording import hands, payments, verdicts
from rules.wording.cards import card_name, chip_count, listed, suit_name
from rules.wording.options import PACK_NAMES, PRESET_NAMES, option_text
from rules.wording.refusals import MESSAGES, PLACES
from rules.wording.rule_titles import RULE_TITLES, rule_title
from rules.wording.sentences import SENTENCES

_REFUSALS = (
    *("unreadable.unknown", "removed_rank", "removed_rank.joker", "duplicate_card"),
    *("wrong_count", "card_in_two_hands"),
    *("declarer_needed", "not_that_role", "role_impossible", "two_declarations", "declarer_loses"),
    *("named_twice", "missing_hand", "no_loser", "losers_disagree", "game_over"),
    *("unknown_player", "player_out", "player_left", "too_many_rounds", "too_many_entries"),
    *("nothing_to_undo", "nothing_to_redo", "unknown_value", "not_a_record"),
    *("player_count", "empty_name", "long_name", "control_character", "name_taken"),
    *("long_note", "seats_differ", "nothing_changes", "too_few_chips", "centre_too_small"),
    *("nobody_left", "result_incomplete", "result_stands", "chips_brought", "two_seats"),
    *("seat_taken", "table_full", "too_many_people", "too_many_corrections", "too_much_to_replay"),
    *("no_such_round", "unknown_option", "record_too_big", "empty_record", "too_deep"),
    *("number_too_big", "unknown_version", "unknown_field", "missing_field", "repeated_field"),
    *("bad_id", "bad_played", "not_text"),
    *(code for code in MESSAGES if code.startswith(("later_impossible.", "wrong_type."))),
)
_NAME, _NAMES = "%(name)s", "%(names)s"
# Numbers that no sentence holds by itself, to be found again and made into blanks.
_HIGH, _LOW = 901, 902


def sentences() -> dict[str, Any]:
    found = survey()
    return {
        "cards": {pack: [card_name(card, pack) for card in PACK] for pack in PACKS},
        "suits": {pack: {suit: suit_name(suit, pack) for suit in Suit} for pack in PACKS},
        "roles": {role: hands.role_name(role) for role in Role},
        "worths": [hands.score_text(scored) for scored in worths()],
        "workings": {ranks: _working(scored) for ranks, scored in found.scores.items()},
        "misses": {key: hands.near_miss_text(miss) for key, miss in found.misses.items()},
        "comparisons": dict(_comparisons()),
        "titles": {rule: rule_title(rule, MEETUP) for rule in RULE_TITLES},
        "aceLowTitles": {"H9": rule_title("H9", replace(MEETUP, ace_low=True))},
        "choices": {name: str(text) for name, text in (PRESET_NAMES | PACK_NAMES).items()}
        | {
            f"{name} {write_option(value)}": option_text(name, value)
            for name, option in OPTIONS.items()
            for value in option.values
        },
        "refusals": {code: str(MESSAGES[code]) for code in _REFUSALS},
        "places": {key: str(text) for key, text in PLACES.items()},
        "lines": {key: str(text) for key, text in verdicts.SENTENCES.items()}
        | _small_words()
        | _payments()
        | {key: str(text) for key, text in SENTENCES.items()},
    }


def _working(scored: Score) -> str:
    suit = suit_name(scored.counting[0].suit, MEETUP.pack)
    return hands.working(scored, MEETUP.pack).replace(suit, "%(suit)s")


def _comparisons() -> Iterator[tuple[str, tuple[str, tuple[str, ...]]]]:
    """A sentence and its rules for each way in which one hand can stand to another."""
    for order in OPTIONS["set_order"].values:
        examples: dict[str, Comparison] = {}
        changes: dict[str, Any] = {"set_order": order, "ace_low": True, "sequence_suits": True}
        rules = replace(MEETUP, **changes)
        scores = [in_suit(one, suit, rules) for one in worths() for suit in list(Suit)[:2]]
        for high, low in product(scores, scores):
            if high.strength >= low.strength and (key := _standing(high, low)) not in examples:
                examples[key] = compare(high, low)
        for key, comparison in examples.items():
            yield f"{order} {key}", (_comparison_text(comparison, rules), comparison.rule_ids)


def _standing(high: Score, low: Score) -> str:
    if high.role is not low.role:
        return f"{high.role} {low.role}"
    if high.strength == low.strength:
        return f"{high.role} tied"
    return f"{high.role} {'level' if high.counting[0].rank == low.counting[0].rank else 'apart'}"


def _comparison_text(comparison: Comparison, rules: Rules) -> str:
    def blank(scored: Score, side: str, points: int, suit: Suit) -> Score:
        top = Card()
        top.rank, top.suit = f"%({side}_rank)s", suit
        return replace(scored, points=points, counting=(top,))

    higher = blank(comparison.higher, "high", _HIGH, Suit.SPADES)
    lower = blank(comparison.lower, "low", _LOW, Suit.HEARTS)
    text = hands.comparison_text(replace(comparison, higher=higher, lower=lower), rules, _NAME)
    for side, scored in (("high", higher), ("low", lower)):
        text = text.replace(hands.points_text(scored.points), f"%({side}_points)s")
        text = text.replace(suit_name(scored.counting[0].suit, rules.pack), f"%({side}_suit)s")
    return text


def _small_words() -> dict[str, str]:
    return {
        "comma": listed(["<", ">", ""]).partition("<")[2].partition(">")[0],
        "list": listed(["%(most)s", "%(last)s"]),
        "chip": chip_count(1),
        "chips": chip_count(_HIGH).replace(str(_HIGH), "%(count)s"),
    }


def _payments() -> dict[str, str]:
    def name(player: str) -> str:
        return _NAME

    def game(*chips: int, rules: Rules = MEETUP) -> Game:
        return game_under_way(dict(zip("ABC", chips, strict=True)), "A", rules)

    def line(kind: str, before: Game, entered: Round) -> str:
        return dict(payments.outcome_lines(settle(before, entered), name))[kind]

    two, everyone = [_NAME, _NAME], Round(losers=tuple("ABC"))
    tied = replace(game(1, 1, 0), timed_out=True)
    lines = {
        "declares mambassa": line("declares", game(2, 2, 2), Round(mambassa="A")),
        "declares quarantuna": line("declares", game(2, 2, 2), Round({}, (), ("B",), None, "A")),
        "spared dealer_wins": line("spared", game(1, 1, 1), everyone),
        "spared replay": line(
            "spared", game(1, 1, 1, rules=replace(MEETUP, all_out="replay")), everyone
        ),
        "pays": payments.pays_text([_NAMES]),
        "pays many": payments.pays_text(two),
        "out": payments.out_text([_NAMES]),
        "out many": payments.out_text(two),
        "summary one": payments.result_title(1),
        "summary many": payments.result_title(2),
        "deals first": payments.next_line(game(1, 1, 1), name).text,
        "deals": payments.next_line(replace(game(1, 1, 1), rounds=1), name).text,
        "wins": payments.next_line(game(1, 0, 0), lambda player: _NAMES).text,
        "wins many": payments.next_line(replace(tied, rounds=1), name).text,
        "unplayed": payments.next_line(tied, name).text,
    }
    return {key: text.replace(listed(two), _NAMES) for key, text in lines.items()}
