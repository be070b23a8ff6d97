"""The game record: a log as JSON, for export, import, storage and ``replay``."""

import json
from collections.abc import Callable, Collection
from dataclasses import MISSING, fields, replace
from typing import Any, TypeVar

from rules.engine import events
from rules.engine.cards import Hand
from rules.engine.events import Entry, Round
from rules.engine.game import Game, new_game
from rules.engine.identity import check_id, check_played
from rules.engine.log import MAX_ENTRIES, Log, replay
from rules.engine.notation import read_hand, write_cards
from rules.engine.options import Rules, make_rules
from rules.engine.refusal import Refusal

FORMAT = "mambassa-game"
VERSION = 1
# The largest legal game, all in names of four-byte characters, exports about 5 MB.
MAX_RECORD_BYTES = 6_000_000
MAX_NESTING = 10

_T = TypeVar("_T")

_TYPES: dict[str, type[Entry]] = {
    "round": events.Round,
    "join": events.Join,
    "leave": events.Leave,
    "rename": events.Rename,
    "seats": events.Reseat,
    "dealer": events.SetDealer,
    "chips": events.MoveChips,
    "end": events.End,
    "result": events.Result,
    "correct": events.Correct,
    "undo": events.Undo,
    "redo": events.Redo,
}
_TYPE_NAMES = {kind: name for name, kind in _TYPES.items()}
_FIELDS = {kind: {"type", *(field.name for field in fields(kind))} for kind in _TYPE_NAMES}
_REQUIRED = {
    kind: [f.name for f in fields(kind) if f.default is MISSING and f.default_factory is MISSING]
    for kind in _TYPE_NAMES
}
_RECORD_FIELDS = {
    *("format", "version", "rules", "pack", "players", "dealer"),
    *("id", "played", "events"),
}
_KIND_NAMES = {str: "text", int: "number", list: "list", dict: "object", bool: "boolean"}


def loads(text: str) -> Log:
    """Read and referee a whole record."""
    return read_record(parse(text))


