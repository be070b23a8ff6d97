"""Makes and replaces the links that carry a referee's or an organiser's key.

A key travels after the # of its link. Browsers send that part to no server, so it can reach
neither a log nor a Referer; the page posts it and then clears the address bar.
"""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language

from referee.common.rights import remember
from referee.common.writes import Write, digest
from referee.models import Meetup, Table


def key_path(thing: Table | Meetup) -> str:
    """Without a language, so that each phone opens it in its own."""
    return f"/key/#{thing.slug}.{thing.key}"


def watch_path(thing: Table | Meetup) -> str:
    return thing.lasting_url.removeprefix(f"/{get_language()}")


def opened(request: HttpRequest, thing: Table | Meetup, write: Write, purpose: str) -> HttpResponse:
    """The answer to a start. A repeat gets the first key again, never one that has replaced it."""
    return remember(request, redirect(thing), write.secret(f"{purpose} key"))


@transaction.atomic
def replace_key(thing: Table | Meetup, key: str) -> None:
    """Rematches share their key, so the old link is shut out of them too."""
    sharing = type(thing).objects.filter(key=thing.key)
    # A rematch that is being opened copies the key, so wait for it. Meetups are locked first.
    if isinstance(thing, Table) and thing.meetup_id:
        list(Meetup.objects.filter(pk=thing.meetup_id).select_for_update(no_key=True))
    list(sharing.order_by("pk").select_for_update(no_key=True).values_list("pk"))
    sharing.update(key=key)
    thing.key = key


@transaction.atomic
def replace_key_and_cards(meetup: Meetup, key: str) -> None:
    """An organiser's link shows the cards of all its season's tables, so they go with it."""
    replace_key(meetup, key)
    tables = Table.objects.filter(meetup__key=key)
    for old in set(tables.values_list("key", flat=True)):
        tables.filter(key=old).update(key=digest("table key", f"{key} after {old}"))
