"""The host's page: how phones get in, every recent link, and a backup."""

import hashlib
import tempfile
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from mambassa_site.server.backups import copy_database
from mambassa_site.server.keys import used_within
from mambassa_site.server.venue import VENUE, Venue, is_this_computer
from mambassa_site.web.qr import qr_svg, reachable_url
from mambassa_site.web.requests import HtmxRequest
from referee.common.links import key_path
from referee.common.rights import private
from referee.models import Meetup, Table

_HOURS = 24


@private
@never_cache
@require_safe
def host_page(request: HtmxRequest, secret: str) -> HttpResponse:
    report = _venue(request, secret).report()
    links = [(one, key_path(one.thing)) for one in used_within(_HOURS)]
    shown = (report, [(one.title, one.state, path) for one, path in links])
    version = hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]
    if request.htmx and request.GET.get("v") == version:
        return HttpResponse(status=204)
    context: dict[str, Any] = {
        "secret": secret,
        "version": version,
        "report": report,
        "meetups": [link for link in links if isinstance(link[0].thing, Meetup)],
        "tables": [link for link in links if isinstance(link[0].thing, Table)],
        "can_back_up": connection.vendor == "sqlite",
        "folder": settings.DATA_DIR,
    }
    if report.urls:
        url = f"{settings.PUBLIC_URL or report.urls[0]}/"
        context |= {"url": url, "qr": qr_svg(url)}
    return render(request, "host/page.html#live" if request.htmx else "host/page.html", context)


@private
@never_cache
@require_safe
def link(request: HttpRequest, secret: str, slug: str) -> HttpResponse:
    """On a page of its own, because guests look at the host's page."""
    _venue(request, secret)
    meetup = Meetup.objects.filter(slug=slug).first()
    thing = meetup or get_object_or_404(Table, slug=slug)
    url = reachable_url(request, key_path(thing))
    context = {"secret": secret, "thing": thing, "is_meetup": bool(meetup), "url": url}
    return render(request, "host/link.html", context | {"qr": qr_svg(url)})


@private
@never_cache
@require_safe
def backup(request: HttpRequest, secret: str) -> HttpResponse:
    _venue(request, secret)
    if connection.vendor != "sqlite":
        raise Http404
    name = f"mambassa-{timezone.localtime():%Y%m%d-%H%M}.sqlite3"
    with tempfile.TemporaryDirectory() as folder:
        copy_database(Path(folder, name))
        content = Path(folder, name).read_bytes()
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, "application/vnd.sqlite3", headers=headers)


def _venue(request: HttpRequest, secret: str) -> Venue:
    """404 unless the secret is right and the request is local: guests can see the screen."""
    venue: Venue | None = request.META.get(VENUE)
    if not (
        venue
        and constant_time_compare(secret, venue.secret)
        and is_this_computer(request.META["REMOTE_ADDR"])
    ):
        raise Http404
    return venue
