"""What the commands that need only the rules have in common."""

import io
import json
import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import cast

from django.core.management import BaseCommand
from django.utils.translation import gettext as _


class RulesCommand(BaseCommand):
    """Needs no database, and writes each line at once, for a program reading from a pipe."""

    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help=_("write JSON, for programs"))

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def say_json(self, result: object) -> None:
        self.say(json.dumps(result, ensure_ascii=False))


def standard_input() -> io.BufferedReader:
    # Python has no sys.stdin when the shell has closed it.
    return cast(io.BufferedReader, sys.stdin.buffer if sys.stdin else Path(os.devnull).open("rb"))
