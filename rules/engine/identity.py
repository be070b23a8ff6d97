"""Which game a record is, and when it was played: the record's ``id`` and ``played``."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from rules.engine.refusal import Refusal

# An evening lasts until this hour of the next morning.
DAWN_HOUR = 6
ID_PATTERN = "[A-Za-z0-9_-]{16,64}"
PLAYED_PATTERN = (
    "[12][0-9]{3}-[0-9]{2}-[0-9]{2}T([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,9})?)?"
    "(Z|[+-]([01][0-9]|2[0-3])(:?[0-5][0-9])?)"
)


def check_id(text: str) -> str:
    """Return the text if it can be a game's id, and refuse it otherwise."""
    if not re.fullmatch(ID_PATTERN, text):
        raise Refusal("bad_id", value=text)
    return text


def check_played(text: str) -> str:
    """Return the text if it is a real time in ISO 8601 with an offset, and refuse it otherwise."""
    if re.fullmatch(PLAYED_PATTERN, text):
        with suppress(ValueError):
            datetime.fromisoformat(text)
            return text
    raise Refusal("bad_played", value=text)


def evening_of(played: str) -> date:
    """Return the date of a game's evening, by the clock of the place where it was played."""
    return (datetime.fromisoformat(played) - timedelta(hours=DAWN_HOUR)).date()
