"""Another phone deletes the meetup between any two queries of a request."""

from itertools import count

import pytest
from django.db import connection

from referee.models import Meetup, Table
from tests.referee.devices import Device, address
from tests.referee.phones import Phone

pytestmark = pytest.mark.django_db

TABLE_PAGES = ["", "state/", "evening/", "people/", "summary/", "game.json"]
MEETUP_PAGES = ["", "poll/", "screen/", "cards/", "people/", "games/", "result/", "season/"]
REQUESTS = [
    *((Table, path, None) for path in TABLE_PAGES),
    *((Meetup, path, None) for path in MEETUP_PAGES),
    (Table, "sync/", {"kind": "round", "losers": ["Ben"]}),
    (Table, "sync/", {"kind": "undo"}),
    (Table, "sync/", {"kind": "end"}),
    (Table, "sync/", {"kind": "rename", "player": "Aki", "name": "Akira"}),
    (Table, "new-link/", {}),
    (Meetup, "reshuffle/", {}),
    (Meetup, "end/", {}),
]


def deleting_before(number, meetup):
    """Queries in a transaction are not counted: its locks keep a deletion out."""
    queries, depth = count(), len(connection.atomic_blocks)

    def run(execute, *query):
        if len(connection.atomic_blocks) == depth and next(queries) == number:
            Meetup.objects.filter(pk=meetup.pk).delete()
        return execute(*query)

    return connection.execute_wrapper(run)


@pytest.mark.parametrize(("model", "path", "fields"), REQUESTS)
def test_the_answer_is_the_page_or_that_it_has_gone(model, path, fields):
    for number in count():
        host = Device()
        meetup = host.organise("Aki,Ben,Cho")
        table = meetup.tables.get()
        host.lose(table, "Aki")
        thing = model.objects.get(pk=table.pk if model is Table else meetup.pk)
        url = address(thing) + path
        if path == "sync/":
            phone = Phone(host, table)
            phone.enter(**fields)
        with deleting_before(number, meetup):
            if fields is None:
                answer = host.get(url)
            elif path == "sync/":
                answer = phone.post()
            else:
                answer = host.write(url, fields, revision=thing.revision)
        if Meetup.objects.filter(pk=meetup.pk).exists():
            break
        assert answer.status_code in {200, 204, 302, 404, 409, 422}, number
    assert number > 0


def test_a_table_that_is_still_there_is_never_said_to_have_gone(referee, table, monkeypatch):
    """A phone drops what it keeps of a table on a 404."""

    def lost(*_):
        raise Meetup.DoesNotExist

    monkeypatch.setattr("referee.common.lookup.may_change", lost)
    referee.raise_request_exception = False
    assert referee.get(address(table) + "people/").status_code == 500
