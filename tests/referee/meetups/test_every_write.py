"""Each of the organiser's writes: twice, stale, without the right, and by GET."""

import pytest

from referee.meetups import urls
from referee.models import Meetup, MeetupWrite, Person, Seat, Table, TableEntry
from tests.referee.devices import Device, address
from tests.referee.meetups.hosting import FROM_HTMX, filled_in

WRITES = [
    ("people/", {"names": "Zed", "away": "A"}),
    ("people/{A}/", {"do": "home"}),
    ("people/{A}/", {"do": "rename", "name": "Ann"}),
    ("people/{A}/", {"do": "merge", "into": "{B}"}),
    ("people/{A}/", {"do": "remove"}),
    ("people/{A}/", {"do": "stay", "at": "2"}),
    ("time/", {"add": "5"}),
    ("undo/", {}),
    ("move/", {"person": "A", "to": "free"}),
    ("seat/", {}),
    ("reshuffle/", {}),
    ("games/", {}),
    ("games/{game}/", {"order": '[["A"]]'}),
    ("end/", {}),
    ("reopen/", {}),
    ("next/", {}),
    ("new-link/", {}),
    ("delete/", {}),
]
READS = {"", "poll", "screen", "me", "table", "cards", "result", "season", "share", "hand-over"}
PREVIEWED = ("people/", "seat/", "reshuffle/", "next/", "games/{game}/")
UNVERSIONED = ("next/", "new-link/", "delete/")


def stored():
    models = (Meetup, MeetupWrite, Person, Seat, Table, TableEntry)
    return [list(model.objects.order_by("pk").values()) for model in models]


@pytest.mark.parametrize(("action", "fields"), WRITES, ids=str)
def test_a_write_needs_the_right_and_is_made_once(referee, meetup, first, second, action, fields):
    referee.enter(second, "end")
    referee.act(meetup, "time/", {"add": 10})
    a, b = meetup.people.all()[:2]
    url = address(meetup) + action.format(A=a.pk, game=first.slug)
    fields = {name: value.format(B=b.identity) for name, value in fields.items()}
    watcher, at_a_table, of_another = Device(), Device(), Device()
    no_token = Device(enforce_csrf_checks=True)
    watcher.get(address(meetup)), at_a_table.take_link(referee.link(first))
    of_another.organise("X,Y,Z")
    no_token.cookies = referee.cookies

    before = stored()
    assert referee.get(url).status_code in (200, 405)
    if action in PREVIEWED:
        fields = filled_in(
            referee.post(url, filled_in(referee.get(url)) | fields, headers=FROM_HTMX)
        )
        del fields["csrfmiddlewaretoken"]
    fields |= {"write_id": "b" * 32, "revision": 1}
    for device in (Device(), watcher, at_a_table, of_another, no_token):
        assert device.post(url, fields).status_code == 403
    if action not in UNVERSIONED:
        assert referee.post(url, fields | {"revision": 7}).status_code == 409
    assert stored() == before

    assert referee.post(url, fields).status_code == 302
    once = stored()
    assert once != before
    assert referee.post(url, fields).status_code == 302
    assert stored() == once


def test_no_write_is_missing_from_the_list():
    routes = {str(route.pattern).split("/")[0] for route in urls.urlpatterns[0].url_patterns}
    changing = {route for route in routes - READS if "." not in route}
    assert changing == {action.split("/")[0] for action, _ in WRITES}
