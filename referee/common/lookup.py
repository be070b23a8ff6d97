"""Finds a table or meetup by its slug, and checks the right to change it."""

from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from referee.common.rights import may_change
from referee.models import Meetup, Table

_Thing = TypeVar("_Thing", bound=Table | Meetup)


def watched_table(slug: str) -> Table:
    return watched(Table, slug)


def refereed_table(request: HttpRequest, slug: str) -> Table:
    return changed_by(request, Table, slug)


def watched(model: type[_Thing], slug: str) -> _Thing:
    return get_object_or_404(model, slug=slug)


def changed_by(request: HttpRequest, model: type[_Thing], slug: str) -> _Thing:
    thing = watched(model, slug)
    if may_change(request, thing):
        return thing
    if model is Table:
        text = _("Only the referee can change this table. Ask for its current referee link.")
    else:
        text = _("Only the organiser can change this meetup. Ask for its current organiser link.")
    raise PermissionDenied(text)
