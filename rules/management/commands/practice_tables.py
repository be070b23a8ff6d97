"""``practice_tables``: regenerates the sharp computer player's statistics by simulating games."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rules.engine.options import PRESETS
from rules.practice.players.outlooks import TABLES, outlooks_csv
from rules.practice.simulation.outlooks import count_outlooks

_SEED = "tables"
_GAMES = 400


class Command(BaseCommand):
    help = (
        "Regenerate the sharp player's outlooks by simulation."
        " With the defaults it takes some minutes and writes the same files again."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=_GAMES, help="for each preset")
        parser.add_argument("--seed", default=_SEED)
        parser.add_argument("--into", type=Path, help="a folder, in place of the stored files")

    def handle(self, *args: Any, **options: Any) -> None:
        into, games = options["into"], options["games"]
        if games < 1:
            raise CommandError("--games must be at least 1.")
        if into and not into.is_dir():
            raise CommandError(f"--into: {into} is not a folder.")
        if not into and games < _GAMES:
            raise CommandError("So short a run would leave gaps in the stored tables: use --into.")
        for preset, rules in PRESETS.items():
            counts = count_outlooks(rules, games, options["seed"])
            self._write((into or TABLES) / f"{preset}.csv", outlooks_csv(counts))

    def _write(self, path: Path, text: str) -> None:
        try:
            path.write_text(text, encoding="utf-8", newline="")
        except OSError as fault:
            raise CommandError(f"Cannot write {path}: {fault.strerror}.") from fault
        self.stdout.write(f"Wrote {path}")
