import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.mambassa_site.settings import WITH_TEST_VIEWS
from tests.servers import Device, Home


@pytest.fixture
def data_home(tmp_path):
    return Home(tmp_path / "data", sqlite=True)


def visit(device):
    return int(device.post("/en/remember/").content)


def rows(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def test_a_backup_taken_during_writes_is_restored_as_documented(start_server, data_home, tmp_path):
    server = start_server(**WITH_TEST_VIEWS)
    quiet, busy = Device(server), Device(server)
    assert [visit(quiet), visit(quiet)] == [1, 2]
    file, copied = tmp_path / "控え 1.sqlite3", threading.Event()

    def keep_writing():
        for count in range(1, 100_000):
            assert visit(busy) == count
            if copied.is_set():
                return

    with ThreadPoolExecutor() as pool:
        writing = pool.submit(keep_writing)
        try:
            result = data_home.run("backup", file)
        finally:
            copied.set()
        writing.result()
    assert result.stdout == f"The database was copied to {file}\n"
    assert file.stat().st_mode & 0o777 == 0o600
    assert rows(file, "PRAGMA integrity_check") == [("ok",)]
    assert visit(quiet) == 3
    server.kill()

    old = data_home.folder.rename(tmp_path / "data.old")
    data_home.folder.mkdir(mode=0o700)
    shutil.copy(file, data_home.folder / "mambassa.sqlite3")
    shutil.copy(old / "secret_key", data_home.folder)
    quiet.server = start_server(**WITH_TEST_VIEWS)
    assert visit(quiet) == 3


@pytest.mark.repeat
def test_a_refused_backup_changes_nothing(start_server, data_home, tmp_path):
    def refusal(file):
        result = data_home.run("backup", file)
        assert result.returncode == 1
        [line] = result.stderr.splitlines()
        return line

    assert refusal(tmp_path / "copy").startswith("There is no database at")
    assert list(tmp_path.iterdir()) == []
    server = start_server()
    assert "already exists" in refusal(data_home.folder / "mambassa.sqlite3")
    assert "could not be copied" in refusal(tmp_path / "missing" / "copy")
    assert server.get("/healthz").status_code == 200


@pytest.mark.repeat
def test_a_copy_is_taken_before_migrating_and_only_then(start_server, data_home):
    start_server().stop()
    start_server().stop()
    assert list(data_home.folder.glob("before-*")) == []

    # An earlier version's database: it holds data, and lacks a migration.
    data_home.sql("CREATE TABLE kept AS SELECT 41 AS points")
    assert data_home.run("migrate", "sessions", "zero").returncode == 0
    before = data_home.sql("SELECT app, name FROM django_migrations")
    server = start_server()
    [copy] = data_home.folder.glob("before-upgrade-*.sqlite3")
    assert f"The earlier data is in {copy}" in server.output
    assert rows(copy, "SELECT points FROM kept") == [(41,)]
    assert rows(copy, "SELECT app, name FROM django_migrations") == before
    assert len(data_home.sql("SELECT app, name FROM django_migrations")) > len(before)
