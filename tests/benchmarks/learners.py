"""A referee records beside busy learners, and beside deletions, on loopback for a fixed time."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.cookies import SimpleCookie
from itertools import cycle
from math import ceil

from tests.benchmarks.measuring import LANGUAGES, Row
from tests.benchmarks.phones import Phone, processor_seconds, serving
from tests.benchmarks.stored import store_tables
from tests.durability.games import long_game
from tests.durability.refereeing import form_write, round_write, saved
from tests.servers import Device

# The second crowd outnumbers the server's threads.
CROWDS = (8, 24)
DELETE_SECONDS = 2
ROUNDS_BEFORE = 30
ROUND_SECONDS = 0.5
RETRY_SECONDS = 1
P95_MS = 300
_HTMX = {"HX-Request": "true"}
_REQUESTS = {
    "moves": "their moves",
    "skips": "Skip to the result",
    "answers": "the coach",
    "refusals": "asked to try again",
}
_GAME = {"opponents": 7, "level": "sharp", "rules": "meetup", "pack": "french", "coach": "on"}


class Learner:
    """Never pauses. Plays badly against seven sharp players, skips to the result and starts again.

    One who ``asks`` also has the coach judge every turn and review every round.
    """

    def __init__(self, server, language, asks):
        self.phone, self.home, self.asks = Phone(server, language), f"/{language}/practice/", asks
        self.moves, self.answers, self.skips, self.refusals = [], [], [], []

    def play(self, until):
        page = ""
        while time.monotonic() < until:
            offered = re.findall(r'name="action" value="([a-z-]+)"', page)
            if not offered:
                self._send([], "new/", _GAME, status=302)
                page = self._send(self.moves, "")
                continue
            for question in ("coach/moves/", "coach/review/") * self.asks:
                if question in page:
                    self._send(self.answers, question)
            action = "finish" if "finish" in offered else offered[0]
            fields = {"action": action, "revision": re.search(r'data-revision="(\w+)"', page)[1]}
            page = self._send(self.skips if action == "finish" else self.moves, "play/", fields)

    def _send(self, times, path, fields=None, status=200):
        seconds, answer = self.phone.send(self.home + path, fields, _HTMX)
        while answer.status_code in (429, 503):
            self.refusals.append(seconds)
            time.sleep(RETRY_SECONDS)
            seconds, answer = self.phone.send(self.home + path, fields, _HTMX)
        assert answer.status_code == status, (path, answer.status_code, self.phone.server.output)
        for line in answer.headers.get_all("Set-Cookie", []):
            self.phone.cookies |= {name: c.coded_value for name, c in SimpleCookie(line).items()}
        times.append(seconds)
        return answer.content.decode()


def rows(effort):
    with serving() as server:
        store_tables(server, effort.stored_tables)
        stored = f"{effort.stored_tables:,} stored tables"
        yield _recording(f"{stored}, nothing else", server, effort, [])

        for count in CROWDS:
            # Half of each kind keeps both the table's queue and the coach's full.
            languages = cycle(LANGUAGES)
            learners = [Learner(server, next(languages), n < count / 2) for n in range(count)]
            what = f"{count} learners against seven sharp players, never pausing"
            yield _recording(f"{stored}, {what}", server, effort, [one.play for one in learners])
            for kind, name in _REQUESTS.items():
                if seconds := [s for one in learners for s in getattr(one, kind)]:
                    yield Row(f"{what}: {name}", _spread(seconds))

        deletions = []
        what = f"{stored}, one deleted every {DELETE_SECONDS} s"
        yield _recording(what, server, effort, [partial(_delete, server, deletions)])
        yield Row(f"{what}: deleting", _spread(deletions))


def _delete(server, times, until):
    while time.monotonic() < until:
        phone = Phone(server, "ja")
        seconds, answer = phone.send(*form_write(f"{phone.open_table(long_game(5))}delete/"))
        assert answer.headers["Location"].endswith("?deleted"), server.output
        times.append(seconds)
        time.sleep(DELETE_SECONDS)


def _recording(what, server, effort, others):
    """Each of ``others`` runs in a thread, and is given the time at which to stop."""
    game = long_game(ROUNDS_BEFORE + ceil(effort.load_seconds / ROUND_SECONDS), 0)
    referee, recordings = Phone(server, "ja"), []
    table = referee.open_table(game[:ROUNDS_BEFORE])
    Device(server, referee.cookies).get(table)
    began, busy = time.monotonic(), processor_seconds(server)
    with ThreadPoolExecutor(max(CROWDS)) as threads:
        running = [threads.submit(other, began + effort.load_seconds) for other in others]
        for seen in range(ROUNDS_BEFORE, len(game)):
            time.sleep(ROUND_SECONDS)
            if time.monotonic() >= began + effort.load_seconds:
                break
            seconds, answer = referee.send(*round_write(table, seen, game[seen]))
            assert saved(answer) == seen + 1, server.output
            recordings.append(seconds)
        busy = (processor_seconds(server) - busy) / (time.monotonic() - began)
        for one in running:
            one.result()
    measured = f"{_spread(recordings)}; the server at {busy:.0%} of one core"
    quick = _milliseconds(recordings, 95) <= P95_MS
    return Row(f"{what}: recording", measured, f"p95 at most {P95_MS} ms", quick)


def _milliseconds(seconds, percent):
    return 1000 * sorted(seconds or [float("inf")])[ceil(len(seconds) * percent / 100) - 1]


def _spread(seconds):
    p95, median = _milliseconds(seconds, 95), _milliseconds(seconds, 50)
    return f"p95 {p95:.0f} ms; median {median:.0f} ms; {len(seconds)} requests"
