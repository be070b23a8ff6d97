"""The program behind both ``manage.py`` and ``mambassa``."""

import os
import sys
from importlib.metadata import version
from pathlib import Path

import django
from django import db
from django.core import management
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from mambassa_site import terminal
from mambassa_site.server.checks import require_sound_environment

_OUR_APPS = ("mambassa_site", "rules", "referee")
_FOR_DEVELOPERS = ("makemessages", "translations")
# Django's own commands that open the database, whose folder may not exist yet.
_NEED_DATA_FOLDER = {
    *("dbshell", "dumpdata", "loaddata", "makemigrations", "migrate"),
    *("runserver", "shell", "showmigrations", "sqlmigrate"),
}
_DJANGO_OPTIONS = {
    *("--version", "--verbosity", "--settings", "--pythonpath", "--traceback"),
    *("--no-color", "--force-color", "--skip-checks"),
}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mambassa_site.settings")
    terminal.use_utf8()
    try:
        django.setup()
        terminal.speak(terminal.language())
        try:
            _run(Path(sys.argv[0]).name, sys.argv[1:])
        finally:
            sys.stdout.flush()
    except CommandError as error:
        print(error, file=sys.stderr)
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader, such as head, closed the pipe. Flushing at exit would raise again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _run(program: str, arguments: list[str]) -> None:
    match arguments:
        case [] | ["help" | "--help" | "-h"]:
            print(_overview(program))
        case ["version" | "--version"]:
            print(f"Mambassa {version('mambassa')}")
        case ["help", name]:
            _run(program, [name, "--help"])
        case ["test", *_arguments]:
            raise CommandError(_("The tests run with pytest: pip install -e '.[test]' && pytest"))
        case [name, *rest]:
            try:
                _run_command(program, name, rest)
            except ImproperlyConfigured:
                require_sound_environment()
                raise
            except db.Error as error:
                raise CommandError(_database_error_text(error)) from error


def _run_command(program: str, name: str, arguments: list[str]) -> None:
    app = management.get_commands().get(name)
    if app is None:
        sentence = _("There is no command “%(name)s”: choose from %(names)s.")
        raise CommandError(sentence % {"name": name, "names": ", ".join(_commands())})
    if name in _NEED_DATA_FOLDER and "--help" not in arguments:
        # Imported here, as it loads what the quick commands such as score do not need.
        from mambassa_site.server.startup import make_data_folder

        make_data_folder()
    if not _is_ours(name):
        management.execute_from_command_line([program, name, *arguments])
        return
    command = management.load_command_class(app, name)
    command.help = str(command.help)
    command.suppressed_base_arguments = _DJANGO_OPTIONS
    try:
        options = vars(command.create_parser(program, name).parse_intermixed_args(arguments))
    except CommandError as error:
        sentence = _("%(command)s: %(fault)s. See %(command)s --help.")
        fault = str(error).removeprefix("Error: ").rstrip(".。")
        raise CommandError(sentence % {"command": f"{program} {name}", "fault": fault}) from error
    command.execute(*options.pop("args", ()), **options)


def _is_ours(name: str) -> bool:
    return management.get_commands()[name] in _OUR_APPS and name not in _FOR_DEVELOPERS


def _commands() -> dict[str, BaseCommand]:
    """Those for people who play and host, ``serve`` first."""
    apps = management.get_commands()
    names = [name for name in apps if _is_ours(name)]
    names.sort(key=lambda name: (name != "serve", name))
    return {name: management.load_command_class(apps[name], name) for name in names}


def _overview(program: str) -> str:
    return "\n".join(
        [
            _("Mambassa: a tutor and referee for the Italian card game."),
            "",
            *(f"  {program} {name:<8} {command.help}" for name, command in _commands().items()),
            "",
            _("At a meetup: %(program)s serve --lan") % {"program": program},
            _("Options of a command: %(program)s COMMAND --help") % {"program": program},
        ]
    )


def _database_error_text(error: Exception) -> str:
    return _("The database %(name)s cannot be used (%(reason)s).") % {
        "name": db.connection.settings_dict["NAME"],
        "reason": str(error).strip().partition("\n")[0],
    }
