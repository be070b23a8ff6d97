"""Starting a meetup, and the next one of its season."""

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from mambassa_site.web.requests import HtmxRequest
from referee.common.links import opened
from referee.common.lookup import changed_by
from referee.common.writes import Declined, Write
from referee.meetups.forms.start import StartForm
from referee.models import Meetup
from rules.engine import record
from rules.engine.options import Rules
from rules.web.choosing import rules_query
from rules.web.preferences import page_rules

_FORM = require_http_methods(["GET", "HEAD", "POST"])


@_FORM
def new_meetup(request: HtmxRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else _filled_in(page_rules(request)[0])
    return _start(request, StartForm(data))


@_FORM
def next_meetup(request: HtmxRequest, slug: str) -> HttpResponse:
    previous = changed_by(request, Meetup, slug)
    if request.method == "POST":
        return _start(request, StartForm(request.POST, previous))
    data = _filled_in(record.read_rules(previous.rules))
    data["name"] = previous.name
    data.setlist("again", list(previous.people.values_list("identity", flat=True)))
    return _start(request, StartForm(data, previous))


def _filled_in(rules: Rules) -> QueryDict:
    data = QueryDict(mutable=True)
    data.update(rules_query(rules))
    return data


def _start(request: HtmxRequest, form: StartForm) -> HttpResponse:
    """A POST from htmx only shows what the form would do."""
    reasons, notice, status = [], "", 200
    if request.method == "POST" and not request.htmx:
        reasons, status = [*form.non_field_errors(), *form.errors.get("finish", ())], 422
        if form.is_valid() and form.seating.is_valid():
            try:
                meetup = form.save(request)
            except Declined as declined:
                reasons = [str(declined)]
            else:
                # A season shares its key, which this device has already.
                if form.previous:
                    return redirect(meetup)
                return opened(request, meetup, Write.of(request), "meetup")
        elif form.is_valid() and form.seating.groups and not form.seating.seen:
            notice, status = _("Check the names and the tables, then start."), 200
    context = {"form": form, "meetup": form.previous, "reasons": reasons, "notice": notice}
    return render(request, "meetups/start.html", context, status=status)
