"""The slides, the first round and the code for guests. A deck holds both languages."""

from collections.abc import Callable
from functools import lru_cache, partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from rules.engine.cards import PACK
from rules.engine.game import MAX_PLAYERS, MIN_PLAYERS
from rules.engine.options import Rules
from rules.reference.chapters import other_language
from rules.reference.chosen import chosen
from rules.teach.round_slides import round_slides
from rules.teach.shuffled_round import shuffled_round
from rules.teach.slides import slides
from rules.teach.stage import Slide
from rules.web.guest_link import link_to_site

_FACES = (*PACK, "back")
_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


@require_safe
def slides_page(request: HttpRequest) -> HttpResponse:
    context = chosen(request)
    context |= {
        "faces_and_back": _FACES,
        "slides": _slides_html(slides, context["rules"], translation.get_language()),
        "guest_link": link_to_site(request, context["rules"]),
        "other": other_language(),
    }
    return render(request, "teach/slides.html", context)


@require_safe
def share_page(request: HttpRequest) -> HttpResponse:
    context = chosen(request)
    context["guest_link"] = link_to_site(request, context["rules"])
    return render(request, "teach/share.html", context)


@require_safe
def round_page(request: HttpRequest) -> HttpResponse:
    context = chosen(request) | {"faces_and_back": _FACES}
    language = translation.get_language()
    context |= {
        "shuffled": _slides_html(shuffled_round, context["rules"], language),
        "rounds": _rounds_html(context["rules"], language),
        "other": other_language(),
    }
    return render(request, "teach/round.html", context)


@lru_cache(maxsize=16)
def _slides_html(make: Callable[[Rules], list[Slide]], rules: Rules, language: str) -> SafeString:
    return _drawn(partial(make, rules), rules)


@lru_cache(maxsize=16)
def _rounds_html(rules: Rules, language: str) -> dict[int, SafeString]:
    return {
        size: _drawn(partial(round_slides, size, rules), rules, when_shown=True) for size in _SIZES
    }


def _drawn(make: Callable[[], list[Slide]], rules: Rules, when_shown: bool = False) -> SafeString:
    """``when_shown`` leaves the pictures to the script: a phone is slow to build sixty at once."""
    language, other = translation.get_language(), other_language()
    with translation.override(other):
        translated = [text for slide in make() for text in slide.texts()]
    made = make()
    texts = [text for slide in made for text in slide.texts()]
    context = {
        "slides": made,
        "rules": rules,
        "translations": dict(zip(texts, translated, strict=True)),
        "language": language,
        "other": other,
        "when_shown": when_shown,
    }
    return render_to_string("teach/_slides.html", context)
