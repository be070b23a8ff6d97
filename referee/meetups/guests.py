"""Keeps the name that a guest picked in a cookie, and tells them their table or final place."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from mambassa_site.web.cookies import set_lasting_cookie
from referee.meetups.evening import Evening
from referee.models import Person

# The identities that this device has picked, newest first. They give no right.
_COOKIE = "mambassa_me"
_KEPT = 8


@dataclass(frozen=True)
class Whereabouts:
    name: str
    text: str
    url: str = ""


def pick(request: HttpRequest, response: HttpResponse, person: Person) -> None:
    """Store this person in the cookie, replacing any earlier pick at this meetup."""
    here = set(person.meetup.people.values_list("identity", flat=True))
    kept = [person.identity, *(one for one in _identities(request) if one not in here)]
    set_lasting_cookie(request, response, _COOKIE, ".".join(kept[:_KEPT]))


def picked_person(request: HttpRequest, evening: Evening) -> Person | None:
    picked = _identities(request)
    return next((one for i in picked for one in evening.people if one.identity == i), None)


def whereabouts(
    request: HttpRequest, evening: Evening, ranks: dict[str, int]
) -> Whereabouts | None:
    """What to tell the owner of this device, if they have picked their name."""
    person = picked_person(request, evening)
    if person is None:
        return None
    if evening.meetup.ended:
        rank = ranks.get(person.identity)
        text = _("Your place: %(rank)d") % {"rank": rank} if rank else _("Thank you for coming")
        return Whereabouts(person.name, text)
    if person.pk not in evening.busy:
        return Whereabouts(person.name, person.get_attendance_display())
    meetup_game, _player = evening.busy[person.pk]
    text = _("You are at table %(number)d") if meetup_game.played else _("Next: table %(number)d")
    table = meetup_game.table
    return Whereabouts(person.name, text % {"number": table.number}, table.get_absolute_url())


def _identities(request: HttpRequest) -> list[str]:
    return [part for part in request.COOKIES.get(_COOKIE, "").split(".") if part.isalnum()][:_KEPT]
