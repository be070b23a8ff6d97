"""Writes that really fail: the server's files may not grow, which is what a full disk does."""

import resource
from contextlib import contextmanager

import pytest

from tests.durability.games import long_game
from tests.durability.refereeing import (
    import_write,
    location,
    open_table,
    round_write,
    saved,
    stored,
)
from tests.pages import text
from tests.servers import Device, Home

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


@pytest.fixture
def device(start_server, tmp_path):
    return Device(start_server(home=Home(tmp_path / "small-disk", sqlite=True)))


@contextmanager
def disk_with_room(server, room):
    """SQLite commits by adding to its write-ahead log, so that is the file to hold still."""
    size = (server.home.folder / "mambassa.sqlite3-wal").stat().st_size
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size + room, before[1]))
    yield
    if server.process.poll() is None:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


def assert_not_saved(answer, title="Not saved"):
    assert (answer.status_code, saved(answer)) == (503, None)
    assert text(answer, "h1") == title


def test_a_round_is_not_saved_until_there_is_room_and_then_once(device):
    rounds = long_game(8)
    table = open_table(device, rounds[:5])
    # No room at all, room for part of a page, and room for part of the commit.
    for seen, room in enumerate((0, 100, 6000), 5):
        write = round_write(table, seen, rounds[seen])
        with disk_with_room(device.server, room):
            for _ in range(2):
                assert_not_saved(device.post(*write))
            assert device.get(table).status_code == 200
            assert device.get(f"{table}state/?v={seen}").status_code == 204
            assert stored(device, table) == rounds[:seen]
        assert [saved(device.post(*write)) for _ in range(2)] == [seen + 1] * 2
    assert stored(device, table) == rounds
    assert device.server.home.sql("PRAGMA integrity_check") == [("ok",)]


def test_a_round_that_was_not_saved_never_turns_up_later(device, start_server):
    failed, entered = long_game(1, seed=1)[0], long_game(1, seed=2)[0]
    assert failed != entered
    table, other = open_table(device), open_table(device)
    with disk_with_room(device.server, 6000):
        assert_not_saved(device.post(*round_write(table, 0, failed)))
    # Another round takes the same revision: no remembered replay may show the first.
    assert saved(device.post(*round_write(table, 0, entered))) == 1
    assert stored(device, table) == [entered]

    with disk_with_room(device.server, 6000):
        assert_not_saved(device.post(*round_write(other, 0, failed)))
        device.server.kill()
    device.server = start_server(home=device.server.home)
    assert (stored(device, table), stored(device, other)) == ([entered], [])


def test_a_table_is_started_whole_or_not_at_all(device):
    open_table(device)
    rounds = long_game(60)
    write = import_write(rounds)._replace(path="/ja/referee/import/")
    with disk_with_room(device.server, 6000):
        assert_not_saved(device.post(*write), "保存できませんでした")
    assert device.server.home.sql("SELECT count(*) FROM referee_table") == [(1,)]
    assert stored(device, location(device.post(*write))) == rounds
    assert device.server.home.sql("SELECT count(*) FROM referee_table") == [(2,)]
