"""What the commands that need only the rules have in common."""

import io
import json
import locale
import os
import sys
from pathlib import Path
from typing import Any, NoReturn, cast

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.utils import translation


class RulesCommand(BaseCommand):
    """Needs no database, speaks the terminal's language, and behaves well in a pipe."""

    requires_system_checks = ()
    suppressed_base_arguments = {  # noqa: RUF012
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.add_argument("--json", action="store_true", help="Write JSON, for programs.")
        parser.add_argument(
            "--language",
            choices=[code for code, _name in settings.LANGUAGES],
            default=_terminal_language(),
            help="The language of sentences (default: the terminal's).",
        )
        # argparse alone would exit with 2, and take no option between two arguments.
        vars(parser).update(error=self.fail, parse_args=parser.parse_intermixed_args)
        return parser

    def execute(self, *args: Any, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            encoding = "utf-8" if options["json"] else None
            sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
        try:
            with translation.override(options["language"]):
                super().execute(*args, **options)
        except BrokenPipeError:
            # The reader has seen enough, as with `| head`. Python flushes once more at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)
        except KeyboardInterrupt:
            sys.exit(130)

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def say_json(self, result: object) -> None:
        self.say(json.dumps(result, ensure_ascii=False))

    def fail(self, sentence: str) -> NoReturn:
        self.stderr.write(sentence)
        sys.exit(1)


def standard_input() -> io.BufferedReader:
    # Python has no sys.stdin when the shell has closed it.
    return cast(io.BufferedReader, sys.stdin.buffer if sys.stdin else Path(os.devnull).open("rb"))


def _terminal_language() -> str:
    names = [*map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")), locale.getlocale()[0]]
    return "ja" if next(filter(None, names), "").lower().startswith("ja") else "en"
