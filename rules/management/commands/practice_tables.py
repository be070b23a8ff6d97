"""``manage.py practice_tables``: count the practice table's stored figures again."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rules.engine.options import PRESETS
from rules.practice.coach.challenging import TABLE, Case, Tally, tallies_csv
from rules.practice.players.outlooks import TABLES, outlooks_csv
from rules.practice.simulation.challenges import count_challenges
from rules.practice.simulation.outlooks import count_outlooks

_SEED = "tables"
_GAMES = 400
_CASES = 1500


class Command(BaseCommand):
    help = (
        "Regenerate the sharp player's outlooks and the coach's challenge estimates by simulation."
        " With the defaults it takes some minutes and writes the same files again."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--only", choices=("outlooks", "challenges"))
        parser.add_argument("--games", type=int, default=_GAMES, help="for each preset's outlooks")
        parser.add_argument("--cases", type=int, default=_CASES, help="for each challenge estimate")
        parser.add_argument("--seed", default=_SEED)
        parser.add_argument("--into", type=Path, help="a folder, in place of the stored files")

    def handle(self, *args: Any, **options: Any) -> None:
        into, seed = options["into"], options["seed"]
        if min(options["games"], options["cases"]) < 1:
            raise CommandError("--games and --cases must be at least 1.")
        if into and not into.is_dir():
            raise CommandError(f"--into: {into} is not a folder.")
        if not into and (options["games"] < _GAMES or options["cases"] < _CASES):
            raise CommandError("So short a run would leave gaps in the stored tables: use --into.")
        if options["only"] != "challenges":
            for preset, rules in PRESETS.items():
                counts = count_outlooks(rules, options["games"], seed)
                self._write((into or TABLES) / f"{preset}.csv", outlooks_csv(counts))
        if options["only"] != "outlooks":
            tallies: dict[Case, Tally] = {}
            for rules in PRESETS.values():
                tallies |= count_challenges(rules, options["cases"], seed)
            self._write(into / TABLE.name if into else TABLE, tallies_csv(tallies))

    def _write(self, path: Path, text: str) -> None:
        try:
            path.write_text(text, encoding="utf-8", newline="")
        except OSError as fault:
            raise CommandError(f"Cannot write {path}: {fault.strerror}.") from fault
        self.stdout.write(f"Wrote {path}")
