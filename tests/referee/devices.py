"""A browser: it fills in the pages' forms, and writes to a table as the table's script does."""

import json
from datetime import timedelta
from uuid import uuid4

from django.test import Client

from referee.models import Meetup, Table
from referee.tables.replays import load_log
from tests.pages import address, soup, text
from tests.referee.phones import Phone


class Device(Client):
    def write(self, url, fields=None, *, on=None, write_id=None, revision=None, **extra):
        """POST with a new write id, and the revision that `on` has now."""
        if revision is None:
            revision = type(on).objects.get(pk=on.pk).revision if on else 0
        stamp = {"write_id": write_id or uuid4().hex, "revision": revision}
        return self.post(url, stamp | (fields or {}), **extra)

    def act(self, thing, action, fields=None, **options):
        return self.write(address(thing) + action, fields, on=thing, **options)

    def confirm(self, url, fields=None, **options):
        """Have the form shown back, as htmx does, and then send it as it was shown."""
        shown = soup(self.post(url, fields or {}, headers={"HX-Request": "true"}))
        return self.write(url, form_values(shown) | (fields or {}), **options)

    def start(self, names="Aki, Ben, Cho", **fields):
        response = self.confirm("/en/referee/", {"names": names, **fields})
        assert response.status_code == 302, text(response, "[role=alert]")
        return Table.objects.get(slug=response.url.split("/")[-2])

    def organise(self, names, **fields):
        response = self.confirm("/en/referee/meetup/", {"names": names, **fields})
        assert response.status_code == 302, text(response, "[role=alert]")
        return Meetup.objects.get(slug=response.url.split("/")[-2])

    def enter(self, table, kind, **fields):
        """Send one event of the game record through `sync/`, and give the response.

        An undo or a redo is about the entry that the table shows as the last.
        """
        phone = Phone(self, table)
        phone.enter(kind, **fields)
        return phone.post()

    def correct(self, table, number, **corrected):
        """Put a round with these fields in the place of entry `number`. Without any, remove it."""
        return self.enter(table, "correct", event=number, mend=True, round=corrected or None)

    def lose(self, table, *rounds):
        """Each round is its losers, such as "Aki" or "Aki+Ben"."""
        phone = Phone(self, table)
        for losers in rounds:
            phone.enter("round", losers=losers.split("+"))
            phone.send()

    def lose_late(self, table, seen, *losers):
        """Send rounds that a phone recorded long ago, when it showed revision `seen`."""
        phone = Phone(self, table)
        phone.lose(*losers)
        for item in phone.queue:
            item.update(seen=seen, agreed=seen, made=item["made"] - timedelta(days=1))
        return phone.post()

    def take_link(self, link):
        return self.post("/en/key/", {"link": link})

    def link(self, thing):
        return soup(self.get(address(thing) + "hand-over/")).select_one("#link")["value"]


def done(response):
    """Check that a form or a batch was saved."""
    expected = 200 if is_json(response) else 302
    assert response.status_code == expected, complaint(response)
    return response


def complaint(response):
    """The text that says why a form or a batch was refused."""
    return (
        response.json().get("reason", "")
        if is_json(response)
        else text(response, "[role=alert], #problem")
    )


def is_json(response):
    return response["Content-Type"] == "application/json"


def form_values(page):
    values = {field["name"]: field["value"] for field in page.select("input[type=hidden]")}
    values |= {o.parent["name"]: o.get("value", o.text) for o in page.select("option[selected]")}
    for box in page.select("[name^=list_][type=checkbox][checked]"):
        values.setdefault(box["name"], []).append(box["value"])
    stamp = ("write_id", "revision", "csrfmiddlewaretoken")
    return {name: value for name, value in values.items() if name not in stamp}


def log_of(table):
    return load_log(Table.objects.get(pk=table.pk))


def chips(table):
    game = log_of(table).game
    return [*game.chips.values(), game.pot]


def record_of(device, table):
    return json.loads(device.get(address(table) + "game.json").content)
