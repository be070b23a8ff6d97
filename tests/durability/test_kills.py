"""The full run: MAMBASSA_KILLS=100 uv run pytest tests/durability/test_kills.py -s"""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random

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
from tests.servers import Device

KILLS = int(os.environ.get("MAMBASSA_KILLS", "3"))
TABLES = 4
ROUNDS_A_GAME = 25
_PATIENCE = 120


class Referee:
    """Plays game after game, and like the outbox resends whatever was not answered."""

    def __init__(self, server, seed, serving, finished):
        self.device, self.random = Device(server), Random(seed)
        self.serving, self.finished = serving, finished
        self.acknowledged = {}
        self.answered = threading.Event()
        self.resent = self.saved_unanswered = 0

    def play(self):
        try:
            while not self.finished.is_set():
                self._play_game()
        finally:
            self.answered.set()

    def _play_game(self):
        opening = import_write()
        while not (answer := self._attempt(self.device.post, *opening)):
            self.resent += 1
        table = location(answer)
        done = self.acknowledged[table] = []
        for entered in long_game(ROUNDS_A_GAME, self.random.random()):
            if self.finished.is_set():
                return
            write = round_write(table, len(done), entered)
            while not (answer := self._attempt(self.device.post, *write)):
                self.resent += 1
                found = self._attempt(stored, self.device, table)
                assert found in (None, done, [*done, entered])
                self.saved_unanswered += found == [*done, entered]
            assert (answer.status_code, saved(answer)) == (200, len(done) + 1)
            done.append(entered)
            self.answered.set()

    def _attempt(self, send, *arguments):
        assert self.serving.wait(_PATIENCE)
        try:
            return send(*arguments)
        except (ConnectionError, HTTPException):
            if self.finished.is_set():
                raise
            return None


def test_every_acknowledged_round_outlives_sigkill_exactly_once(start_server, data_home):
    def start():
        return start_server(MAMBASSA_NEW_TABLES_AN_HOUR=100_000)

    server, random = start(), Random(0)
    serving, finished = threading.Event(), threading.Event()
    referees = [Referee(server, seed, serving, finished) for seed in range(TABLES)]

    def resume():
        for referee in referees:
            referee.device.server = server
            referee.answered.clear()
        serving.set()
        for referee, game in zip(referees, games, strict=True):
            assert game.done() or referee.answered.wait(_PATIENCE)
            if game.done():
                game.result()

    with ThreadPoolExecutor(TABLES) as threads:
        games = [threads.submit(referee.play) for referee in referees]
        try:
            for _ in range(KILLS):
                resume()
                time.sleep(random.uniform(0, 0.1))
                serving.clear()
                assert server.stop(signal.SIGKILL) == -signal.SIGKILL
                assert "Traceback" not in server.output
                server = start()
            resume()
        finally:
            finished.set()
            serving.set()
    for game in games:
        game.result()

    tables = {table: done for one in referees for table, done in one.acknowledged.items()}
    assert {table: stored(Device(server), table) for table in tables} == tables
    assert data_home.sql("SELECT count(*) FROM referee_table") == [(len(tables),)]
    rounds, resent = sum(map(len, tables.values())), sum(one.resent for one in referees)
    assert data_home.sql("SELECT count(*) FROM referee_tableentry") == [(rounds,)]
    if not data_home.database_url:
        assert data_home.sql("PRAGMA integrity_check") == [("ok",)]
    assert resent, "No kill fell on a write, so nothing was tested."
    print(
        f"\n{KILLS} kills, {len(tables)} tables, {rounds} rounds acknowledged and found once;"
        f" {resent} writes resent, of which {sum(one.saved_unanswered for one in referees)}"
        " rounds had been saved but not answered"
    )


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=lambda how: how.name)
def test_a_restart_keeps_rounds_rights_and_the_memory_of_writes(start_server, how):
    device = Device(start_server())
    opening, rounds = import_write(), long_game(4)
    table = location(device.post(*opening))
    other = open_table(device, long_game(10, seed=1))
    writes = [round_write(table, seen, entered) for seen, entered in enumerate(rounds)]
    assert [saved(device.post(*write)) for write in writes[:3]] == [1, 2, 3]

    device.server.stop(how)
    device.server = start_server()

    assert stored(device, table) == rounds[:3]
    assert stored(device, other) == long_game(10, seed=1)
    # As if none of the answers had arrived.
    assert location(device.post(*opening)) == table
    assert [saved(device.post(*write)) for write in writes] == [1, 2, 3, 4]
    assert stored(device, table) == rounds
