"""Locks meetups, saves each organiser's write at most once, and marks changes for polling pages.

The lock order is a season's meetups by id, and then their tables. Whoever writes to a meetup's
table locks the meetup first, so a meetup's lock also blocks writes to all its tables.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from referee.common.writes import Stale, Write
from referee.models import Meetup, new_token


class Act(NamedTuple):
    """What a write's receipt keeps: ``news.py`` and ``undo.py`` make and read the two parts."""

    news: Mapping[str, Any] | None = None
    undo: Mapping[str, Any] | None = None


def lock_meetup(meetup_id: int) -> Meetup:
    return get_object_or_404(Meetup.objects.select_for_update(no_key=True), pk=meetup_id)


def lock_season(meetup: Meetup) -> Meetup:
    """Lock every meetup of the season, and return this one as it is now."""
    season = Meetup.objects.filter(season=meetup.season).order_by("pk")
    for held in list(season.select_for_update(no_key=True)):
        if held.pk == meetup.pk:
            return held
    raise Http404


def change(meetup: Meetup, write: Write, make_change: Callable[[Meetup], Act]) -> None:
    """Make a change, once. Raises ``Stale``, and whatever the change raises."""
    with transaction.atomic():
        meetup = lock_season(meetup)
        if meetup.writes.filter(write_id=write.id).exists():
            return
        if write.revision != meetup.revision:
            raise Stale
        save(meetup, write, make_change(meetup))


def save(meetup: Meetup, write: Write, act: Act | None = None) -> None:
    """Advance the revision and store a receipt for the write. The caller holds the lock."""
    # News has names in it, so it is kept only while it can be shown.
    meetup.writes.filter(undo__isnull=True, news__isnull=False).update(news=None)
    meetup.revision += 1
    meetup.writes.create(revision=meetup.revision, write_id=write.id, **(act or Act())._asdict())
    meetup.save(update_fields=["revision"])
    announce(meetup.pk)


def announce(*meetup_ids: int, results: bool = True) -> None:
    """Let watchers know of a change, and whether it can have touched the results."""
    token = new_token()
    versions = {"board_version": token} | ({"results_version": token} if results else {})
    Meetup.objects.filter(pk__in=meetup_ids).update(updated=timezone.now(), **versions)


class Versions(NamedTuple):
    board: str
    results: str
    ended: bool
    key: str


def read_versions(slug: str) -> Versions | None:
    # Plain SQL: every open page asks this, and building a query costs more than the rest of a poll.
    query = (
        'SELECT board_version, results_version, ended, "key" FROM referee_meetup WHERE slug = %s'
    )
    with connection.cursor() as cursor:
        cursor.execute(query, [slug])
        row = cursor.fetchone()
    return Versions(*row) if row else None
