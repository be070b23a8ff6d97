"""Limits on the size of a meetup, and on new tables an hour from one IP address.

A whole venue shares one address, so that limit is generous.
"""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from referee.common.writes import Declined, digest
from referee.models import Opening

MAX_PEOPLE_A_MEETUP = 200
MAX_GAMES_A_MEETUP = 300


def count_new_table(request: HttpRequest) -> None:
    source = digest("address", request.META.get("REMOTE_ADDR", ""))
    now = timezone.now()
    # Those in the future are from before the clock was set back.
    Opening.objects.exclude(at__range=(now - timedelta(hours=1), now)).delete()
    if Opening.objects.filter(source=source).count() >= settings.NEW_TABLES_AN_HOUR:
        text = _("At most %(limit)d tables can be started in an hour from one network. Try later.")
        raise Declined(text % {"limit": settings.NEW_TABLES_AN_HOUR})
    Opening.objects.create(source=source)
