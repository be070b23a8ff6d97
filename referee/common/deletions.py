"""Notes where names were deleted, so that phones can delete their copies too.

A server that merely lacks a table, as after a restore, has no such note, and phones keep it.
"""

from collections import Counter
from hashlib import sha256
from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from referee.common.rights import unknown_slugs
from referee.models import Deletion, Meetup, Table


@receiver(post_delete, sender=Table)
@receiver(post_delete, sender=Meetup)
def note_deletion(instance: Table | Meetup, **kwargs: object) -> None:
    """Note that this table or meetup, or a person's name in it, has been deleted."""
    Deletion.objects.create(slug_hash=_hash(instance.slug))


def deletions_among(slugs: set[str]) -> dict[str, Any]:
    """Return the slugs that are ``gone``, and how many names were ``erased`` from the others."""
    by_hash = {_hash(slug): slug for slug in slugs}
    noted = Deletion.objects.filter(slug_hash__in=by_hash).values_list("slug_hash", flat=True)
    counts = Counter(by_hash[one] for one in noted)
    gone = unknown_slugs(set(counts))
    erased = {slug: count for slug, count in counts.items() if slug not in gone}
    return {"gone": sorted(gone), "erased": erased}


def _hash(slug: str) -> str:
    return sha256(slug.encode()).hexdigest()
