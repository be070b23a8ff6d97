"""A phone that queues entries and sends them as one batch, as the table's script does."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from rules.engine import record
from tests.pages import address


class Clock:
    """Puts time between a test's steps, so that a slow request cannot change their order."""

    ahead = timedelta()

    def tick(self):
        self.ahead += timedelta(seconds=5)


CLOCK = Clock()


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    real, CLOCK.ahead = timezone.now, timedelta()
    monkeypatch.setattr(timezone, "now", lambda: real() + CLOCK.ahead)
    return CLOCK


class Phone:
    def __init__(self, device, table):
        self.device, self.url, self.author = device, address(table), uuid4().hex
        self.queue = []
        self.hear()

    def hear(self):
        self.server = self.device.get(self.url + "state/").json()["server"]
        return self

    def enter(self, kind, target=None, typed=None, **fields):
        """Queue an event of the game record, and give the item's id.

        `target` is such an id, or a revision. `typed` is the name typed for a latecomer.
        """
        seen = self.server["revision"]
        item = {"id": uuid4().hex, "event": {"type": kind, **fields}, "seen": seen, "agreed": seen}
        if kind in ("undo", "redo", "correct"):
            item["target"] = target or self._stored_target(kind, fields.get("event"))
        if typed:
            item["name"] = typed
        CLOCK.tick()
        self.queue.append(item | {"made": timezone.now()})
        CLOCK.tick()
        return item["id"]

    def _stored_target(self, kind, number):
        """The revision of entry `number`, or of the entry that an undo or a redo is about."""
        if kind != "correct":
            log = record.read_record(self.server["record"])
            number = (log.done if kind == "undo" else log.undone)[-1].number
        return self.server["revisions"][number - 1]

    def lose(self, *losers):
        return [self.enter("round", losers=[loser]) for loser in losers][-1]

    def undo(self, target):
        return self.enter("undo", target)

    def post(self, clock_moved=timedelta()):
        """Send the queue and give the response. The phone stays as it is, as if none had come."""
        now = timezone.now() + clock_moved
        items = [
            item | {"age": (now - item.get("made", now)).total_seconds()} for item in self.queue
        ]
        batch = {"author": self.author, "after": self.server["last"], "items": items}
        body = json.dumps(batch, default=str)
        return self.device.post(self.url + "sync/", body, content_type="application/json")

    def send(self, status=200, clock_moved=timedelta()):
        answer = self.post(clock_moved)
        assert answer.status_code == status, answer.content[-300:]
        if status == 200:
            self.sent, self.queue, self.server = self.queue, [], answer.json()["server"]
        return answer.json()
