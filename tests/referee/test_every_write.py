"""Each write: by its holder, twice, without the right, and without CSRF."""

import pytest
from django.urls import get_resolver

from referee.models import Table, TableEntry
from referee.tables.forms.changes import CHANGE_FORMS
from tests.referee.devices import Device, address

TABLE_WRITES = {
    "round/": {"loser": "Ben"},
    "undo/": {},
    "redo/": {},
    "rematch/": {},
    "correct/1/?loser=Cho": {},
    "correct/1/?remove=1": {},
    "change/join/": {"name": "Dan", "seat": "after:Cho", "chips": 2},
    "change/leave/": {"player": "Ben"},
    "change/chips/": {"player": "Ben", "direction": "pay", "chips": 1},
    "change/dealer/": {"dealer": 2},
    "change/rename/": {"player": "Ben", "name": "Benji"},
    "change/seats/": {"seat1": "Ben", "seat2": "Aki", "seat3": "Cho"},
    "change/end/": {},
    "change/result/": {"order": '[["Ben"], ["Aki"]]'},
    "new-link/": {},
    "delete/": {},
}
# The script's own writes have no form id. test_batches.py and test_tonight.py cover them.
SCRIPTED = {"sync/": {}, "time/": {"seconds": 60}}
READS = (
    "",
    "poll/",
    "state/",
    "people/",
    "preview/",
    "history/",
    "menu/",
    "summary/",
    "share/",
    "hand-over/",
)


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Table, TableEntry)]


@pytest.fixture(params=TABLE_WRITES)
def write(request, referee):
    """The table, and a function that sends one and the same write from any device."""
    action = request.param
    thing, fields = referee.start(), TABLE_WRITES[action]
    referee.lose(thing, "Aki", "Aki")
    referee.act(thing, "change/end/" if action == "rematch/" else "undo/")
    thing.refresh_from_db()
    stamp = {"write_id": "b" * 32, "revision": thing.revision}
    return thing, lambda device: device.write(address(thing) + action, fields, **stamp)


def test_sent_twice_it_is_made_once(referee, write):
    _, send = write
    before = stored()
    assert send(referee).status_code == 302
    once = stored()
    assert once != before
    assert send(referee).status_code == 302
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
    for action in TABLE_WRITES | SCRIPTED:
        assert referee.get(address(table) + action).status_code in (200, 405)
    assert stored() == before


def test_no_write_is_missing_from_these_lists():
    (site,) = [p for p in get_resolver("referee.urls").url_patterns if "table" in str(p.pattern)]
    paths = [str(route.pattern) for route in site.url_patterns]
    changing = {path.split("/")[0] for path in paths if path not in READS and "." not in path}
    assert changing == {write.split("/")[0] for write in TABLE_WRITES | SCRIPTED}
    assert all(f"change/{kind}/" in TABLE_WRITES for kind in CHANGE_FORMS)


def test_a_write_without_its_id_is_refused(referee, table):
    assert referee.post(address(table) + "round/", {"loser": "Ben"}).status_code == 400
