"""What a Django developer types first."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from django.db import connection

from tests.servers import Home


def test_manage_py_test_names_pytest(data_home):
    result = data_home.run("test")
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert line.endswith("&& pytest")


def test_ci_runs_the_test_line_of_both_readmes():
    def text(name):
        return (settings.ROOT / name).read_text("utf-8")

    [line] = [one for one in text("README.md").splitlines() if one.endswith("bin/pytest")]
    assert line in text("README.ja.md")
    assert line in text(".ci/run")


@pytest.mark.sqlite
@pytest.mark.django_db
def test_sqlite_asks_macos_for_a_real_sync():
    assert connection.cursor().execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.repeat
def test_migrate_and_runserver_give_a_site_that_follows_edits(tmp_path):
    for package in settings.PACKAGES:
        shutil.copytree(package, tmp_path / package.name)
    manage = shutil.copy(settings.ROOT / "manage.py", tmp_path)
    home = Home(tmp_path / "data", sqlite=True, program=[sys.executable, manage])
    assert home.run("migrate").returncode == 0
    assert (home.folder / "mambassa.sqlite3").stat().st_mode & 0o777 == 0o600
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def served(path, wanted, touched=None):
        for _ in range(300):
            with suppress(OSError), urlopen(f"http://{address}{path}") as response:
                if wanted in (text := response.read().decode()):
                    return text, response.headers
            if touched:
                # The reloader misses an edit made before its first look at the file.
                touched.touch()
            time.sleep(0.2)
        pytest.fail(f"{path} never had {wanted}")

    command = [*home.program, "runserver", address]
    with subprocess.Popen(command, env=home.environment(), start_new_session=True) as server:
        try:
            html, _ = served("/en/referee/", "Mambassa")
            script = BeautifulSoup(html, "html.parser").select_one("[src$='site/site.js']")["src"]
            Path(tmp_path, "mambassa_site/static/site/site.js").write_text("// edited")
            assert "max-age=0" in served(script, "// edited")[1]["Cache-Control"]
            served("/service-worker.js", '"files": []')
            template = tmp_path / "mambassa_site/templates/site/_toast.html"
            template.write_text("<p>An edited template</p>")
            served("/en/referee/", "An edited template", touched=template)
        finally:
            # The reloader serves from a child process.
            os.killpg(server.pid, signal.SIGKILL)
