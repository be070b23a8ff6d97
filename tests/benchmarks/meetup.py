"""The largest meetup, seated and then played while the whole room watches; and a long season."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from itertools import cycle
from random import Random
from statistics import median

from referee.meetups.mixing import mix
from rules.engine.events import Result, Round
from tests.benchmarks import load
from tests.benchmarks.inside import inside
from tests.benchmarks.measuring import FULL, LANGUAGES, Row
from tests.benchmarks.phones import Phone, processor_seconds, serving
from tests.durability.refereeing import (
    location,
    round_write,
    saved,
    shown_write,
    stored_log,
)
from tests.pages import soup
from tests.servers import Device

SEATS = 8
TABLES = 25
WATCHERS_A_TABLE = 12
# With the games being played, that is the most that a meetup may have.
FINISHED_A_TABLE = 11
SEATING_MS = 300
SEASON_RATIO = 12
_HTMX = {"HX-Request": "true"}
_POLL = re.compile(rb'hx-get="([^"]+/poll/[^"]+)"')


def seating(effort):
    """Each game of an evening in turn, as the search works harder the more have met."""
    slowest = (0, 0)
    for tables in (TABLES, 40):
        played = []
        for game in range(1, 300 // tables + 1):
            times = []
            for _ in range(effort.passes):
                began = time.perf_counter()
                seated = mix(range(TABLES * SEATS), tables, played, str(game))
                times.append(time.perf_counter() - began)
            slowest = max(slowest, (1000 * median(times), game))
            played += seated
    yield Row(
        f"Seating {TABLES * SEATS} people, in the slowest game of an evening",
        f"{slowest[0]:.0f} ms (game {slowest[1]})",
        f"under {SEATING_MS} ms",
        slowest[0] < SEATING_MS,
    )


def season(effort):
    short, long = (12, 120) if effort == FULL else (1, 2)
    with serving() as server:
        costs = inside(server, _season_costs, (short, long), effort.passes)
    jobs = {"first page": "its page, after a restart", "page": "its page", "rename": "a rename"}
    for job, what in jobs.items():
        (base, fewer), (seconds, queries) = costs[job, short], costs[job, long]
        yield Row(
            f"A season of {long} meetups with 20 games each: {what}",
            f"{1000 * seconds:.0f} ms of processor, {seconds / base:.1f} times {short} meetups;"
            f" {queries} queries against {fewer}",
            f"at most {SEASON_RATIO} times, and no more queries",
            seconds <= SEASON_RATIO * base and queries <= fewer,
        )


def _season_costs(lengths, samples):
    # It needs the models, which can be imported only inside a process that Django has set up.
    from tests.referee.meetups.seasons import costs

    return costs(lengths, samples)


class Room(load.Evening):
    def referee(self, phone, table, players, offset, finishes):
        """Two players take turns to lose. A game that ``finishes`` changes the standings."""
        seen = 0
        for _ in self._turns(offset, load.ROUND_SECONDS):
            write = round_write(table, seen, Round(losers=(players[seen % 2],)))
            answer = self._send(phone, self.recordings, *write)
            if not answer or saved(answer) != seen + 1:
                self.errors.append("a round not saved")
                break
            seen += 1
            if finishes and seen == 4:
                self._send(phone, self.recordings, *_result(table, seen, players))
                break
        return seen

    def watcher(self, phone, poll, offset):
        for _ in self._turns(offset, load.POLL_SECONDS):
            answer = self._send(phone, self.polls, poll, None, _HTMX)
            if answer and answer.status_code == 200 and _POLL.search(answer.content):
                poll = _poll_of(answer)
            elif not answer or answer.status_code != 204:
                self.errors.append("a poll not answered")


def rows(effort):
    count, finished = (TABLES, FINISHED_A_TABLE) if effort == FULL else (effort.load_tables, 1)
    room, random, languages = Room(effort.load_seconds), Random(0), cycle(LANGUAGES)
    with serving() as server:
        organiser = Device(server)
        meetup = _an_evening(organiser, count, finished)
        referees, watchers = [], []
        for number, (table, players) in enumerate(_running(organiser, meetup).items()):
            phone = Phone(server, next(languages))
            phone.cookies = organiser.cookies | {"django_language": phone.language}
            path = f"/{phone.language}{table[3:]}"
            referees.append((phone, path, players, random.random(), number % 5 == 0))
        polls = {code: _poll_of(Device(server).get(f"/{code}{meetup[3:]}")) for code in LANGUAGES}
        for _ in range(count * WATCHERS_A_TABLE):
            phone = Phone(server, next(languages))
            watchers.append((phone, polls[phone.language], random.random()))

        greeting, busy = server.output, processor_seconds(server)
        room.began = time.monotonic() + 1
        with ThreadPoolExecutor(len(referees) + len(watchers)) as threads:
            games = [threads.submit(room.referee, *referee) for referee in referees]
            watching = [threads.submit(room.watcher, *watcher) for watcher in watchers]
        busy = (processor_seconds(server) - busy) / (time.monotonic() - room.began)
        for watched in watching:
            watched.result()
        for (_, table, *_), rounds in zip(referees, games, strict=True):
            if stored_log(organiser, table).game.rounds != rounds.result():
                room.errors.append("a wrong record")
        if server.output != greeting:
            room.errors.append("a line in the server's log")

    what = (
        f"A meetup of {count * SEATS} people and {count * (finished + 1)} games,"
        f" {count} tables recording and {len(watchers)} watchers of the meetup"
    )
    errors = f"{len(room.errors)} errors" + "".join(f", {e}" for e in sorted({*room.errors}))
    yield Row(
        f"{what}: recording",
        f"{load._spread(room.recordings)}; {errors} in {len(room.recordings):,} writes",
        f"p95 at most {load.P95_MS} ms, and no error",
        load._percentile(room.recordings, 95) <= load.P95_MS and not room.errors,
    )
    yield Row(
        f"{what}: polling",
        f"{load._spread(room.polls)} in {len(room.polls):,} polls; {busy:.0%} of one core",
    )


def _an_evening(organiser, tables, finished):
    names = "\n".join(f"佐藤{number}" for number in range(tables * SEATS))
    meetup = location(organiser.post(*shown_write(organiser, "/en/referee/meetup/", names=names)))
    for _ in range(finished):
        for table, players in _running(organiser, meetup).items():
            assert saved(organiser.post(*_result(table, 0, players)))
        location(organiser.post(*shown_write(organiser, f"{meetup}reshuffle/")))
    return meetup


def _running(device, meetup):
    tiles = soup(device.get(meetup)).select("#tables section")
    return {tile.a["href"]: [name.text for name in tile.select("bdi")] for tile in tiles}


def _result(table, revision, players):
    return round_write(table, revision, Result(tuple((player,) for player in players)))


def _poll_of(answer):
    return unescape(_POLL.search(answer.content)[1].decode())
