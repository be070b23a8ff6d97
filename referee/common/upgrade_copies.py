"""Takes deleted tables, meetups and people out of the databases that were copied before upgrades.

A copy keeps the schema of its release, so that a host can still go back to that release.
"""

import json
import logging
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Any

from django.apps.registry import Apps
from django.conf import settings
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.loader import MigrationLoader

logger = logging.getLogger(__name__)

_COPY = "upgrade_copy"
_HOLDS = "SELECT slug FROM referee_table UNION SELECT slug FROM referee_meetup INTERSECT SELECT %s"
# For each model: its way to the meetup, and the fields in which any release has stored names.
_NAME_FIELDS = {
    "Meetup": ("slug", ("people", "away")),
    "Person": ("meetup__slug", ("name",)),
    "Table": ("meetup__slug", ("start", "people", "labels")),
    "Seat": ("table__meetup__slug", ("player", "former")),
    "TableEntry": ("table__meetup__slug", ("event",)),
}
_JSON_AS_TEXT = ("start", "event")
_KEYED_BY_NAME = ("people", "labels", "hands", "adjust")
# Someone may be called "round" or "french".
_NEVER_NAMES = ("type", "format", "rules", "pack", "id")


def delete_from_copies(slug: str) -> None:
    """Deletes a table or a meetup."""

    def delete(models: Apps) -> None:
        for name in ("Table", "Meetup"):
            _rows(models, name, slug=slug).delete()

    _change_copies(slug, delete)


def erase_from_copies(slug: str, person_id: int, spellings: set[str], stand_in: str) -> None:
    """Replaces someone's names throughout one meetup. Its games keep their results."""

    def erase(models: Apps) -> None:
        stored = list(_stored_names(models, slug))
        names = spellings | _earlier_spellings(stored, person_id, spellings)
        # Each spelling gets its own stand-in, which no earlier removal has used.
        text = json.dumps([value for _row, _field, value in stored], ensure_ascii=False)
        numbered = (f"{stand_in} {number}" for number in count(1))
        unused = (one for one in numbered if one not in text)
        new = dict(zip(sorted(names), unused, strict=False))
        for row, field, value in stored:
            if (erased := _replaced(value, new, field)) != value:
                setattr(row, field, json.dumps(erased) if field in _JSON_AS_TEXT else erased)
                row.save(update_fields=[field])
        # What is kept for Undo has names from the whole season.
        if hasattr(models.get_model("referee", "MeetupWrite"), "undo"):
            season = _rows(models, "Meetup", slug=slug).get().season
            _rows(models, "MeetupWrite", meetup__season=season).update(news=None, undo=None)

    _change_copies(slug, erase)


def _change_copies(slug: str, change: Callable[[Apps], None]) -> None:
    """Changes each copy that holds the slug, through the models as its migrations left them."""
    for path in settings.DATA_DIR.glob("before-upgrade-*.sqlite3"):
        copy = DatabaseWrapper(connection.settings_dict | {"NAME": path, "OPTIONS": {}}, _COPY)
        connections[_COPY] = copy
        try:
            if copy.cursor().execute(_HOLDS, [slug]).fetchall():
                loader = MigrationLoader(copy)
                applied = [key for key in loader.graph.nodes if key in loader.applied_migrations]
                with transaction.atomic(_COPY):
                    change(loader.graph.make_state(applied).apps)
                copy.cursor().execute("VACUUM")
        except DatabaseError as error:
            logger.warning("Deleted names may remain in %s: %s", path, error)
        finally:
            copy.close()
            del connections[_COPY]


def _rows(models: Apps, name: str, **where: Any) -> Any:
    return models.get_model("referee", name)._default_manager.using(_COPY).filter(**where)


def _stored_names(models: Apps, slug: str) -> Iterator[tuple[Any, str, Any]]:
    """Yields the row, field and value of everything in a meetup that may hold a name."""
    for model in models.get_app_config("referee").get_models():
        if model.__name__ in _NAME_FIELDS:
            way, fields = _NAME_FIELDS[model.__name__]
            own = [field.name for field in model._meta.concrete_fields if field.name in fields]
            for row in _rows(models, model.__name__, **{way: slug}):
                for field in own:
                    value = getattr(row, field)
                    yield row, field, json.loads(value) if field in _JSON_AS_TEXT else value


def _earlier_spellings(
    stored: list[tuple[Any, str, Any]], person_id: int, spellings: set[str]
) -> set[str]:
    """Returns the person's other names in the copy, as they may have been renamed since."""
    found = set()
    for row, field, value in stored:
        if field == "name" and row.pk == person_id:
            found.add(value)
        elif field == "former" and row.player in spellings:
            found.update(value)
        elif field in ("people", "labels") and isinstance(value, dict):
            found.update(name for player, name in value.items() if player in spellings)
        elif field == "event" and value["type"] == "rename" and value["player"] in spellings:
            found.add(value["name"])
    return found


def _replaced(value: Any, new: Mapping[str, str], field: str) -> Any:
    """A field's value with the new names. A note that mentions one of them goes."""
    if field in _NEVER_NAMES:
        return value
    if isinstance(value, list):
        return [_replaced(item, new, field) for item in value]
    if isinstance(value, dict) and field in _KEYED_BY_NAME:
        return {
            new.get(name, name): item if field == "hands" else _replaced(item, new, "")
            for name, item in value.items()
        }
    if isinstance(value, dict):
        return {
            key: _replaced(item, new, key)
            for key, item in value.items()
            if not (key == "note" and any(name in item for name in new))
        }
    return new.get(value, value)
