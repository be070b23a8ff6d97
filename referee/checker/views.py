"""The checker's page, and the reading of typed cards for scripts."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from referee.checker.answer import answer
from referee.checker.question import check_address, read_question
from referee.checker.words import script_words
from rules.engine.game import MAX_PLAYERS
from rules.engine.names import MAX_NAME_LENGTH
from rules.engine.notation import read_cards, write_cards
from rules.engine.options import Pack
from rules.engine.refusal import Refusal
from rules.web.edition import in_pocket
from rules.web.preferences import device_rules, preferred_rules
from rules.wording.refusals import refusal_text


@require_safe
def check(request: HttpRequest) -> HttpResponse:
    question = read_question(request.GET)
    own_rules = device_rules(request)
    if not request.GET:
        # Only a blank checker follows the device: a shared address means the same to everyone.
        question = replace(question, rules=own_rules)
    found = answer(question) if question.answerable else None
    typed = [text for text in request.GET.getlist("h") if text.strip()][:MAX_PLAYERS]
    context = {
        "question": question,
        "rules": question.rules,
        # All that the cached parts of the page depend on.
        "variant": (get_language(), in_pocket(), question.rules, own_rules),
        "answer": found,
        "full": len(question.fields) == MAX_PLAYERS,
        "blank_address": check_address({}, question.rules),
        "page": {
            "words": script_words(),
            "mostHands": MAX_PLAYERS,
            "longestName": MAX_NAME_LENGTH,
            "spelt": [(text, _spelt(text, question.rules.pack)) for text in typed],
            "spellUrl": None if in_pocket() else reverse("spell"),
        },
    }
    return render(request, "checker/check.html", context)


@require_safe
def spell(request: HttpRequest) -> HttpResponse:
    """Typed cards in their stored form, for the spellings that the phone does not know."""
    return JsonResponse(_spelt(request.GET.get("text", ""), preferred_rules(request).pack))


def _spelt(text: str, pack: Pack) -> dict[str, str]:
    try:
        return {"cards": write_cards(read_cards(text))}
    except Refusal as refusal:
        return {"error": refusal_text(refusal, pack)}
