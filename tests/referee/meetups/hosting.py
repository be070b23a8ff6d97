"""What a host does, through the pages and without scripts."""

import json
from uuid import uuid4

from referee.models import Meetup
from rules.engine.names import tell_apart
from tests.pages import soup
from tests.referee.devices import Device, address, done, log_of

NEW = "/en/referee/meetup/"
_SENT = "input:not([disabled]), select, textarea"
FROM_HTMX = {"HX-Request": "true"}


def guests(count):
    return "\n".join(f"P{number}" for number in range(1, count + 1))


def filled_in(response):
    """What the page's first form would send."""
    fields = {}
    for field in soup(response).select_one("main form").select(_SENT):
        if field.name == "select":
            value = (field.select_one("[selected]") or field.option)["value"]
        elif field.name == "textarea":
            value = field.text.removeprefix("\n")
        elif field["type"] in ("checkbox", "radio") and not field.has_attr("checked"):
            continue
        else:
            value = field.get("value", "")
        fields.setdefault(field["name"], []).append(value)
    return fields


def submit(device, meetup, action, fields=None):
    """Open a form, change it, see the change shown back, and send it."""
    url = address(meetup) + action
    form = filled_in(device.get(url)) | (fields or {})
    shown = filled_in(device.post(url, form, headers=FROM_HTMX))
    return device.post(url, shown | {"write_id": uuid4().hex})


def about(device, meetup, who, do, **fields):
    """Press a button on a person's page."""
    return device.act(meetup, f"people/{meetup.people.get(name=who).pk}/", {"do": do, **fields})


def merge(device, meetup, double, person, seated_as=None):
    """`seated_as` is the name whose seat is in use, if both are playing."""
    identities = dict(meetup.people.values_list("name", "identity"))
    answer = identities.get(seated_as, "")
    return about(device, meetup, double, "merge", into=identities[person], seated_as=answer)


def join(device, table, name, **fields):
    """Add a latecomer on the table's own phone."""
    game = log_of(table).game
    returning = [p for p in game.chips if game.name(p) == name and p not in game.playing]
    (player,) = returning or tell_apart([name], [*game.chips, *game.renamed.values()])
    event = {"player": player, "chips": 4, "after": game.dealer} | fields
    return device.enter(table, "join", typed=name, **event)


def hand_in(device, table, *out_first):
    """Enter only the result on the table's own phone. Those who are not named share first place."""
    rest = [player for player in log_of(table).game.to_rank if player not in out_first]
    return device.enter(table, "result", order=[*out_first, rest] if rest else out_first)


def next_month(device, meetup, **fields):
    return Meetup.objects.get(slug=done(submit(device, meetup, "next/", fields)).url.split("/")[-2])


def seated(meetup):
    games = [log_of(table).game for table in meetup.tables.order_by("pk")]
    return ["".join(map(game.name, game.playing)) for game in games if not game.over]


def names(meetup):
    return list(meetup.people.values_list("name", flat=True))


def rows(meetup, page=""):
    found = soup(Device().get(address(meetup) + page)).select("#standings tbody tr")
    return [row.get_text(" ").replace("−", "-") for row in found]


def points(meetup, page=""):
    return {" ".join(row.split()[1:-3]): int(row.split()[-3]) for row in rows(meetup, page)}


def undo(device, meetup):
    return device.act(meetup, "undo/")


def set_result(device, meetup, table, *out_first):
    """On the organiser's own page for a game."""
    order = json.dumps([[player] for player in out_first])
    return submit(device, meetup, f"games/{table.slug}/", {"order": order})