def parse(text: str) -> object:
    """Read JSON, refusing a repeated field, a huge number and deep nesting."""
    if len(text) > MAX_RECORD_BYTES:
        raise Refusal("record_too_big", limit=MAX_RECORD_BYTES)
    if not text.strip():
        raise Refusal("empty_record")
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_small_number)
    except json.JSONDecodeError as error:
        raise Refusal("not_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refusal("too_deep", limit=MAX_NESTING) from None
    _check_nesting(data)
    return data


def dumps(log: Log) -> str:
    """One event a line, so that a person can read it."""
    head = json.dumps(write_head(log), ensure_ascii=False)[:-1]
    lines = ["\n  " + json.dumps(write_entry(entry), ensure_ascii=False) for entry in log.entries]
    return f'{head},\n "events": [{",".join(lines)}\n ]}}\n'


def read_record(data: object) -> Log:
    start = read_start(data)
    head = _expect(dict, "record", data)
    game_id, played = head.get("id"), head.get("played")
    game_id = "" if game_id is None else check_id(_text("id", game_id))
    played = "" if played is None else check_played(_text("played", played))
    raw = _expect(list, "events", head.get("events", []))
    if len(raw) > MAX_ENTRIES:
        raise Refusal("too_many_entries", limit=MAX_ENTRIES)
    entries: list[Entry] = []
    for number, item in enumerate(raw, 1):
        try:
            entries.append(read_entry(item))
        except Refusal as refusal:
            # An earlier fault comes first, and only a replay knows this round's number.
            rounds = replay(start, entries).game.rounds
            is_round = isinstance(item, dict) and item.get("type") == "round"
            raise refusal.at(event=number, **{"round": rounds + 1} if is_round else {}) from None
    return replace(replay(start, entries), id=game_id, played=played)


def read_start(data: object) -> Game:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal("not_a_record", format=FORMAT)
    _require(data, ["version"])
    if _number("version", data["version"]) != VERSION:
        raise Refusal("unknown_version", version=data["version"], known=VERSION)
    _allow(data, _RECORD_FIELDS)
    _require(data, ["players", "dealer"])
    players, dealer = _texts("players", data["players"]), _text("dealer", data["dealer"])
    return new_game(players, dealer, read_rules(data))


def write_start(game: Game) -> dict[str, Any]:
    head = {"format": FORMAT, "version": VERSION}
    return head | write_rules(game.rules) | {"players": list(game.seats), "dealer": game.dealer}


def write_head(log: Log) -> dict[str, Any]:
    """Return every field of the record but its events."""
    identity = {"id": log.id, "played": log.played}
    return write_start(log.start) | {name: value for name, value in identity.items() if value}


def read_rules(data: dict[str, Any]) -> Rules:
    rules = data.get("rules", "meetup")
    options = dict(rules) if isinstance(rules, dict) else {"preset": rules}
    return make_rules(options.pop("preset", "meetup"), data.get("pack", "french"), options)


def write_rules(rules: Rules) -> dict[str, Any]:
    """Every option is spelt out, so that a later change to a preset cannot rewrite the game."""
    return {"rules": {"preset": rules.preset, **rules.options}, "pack": rules.pack}


def read_entry(data: object) -> Entry:
    item = _expect(dict, "event", data)
    _require(item, ["type"])
    kind = _TYPES.get(_text("type", item["type"]))
    if kind is None:
        raise Refusal("unknown_value", name="type", value=item["type"], choices=tuple(_TYPES))
    _allow(item, _FIELDS[kind])
    _require(item, _REQUIRED[kind])
    given = {name: value for name, value in item.items() if name != "type" and value is not None}
    return kind(**{name: _READERS.get(name, _text)(name, value) for name, value in given.items()})


def write_entry(entry: Entry) -> dict[str, Any]:
    data: dict[str, Any] = {"type": _TYPE_NAMES[type(entry)]}
    for field in fields(entry):
        value = getattr(entry, field.name)
        if value is None or value == field.default or (field.name == "hands" and not value):
            continue
        if field.name == "hands":
            value = {player: write_cards(hand) for player, hand in value.items()}
        elif field.name == "order":
            value = [group[0] if len(group) == 1 else list(group) for group in value]
        elif isinstance(value, Round):
            value = write_entry(value)
        data[field.name] = list(value) if isinstance(value, tuple) else value
    return data


def event_fields() -> dict[str, tuple[list[str], list[str]]]:
    """For each type of event: its fields in the order written, and those that it must have."""
    return {
        name: ([field.name for field in fields(kind)], _REQUIRED[kind])
        for name, kind in _TYPES.items()
    }


def _expect(kind: type[_T], name: str, value: object) -> _T:
    if type(value) is not kind:
        raise Refusal("wrong_type", name=name, fault=_KIND_NAMES[kind])
    return value


def _text(name: str, value: object) -> str:
    return _expect(str, name, value)


def _number(name: str, value: object) -> int:
    return _expect(int, name, value)


def _texts(name: str, value: object) -> tuple[str, ...]:
    return tuple([_text(f"{name}[]", item) for item in _expect(list, name, value)])


def _flag(name: str, value: object) -> bool:
    return _expect(bool, name, value)


def _groups(name: str, value: object) -> tuple[tuple[str, ...], ...]:
    items = _expect(list, name, value)
    return tuple([_texts(name, item if isinstance(item, list) else [item]) for item in items])


def _moves(name: str, value: object) -> dict[str, int]:
    return {p: _number(f"{name}.{p}", count) for p, count in _expect(dict, name, value).items()}


def _hands(name: str, value: object) -> dict[str, Hand]:
    hands = {}
    for player, text in _expect(dict, name, value).items():
        try:
            hands[player] = read_hand(_text(f"{name}.{player}", text))
        except Refusal as refusal:
            raise refusal.at(hand_of=player) from None
    return hands


def _round(name: str, value: object) -> Entry:
    item = {"type": "round"} | _expect(dict, name, value)
    if item["type"] != "round":
        raise Refusal("unknown_value", name="type", value=item["type"], choices=("round",))
    return read_entry(item)


_READERS: dict[str, Callable[[str, object], Any]] = {
    "hands": _hands,
    "safe": _texts,
    "losers": _texts,
    "seats": _texts,
    "chips": _number,
    "event": _number,
    "round": _round,
    "adjust": _moves,
    "keep_dealers": _flag,
    "mend": _flag,
    "with_previous": _flag,
    "order": _groups,
}


def _allow(data: dict[str, Any], known: Collection[str]) -> None:
    for name in data:
        if name not in known:
            raise Refusal("unknown_field", name=name)


def _require(data: dict[str, Any], names: list[str]) -> None:
    for name in names:
        if data.get(name) is None:
            raise Refusal("missing_field", name=name)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for name, value in pairs:
        if name in data:
            raise Refusal("repeated_field", name=name)
        data[name] = value
    return data


def _small_number(digits: str) -> int:
    if len(digits) > 9:
        raise Refusal("number_too_big", text=digits)
    return int(digits)


def _check_nesting(data: object) -> None:
    level = [data]
    for _ in range(MAX_NESTING + 1):
        boxes = [item for item in level if isinstance(item, dict | list)]
        if not boxes:
            return
        level = [item for box in boxes for item in (box.values() if isinstance(box, dict) else box)]
    raise Refusal("too_deep", limit=MAX_NESTING)
