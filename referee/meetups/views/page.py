"""The meetup's live page, for phones and for a projector."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from mambassa_site.web.qr import qr_svg, reachable_url
from referee.common.links import watch_path
from referee.common.lookup import watched
from referee.common.rights import WATCHED, held, may_change, remember
from referee.meetups import board, guests, news, undo
from referee.meetups.board import Audience
from referee.meetups.store import Versions, read_versions
from referee.models import Meetup


@require_safe
def meetup_page(request: HttpRequest, slug: str) -> HttpResponse:
    meetup = watched(Meetup, slug)
    season = Meetup.objects.filter(season=meetup.season).exclude(pk=meetup.pk)
    context = {
        "meetup": meetup,
        "organiser": may_change(request, meetup),
        "in_a_season": season.exists(),
        "following": meetup.later().first(),
    }
    if context["organiser"]:
        context |= _last_act(meetup)
    response = render(request, "meetups/meetup.html", context | _whole_board(request, slug, False))
    return response if context["organiser"] else remember(request, response, slug, WATCHED)


@require_safe
def screen(request: HttpRequest, slug: str) -> HttpResponse:
    meetup = watched(Meetup, slug)
    context = {"meetup": meetup, "qr": qr_svg(reachable_url(request, watch_path(meetup)))}
    return render(request, "meetups/screen.html", context | _whole_board(request, slug, True))


@require_safe
def poll(request: HttpRequest, slug: str) -> HttpResponse:
    """A page whose results are up to date keeps them, and gets only the tables."""
    versions, seen = read_versions(slug), request.GET.get("v", "")
    if versions and seen == _version(versions):
        return HttpResponse(status=204)
    # Ending and reopening change the whole page.
    if versions is None or seen.endswith(".ended") != bool(versions.ended):
        return HttpResponse(headers={"HX-Refresh": "true"})
    results_changed = f".{versions.results}." not in seen
    context = _board(request, slug, versions, "screen" in request.GET, results_changed)
    # The first play changes the organiser's main button.
    if "fresh" in request.GET and context["begun"]:
        return HttpResponse(headers={"HX-Refresh": "true"})
    return render(request, "meetups/_board.html", context)


@require_safe
def me(request: HttpRequest, slug: str) -> HttpResponse:
    meetup = watched(Meetup, slug)
    people = {person.identity: person for person in meetup.people.all()}
    if (chosen := request.GET.get("is", "")) not in people:
        return render(request, "meetups/me.html", {"meetup": meetup, "people": people.values()})
    response = redirect(meetup)
    guests.pick(request, response, people[chosen])
    return response


def _last_act(meetup: Meetup) -> dict[str, Any]:
    """The news of what has just been done, and the act that Undo would take back."""
    latest, last = meetup.writes.order_by("revision").last(), undo.last_act(meetup)
    fresh = latest and latest.news and news.is_fresh(latest.news)
    return {
        "news": news.read(latest.news) if latest and fresh else None,
        "may_undo": last and last == latest and not undo.obstacle(last),
        "last_summaries": news.read(last.news)["summaries"] if last else [],
    }


def _version(versions: Versions) -> str:
    state = "ended" if versions.ended else "open"
    return f"{versions.board}.{versions.results}.{state}"


def _whole_board(request: HttpRequest, slug: str, projected: bool) -> dict[str, Any]:
    if (versions := read_versions(slug)) is None:
        raise Http404
    return _board(request, slug, versions, projected, True)


def _board(
    request: HttpRequest, slug: str, versions: Versions, projected: bool, with_results: bool
) -> dict[str, Any]:
    """Build the board's context. ``versions`` were read first, so no later change is missed."""
    audience = Audience.ORGANISER if versions.key in held(request) else Audience.GUEST
    audience = Audience.SCREEN if projected else audience
    room = board.room(slug, versions.board, audience)
    with_results = with_results or versions.ended
    results = board.results(slug, versions.results, audience) if with_results else None
    return {
        "slug": slug,
        "version": _version(versions),
        "ended": versions.ended,
        "audience": audience,
        "room": room,
        "begun": room.evening.begun,
        "results": results,
        "you": guests.whereabouts(request, room.evening, results.ranks if results else {}),
    }
