"""A large meetup on loopback. Every phone has a fixed timetable, so the run ends by itself."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import cycle
from math import ceil
from pathlib import Path
from random import Random

from tests.benchmarks.measuring import LANGUAGES, Row
from tests.benchmarks.phones import Phone, processor_seconds, serving
from tests.durability.games import long_game
from tests.durability.refereeing import round_write, saved, stored
from tests.servers import Device

WATCHERS_A_TABLE = 10
POLL_SECONDS = 2
# Far quicker than cards can be played.
ROUND_SECONDS = 5
ROUNDS_BEFORE = 30
P95_MS = 150
MEMORY_MB = 200


class Evening:
    def __init__(self, seconds):
        self.seconds = seconds
        self.began = None
        self.recordings, self.polls, self.errors = [], [], []

    def referee(self, phone, table, game, offset):
        seen = ROUNDS_BEFORE
        for _ in self._turns(offset, ROUND_SECONDS):
            answer = self._send(phone, self.recordings, *round_write(table, seen, game[seen]))
            if not answer or saved(answer) != seen + 1:
                self.errors.append("a round not saved")
                break
            seen += 1
        return game[:seen]

    def watcher(self, phone, table, offset):
        seen = ROUNDS_BEFORE
        for _ in self._turns(offset, POLL_SECONDS):
            answer = self._send(phone, self.polls, f"{table}state/?v={seen}")
            if answer and answer.status_code == 200:
                seen = json.loads(answer.content)["server"]["revision"]
            elif not answer or answer.status_code != 204:
                self.errors.append("a poll not answered")

    def _turns(self, offset, interval):
        due, end = self.began + offset * interval, self.began + self.seconds
        while due < end:
            time.sleep(max(due - time.monotonic(), 0))
            yield
            due = max(due + interval, time.monotonic())

    def _send(self, phone, times, *request):
        try:
            seconds, answer = phone.send(*request)
        except (OSError, HTTPException):
            phone.connection.close()
            return None
        times.append(seconds)
        return answer


def rows(effort):
    evening, random, languages = Evening(effort.load_seconds), Random(0), cycle(LANGUAGES)
    with serving() as server:
        referees, watchers = [], []
        for seed in range(effort.load_tables):
            game = long_game(ROUNDS_BEFORE + ceil(effort.load_seconds / ROUND_SECONDS), seed)
            phone = Phone(server, next(languages))
            table = phone.open_table(game[:ROUNDS_BEFORE])
            Device(server, phone.cookies).get(table)
            referees.append((phone, table, game, random.random()))
            for _ in range(WATCHERS_A_TABLE):
                phone = Phone(server, next(languages))
                watchers.append((phone, f"/{phone.language}{table[3:]}", random.random()))

        greeting, busy = server.output, processor_seconds(server)
        evening.began = time.monotonic() + 1
        with ThreadPoolExecutor(len(referees) + len(watchers)) as threads:
            games = [threads.submit(evening.referee, *referee) for referee in referees]
            watching = [threads.submit(evening.watcher, *watcher) for watcher in watchers]
        busy = (processor_seconds(server) - busy) / (time.monotonic() - evening.began)
        memory = _peak_megabytes(server)
        for watched in watching:
            watched.result()
        for (_, table, *_), game in zip(referees, games, strict=True):
            if stored(Device(server), table) != game.result():
                evening.errors.append("a wrong record")
        if server.output != greeting:
            evening.errors.append("a line in the server's log")

    what = f"{len(referees)} tables recording and {len(watchers)} watchers polling"
    errors = f"{len(evening.errors)} errors" + "".join(f", {e}" for e in sorted({*evening.errors}))
    yield Row(
        f"{what} for {effort.load_seconds} s, a round every {ROUND_SECONDS} s at each table",
        f"{errors} in {len(evening.recordings):,} rounds and {len(evening.polls):,} polls",
        "no error",
        not evening.errors,
    )
    quick = _percentile(evening.recordings, 95) <= P95_MS
    yield Row(f"{what}: recording", _spread(evening.recordings), f"p95 at most {P95_MS} ms", quick)
    yield Row(f"{what}: polling", _spread(evening.polls))
    yield Row(
        f"{what}: the server",
        f"{memory:.0f} MB at its peak; {busy:.0%} of one core",
        f"under {MEMORY_MB} MB",
        memory < MEMORY_MB,
    )


def _percentile(seconds, percent):
    return 1000 * sorted(seconds or [float("inf")])[ceil(len(seconds) * percent / 100) - 1]


def _spread(seconds):
    return f"p95 {_percentile(seconds, 95):.0f} ms; median {_percentile(seconds, 50):.0f} ms"


def _peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024 / 1e6
