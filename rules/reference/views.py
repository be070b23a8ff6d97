"""The reference, the index for its search, the aids and the sheet."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.http import require_safe

from rules.reference import paper
from rules.reference.chosen import chosen
from rules.reference.contents import reference_html
from rules.reference.readings import readings
from rules.reference.search_index import search_index
from rules.web.guest_link import link_to_print
from rules.web.release import release


@require_safe
def rules_page(request: HttpRequest) -> HttpResponse:
    context = chosen(request)
    context["contents"] = reference_html(context["rules"])
    response = render(request, "reference/rules.html", context)
    if not context["errors"]:
        # Tells the service worker which rules this copy shows, whatever cookie chose them.
        response["Content-Location"] = f"{request.path}?{context['query']}"
    return response


@require_safe
def index(request: HttpRequest, version: str) -> HttpResponse:
    # A page opened before an upgrade gets today's index, but must not keep it by that name.
    keep = "max-age=31536000, immutable" if version == release() else "no-cache"
    return JsonResponse(
        search_index(translation.get_language()),
        json_dumps_params={"ensure_ascii": False, "separators": (",", ":")},
        headers={"Cache-Control": keep},
    )


@require_safe
def aid(request: HttpRequest, bilingual: bool = False) -> HttpResponse:
    """The bilingual aid is for a guest at a Japanese table, so its sentences are English."""
    context = chosen(request)
    rules = context["rules"]
    with translation.override("en" if bilingual else translation.get_language()):
        card = context | paper.aid(rules) | {"readings": readings(rules) if bilingual else {}}
        context["aid"] = render_to_string("reference/_aid.html", card)
    return render(request, "reference/aid.html", context | {"bilingual": bilingual})


@require_safe
def sheet(request: HttpRequest) -> HttpResponse:
    context = chosen(request)
    context |= paper.sheet(context["rules"])
    context["guest_link"] = link_to_print(request, context["rules"])
    return render(request, "reference/sheet.html", context)
