"""Reads the games in a link or a file: one game record, or a collection of them.

A link is ``#game=`` or ``#games=``, then the text, compressed with zlib, in base64url.
``tonight/link.js`` and ``tonight/collection.js`` write and read the same on a phone.
"""

import binascii
import re
import zlib
from base64 import urlsafe_b64decode
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy as _

from referee.common.writes import Declined
from rules.engine import record
from rules.engine.log import Log
from rules.engine.names import check_name
from rules.engine.record import MAX_RECORD_BYTES
from rules.engine.refusal import Refusal
from rules.wording.refusals import placed_refusal_text

COLLECTION = {"format": "mambassa-games", "version": 1}
MAX_GAMES = 3000
# Rounds and changes replayed, in all the games together.
MAX_STEPS = 150_000

CUT_SHORT = _("This link is cut short or damaged. Ask for it again, and copy all of it.")
DAMAGED = _("This list of games is damaged, or comes from a newer version of Mambassa.")
TOO_MANY = _("There are too many games in this list to open at once.")
IN_GAME = _("Game %(number)d: %(text)s")

# A record may mention a link in a note, but it has a brace before that.
_LINK = re.compile(r"[^{]*?#games?=([\w-]*)", re.ASCII)
_ITEM_FIELDS = {"record": dict, "names": dict, "counts": bool, "ours": bool}
_ITEM_FIELDS |= {"evening": str, "opened": str}


@dataclass(frozen=True)
class Copy:
    """A game as it arrives, with what a host had added beside its record.

    ``evening`` is for a record with no ``played``: a date, "" for none, or None for tonight.
    """

    log: Log
    names: Mapping[str, str] = field(default_factory=dict)
    counts: bool | None = None
    evening: str | None = None


def record_in_link(text: str) -> bytes | None:
    """Unpack the link in a text, or return None. Unpacking stops just past a record's limit."""
    link = _LINK.match(text)
    if link is None:
        return None
    unpacker = zlib.decompressobj()
    try:
        packed = unpacker.decompress(urlsafe_b64decode(link[1] + "=="), MAX_RECORD_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise Declined(str(CUT_SHORT)) from None
    if not unpacker.eof and len(packed) <= MAX_RECORD_BYTES:
        raise Declined(str(CUT_SHORT))
    return packed


def read_copies(text: str) -> list[Copy]:
    """Read a record or a collection, all or nothing. Raises a ``Refusal`` or ``Declined``."""
    data = record.parse(text)
    if not isinstance(data, dict) or data.get("format") != COLLECTION["format"]:
        return [Copy(record.read_record(data))]
    items = data.get("games")
    if data.get("version") != COLLECTION["version"] or not isinstance(items, list) or not items:
        raise Declined(str(DAMAGED))
    copies, steps = [], 0
    for number, item in enumerate(items, 1):
        if len(items) > MAX_GAMES or steps > MAX_STEPS:
            raise Declined(str(TOO_MANY))
        try:
            copies.append(_read_item(item))
        except Refusal as refusal:
            raise Declined(
                IN_GAME % {"number": number, "text": placed_refusal_text(refusal)}
            ) from None
        steps += copies[-1].log.taken
    return copies


def _read_item(item: Any) -> Copy:
    if not isinstance(item, dict) or any(type(item[k]) is not _ITEM_FIELDS.get(k) for k in item):
        raise Declined(str(DAMAGED))
    names, evening = item.get("names", {}), item.get("evening")
    if not all(isinstance(name, str) for name in names.values()):
        raise Declined(str(DAMAGED))
    try:
        evening = evening and date.fromisoformat(evening).isoformat()
    except ValueError:
        raise Declined(str(DAMAGED)) from None
    names = {player: check_name(name) for player, name in names.items()}
    return Copy(record.read_record(item.get("record")), names, item.get("counts"), evening)
