"""Real servers and commands, as subprocesses on loopback. Tests ask for the `start_server` fixture.

With DATABASE_URL set, each `Home` has a scratch PostgreSQL database of its own.
"""

import http.client
import os
import re
import secrets
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

PROGRAM = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]
_PATIENCE = 60
# The browser is a program that does nothing.
_QUIET = {"LANG": "C.UTF-8", "BROWSER": "true"}
# Without cached bytecode, each process would take three times as long to start.
_NOT_INHERITED = ("MAMBASSA_", "DJANGO_", "DATABASE_URL", "LANG", "LC_", "PYTHONDONTWRITEBYTECODE")


def postgresql(url):
    import psycopg

    return psycopg.connect(url, autocommit=True)


class Home:
    """A data folder and its database. It outlives servers, and several may share it."""

    def __init__(self, folder, *, sqlite=False, program=PROGRAM):
        self.folder = Path(folder)
        self.program = program
        self.database_url = None
        self._cluster = None if sqlite else os.environ.get("DATABASE_URL")
        if self._cluster:
            self._name = f"mambassa_scratch_{secrets.token_hex(6)}"
            self.database_url = urlsplit(self._cluster)._replace(path=f"/{self._name}").geturl()
            with postgresql(self._cluster) as cluster:
                cluster.execute(f"CREATE DATABASE {self._name}")

    def environment(self, **variables):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        own = {"MAMBASSA_DATA_DIR": self.folder, "DATABASE_URL": self.database_url or ""}
        return inherited | {k: str(v) for k, v in (own | _QUIET | variables).items()}

    def run(self, *arguments, input="", patience=_PATIENCE, **variables):
        """Run a command to its end. Keywords in capitals are environment variables."""
        return subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.environment(**variables),
            cwd=tempfile.gettempdir(),
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=patience,
        )

    def sql(self, statement):
        """Run one statement behind the servers' backs, and return its rows."""
        if self.database_url:
            database = postgresql(self.database_url)
        else:
            file = self.folder / "mambassa.sqlite3"
            database = sqlite3.connect(file, timeout=20, isolation_level=None)
        with closing(database):
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def close(self):
        if self.database_url:
            with postgresql(self._cluster) as cluster:
                cluster.execute(f"DROP DATABASE IF EXISTS {self._name} WITH (FORCE)")


class Server:
    """`serve` on a free loopback port, or on `port` to stand in for one that was killed."""

    def __init__(self, home, *arguments, port=0, **variables):
        self.home = home
        self.port = port
        handle, name = tempfile.mkstemp(prefix="mambassa-server-", suffix=".log")
        self._log = Path(name)
        with os.fdopen(handle, "wb") as log:
            self.process = subprocess.Popen(
                [*home.program, "serve", "--host", "127.0.0.1", "--port", str(port), *arguments],
                env=home.environment(**variables),
                cwd=tempfile.gettempdir(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def printed(self, pattern):
        """The match, once it has printed this."""
        deadline = time.monotonic() + _PATIENCE
        while not (found := re.search(pattern, self.output)):
            assert self.process.poll() is None and time.monotonic() < deadline, self.output
            time.sleep(0.02)
        return found

    def wait(self):
        """Return once it is serving."""
        self.port = int(self.printed(r"http://127\.0\.0\.1:(\d+)/")[1])
        return self

    def stop(self, how=signal.SIGTERM):
        """Signal it, and return its exit status."""
        self.process.send_signal(how)
        return self.process.wait(_PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait(_PATIENCE)

    def close(self):
        self.kill()
        self._log.unlink(missing_ok=True)

    def get(self, path, headers=None):
        return Device(self).get(path, headers)


class Answer(NamedTuple):
    status_code: int
    headers: http.client.HTTPMessage
    content: bytes


class Device:
    """Keeps cookies and sends the CSRF token; follows no redirect. Set `.server` to move it."""

    def __init__(self, server, cookies=None):
        self.server = server
        self.cookies = {"csrftoken": secrets.token_hex(16)} | (cookies or {})

    def get(self, path, headers=None):
        return self.request("GET", path, None, headers)

    def post(self, path, fields=None, headers=None):
        form = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["csrftoken"],
        }
        body = fields if isinstance(fields, str) else urlencode(fields or {}, doseq=True)
        return self.request("POST", path, body, form | (headers or {}))

    def request(self, method, path, body=None, headers=None):
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=_PATIENCE)
        with closing(connection):
            connection.request(method, path, body, cookies | (headers or {}))
            response = connection.getresponse()
            answer = Answer(response.status, response.headers, response.read())
        for line in answer.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: c.coded_value for name, c in SimpleCookie(line).items()}
        return answer
