"""Running a command as a shell would."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from django.core.management import load_command_class

ROOT = Path(__file__).parents[2]


class Run(NamedTuple):
    status: int
    out: str
    err: str


def run(name, *arguments, stdin=b"", locale="C"):
    """In this process, which is quick."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with (
        patch("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin)))),
        patch.dict(os.environ, LC_ALL=locale),
        patch("django.core.management.base.connections"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            load_command_class("rules", name).run_from_argv(
                ["mambassa", name, *map(str, arguments)]
            )
        except SystemExit as stop:
            status = stop.code
    return Run(status, out.getvalue(), err.getvalue())


def start(*arguments, **environment):
    """In a process of its own, with the real settings and real pipes."""
    return subprocess.Popen(
        [sys.executable, ROOT / "manage.py", *arguments],
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "mambassa_site.settings"} | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
