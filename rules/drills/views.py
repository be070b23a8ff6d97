"""The drills. Each question has an address, and so has each answer to it."""

from random import Random
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rules.drills.kinds import KINDS, LAST_NUMBER, Kind
from rules.drills.progress import Progress, forget_progress, keep_progress, read_progress
from rules.drills.screen import fault, question_context
from rules.web.choosing import rules_query
from rules.web.edition import in_pocket
from rules.web.linked_rules import linked_rules
from rules.web.preferences import preferred_rules
from rules.wording.options import rules_text

_WEAK_SPOTS = 3


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    drills = [(kind, read_progress(request, kind)) for kind in KINDS.values()]
    owed = [
        (count, kind.topics[topic].rule)
        for kind, progress in drills
        for topic, count in progress.owed.items()
    ]
    weak = dict.fromkeys(rule for _count, rule in sorted(owed, reverse=True))
    context = {
        "rules": preferred_rules(request),
        "drills": drills,
        "weak": list(weak)[:_WEAK_SPOTS],
        "begun": any(progress.asked for _kind, progress in drills),
    }
    if in_pocket():
        # drills.js shows those of them that the phone's record calls for.
        context["topics"] = {
            f"{kind.id} {name}": topic.rule
            for kind in KINDS.values()
            for name, topic in kind.topics.items()
        }
    return render(request, "drills/home.html", context | linked_rules(request))


@require_POST
def reset(request: HttpRequest) -> HttpResponse:
    response = redirect("drills:home")
    for kind in KINDS.values():
        forget_progress(response, kind)
    return response


@require_safe
@never_cache
def start(request: HttpRequest, kind_id: str) -> HttpResponse:
    kind = _kind(kind_id)
    if not in_pocket():
        return redirect(_next_address(request, kind))
    # drills.js fills this page from a stock of questions.
    context = {
        "kind": kind,
        "rules_text": rules_text(preferred_rules(request)),
        "progress": Progress(),
    }
    return render(request, "drills/question.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def question(request: HttpRequest, kind_id: str, number: int) -> HttpResponse:
    kind, rules = _kind(kind_id), preferred_rules(request)
    if number > LAST_NUMBER:
        raise Http404
    asked = kind.question(number, rules)
    progress = read_progress(request, kind)
    sent = request.method == "POST"
    given = frozenset((request.POST if sent else request.GET).getlist("answer"))
    address = _address(request, kind, number)

    if sent and not fault(asked, given):
        response = redirect(f"{address}&{urlencode({'answer': sorted(given)}, doseq=True)}")
        counted = progress.answered(kind, number, right=given == asked.right)
        keep_progress(request, response, kind, counted)
        return response

    context = question_context(kind, asked, rules, given if sent or given else None) | {
        "rules_text": rules_text(rules),
        "progress": progress,
        "address": address,
        "next": _next_address(request, kind),
    }
    return render(request, "drills/question.html", context | linked_rules(request))


def _kind(kind_id: str) -> Kind:
    if kind_id not in KINDS:
        raise Http404
    return KINDS[kind_id]


def _address(request: HttpRequest, kind: Kind, number: int) -> str:
    """It names the rules, so that an answer is judged by those that the question showed."""
    query = urlencode(rules_query(preferred_rules(request)))
    return f"{reverse('drills:question', args=[kind.id, number])}?{query}"


def _next_address(request: HttpRequest, kind: Kind) -> str:
    return _address(request, kind, read_progress(request, kind).next_number(kind, Random()))
