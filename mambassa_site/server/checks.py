"""Reports unreadable environment variables, in ``check`` and in commands that need them."""

import os
from importlib.util import find_spec
from typing import Any

from django.core import checks
from django.core.management import CommandError
from django.utils.translation import gettext as _

from mambassa_site import environment


def require_sound_environment() -> None:
    if faults := _faults():
        raise CommandError("\n".join(faults))


def check_environment(**options: Any) -> list[checks.CheckMessage]:
    return [checks.Error(fault, id="mambassa.E001") for fault in _faults()]


def _faults() -> list[str]:
    # The value is never repeated: it may hold a password.
    faults = [
        _("%(name)s cannot be read: it should look like %(example)s")
        % {"name": name, "example": example}
        for name, example in environment.faults.items()
    ]
    if os.environ.get("DATABASE_URL", "").strip() and not find_spec("psycopg"):
        faults.append(_("DATABASE_URL needs psycopg: install Mambassa with its postgres extra."))
    return faults
