"""Removes deleted names from the server's caches, its database files and its upgrade copies."""

from functools import partial

from django.db import connection, transaction
from django.dispatch import Signal

from mambassa_site.web.phrases import mark_phrases
from referee.common.sqlite_upkeep import wipe_deleted
from referee.common.upgrade_copies import delete_from_copies, erase_from_copies
from referee.models import Person
from rules.templatetags.seats import drawn_seat

# Every cache that holds names is cleared by this signal.
names_deleted = Signal()


def forget_deleted(slug: str = "") -> None:
    """Call it after deleting names. ``slug`` is that of a table or meetup that has gone whole."""

    def forget() -> None:
        names_deleted.send(None)
        # These caches are in lower layers, which cannot import the signal.
        drawn_seat.cache_clear()
        mark_phrases.cache_clear()
        if connection.vendor == "sqlite":
            wipe_deleted()
            if slug:
                delete_from_copies(slug)

    transaction.on_commit(forget)


def forget_in_copies(person: Person, stand_in: str) -> None:
    """Call it before erasing someone, while their seats still have their names."""
    if connection.vendor == "sqlite":
        spellings = {person.name, *person.seats.values_list("player", flat=True)}
        erase = partial(erase_from_copies, person.meetup.slug, person.pk, spellings, stand_in)
        transaction.on_commit(erase)
