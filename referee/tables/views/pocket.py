"""The pocket edition's referee page, whose games are kept on the phone."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from referee.tables.forms.start import StartForm
from rules.engine.options import MEETUP


def referee(request: HttpRequest) -> HttpResponse:
    form = StartForm(QueryDict())
    form.is_valid()
    context = {"form": form, "people": form.people, "rules": MEETUP, "referee": True}
    return render(request, "tables/pocket.html", context | {"pocket": True})
