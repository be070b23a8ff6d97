"""Each write: by its holder, twice, without the right, and without CSRF."""

import pytest
from django.urls import get_resolver

from referee.models import Table, TableEntry
from rules.engine import record
from tests.referee.devices import Device, address, done
from tests.referee.phones import Phone

EVENTS = {
    "round": {"losers": ["Ben"]},
    "undo": {},
    "redo": {},
    "correct": {"event": 1, "round": {"losers": ["Cho"]}, "mend": True},
    "join": {"player": "Dan", "after": "Cho", "chips": 2},
    "leave": {"player": "Ben"},
    "chips": {"player": "Ben", "chips": -1},
    "dealer": {"player": "Cho"},
    "rename": {"player": "Ben", "name": "Benji"},
    "seats": {"seats": ["Ben", "Aki", "Cho"]},
    "end": {},
    "result": {"order": ["Ben", "Aki", "Cho"]},
}
FORMS = ("rematch/", "new-link/", "delete/")
# test_tonight.py covers time/, which has no write id.
WRITES = (*FORMS, "sync/", "time/")
READS = ("", "state/", "evening/", "people/", "summary/", "share/", "hand-over/")


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Table, TableEntry)]


@pytest.fixture(params=[*EVENTS, *FORMS])
def write(request, referee):
    """The table, and a function that sends one and the same write from any device."""
    action, table = request.param, referee.start()
    referee.lose(table, "Aki", "Aki")
    referee.enter(table, "end" if action == "rematch/" else "undo")
    if action in FORMS:
        return table, lambda device: device.write(address(table) + action, write_id="b" * 32)
    phone = Phone(referee, table)
    phone.enter(action, **EVENTS[action])

    def send(device):
        phone.device = device
        return phone.post()

    return table, send


def test_sent_twice_it_is_made_once(referee, write):
    _, send = write
    before = stored()
    done(send(referee))
    once = stored()
    assert once != before
    done(send(referee))
    assert stored() == once


@pytest.mark.parametrize(
    "right", ["none", "watcher", "another table", "another meetup", "no token"]
)
def test_without_the_right_it_is_refused(referee, write, right):
    thing, send = write
    device = Device(enforce_csrf_checks=right == "no token")
    if right == "watcher":
        device.get(address(thing))
    elif right == "another table":
        device.start()
    elif right == "another meetup":
        device.organise("X,Y,Z")
    elif right == "no token":
        device.cookies = referee.cookies
    before = stored()
    assert send(device).status_code == 403
    assert stored() == before


def test_a_get_changes_nothing(referee, table):
    referee.lose(table, "Aki")
    before = stored()
    for action in WRITES:
        assert referee.get(address(table) + action).status_code in (200, 405)
    assert stored() == before


def test_no_write_is_missing_from_these_lists():
    (site,) = [p for p in get_resolver("referee.urls").url_patterns if "table" in str(p.pattern)]
    paths = [str(route.pattern) for route in site.url_patterns]
    changing = {path.split("/")[0] for path in paths if path not in READS and "." not in path}
    assert changing == {write.split("/")[0] for write in WRITES}
    assert EVENTS.keys() == record.event_fields().keys()


def test_a_write_without_its_id_is_refused(referee, table):
    assert referee.post(address(table) + "rematch/").status_code == 400
