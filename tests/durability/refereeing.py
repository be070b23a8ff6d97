"""What a referee's phone sends to a real server. A table is known by its path."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from uuid import uuid4

from rules.engine import record
from tests.durability.games import record_text
from tests.pages import soup


class Write(NamedTuple):
    """The arguments of ``Device.post``. To resend a write is to post it again."""

    path: str
    fields: dict | str
    headers: dict


def form_write(path, revision=0, **fields):
    return Write(path, fields | {"write_id": uuid4().hex, "revision": revision}, {})


def round_write(table, revision, entered, **more):
    """A batch of one entry, as the table's page sends it. Each comes from a phone of its own."""
    event = record.write_entry(entered)
    item = {"id": uuid4().hex, "event": event, "seen": revision, "agreed": revision, "age": 0}
    batch = json.dumps({"author": uuid4().hex, "items": [item | more]})
    return Write(f"{table}sync/", batch, {"Content-Type": "application/json"})


def import_write(entries=(), **options):
    return form_write("/en/referee/import/", text=record_text(entries, **options))


def shown_write(device, path, **fields):
    """For a form that shows its names or its plan back, and is then sent as shown."""
    page = soup(device.post(path, fields, {"HX-Request": "true"}))
    hidden = {field["name"]: field["value"] for field in page.select("input[type=hidden]")}
    chosen = {o.parent["name"]: o["value"] for o in page.select("select option[selected]")}
    return form_write(path, **fields | hidden | chosen)


def location(answer):
    assert answer.status_code == 302, (answer.status_code, answer.content[:2000])
    return answer.headers["Location"]


def open_table(device, entries=(), **options):
    return location(device.post(*import_write(entries, **options)))


def saved(answer):
    """The revision at which the outbox is told that its entry was saved, if it is."""
    if answer.status_code != 200:
        return None
    (revision,) = json.loads(answer.content)["saved"].values()
    return revision


def stored_log(device, table):
    answer = device.get(f"{table}game.json")
    assert answer.status_code == 200
    return record.loads(answer.content.decode())


def stored(device, table):
    return list(stored_log(device, table).entries)


def at_once(sendings):
    """Post each (device, write) from a thread of its own, all released together."""
    ready = threading.Barrier(len(sendings))

    def send(device, write):
        ready.wait()
        return device.post(*write)

    with ThreadPoolExecutor(len(sendings)) as threads:
        return list(threads.map(send, *zip(*sendings, strict=True)))
