"""Removes deleted names from the server's caches, its database files and its upgrade copies."""

import logging
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.dispatch import Signal

from mambassa_site.web.phrases import mark_phrases
from referee.common.sqlite_upkeep import wipe_deleted
from rules.templatetags.seats import drawn_seat

logger = logging.getLogger(__name__)

# Every cache that holds names is cleared by this signal.
names_deleted = Signal()

_COPY = "upgrade_copy"
_HOLDS = "SELECT slug FROM referee_table UNION SELECT slug FROM referee_meetup INTERSECT SELECT %s"


def forget_deleted(slug: str = "") -> None:
    """Call it after deleting names. ``slug`` is that of a table or meetup that has gone whole."""

    def forget() -> None:
        names_deleted.send(None)
        # These caches are in lower layers, which cannot import the signal.
        drawn_seat.cache_clear()
        mark_phrases.cache_clear()
        if connection.vendor == "sqlite":
            wipe_deleted()
            for path in settings.DATA_DIR.glob("before-upgrade-*.sqlite3") if slug else ():
                _delete_from_copy(path, slug)

    transaction.on_commit(forget)


def _delete_from_copy(path: Path, slug: str) -> None:
    """The copy has an older schema, so this uses the models as its migrations left them."""
    copy = DatabaseWrapper(connection.settings_dict | {"NAME": path, "OPTIONS": {}}, _COPY)
    connections[_COPY] = copy
    try:
        if copy.cursor().execute(_HOLDS, [slug]).fetchall():
            loader = MigrationLoader(copy)
            applied = [key for key in loader.graph.nodes if key in loader.applied_migrations]
            models = loader.graph.make_state(applied).apps
            for name in ("Table", "Meetup"):
                models.get_model("referee", name).objects.using(_COPY).filter(slug=slug).delete()
            copy.cursor().execute("VACUUM")
    except DatabaseError as error:
        logger.warning("Deleted names may remain in %s: %s", path, error)
    finally:
        copy.close()
        del connections[_COPY]
