"""The organiser's pages: people, new tables, results, the time, ending, and Undo."""

from collections.abc import Callable
from functools import partial

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from mambassa_site.web.requests import HtmxRequest
from referee.common.lookup import changed_by, watched
from referee.common.rights import may_change
from referee.common.writes import Declined, Stale, Write
from referee.meetups import store
from referee.meetups.evening import Evening
from referee.meetups.forms.base import MeetupForm
from referee.meetups.forms.games import CountsForm, EndForm, ReopenForm, TablesForm
from referee.meetups.forms.people import ArrivalsForm, MoveForm
from referee.meetups.forms.person import PersonForm
from referee.meetups.forms.result import GameResultForm
from referee.meetups.forms.time import TimeForm
from referee.meetups.forms.undo import UndoForm
from referee.models import Meetup
from referee.tables.refusals import error_text
from rules.engine.refusal import Refusal

_FORM = require_http_methods(["GET", "HEAD", "POST"])


class _Invalid(Exception):
    """The form shows its own errors."""


class _Unfinished(Exception):
    """The form has more to ask."""


@_FORM
def people(request: HtmxRequest, slug: str) -> HttpResponse:
    return _form_page(request, slug, "meetups/people.html", ArrivalsForm)


@_FORM
def person(request: HtmxRequest, slug: str, person_id: int) -> HttpResponse:
    form = partial(PersonForm, person_id=person_id)
    return _form_page(request, slug, "meetups/person.html", form)


@require_POST
def move(request: HtmxRequest, slug: str) -> HttpResponse:
    """The form is on the person's page, so a refusal has only its reason to show."""
    return _form_page(request, slug, "meetups/base.html", MoveForm)


@_FORM
def seat(request: HtmxRequest, slug: str, everyone: bool) -> HttpResponse:
    return _form_page(request, slug, "meetups/seat.html", partial(TablesForm, everyone=everyone))


@_FORM
def finished_games(request: HtmxRequest, slug: str) -> HttpResponse:
    """Anyone may look. The organiser also chooses which count."""
    meetup = watched(Meetup, slug)
    if request.method == "POST" or may_change(request, meetup):
        return _form_page(request, slug, "meetups/games.html", CountsForm)
    context = {"meetup": meetup, "form": CountsForm(Evening(meetup), None), "watching": True}
    return render(request, "meetups/games.html", context)


@_FORM
def game_result(request: HtmxRequest, slug: str, game: str) -> HttpResponse:
    return _form_page(request, slug, "meetups/game.html", partial(GameResultForm, game=game))


@_FORM
def finish_time(request: HtmxRequest, slug: str) -> HttpResponse:
    return _form_page(request, slug, "meetups/time.html", TimeForm)


@_FORM
def undo(request: HtmxRequest, slug: str) -> HttpResponse:
    return _form_page(request, slug, "meetups/undo.html", UndoForm)


@_FORM
def end(request: HtmxRequest, slug: str) -> HttpResponse:
    return _form_page(request, slug, "meetups/end.html", EndForm)


@_FORM
def reopen(request: HtmxRequest, slug: str) -> HttpResponse:
    return _form_page(request, slug, "meetups/reopen.html", ReopenForm)


def _form_page(
    request: HtmxRequest,
    slug: str,
    template: str,
    make_form: Callable[[Evening, QueryDict | None], MeetupForm],
) -> HttpResponse:
    """A POST from htmx only shows what the form would do."""
    meetup = changed_by(request, Meetup, slug)
    data = request.POST if request.method == "POST" else None

    def save(locked: Meetup) -> store.Act:
        form = make_form(Evening(locked), data)
        if form.unfinished():
            raise _Unfinished
        if not form.is_valid():
            raise _Invalid
        return form.act(request)

    reasons, status = [], 200
    if data is not None and not request.htmx:
        try:
            store.change(meetup, Write.of(request), save)
            return redirect(meetup)
        except Stale:
            text = _("The meetup was changed on another device. Check this, and send it again.")
            reasons, status = [text], 409
        except (Refusal, Declined) as error:
            reasons, status = [error_text(error)], 422
        except _Invalid:
            status = 422
        except _Unfinished:
            pass
        meetup = watched(Meetup, slug)
    form = make_form(Evening(meetup), data)
    if status == 422 and not reasons:
        reasons = [str(error) for errors in form.errors.values() for error in errors]
    context = {"meetup": meetup, "form": form, "reasons": reasons}
    return render(request, template, context, status=status)
