"""Every refusal of the engine as a sentence that names its cause."""

import json
import re
from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _

from rules.engine.options import Pack
from rules.engine.refusal import Refusal
from rules.wording.cards import card_name, chip_count, listed
from rules.wording.hands import role_name

# A refusal with a "fault" is looked up as code.fault.
MESSAGES = {
    "unreadable.unknown": _("“%(text)s” is not a card. Write rank and suit, such as AS or ♥7."),
    "unreadable.no_suit": _("“%(text)s” has no suit. Write rank and suit, such as AS or ♥7."),
    "unreadable.no_rank": _("A suit has no rank. Write rank and suit, such as AS or ♥7."),
    "unreadable.too_long": _("That is too long for a hand: at most %(limit)s characters."),
    "removed_rank": _(
        "There is no %(rank)s in this pack. Italians use 8, 9 and 10 for fante, cavallo and re: "
        "enter those as J, Q and K."
    ),
    "removed_rank.joker": _("There is no joker in this pack."),
    "duplicate_card": _("The %(card)s is in this hand twice."),
    "wrong_count": _("A hand has 4 cards, and this one has %(count)s."),
    "card_in_two_hands": _("The %(card)s is in two hands: %(other)s and %(player)s."),
    "declarer_needed": _("%(players)s each show a Quarantuna. Who declared?"),
    "not_that_role": _("The hand of %(player)s is not a %(role)s."),
    "role_impossible": _("%(player)s cannot hold a %(role)s: the other hands have cards it needs."),
    "two_declarations": _("A round cannot have both a Mambassa and a Quarantuna."),
    "declarer_loses": _("%(player)s declared, and so cannot be a loser."),
    "named_twice": _("%(player)s is entered twice, in ways that contradict each other."),
    "missing_hand": _("No hand is entered for %(players)s. Enter the cards, or mark them safe."),
    "no_loser": _("The round has no loser."),
    "losers_disagree": _("The losers that are named contradict the rest, which gives %(players)s."),
    "unknown_player": _("%(player)s is not a player at this table."),
    "player_out": _("%(player)s is already out."),
    "player_left": _("%(player)s has left the game."),
    "game_over": _("The game is already over."),
    "player_count": _("Mambassa needs %(least)s to %(most)s players, not %(count)s."),
    "empty_name": _("A name is empty."),
    "long_name": _("“%(name)s” has %(length)s characters. A name can have at most %(limit)s."),
    "long_list": _("That is too long for a list of names: at most %(limit)s characters."),
    "too_many_names": _("That is %(count)s names. There can be at most %(limit)s."),
    "long_note": _("The note has %(length)s characters. It can have at most %(limit)s."),
    "control_character": _("The text contains a control character that cannot be shown."),
    "name_taken": _("Two players cannot both be called “%(name)s”."),
    "seats_differ": _("The new order must have everyone at the table exactly once."),
    "nothing_changes": _("That would change nothing."),
    "too_few_chips": _("%(player)s has only %(chips)s."),
    "centre_too_small": _("The centre has only %(chips)s."),
    "nobody_left": _("That would leave nobody in the game."),
    "result_incomplete": _("A result names each of these once: %(players)s."),
    "result_stands": _("The result was entered without chips. Correct the result, or undo it."),
    "chips_brought": _("A latecomer starts with 1 to %(limit)s chips."),
    "two_seats": _("A latecomer either sits after someone or replaces someone, not both."),
    "seat_taken": _("%(player)s is still playing in that seat."),
    "table_full": _("A table has at most %(most)s seats. Take the seat of someone who is out."),
    "too_many_people": _("At most %(limit)s people can take part in one game."),
    "too_many_rounds": _("A game can have at most %(limit)s rounds."),
    "too_many_entries": _("A game can have at most %(limit)s entries."),
    "too_many_corrections": _("A game can have at most %(limit)s corrections."),
    "too_much_to_replay": _("The game is too long for so many corrections."),
    "nothing_to_undo": _("There is nothing to undo."),
    "nothing_to_redo": _("There is nothing to redo."),
    "no_such_round": _("Entry %(number)s is not a round that can be corrected."),
    "later_impossible.would_be_out": _(
        "Round %(later)s could not have been played as it was: %(player)s would have been out."
    ),
    "later_impossible.put_out_wrongly": _(
        "Round %(later)s was played without %(player)s, who was put out wrongly."
    ),
    "later_impossible.round": _("Round %(later)s does not fit the game as corrected. %(cause)s"),
    "later_impossible.adjusted": _("The chips have been adjusted for this round before."),
    "later_impossible.refused": _("What followed round %(after_round)s no longer fits: %(cause)s"),
    "unknown_option": _("There is no option “%(name)s”. The options are: %(choices)s."),
    "unknown_value": _("“%(name)s” cannot be “%(value)s”. Use one of: %(choices)s."),
    "record_too_big": _("The record is too big: at most %(limit)s bytes."),
    "not_text": _(
        "This file is not UTF-8 text: it may be Shift_JIS or UTF-16. Save the record as UTF-8."
    ),
    "bad_id": _("“id” cannot be “%(value)s”. Use 16 to 64 letters, digits, - and _."),
    "bad_played": _(
        "“played” cannot be “%(value)s”. Write a time with its offset: 2027-01-09T19:30:00+09:00."
    ),
    "empty_record": _("The record is empty."),
    "not_json": _("This is not valid JSON: see line %(line)s, column %(column)s."),
    "too_deep": _("The record is nested more than %(limit)s levels deep."),
    "number_too_big": _("The number %(text)s is too big."),
    "not_a_record": _("This is not a game record: its “format” must be “%(format)s”."),
    "unknown_version": _("The record has version “%(version)s”; only version %(known)s is known."),
    "unknown_field": _("The field “%(name)s” is unknown."),
    "missing_field": _("The field “%(name)s” is missing."),
    "repeated_field": _("The field “%(name)s” is given twice."),
    "wrong_type.text": _("“%(name)s” must be text."),
    "wrong_type.number": _("“%(name)s” must be a whole number."),
    "wrong_type.boolean": _("“%(name)s” must be true or false, without quotation marks."),
    "wrong_type.list": _("“%(name)s” must be a list."),
    "wrong_type.object": _("“%(name)s” must be a JSON object."),
    "round_over": _("The round is over."),
    "not_your_turn": _("It is not your turn."),
    "choose_first": _("The dealer first keeps the four cards or lays them down."),
    "choice_made": _("Only the dealer chooses, once, before play begins."),
    "exchange_first": _("The draw comes after the exchange, even an exchange of none."),
    "already_challenged": _("Someone has challenged already, and nobody can challenge again."),
    "cannot_stand": _("Before a challenge, the only way to keep a hand untouched is to challenge."),
    "not_in_hand": _("The %(card)s is not in your hand."),
    "not_in_monte": _("The %(card)s is not in the monte."),
    "uneven_exchange": _("Give as many cards as you take."),
    "already_exchanged": _("You have exchanged already. Only the draw is left."),
    "must_draw": _("The draw is compulsory: put one card under the stock."),
}
PLACES = {
    "hand_of": _("Hand of %(place)s: %(text)s"),
    "round": _("Round %(place)s: %(text)s"),
    "event": _("Event %(place)s: %(text)s"),
}
_QUOTE_LENGTH = 40
# Not str.isprintable, which would also hide every emoji that is newer than this Python.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def refusal_text(refusal: Refusal, pack: Pack = "french", name: Callable[[str], str] = str) -> str:
    """``name`` gives a player's name as it is shown."""
    facts: dict[str, Any] = dict(refusal.facts)
    for key in facts.keys() & {"text", "name", "value", "version"}:
        facts[key] = quoted(facts[key])
    for key in facts.keys() & {"player", "other"}:
        facts[key] = quoted(name(facts[key]))
    words: dict[str, Callable[[Any], object]] = {
        "card": lambda card: card_name(card, pack),
        "role": role_name,
        "players": lambda players: listed(map(name, players)),
        "choices": ", ".join,
        "cause": lambda cause: refusal_text(cause, pack, name),
        "limit": "{:,}".format,
    }
    facts |= {key: words[key](facts[key]) for key in facts.keys() & words.keys()}
    facts |= {"chips": chip_count(facts.get("count", 0)), "later": facts.get("after_round", 0) + 1}
    key = f"{refusal.code}.{facts['fault']}" if "fault" in facts else refusal.code
    return MESSAGES[key] % facts


def placed_refusal_text(refusal: Refusal) -> str:
    """The same, led by where in a record it happened."""
    text = refusal_text(refusal)
    for key in ("hand_of", "round" if "round" in refusal.facts else "event"):
        if key in refusal.facts:
            text = PLACES[key] % {"place": quoted(refusal.facts[key]), "text": text}
    return text


def quoted(value: object) -> str:
    """Something a user sent, made short and printable."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return _UNPRINTABLE.sub("?", text[:_QUOTE_LENGTH]) + "…" * (len(text) > _QUOTE_LENGTH)
