"""Views that show, accept and replace a referee's or an organiser's link."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from mambassa_site.web.qr import phones_can_reach, qr_svg, reachable_url
from referee.common.links import key_path, replace_key, replace_key_and_cards, watch_path
from referee.common.lookup import changed_by, watched
from referee.common.rights import SECRET, held, may_change, remember
from referee.common.writes import Write
from referee.models import Meetup, Table

Model = type[Table | Meetup]


@require_safe
def share(request: HttpRequest, model: Model, slug: str) -> HttpResponse:
    thing = watched(model, slug)
    return _show(request, "referee/share.html", thing, watch_path(thing))


@never_cache
@require_safe
def hand_over(request: HttpRequest, model: Model, slug: str) -> HttpResponse:
    thing = changed_by(request, model, slug)
    return _show(request, "referee/hand_over.html", thing, key_path(thing))


@require_POST
def replace_link(request: HttpRequest, model: Model, slug: str) -> HttpResponse:
    write, thing = Write.of(request), watched(model, slug)

    def successor(key: str) -> str:
        """It follows from the old key too, so an old write cannot bring back a replaced link."""
        return write.secret(f"key of {slug} after {key}")

    # If the answer was lost, the device still holds the old key; its write id proves who it is.
    if thing.key not in map(successor, held(request)):
        thing = changed_by(request, model, slug)
        if isinstance(thing, Meetup):
            replace_key_and_cards(thing, successor(thing.key))
        else:
            replace_key(thing, successor(thing.key))
    return remember(request, redirect(thing.url("hand_over") + "?new"), thing.key)


@require_http_methods(["GET", "HEAD", "POST"])
def use_key(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "referee/key.html")
    found = re.search(f"({SECRET})[.]({SECRET})", request.POST.get("link", ""))
    if not found:
        error = _("That link is incomplete. Scan the QR code again, or copy the whole link.")
        return render(request, "referee/key.html", {"error": error}, status=422)
    slug, key = found.groups()
    thing: Table | Meetup | None = Meetup.objects.filter(slug=slug, key=key).first()
    thing = thing or Table.objects.filter(slug=slug, key=key).first()
    if thing is None:
        error = _("This link no longer works: it was replaced, or its table was deleted.")
        return render(request, "referee/key.html", {"error": error}, status=404)
    return remember(request, redirect(thing.latest), key)


def _show(request: HttpRequest, template: str, thing: Table | Meetup, path: str) -> HttpResponse:
    link = reachable_url(request, path)
    context = {
        "thing": thing,
        "is_table": isinstance(thing, Table),
        "title": thing.title,
        "may_change": may_change(request, thing),
        "link": link,
        "qr": qr_svg(link),
        "reachable": phones_can_reach(request),
    }
    return render(request, template, context)
