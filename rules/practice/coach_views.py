"""What can be asked at the table. Each answer is a sheet over it, or a page without JavaScript."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from rules.engine.hands import score
from rules.engine.moves import Draw, Exchange, Phase
from rules.engine.seat import SeatView
from rules.practice import keeping
from rules.practice.coach.advice import Advice, advise, ranked_plans
from rules.practice.coach.challenging import case_of, chance_of_last
from rules.practice.notation import write_move
from rules.practice.players.memory import unplaced_cards
from rules.practice.scenes import round_so_far
from rules.practice.sitting import Sitting
from rules.practice.table import coach_is_on, is_htmx, remember_coach
from rules.practice.wording.coaching import percent, plan_text
from rules.wording.hands import score_text

# The sheet's context, or None if the question does not arise in this state of the game.
Answer = Callable[[HttpRequest, Sitting], dict[str, Any] | None]


def _sheet(answer: Answer) -> Callable[[HttpRequest], HttpResponse]:
    @require_safe
    @never_cache
    @wraps(answer)
    def view(request: HttpRequest) -> HttpResponse:
        kept = keeping.load(request)
        # A sheet over a table that has moved on in another tab would be about other cards.
        current = kept and request.GET.get("revision", kept.revision) == kept.revision
        if not kept or not current or (context := answer(request, kept.sitting)) is None:
            home = reverse("practice:home")
            return HttpResponseClientRedirect(home) if is_htmx(request) else redirect(home)
        frame = "practice/_sheet.html" if is_htmx(request) else "practice/sheet.html"
        context |= {"frame": frame, "revision": kept.revision}
        return render(request, f"practice/{answer.__name__}.html", context)

    return view


@_sheet
def moves_so_far(request: HttpRequest, sitting: Sitting) -> dict[str, Any]:
    return {"turns": round_so_far(sitting)}


@_sheet
def best_moves(request: HttpRequest, sitting: Sitting) -> dict[str, Any] | None:
    if not (view := sitting.turn) or not coach_is_on(request):
        return None
    return {
        "advice": [_advice_row(advice, view) for advice in advise(view, sitting.game)],
        "unplaced": len(unplaced_cards(view)),
        "choosing": view.phase is Phase.CHOICE,
    }


@_sheet
def challenge(request: HttpRequest, sitting: Sitting) -> dict[str, Any] | None:
    view = sitting.turn
    if not view or view.challenger or view.phase is Phase.DRAW or not coach_is_on(request):
        return None
    best = next(iter(ranked_plans(view, sitting.game)))
    return {
        # An estimate is never a certainty.
        "chance": percent(min(0.999, max(0.001, chance_of_last(view)))),
        "score": score_text(score(view.hand, view.rules)),
        "players": len(view.players),
        "even": percent(1 / len(view.players)),
        "early": case_of(view).stage == "early",
        "best": plan_text(best, view),
        "knocks": view.rules.preset == "traditional",
    }


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    return remember_coach(request, redirect("practice:home"), request.POST.get("coach") == "on")


def _advice_row(advice: Advice, view: SeatView) -> dict[str, Any]:
    plan, figures = advice.plan, advice.figures
    first, last = plan.moves[0], plan.moves[-1]
    return {
        "text": plan_text(plan, view),
        "action": ",".join(map(write_move, plan.moves)),
        "points": f"{figures.points:.1f}",
        "role": percent(figures.role),
        "worse": percent(figures.worse),
        "most_points": advice.most_points,
        "buries": isinstance(first, Exchange) and last in [Draw(c) for c in first.take],
    }
