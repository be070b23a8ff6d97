"""The app manifest, a server's service worker, and its page for when there is no network."""

import json
from functools import cache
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

from mambassa_site.web.static_files import BUILT, bundled_names, static_files
from rules.engine.options import OPTIONS, PACKS, PRESETS
from rules.web.edition import in_pocket
from rules.web.release import release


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
        "files": [] if settings.DEBUG else _static_addresses(),
        "options": list(OPTIONS),
        "choices": [urlencode({"rules": r, "pack": p}) for r, p in product(PRESETS, PACKS)],
        "languages": {code: _pages(code) for code, _name in settings.LANGUAGES},
    }
    worker = json.dumps(static("offline/worker.js"))
    script = f"self.SITE = {json.dumps(site)};\nimportScripts({worker});\n"
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/no_connection.html")


@cache
def _static_addresses() -> list[str]:
    """Lists every picture, and either the bundles or their sources."""
    bundled = bool(bundled_names())
    code = [name for name in static_files(".js", ".css") if name.startswith(BUILT) == bundled]
    names = [*code, *static_files(".svg", ".png"), "django_htmx/htmx-2.min.js"]
    return [static(name) for name in names]


def _pages(language: str) -> dict[str, str]:
    with translation.override(language):
        return {
            "reference": reverse("reference:rules"),
            "checker": reverse("check"),
            "referee": reverse("referee"),
            "offline": reverse("offline"),
            "book": reverse("judge", args=[release()]),
            "search": reverse("search_index", args=[release()]),
        }
