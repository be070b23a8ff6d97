"""Setting a table's time to finish."""

from datetime import timedelta

from django import forms
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from referee.common.lookup import refereed_table
from referee.tables import store
from referee.tables.tonight import EVENING


class TimeForm(forms.Form):
    """Seconds from now, so that a phone's wrong clock does no harm. Blank means no limit."""

    seconds = forms.IntegerField(required=False, min_value=0, max_value=EVENING.seconds)


@require_POST
def set_time(request: HttpRequest, slug: str) -> JsonResponse:
    table, form = refereed_table(request, slug), TimeForm(request.POST)
    if not form.is_valid():
        raise BadRequest("A time to finish is 0 to 43200 seconds away.")
    seconds, now = form.cleaned_data["seconds"], timezone.now()
    with transaction.atomic():
        table = store.lock(table)
        table.finish_at = None if seconds is None else now + timedelta(seconds=seconds)
        store.touch(table, "finish_at")
    finish = table.finish_time
    return JsonResponse({"timeLeft": finish and max((finish - now).total_seconds(), 0)})
