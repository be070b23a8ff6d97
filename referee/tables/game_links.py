"""A whole game as a link: ``#game=``, then its record, compressed with zlib, in base64url."""

import binascii
import re
import zlib
from base64 import urlsafe_b64decode

from django.utils.translation import gettext_lazy as _

from referee.common.writes import Declined
from rules.engine.record import MAX_RECORD_BYTES

CUT_SHORT = _("This link is cut short or damaged. Ask for it again, and copy all of it.")
# A record may mention a link in a note, but it has a brace before that.
_LINK = re.compile(r"[^{]*?#game=([\w-]*)", re.ASCII)


def record_in_link(text: str) -> bytes | None:
    """None if the text has no link. Unpacking stops one byte past a record's limit."""
    link = _LINK.match(text)
    if link is None:
        return None
    unpacker = zlib.decompressobj()
    try:
        record = unpacker.decompress(urlsafe_b64decode(link[1] + "=="), MAX_RECORD_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise Declined(str(CUT_SHORT)) from None
    if not unpacker.eof and len(record) <= MAX_RECORD_BYTES:
        raise Declined(str(CUT_SHORT))
    return record
