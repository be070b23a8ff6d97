"""The time at which a meetup is to finish. Nothing ends by itself when it comes."""

from datetime import datetime, time, timedelta
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from referee.meetups import games
from referee.meetups.forms.base import MeetupForm
from referee.meetups.news import Deed

MORE_MINUTES = (5, 10, 15, 30)
# A time further ahead than this was more likely meant for today, and has passed.
_FURTHEST_TOMORROW = timedelta(hours=12)


class FinishField(forms.TimeField):
    """A time on the site's clock, which gives the next moment at which the clock shows it."""

    widget = forms.TimeInput({"type": "time"}, "%H:%M")

    def clean(self, value: Any) -> datetime | None:
        clock: time | None = super().clean(value)
        if clock is None:
            return None
        now = timezone.localtime()
        moment = datetime.combine(now.date(), clock, now.tzinfo)
        if moment > now:
            return moment
        if moment + timedelta(days=1) - now > _FURTHEST_TOMORROW:
            text = _("%(time)s has passed: it is %(now)s now.")
            raise forms.ValidationError(text % {"time": f"{clock:%H:%M}", "now": f"{now:%H:%M}"})
        return moment + timedelta(days=1)


class TimeForm(MeetupForm):
    """``add`` is so many more minutes. Otherwise ``finish`` is the time, or empty for none."""

    finish = FinishField(label=_("Time to finish"), required=False)
    add = forms.TypedChoiceField(
        choices=[(minutes, minutes) for minutes in MORE_MINUTES], coerce=int, required=False
    )

    def prepare(self) -> None:
        if self.meetup.finish_at:
            self.initial = {"finish": timezone.localtime(self.meetup.finish_at).time()}

    def save(self, request: HttpRequest) -> list[Deed]:
        self.evening.check_open()
        moment = self.cleaned_data["finish"]
        if minutes := self.cleaned_data["add"]:
            # Once the time is up, the minutes count from now.
            now = timezone.now()
            moment = max(self.meetup.finish_at or now, now) + timedelta(minutes=minutes)
        games.set_finish(self.meetup, moment)
        return [Deed("time", f"{timezone.localtime(moment):%H:%M}") if moment else Deed("no time")]
