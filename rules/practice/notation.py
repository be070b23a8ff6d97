"""Moves as text, in forms and in stored games: ``exchange 2C 3D for AS KS``, ``draw 7H``."""

from collections.abc import Iterable

from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Move, Stand
from rules.engine.notation import read_cards
from rules.engine.refusal import Refusal

_WORDS: dict[str, Move] = {
    "keep": Keep(),
    "lay-down": LayDown(),
    "challenge": Challenge(),
    "stand": Stand(),
}


def write_move(move: Move) -> str:
    if isinstance(move, Exchange):
        return " ".join(("exchange", *move.give, "for", *move.take))
    if isinstance(move, Draw):
        return f"draw {move.discard}"
    return next(word for word, meant in _WORDS.items() if meant == move)


def write_moves(moves: Iterable[Move]) -> str:
    return ",".join(map(write_move, moves))


def read_move(text: str) -> Move:
    match text.split():
        case [word] if word in _WORDS:
            return _WORDS[word]
        case ["draw", *words]:
            cards = read_cards(" ".join(words))
            if len(cards) != 1:
                raise Refusal("one_discard", "P3")
            return Draw(cards[0])
        case ["exchange", *words] if "for" in words:
            give, _, take = " ".join(words).partition("for")
            return Exchange(read_cards(give), read_cards(take))
    raise Refusal("unknown_move")
