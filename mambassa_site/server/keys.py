"""The links to recent meetups and tables, for the host's page and the ``links`` command."""

import secrets
import sys
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from referee.common.links import replace_key, replace_key_and_cards
from referee.common.writes import as_secret
from referee.models import Meetup, Table
from referee.recent import Recent, recent


def used_within(hours: int) -> list[Recent]:
    """Games that share a key have one link, which is the latest game's."""
    used = Q(updated__gte=timezone.now() - timedelta(hours=min(max(hours, 0), 1_000_000)))
    played_at = Q(slug__in=Table.objects.filter(used).values("meetup__slug"))
    latest: dict[str, Recent] = {}
    for one in recent(used | played_at, sys.maxsize, []):
        latest.setdefault(one.thing.key, one)
    return sorted(latest.values(), key=_place_in_list)


def _place_in_list(one: Recent) -> tuple[int, ...]:
    """Meetups, then each meetup's tables by number, then lone tables."""
    thing = one.thing
    if isinstance(thing, Meetup):
        return (0, -thing.pk)
    return (1, -(thing.meetup_id or 0), thing.number or 0, -thing.pk)


@transaction.atomic
def replace_keys(found: list[Recent]) -> None:
    for one in found:
        key = as_secret(secrets.token_bytes())
        # Replacing a meetup's key has also replaced those of its tables.
        one.thing.refresh_from_db()
        if isinstance(one.thing, Meetup):
            replace_key_and_cards(one.thing, key)
        else:
            replace_key(one.thing, key)
