"""Reads a game record from the bytes of a file."""

from rules.engine.log import Log
from rules.engine.record import MAX_RECORD_BYTES, loads
from rules.engine.refusal import Refusal


def record_text(data: bytes) -> str:
    """Decode a file that must be UTF-8, with or without a BOM."""
    if len(data) > MAX_RECORD_BYTES:
        raise Refusal("record_too_big", limit=MAX_RECORD_BYTES)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("not_text") from None


def read_record_file(data: bytes) -> Log:
    return loads(record_text(data))
