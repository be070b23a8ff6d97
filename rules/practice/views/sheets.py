"""Views for the coach and the list of moves: a dialog over the table, or else a whole page."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from mambassa_site.web.requests import HtmxRequest
from rules.engine.hands import score
from rules.engine.moves import Phase
from rules.engine.refusal import Refusal
from rules.engine.seat import SeatView
from rules.practice import store
from rules.practice.coach import review as reviewing
from rules.practice.coach.advice import ROUNDS, Advice, advise, idea
from rules.practice.coach.figures import count_figures
from rules.practice.coach.position import position_after
from rules.practice.coach.reasons import has_role, seen_taking, staying
from rules.practice.notation import write_moves
from rules.practice.pacing import QueueFullError, at_the_table, with_the_coach
from rules.practice.players.memory import unplaced_cards
from rules.practice.players.plans import Plan
from rules.practice.scenes import round_so_far
from rules.practice.sitting import YOU, Sitting
from rules.practice.views.games import View
from rules.practice.views.table import coach_is_on, table_address
from rules.practice.wording.coaching import (
    challenge_answer,
    estimate,
    finding_text,
    percent,
    plan_text,
    reason_text,
)
from rules.practice.wording.names import player_name, practice_refusal_text
from rules.wording.hands import role_name

# The sheet's context, or None if the question does not arise in this state of the game.
Answer = Callable[[HtmxRequest, Sitting], dict[str, Any] | None]
Queue = Callable[[], AbstractContextManager[None]]

_MOVES_SHOWN = 3


def _sheet(queue: Queue, *, unasked: bool = False) -> Callable[[Answer], View]:
    """An ``unasked`` answer is one that the table fetches by itself, to show in its own place."""

    def decorate(answer: Answer) -> View:
        @require_safe
        @never_cache
        @wraps(answer)
        def view(request: HtmxRequest) -> HttpResponse:
            try:
                with queue():
                    # Read after the wait, so that no work is done for a learner who has moved on.
                    stored = store.load(request)
                    current = stored and request.GET.get("revision") in (None, stored.revision)
                    context = answer(request, stored.sitting) if stored and current else None
            except QueueFullError:
                stored = store.load(request)
                context = {"busy": practice_refusal_text(Refusal("busy"))}
            if stored and context is not None:
                fragment = "practice/_in_place.html" if unasked else "practice/_sheet.html"
                context |= {
                    "frame": fragment if request.htmx else "practice/sheet.html",
                    "revision": stored.revision,
                    "rules": stored.sitting.game.rules,
                    "rounds": ROUNDS,
                    "table_address": table_address(stored),
                }
                return render(request, f"practice/{answer.__name__}.html", context)
            if not request.htmx:
                return redirect(table_address(stored))
            if unasked:
                return HttpResponse(status=204)
            return HttpResponseClientRedirect(table_address(stored))

        return view

    return decorate


@_sheet(at_the_table)
def moves_so_far(request: HtmxRequest, sitting: Sitting) -> dict[str, Any]:
    return {"turns": round_so_far(sitting)}


@_sheet(with_the_coach)
def best_moves(request: HtmxRequest, sitting: Sitting) -> dict[str, Any] | None:
    if not (view := sitting.turn) or not coach_is_on(request):
        return None
    advice = advise(position_after(sitting.states, sitting.game))
    return {
        "rows": [_row(plan, advice, view) for plan in _different_plans(advice, view)],
        "unplaced": len(unplaced_cards(view)),
        "choosing": view.phase is Phase.CHOICE,
    }


@_sheet(with_the_coach)
def challenge(request: HtmxRequest, sitting: Sitting) -> dict[str, Any] | None:
    view = sitting.turn
    if not view or view.challenger or view.phase is Phase.DRAW or not coach_is_on(request):
        return None
    advice = advise(position_after(sitting.states, sitting.game))
    return {
        "answer": challenge_answer(advice, view),
        "rows": [_row(advice.plan, advice, view)],
        "chances": _challenge_chances(advice, view),
        "roles_seen": [
            (player_name(rival), role_name(score(cards, view.rules).role))
            for rival, cards in seen_taking(view).items()
            if has_role(cards, view)
        ],
    }


@_sheet(with_the_coach, unasked=True)
def review(request: HtmxRequest, sitting: Sitting) -> dict[str, Any] | None:
    if not sitting.outcome or YOU not in sitting.game.playing or not coach_is_on(request):
        return None
    found = reviewing.review(sitting.states, sitting.game, YOU)
    if found is None:
        return {"finding": finding_text(found)}
    return {
        "finding": finding_text(found),
        "view": found.view,
        "played": plan_text(found.played, found.view),
        "losing": estimate(found.losing),
        "least": found.gap > 0 and estimate(found.losing - found.gap),
    }


def _different_plans(advice: Advice, view: SeatView) -> list[Plan]:
    """Return the advised plan and the next best, without those that differ only in a spare card."""
    plans: dict[object, Plan] = {}
    for plan in advice.reasons:
        plans.setdefault(idea(view, plan), plan)
    return list(plans.values())[:_MOVES_SHOWN]


def _challenge_chances(advice: Advice, view: SeatView) -> list[tuple[str, str, bool]]:
    """Return a label, a chance of losing and whether it is advised, for each side of the choice."""
    stay = staying(view)
    now = _("If you knock with this hand") if view.rules.knocks else _("If you challenge now")
    if advice.plan == stay:
        others = [plan for plan in advice.reasons if not plan.challenges][:1]
        sides = [(now, stay), *((_("If you play on"), plan) for plan in others)]
    else:
        sides = [(_("With the move above"), advice.plan), (now, stay)]
    return [(label, estimate(advice.losing[plan]), plan == advice.plan) for label, plan in sides]


def _row(plan: Plan, advice: Advice, view: SeatView) -> dict[str, Any]:
    figures = count_figures(view, plan)
    return {
        "text": plan_text(plan, view),
        "reason": reason_text(advice.reasons[plan], plan, view),
        "action": write_moves(plan.moves),
        "losing": estimate(advice.losing[plan]),
        "points": f"{figures.points:.1f}",
        "role": percent(figures.role),
        "worse": percent(figures.worse),
    }
