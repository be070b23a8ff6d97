"""``makemessages``: collects the texts to translate, with this project's options."""

from pathlib import Path
from typing import Any

from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's command, set so that the catalog changes only when a text does."""

    # A guessed translation is worse than a missing one, which a test finds.
    msgmerge_options = ["-q", "--backup=none", "--no-fuzzy-matching", "--update"]  # noqa: RUF012

    def handle(self, *args: Any, **options: Any) -> None:
        options["ignore_patterns"] += ["tests", "docs", "node_modules"]
        ours = {"no_wrap": True, "no_obsolete": True, "add_location": "file"}
        super().handle(*args, **options | ours)

    def build_potfiles(self) -> list[str]:
        files: list[str] = super().build_potfiles()
        for file in map(Path, files):
            lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
            undated = (line for line in lines if not line.startswith('"POT-Creation-Date'))
            file.write_text("".join(undated), encoding="utf-8")
        return files
