"""Long seasons: one meetup is played through its pages, and its rows are copied for the rest."""

import time
from statistics import median
from uuid import uuid4

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from referee.common.forgetting import names_deleted
from referee.common.writes import digest
from tests.referee.devices import Device, address, log_of
from tests.referee.meetups.hosting import about, done, guests, submit


def a_season(device, length, tables, games):
    """Its newest meetup. Five people sit at each table, and every game has eight rounds."""
    meetup = device.organise(guests(5 * tables), tables=tables, chips=2)
    for game in range(games, 0, -1):
        for table in meetup.tables.filter(running=True):
            device.lose(table, *log_of(table).game.seats[:4] * 2)
        done(submit(device, meetup, "reshuffle/" if game > 1 else "end/"))
    with transaction.atomic():
        for _ in range(length - 1):
            meetup = _copy_meetup(meetup)
    return meetup


def costs(lengths, samples):
    """For each length of season and each job: its median processor time, and its queries."""
    device = Device()
    seasons = {length: a_season(device, length, tables=4, games=5) for length in lengths}
    taken = {}
    for _ in range(samples):
        for length, meetup in seasons.items():
            names_deleted.send(None)
            for job in ("first page", "page", "rename"):
                began = time.process_time()
                with CaptureQueriesContext(connection) as queries:
                    if job == "rename":
                        name = meetup.people.first().name
                        done(about(device, meetup, name, "rename", name=uuid4().hex[:8]))
                    else:
                        assert device.get(address(meetup) + "season/").status_code == 200
                taken.setdefault((job, length), []).append(
                    (time.process_time() - began, len(queries))
                )
    return {
        key: (median(t for t, _ in some), max(n for _, n in some)) for key, some in taken.items()
    }


def _copy_meetup(meetup):
    (new,) = _copies([meetup], lambda _: {"slug": _slug()})
    old = list(meetup.people.all())
    people = dict(
        zip([one.pk for one in old], _copies(old, lambda _: {"meetup_id": new.pk}), strict=True)
    )
    for table in meetup.tables.order_by("pk"):
        _copy_game(table, new, people)
    return new


def _copy_game(table, meetup, people):
    fields = {"meetup_id": meetup.pk, "slug": _slug(), "rematch_id": None}
    (new,) = _copies([table], lambda _: fields)
    _copies(table.writes.all(), lambda _: {"table_id": new.pk})
    _copies(
        table.seats.all(), lambda seat: {"table_id": new.pk, "person_id": people[seat.person_id].pk}
    )


def _copies(rows, changes):
    model = type(rows[0])
    fields = [field.attname for field in model._meta.fields if not field.primary_key]
    values = [{field: getattr(row, field) for field in fields} | changes(row) for row in rows]
    return model.objects.bulk_create(model(**one) for one in values)


def _slug():
    return digest("slug", uuid4().hex)
