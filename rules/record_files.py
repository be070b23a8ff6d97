"""A game record as a file, however an editor saved it."""

import json
from contextlib import suppress

from rules.engine.log import Log
from rules.engine.record import MAX_RECORD_BYTES, loads
from rules.engine.refusal import Refusal


def read_record_file(data: bytes) -> Log:
    if len(data) > MAX_RECORD_BYTES:
        raise Refusal("record_too_big", limit=MAX_RECORD_BYTES)
    for encoding in (json.detect_encoding(data), "cp932"):
        with suppress(UnicodeDecodeError):
            return loads(data.decode(encoding))
    raise Refusal("not_text")
