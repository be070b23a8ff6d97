"""Running a command as a shell would."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from mambassa_site import cli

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
        patch("sys.argv", ["mambassa", name, *map(str, arguments)]),
        patch.dict(os.environ, LANGUAGE="", LC_ALL=locale),
        patch("django.setup"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            cli.main()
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
