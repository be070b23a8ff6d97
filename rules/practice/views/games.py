"""Starting a practice game, and playing it."""

import secrets
from collections.abc import Callable
from functools import wraps

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import (
    require_GET,
    require_http_methods,
    require_POST,
    require_safe,
)
from django_htmx.http import HttpResponseClientRedirect, reswap, retarget

from mambassa_site.web.errors import problem
from mambassa_site.web.requests import HtmxRequest
from rules.engine.options import make_rules
from rules.engine.refusal import Refusal
from rules.practice import store
from rules.practice.forms import NewGameForm, apply_action
from rules.practice.pacing import QueueFullError, at_the_table
from rules.practice.sitting import sit_down
from rules.practice.views.table import coach_is_on, remember_coach, show_table, table_address
from rules.practice.wording.names import LEVEL_NAMES, LEVEL_NOTES, practice_refusal_text
from rules.web.preferences import preferred_rules

View = Callable[[HtmxRequest], HttpResponse]


def _queued(view: View) -> View:
    """Waits for its turn at the table, or answers 503 at once if too many are waiting."""

    @wraps(view)
    def waiting(request: HtmxRequest) -> HttpResponse:
        try:
            with at_the_table():
                return view(request)
        except QueueFullError:
            text = practice_refusal_text(Refusal("busy"))
            if not request.htmx:
                return problem(request, 503, _("Practice table"), text)
            sheet = render(request, "practice/_sheet.html", {"busy": text}, status=503)
            return reswap(retarget(sheet, "#sheet"), "innerHTML")

    return waiting


@require_safe
@never_cache
@_queued
def home(request: HtmxRequest) -> HttpResponse:
    stored = store.load(request)
    if stored and (not stored.sitting.finished or "result" in request.GET):
        return show_table(request, stored)
    return _game_is_gone(request) if request.htmx else _ask_for_game(request, stored)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@_queued
def new(request: HtmxRequest) -> HttpResponse:
    form = NewGameForm(request.POST) if request.method == "POST" else None
    if form is None or not form.is_valid():
        return _ask_for_game(request, store.load(request), form)
    chosen = form.cleaned_data
    rules = make_rules(chosen["rules"], chosen["pack"])
    store.begin(request, sit_down(int(chosen["opponents"]), chosen["level"], rules, new_seed()))
    return remember_coach(request, redirect("practice:home"), chosen["coach"])


@require_GET
@never_cache
@_queued
def start(request: HtmxRequest) -> HttpResponse:
    """Begin a game with the usual settings, or return to the one in progress.

    It is a GET so that cached pages can link to it. Repeating it changes nothing.
    """
    stored = store.load(request)
    if stored is None or stored.sitting.finished:
        opponents, level = _usual_table(stored)
        store.begin(request, sit_down(opponents, level, preferred_rules(request), new_seed()))
    return redirect("practice:home")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@_queued
def play(request: HtmxRequest) -> HttpResponse:
    stored = store.load(request)
    if request.method != "POST":
        # The language switch of a table that a move brought leads here.
        return redirect(table_address(stored))
    if stored is None:
        return _game_is_gone(request)
    try:
        if request.POST.get("revision") != stored.revision:
            raise Refusal("stale")
        moved = store.advance(request, stored, apply_action(stored.sitting, request.POST))
    except Refusal as refusal:
        return _refuse(request, stored, refusal)
    return show_table(request, moved) if request.htmx else redirect(table_address(moved))


@require_POST
@_queued
def switch_coach(request: HtmxRequest) -> HttpResponse:
    response = redirect(table_address(store.load(request)))
    return remember_coach(request, response, request.POST.get("coach") == "on")


def new_seed() -> str:
    return secrets.token_hex(16)


def _refuse(request: HtmxRequest, stored: store.Stored, refusal: Refusal) -> HttpResponse:
    if refusal.code == "stale":
        if (latest := store.load(request, afresh=True)) is None:
            return _game_is_gone(request)
        stored = latest
    pack = stored.sitting.game.rules.pack
    return show_table(request, stored, practice_refusal_text(refusal, pack))


def _game_is_gone(request: HtmxRequest) -> HttpResponse:
    address = reverse("practice:new", query={"gone": 1})
    return HttpResponseClientRedirect(address) if request.htmx else redirect(address)


def _usual_table(stored: store.Stored | None) -> tuple[int, str]:
    """Return the number of opponents and their level: those of the last game, if there was one."""
    if stored is None:
        return 3, "steady"
    return len(stored.sitting.game.seats) - 1, stored.sitting.level


def _ask_for_game(
    request: HtmxRequest, stored: store.Stored | None, form: NewGameForm | None = None
) -> HttpResponse:
    rules = preferred_rules(request)
    opponents, level = _usual_table(stored)
    usual = {"opponents": opponents, "level": level, "coach": coach_is_on(request)}
    if form:
        sent = form.cleaned_data
        rules = make_rules(sent.get("rules", rules.preset), sent.get("pack", rules.pack))
    lost = not stored and ("gone" in request.GET or store.holds_game(request))
    context = {
        "form": form or NewGameForm(initial=usual),
        "levels": [(level, name, LEVEL_NOTES[level]) for level, name in LEVEL_NAMES.items()],
        "last_game": stored and stored.sitting,
        "table_address": table_address(stored),
        "notice": practice_refusal_text(Refusal("no_game")) if lost else "",
        "rules": rules,
        "pack": rules.pack,
    }
    return render(request, "practice/new.html", context, status=400 if form else 200)
