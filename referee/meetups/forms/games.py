"""New tables, ending the meetup, and which games count."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from referee.common.writes import Write
from referee.meetups import games
from referee.meetups.evening import Evening, MeetupGame
from referee.meetups.forms.base import MeetupForm
from referee.meetups.forms.seating import SeatingForm
from referee.meetups.forms.start import TitleField
from referee.meetups.mixing import mix
from referee.meetups.news import ChangeSummary
from referee.meetups.standings import counts
from referee.models import Table
from rules.wording.payments import next_line


@dataclass(frozen=True)
class Count:
    """``ordinal`` says which game at its table this is. ``now`` is whether it counts."""

    meetup_game: MeetupGame
    ordinal: int
    now: bool
    ticked: bool

    @property
    def state(self) -> str:
        game = self.meetup_game.game
        if not self.meetup_game.played:
            return gettext("Nothing recorded")
        if game.ranked or (game.over and not game.timed_out):
            return next_line(game, game.name).text
        out = self.meetup_game.knocked_out
        rounds = ngettext("%(count)d round", "%(count)d rounds", game.rounds)
        fallen = gettext("%(count)d out") % {"count": out} if out else gettext("nobody out")
        return f"{rounds % {'count': game.rounds}} · {fallen}"


class CountsForm(MeetupForm):
    """``count`` has the slugs of the ticked games, and ``counted:SLUG`` how each was shown.

    A tick that is left alone stays with the default, which a late round may still change.
    """

    def listed(self) -> list[MeetupGame]:
        return [one for one in reversed(self.evening.games) if one.game.over]

    @property
    def games(self) -> list[Count]:
        found, ordinals = [], self.evening.ordinals
        for meetup_game in self.listed():
            slug, now = meetup_game.table.slug, counts(self.meetup, meetup_game)
            ticked = slug in self.entered.getlist("count")
            changed = self.entered.get(f"counted:{slug}") == ("no" if ticked else "yes")
            found.append(
                Count(meetup_game, ordinals[meetup_game.table.pk], now, ticked if changed else now)
            )
        return found

    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        for game in self.games:
            if game.ticked != game.now:
                Table.objects.filter(pk=game.meetup_game.table.pk).update(counts=game.ticked)
        shown = [key.removeprefix("counted:") for key in self.entered if key.startswith("counted:")]
        self.meetup.tables.filter(slug__in=shown, running=False).update(undecided=False)
        return [ChangeSummary("counts")]


class CutShortForm(CountsForm):
    """A change that ends the running games."""

    def listed(self) -> list[MeetupGame]:
        return self.evening.running

    def close_games(self, request: HttpRequest) -> None:
        super().save(request)
        games.close_games(self.meetup)


class TablesForm(CutShortForm):
    """New tables for those who are free, or for ``everyone``, whose games then end."""

    def __init__(self, evening: Evening, data: QueryDict | None, everyone: bool) -> None:
        self.everyone = everyone
        super().__init__(evening, data)

    def prepare(self) -> None:
        evening = self.evening
        self.companies = [meetup_game.company for meetup_game in evening.games]
        in_use = evening.numbers_in_use
        if self.everyone:
            taken, usual = set(), max(self.meetup.table_count, len(in_use))
        else:
            taken, usual = in_use, 1 if in_use else self.meetup.table_count
        ready = evening.present if self.everyone else evening.free
        # Someone who is kept at a table that is still playing waits for it.
        self.waiting = [one for one in ready if one.stays_at in taken]
        self.people = {one.name: one for one in ready if one not in self.waiting}
        staying = {name: one.stays_at for name, one in self.people.items() if one.stays_at}
        names = list(self.people)
        self.seating = SeatingForm(self.entered, names, taken, usual, self._mixed, staying)

    def listed(self) -> list[MeetupGame]:
        return self.evening.running if self.everyone else []

    def clean(self) -> dict[str, Any]:
        if not self.seating.is_valid():
            raise forms.ValidationError(list(self.seating.non_field_errors()))
        return self.cleaned_data

    @property
    def repeats(self) -> int:
        """How many pairs would meet again."""
        met = {pair for company in self.companies for pair in combinations(company, 2)}
        tables = [sorted(self.people[name].pk for name in g.places) for g in self.seating.seated]
        return sum(pair in met for table in tables for pair in combinations(table, 2))

    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        self.evening.check_open()
        self.evening.check_room(len(self.seating.seated))
        if self.everyone:
            self.close_games(request)
        if self.everyone or not self.evening.running:
            self.meetup.table_count = len(self.seating.seated)
            self.meetup.save(update_fields=["table_count"])
        for group in self.seating.seated:
            seated = [self.people[name] for name in group.places]
            games.open_game(request, Write.of(request), self.meetup, group.number, seated)
        return [ChangeSummary("reshuffle" if self.everyone else "seat")]

    def _mixed(self, numbers: list[int]) -> list[list[str]]:
        names = {person.pk: name for name, person in self.people.items()}
        seed = f"{self.meetup.slug} {len(self.companies)}"
        kept = [person for person in self.people.values() if person.stays_at in numbers]
        fixed = {person.pk: numbers.index(person.stays_at or 0) for person in kept}
        mixed = mix(list(names), len(numbers), self.companies, seed, fixed)
        return [[names[person] for person in table] for table in mixed]


class EndForm(CutShortForm):
    name = TitleField(label=_("Name of the meetup (optional)"), required=False)
    date = forms.DateField(
        label=_("Date"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )

    def prepare(self) -> None:
        self.initial = {"name": self.meetup.name, "date": self.meetup.date}

    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        meetup = self.meetup
        self.close_games(request)
        # Ending it again must not let in what a table has entered since the first time.
        if not meetup.ended:
            meetup.ended, meetup.ended_at = True, timezone.now()
        meetup.date = self.cleaned_data["date"] or meetup.date
        if "name" in self.entered:
            meetup.name = self.cleaned_data["name"]
        meetup.save(update_fields=["ended", "ended_at", "date", "name"])
        return [ChangeSummary("end")]


class ReopenForm(MeetupForm):
    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        self.meetup.ended, self.meetup.ended_at = False, None
        self.meetup.save(update_fields=["ended", "ended_at"])
        return [ChangeSummary("reopen")]
