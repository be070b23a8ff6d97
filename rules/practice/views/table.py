"""The practice table's page, or for htmx the table alone."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import replace_url

from mambassa_site.web.cookies import set_lasting_cookie
from mambassa_site.web.requests import HtmxRequest
from rules.engine.settling import Outcome
from rules.engine.showdown import judge
from rules.practice.choices import choices
from rules.practice.scenes import current_scene, round_so_far, scenes_to_replay
from rules.practice.sitting import YOU, Sitting
from rules.practice.store import Stored
from rules.practice.wording.names import LEVEL_NAMES, player_name
from rules.wording.hands import comparison_text
from rules.wording.options import PRESET_NAMES
from rules.wording.second_person import payment_lines

_COACH_COOKIE = "mambassa_coach"


def coach_is_on(request: HtmxRequest) -> bool:
    return request.COOKIES.get(_COACH_COOKIE) != "off"


def remember_coach(request: HtmxRequest, response: HttpResponse, on: bool) -> HttpResponse:
    set_lasting_cookie(request, response, _COACH_COOKIE, "on" if on else "off")
    return response


def table_address(stored: Stored | None) -> str:
    """A finished game has an address of its own, since the plain one then offers a new game."""
    finished = stored is not None and stored.sitting.finished
    return reverse("practice:home", query={"result": 1} if finished else None)


def show_table(request: HtmxRequest, stored: Stored, notice: str = "") -> HttpResponse:
    sitting = stored.sitting
    rules = sitting.game.rules
    context = {
        "revision": stored.revision,
        "notice": notice,
        "picked": request.POST.getlist("own") + request.POST.getlist("monte")
        if notice and request.POST.get("revision") == stored.revision
        else [],
        "rules": rules,
        "pack": rules.pack,
        "rules_name": PRESET_NAMES[rules.preset],
        "level_name": LEVEL_NAMES[sitting.level],
        "round": sitting.game.rounds + 1 if sitting.deck else 0,
        "scene": current_scene(sitting),
        "replay": [] if notice else scenes_to_replay(sitting),
        "turns": round_so_far(sitting),
        "choices": choices(sitting),
        "turn": sitting.turn,
        "coach": coach_is_on(request),
    }
    if sitting.outcome:
        context |= _result(sitting, sitting.outcome)
    if not request.htmx:
        return render(request, "practice/table.html", context)
    return replace_url(render(request, "practice/table.html#table", context), table_address(stored))


def _result(sitting: Sitting, outcome: Outcome) -> dict[str, Any]:
    state, game = sitting.states[-1], outcome.game
    comparison = judge(state.hands, game.rules, outcome.declaration).comparison
    # The sentence that names a loser is in the third person.
    rivals = [player_name(player) for player in outcome.losers if player != YOU]
    loser = rivals[0] if len(outcome.losers) == 1 and rivals else ""
    result: dict[str, Any] = {
        "lines": payment_lines(outcome, player_name, YOU),
        "reason": comparison and comparison_text(comparison, game.rules, loser),
        "rule_ids": ["O6" if outcome.spared else outcome.rule],
        "out": not game.chips[YOU],
        "played": YOU in state.players,
    }
    if game.over:
        result["places"] = [(n, player_name(p), p == YOU) for p, n in game.places.items()]
    return result
