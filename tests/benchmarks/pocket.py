"""What the pocket edition weighs, as a file host would send it, and how long it takes to make."""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from tests.benchmarks.measuring import LANGUAGES, Row
from tests.browser.pocket import publish

MOST_KB = 1500
MOST_SECONDS = 120


def rows(effort):
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "edition")
        began = monotonic()
        publish(folder, Path(scratch, "no-data"))
        seconds = monotonic() - began
        language = max(LANGUAGES, key=lambda one: kilobytes(folder, one))
        size, whole = kilobytes(folder, language), kilobytes(folder, *LANGUAGES)
    yield Row(
        "the pocket edition in one language, compressed",
        f"{size:.0f} KB ({language}); {whole:.0f} KB in both",
        f"under {MOST_KB} KB",
        size < MOST_KB,
    )
    yield Row("`publish`", f"{seconds:.0f} s", f"under {MOST_SECONDS} s", seconds < MOST_SECONDS)


def kilobytes(folder, *languages):
    """Every file but those of other languages, each compressed on its own."""
    others = set(LANGUAGES) - set(languages)
    files = [path for path in folder.rglob("*") if path.is_file()]
    # A verdict can be shown in both languages, so each needs the other's judge.
    kept = [
        path
        for path in files
        if path.relative_to(folder).parts[0] not in others or path.parent.name == "judge"
    ]
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in kept) / 1000
