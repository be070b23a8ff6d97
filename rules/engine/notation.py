"""Cards as people type them, and as we store them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Literal, NamedTuple

from rules.engine import spellings
from rules.engine.cards import CARDS, HAND_SIZE, Card, Hand
from rules.engine.refusal import Refusal

MAX_TYPED_LENGTH = 400
JOKER = "joker"
_QUOTED_LENGTH = 20


class _Token(NamedTuple):
    kind: Literal["rank", "suit", "card", "gap"]
    text: str


_GAP = _Token("gap", "")
_WORDS: dict[str, tuple[_Token, ...]] = {
    **{word: (_Token("rank", rank),) for word, rank in spellings.RANK_WORDS.items()},
    **{word: (_Token("suit", suit),) for word, suit in spellings.SUIT_WORDS.items()},
    **{sign: (_Token("card", "".join(card)),) for sign, card in spellings.CARD_SIGNS.items()},
    **dict.fromkeys(spellings.JOKER_WORDS, (_Token("card", JOKER),)),
    **dict.fromkeys(spellings.PARTING_WORDS, (_GAP,)),
    **dict.fromkeys(spellings.LINKING_WORDS, ()),
}
_GAPS = r"\s,、。.;:/|+&・·•_\-‐–—−~〜()\[\]{}「」『』【】\"'“”‘’"
_WORD = "|".join(re.escape(word) for word in sorted(_WORDS, key=len, reverse=True))
_PIECE = re.compile(rf"(?P<word>{_WORD})|(?P<digits>[0-9]+)|(?P<gap>[{_GAPS}]+)|.", re.DOTALL)
# "King's" and "three 7s". Plurals of the ranks' names are found by ``_is_another_word``.
_PLURAL = re.compile(r"(?:\b(?:two|three|four)\s+\w|\w+['’])s\b")
_INVISIBLE = "\ufe0e\ufe0f\u20e3\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_FOLD = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)} | dict.fromkeys(
    map(ord, _INVISIBLE)
)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(cards)


def read_hand(text: str) -> Hand:
    """Exactly four different cards, in the order typed."""
    cards = read_cards(text)
    if len(cards) != HAND_SIZE:
        raise Refusal("wrong_count", count=len(cards))
    return cards


def read_cards(text: str) -> Hand:
    """Any number of different cards, in any accepted spelling."""
    if len(text) > MAX_TYPED_LENGTH:
        raise Refusal("unreadable", fault="too_long", limit=MAX_TYPED_LENGTH)
    try:
        cards = tuple([CARDS[code] for code in text.split()])
    except KeyError:
        cards = tuple(_in_pack(code) for code in _codes(text))
    if len(set(cards)) != len(cards):
        raise Refusal("duplicate_card", "C1", card=next(c for c in cards if cards.count(c) > 1))
    return cards


def _in_pack(code: str) -> Card:
    if code == JOKER:
        raise Refusal("removed_rank", "C1", fault="joker")
    if code not in CARDS:
        raise Refusal("removed_rank", "C1", rank=code[:-1])
    return CARDS[code]


def _codes(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_FOLD)
    words = filter(_is_another_word, re.findall("[a-z]+", folded))
    if word := next(words, "") or next(iter(_PLURAL.findall(folded)), ""):
        raise Refusal("unreadable", fault="unknown", text=word.upper()[:_QUOTED_LENGTH])
    codes: list[str] = []
    for whole, group in groupby(list(_tokens(folded)), lambda token: token.kind == "card"):
        run = list(group)
        codes += [token.text for token in run] if whole else _pair_run(run)
    return codes


def _is_another_word(letters: str) -> bool:
    """Say whether these letters join a name to a suit's letter: "kings" is not "king S"."""
    pieces = re.findall(_WORD, letters)
    names = (spellings.RANK_WORDS.keys() | spellings.SUIT_WORDS.keys()) & set(pieces)
    return any(len(name) > 1 for name in names) and not names.isdisjoint("shdc")


def _tokens(text: str) -> Iterator[_Token]:
    for piece in _PIECE.finditer(text):
        if piece["word"]:
            yield from _WORDS[piece["word"]]
        elif piece["gap"]:
            yield _GAP
        elif piece["digits"] and (ranks := _numbers(piece["digits"])):
            yield from (_Token("rank", rank) for rank in ranks)
        else:
            before = re.split(f"[{_GAPS}]", text[: piece.start()])[-1]
            after = re.split(f"[{_GAPS}]", text[piece.start() :])[0]
            raise Refusal(
                "unreadable", fault="unknown", text=(before + after).upper()[:_QUOTED_LENGTH]
            )


def _numbers(digits: str) -> list[str]:
    if digits in spellings.NUMBERED_RANKS:
        return [spellings.NUMBERED_RANKS[digits]]
    # 765 is three cards, but 14 is a slip and not an ace and a four.
    ranks = re.findall("10|[2-9]", digits)
    return ranks if "".join(ranks) == digits else []


def _pair_run(run: list[_Token]) -> list[str]:
    words = [list(word) for gap, word in groupby(run, lambda token: token == _GAP) if not gap]
    if not _suits_follow_each_card(words):
        with suppress(Refusal):
            return _pair([token for word in words for token in word])
    # "AS ♥K" changes style midway, so only the gaps can tell its cards apart.
    codes: list[str] = []
    for whole, group in groupby(words, _has_rank_and_suit):
        for tokens in group if whole else [[token for word in group for token in word]]:
            codes += _pair(tokens)
    return codes


def _has_rank_and_suit(word: list[_Token]) -> bool:
    return len({token.kind for token in word}) == 2


def _suits_follow_each_card(words: list[list[_Token]]) -> bool:
    """In "A K J♠ 7♥" three cards share a suit, but in "A♠ K J♦ 7♣" the king's was forgotten."""
    suits = [word[-1].text for word in words if word[0].kind == "rank" and word[-1].kind == "suit"]
    return len(suits) > 2 or len(set(suits)) < len(suits)


def _pair(tokens: list[_Token]) -> list[str]:
    """Give each suit the ranks beside it: all before their suits, or all after."""
    groups = [list(group) for _, group in groupby(tokens, lambda token: token.kind)]
    if len(groups) % 2:
        fault = "no_suit" if groups[-1][0].kind == "rank" else "no_rank"
        raise Refusal("unreadable", fault=fault, text=groups[-1][0].text)
    codes: list[str] = []
    for first, second in zip(groups[::2], groups[1::2], strict=True):
        ranks, suits = (first, second) if first[0].kind == "rank" else (second, first)
        if len(suits) > 1:
            raise Refusal("unreadable", fault="no_rank", text=suits[1].text)
        codes += [rank.text + suits[0].text for rank in ranks]
    return codes
