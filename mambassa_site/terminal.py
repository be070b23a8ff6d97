"""The terminal's language and encoding."""

import gettext
import io
import locale
import os
import sys
from pathlib import Path

from django.utils import translation
from django.utils.translation import gettext_lazy

# argparse looks its own words up in the default gettext domain, which we point at our catalog.
_ARGPARSE_WORDS = (
    gettext_lazy("usage: "),
    gettext_lazy("options"),
    gettext_lazy("positional arguments"),
    gettext_lazy("show this help message and exit"),
    gettext_lazy("argument %(argument_name)s: %(message)s"),
    gettext_lazy("unrecognized arguments: %s"),
    gettext_lazy("the following arguments are required: %s"),
    gettext_lazy("expected one argument"),
    gettext_lazy("ignored explicit argument %r"),
    gettext_lazy("invalid choice: %(value)r (choose from %(choices)s)"),
    gettext_lazy("invalid %(type)s value: %(value)r"),
    gettext_lazy("ambiguous option: %(option)s could match %(matches)s"),
)


def use_utf8() -> None:
    for stream, encoding, errors in (
        (sys.stdin, "utf-8-sig", "replace"),
        (sys.stdout, "utf-8", "replace"),
        (sys.stderr, "utf-8", "backslashreplace"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=errors)


def language() -> str:
    """Japanese if the locale is, else English."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and calls its locale Japanese_Japan.
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ja" if name.lower().startswith("ja") else "en"


def speak(code: str) -> None:
    translation.activate(code)
    os.environ["LANGUAGE"] = code
    gettext.bindtextdomain("django", Path(__file__).parent / "locale")
    gettext.textdomain("django")
