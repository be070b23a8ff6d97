"""Finds the open meetups that a device knows, for the home page."""

from datetime import timedelta

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from referee.common.rights import WATCHED, held
from referee.models import Meetup

# A meetup that nobody ended stops being offered after this long without play.
_FORGOTTEN = timedelta(days=7)


def running_meetups(request: HttpRequest) -> list[Meetup]:
    """Those that this device organises or watches, newest first."""
    keys, watched = held(request), held(request, WATCHED)
    if not keys and not watched:
        return []
    known = Meetup.objects.filter(Q(key__in=keys) | Q(slug__in=watched))
    lately = known.filter(ended=False, updated__gte=timezone.now() - _FORGOTTEN)
    return list(lately.order_by("-updated")[:2])
