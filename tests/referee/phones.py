"""A phone that queues entries and sends them as one batch, as the table's script does."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from tests.referee.devices import address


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

    def enter(self, kind, target=None, **fields):
        """Gives the item's id. `target` is such an id, or a revision."""
        seen = self.server["revision"]
        item = {"id": uuid4().hex, "event": {"type": kind, **fields}, "seen": seen, "agreed": seen}
        item |= {"target": target} if target else {}
        CLOCK.tick()
        self.queue.append(item | {"made": timezone.now()})
        CLOCK.tick()
        return item["id"]

    def lose(self, *losers):
        return [self.enter("round", losers=[loser]) for loser in losers][-1]

    def undo(self, target):
        return self.enter("undo", target)

    def send(self, status=200, clock_moved=timedelta()):
        now = timezone.now() + clock_moved
        items = [
            item | {"age": (now - item.get("made", now)).total_seconds()} for item in self.queue
        ]
        batch = {"author": self.author, "after": self.server["last"], "items": items}
        body = json.dumps(batch, default=str)
        answer = self.device.post(self.url + "sync/", body, content_type="application/json")
        assert answer.status_code == status, answer.content[-300:]
        if status == 200:
            self.sent, self.queue, self.server = self.queue, [], answer.json()["server"]
        return answer.json()
