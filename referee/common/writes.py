"""Every write is safe to repeat: it carries the device's id for it and the revision it saw."""

import re
from base64 import b32encode
from dataclasses import dataclass

from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict
from django.utils.crypto import salted_hmac

_ID = re.compile(r"[\w-]{16,64}", re.ASCII)
_REVISION = re.compile(r"[0-9]{1,9}")
_NOT_CONTENT = ("csrfmiddlewaretoken", "revision")


class Stale(Exception):
    """Something else was written after the revision that the device saw."""


class Declined(Exception):
    """A refusal that is not a matter of the game's rules. Its text is for the user.

    ``write_id`` says which entry it is about, where several were sent together. With ``and_later``,
    it is about all that follow that one too.
    """

    def __init__(self, text: str = "", write_id: str = "", and_later: bool = False) -> None:
        super().__init__(text)
        self.write_id = write_id
        self.and_later = and_later


@dataclass(frozen=True)
class Write:
    """``id`` stands for the device's id together with what was entered, so that a form that
    was changed and sent again is not mistaken for a repeat."""

    id: str
    revision: int

    @classmethod
    def of(cls, request: HttpRequest) -> "Write":
        revision = request.POST.get("revision", "0")
        if not (_ID.fullmatch(request.POST.get("write_id", "")) and _REVISION.fullmatch(revision)):
            raise BadRequest("A write needs its id and revision.")
        return cls(_form_id(request.POST), int(revision))

    def secret(self, purpose: str) -> str:
        """A new slug or key that a repeat of this write will arrive at again."""
        return digest(purpose, self.id)


def _form_id(fields: QueryDict) -> str:
    content = sorted(item for item in fields.lists() if item[0] not in _NOT_CONTENT)
    return digest("write", ascii(content))


def digest(purpose: str, text: str) -> str:
    """A secret that cannot be worked out without the site's secret key."""
    return as_secret(salted_hmac(purpose, text, algorithm="sha256").digest())


def as_secret(noise: bytes) -> str:
    """120 bits, in letters that survive being read aloud or pasted into a chat."""
    return b32encode(noise[:15]).decode().lower()
