"""The time at which a meetup is to finish. Nothing ends by itself when it comes."""

from datetime import UTC, datetime, time, timedelta, tzinfo
from functools import cache
from typing import Any, cast
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from referee.meetups.forms.base import MeetupForm
from referee.meetups.news import ChangeSummary

MORE_MINUTES = (5, 10, 15, 30)
# A time further ahead than this was more likely meant for today, and has passed.
_FURTHEST_TOMORROW = timedelta(hours=12)
_zone_names = cache(available_timezones)


class FinishField(forms.TimeField):
    """A time of day in ``zone``. It cleans to the next moment at which a clock there shows it."""

    zone: tzinfo | None = None

    def read_zone(self, data: QueryDict) -> None:
        """Take the viewer's zone from the field that local-time.js fills, or else the site's."""
        name = data.get("zone", "")
        self.zone = ZoneInfo(name) if name in _zone_names() else timezone.get_default_timezone()

    def clean(self, value: Any) -> datetime | None:
        clock: time | None = super().clean(value)
        if clock is None:
            return None
        now = timezone.now().astimezone(UTC)
        local_now = now.astimezone(self.zone)
        today = datetime.combine(local_now.date(), clock, self.zone)
        # Compared in UTC, as the clocks may change tonight. ``fold`` is the repeated hour.
        for local in (today, today.replace(fold=1), today + timedelta(days=1)):
            moment = local.astimezone(UTC)
            if moment > now and (
                local.date() == today.date() or moment - now <= _FURTHEST_TOMORROW
            ):
                return moment
        text = _("%(time)s has passed: it is %(now)s now.")
        raise forms.ValidationError(text % {"time": f"{clock:%H:%M}", "now": f"{local_now:%H:%M}"})


class TimeForm(MeetupForm):
    """``add`` is so many more minutes. Otherwise ``finish`` is the time, or empty for none."""

    finish = FinishField(required=False)
    add = forms.TypedChoiceField(
        choices=[(minutes, minutes) for minutes in MORE_MINUTES], coerce=int, required=False
    )

    def prepare(self) -> None:
        cast(FinishField, self.fields["finish"]).read_zone(self.entered)

    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        self.evening.check_open()
        moment = self.cleaned_data["finish"]
        if minutes := self.cleaned_data["add"]:
            # Once the time is up, the minutes count from now.
            now = timezone.now()
            moment = max(self.meetup.finish_at or now, now) + timedelta(minutes=minutes)
        self.meetup.finish_at = moment
        self.meetup.save(update_fields=["finish_at"])
        return [ChangeSummary("time" if moment else "no time")]
