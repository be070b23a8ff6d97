"""Views of the course: the list of lessons, each step, the final page and resetting progress."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from rules.learn.attempts import read_attempt, rules_of_attempt
from rules.learn.course import course, course_steps, step_teaching, three_minute_start
from rules.learn.places import places
from rules.learn.progress import Progress, keep_progress, read_progress
from rules.learn.screen import form_context
from rules.web.linked_rules import linked_rules
from rules.web.preferences import preferred_rules
from rules.wording.options import PRESET_NAMES, rules_text


@require_safe
@never_cache
def course_map(request: HttpRequest) -> HttpResponse:
    rules, progress = preferred_rules(request), read_progress(request)
    steps = course_steps(rules)
    context = {
        "rules": rules,
        "progress": progress,
        "start": three_minute_start(rules),
        "lessons": [(lesson, progress.record(lesson.steps)) for lesson in course(rules)],
        "total": progress.record(steps),
        "resume": progress.next_of(steps),
    }
    return render(request, "learn/map.html", context | linked_rules(request))


@require_safe
@cache_control(private=True)
def step_page(request: HttpRequest, step_id: str = "") -> HttpResponse:
    preferred = preferred_rules(request)
    rules = rules_of_attempt(request.GET, preferred)
    place = places(rules).get(request.path)
    if place is None:
        raise Http404
    attempt = read_attempt(place.step, rules, request.GET)
    progress = read_progress(request)
    progress = progress.tried(place.step.id, done=not attempt.question, helped=attempt.helped)
    if place.number:
        progress = replace(progress, last=place.step.id)
    context = form_context(place, attempt, rules, progress) | {
        "address": request.path,
        "kept_rules": rules_text(rules) if rules.preset != preferred.preset else "",
        "preset_name": PRESET_NAMES[rules.preset],
        "progress": progress,
        "lessons": [three_minute_start(rules), *course(rules)],
        "record": progress.record(place.lesson.steps),
    }
    response = render(request, "learn/step.html", context | linked_rules(request))
    keep_progress(request, response, progress)
    return response


@require_safe
def rule(request: HttpRequest, rule_id: str) -> HttpResponse:
    step = step_teaching(rule_id.upper(), preferred_rules(request))
    if step is None:
        raise Http404
    chosen = {name: request.GET[name] for name in ("rules", "pack") if name in request.GET}
    return redirect(reverse("learn:step", args=[step.id], query=chosen))


@require_safe
@never_cache
def finish(request: HttpRequest) -> HttpResponse:
    rules, progress = preferred_rules(request), read_progress(request)
    context = {"rules": rules, "progress": progress, "total": progress.record(course_steps(rules))}
    return render(request, "learn/finish.html", context | linked_rules(request))


@require_POST
def take_over(request: HttpRequest) -> HttpResponse:
    response = HttpResponse(status=204)
    progress = read_progress(request).with_stored(request.POST.get("stored", ""))
    keep_progress(request, response, progress)
    return response


@require_POST
def reset(request: HttpRequest) -> HttpResponse:
    response = redirect("learn:map")
    keep_progress(request, response, Progress(taken_over=True))
    return response
