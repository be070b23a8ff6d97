"""Serves the judge's generated tables and sentences as one script."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from rules.judge.book import book_script
from rules.web.release import release


@require_safe
def judge_book(request: HttpRequest, version: str) -> HttpResponse:
    # A page opened before an upgrade gets today's book, but must not keep it by that name.
    keep = "max-age=31536000, immutable" if version == release() else "no-cache"
    script = book_script(get_language())
    return HttpResponse(script, "text/javascript; charset=utf-8", headers={"Cache-Control": keep})
