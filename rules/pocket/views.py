"""What a phone fetches in order to go on without the server."""

import json
from itertools import product
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rules.engine.options import OPTIONS, PACKS, PRESETS
from rules.judge.book import book_script
from rules.pocket.release import release, static_addresses
from rules.web.edition import in_pocket

_KEPT_FOLDERS = ("site", "rules", "reference", "referee", "pocket", "judge")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    shortcuts = {
        "referee": _("Referee a table"),
        "check": _("Check a hand"),
        "reference:rules": _("Look up a rule"),
    }
    icons = [
        {"src": static(f"site/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    app = {
        "scope": "..",
        "start_url": reverse("home"),
        "lang": translation.get_language(),
        "name": _("Mambassa"),
        "description": _("Tutor and referee"),
        "display": "standalone",
        "theme_color": "#103f2f",
        "background_color": "#103f2f",
        "icons": icons,
        "shortcuts": [{"name": name, "url": reverse(page)} for page, name in shortcuts.items()],
    }
    # One app, whichever language it was installed from. An id is a path from the host's root,
    # which the pocket edition does not know.
    app |= {} if in_pocket() else {"id": "/"}
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, because a worker controls only the addresses below its own."""
    site = {
        "release": release(),
        "staticUrl": settings.STATIC_URL,
        "files": _files(),
        "options": list(OPTIONS),
        "choices": [urlencode({"rules": r, "pack": p}) for r, p in product(PRESETS, PACKS)],
        "languages": {code: _pages(code) for code, _name in settings.LANGUAGES},
    }
    worker = json.dumps(static("pocket/worker.js"))
    script = f"self.SITE = {json.dumps(site)};\nimportScripts({worker});\n"
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def judge_book(request: HttpRequest, version: str) -> HttpResponse:
    # A page opened before an upgrade gets today's book, but must not keep it by that name.
    keep = "max-age=31536000, immutable" if version == release() else "no-cache"
    script = book_script(translation.get_language())
    return HttpResponse(script, "text/javascript; charset=utf-8", headers={"Cache-Control": keep})


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "pocket/offline.html")


def _pages(language: str) -> dict[str, str]:
    with translation.override(language):
        return {
            "reference": reverse("reference:rules"),
            "checker": reverse("check"),
            "referee": reverse("referee"),
            "offline": reverse("reference:offline"),
            "book": reverse("judge", args=[release()]),
        }


def _files() -> list[str]:
    ours = [address for folder in _KEPT_FOLDERS for address in static_addresses(folder)]
    return [*ours, static("django_htmx/htmx-2.min.js")]
