"""Taking back the organiser's last act."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from referee.common.writes import Declined
from referee.meetups import news, undo
from referee.meetups.forms.base import MeetupForm
from referee.meetups.store import Act


class UndoForm(MeetupForm):
    """It has no fields: the write's revision says which act was on show."""

    def prepare(self) -> None:
        self.last = undo.last_act(self.meetup)
        self.news = news.read(self.last.news) if self.last else None
        self.obstacle = undo.obstacle(self.last) if self.last else _("There is nothing to undo.")

    def act(self, request: HttpRequest) -> Act:
        if not (self.last and self.news):
            raise Declined(self.obstacle)
        reporter = news.Reporter(self.evening)
        undo.take_back(self.meetup, self.last)
        return Act(reporter.news(self.news["summaries"], undone=True))
