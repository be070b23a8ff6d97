"""The places of one game, entered or corrected by the organiser."""

from itertools import chain
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, QueryDict
from django.utils.translation import gettext as _

from referee.common.writes import digest
from referee.meetups import attendance
from referee.meetups.evening import Evening, MeetupGame, read_games
from referee.meetups.forms.base import MeetupForm
from referee.meetups.forms.order import OrderForm
from referee.meetups.news import ChangeSummary
from referee.tables import store
from referee.tables.replays import load_log
from rules.engine.events import End, Result
from rules.engine.game import MAX_PLAYERS


def _players_to_place(meetup_game: MeetupGame) -> tuple[str, ...]:
    """List those still in a running game, or all who played a finished one, and who went home."""
    game = meetup_game.game
    placed = {*game.to_rank, *(meetup_game.took_part if game.over else ())}
    seated = (p for p in game.chips if p in placed and p in meetup_game.people)
    return tuple(dict.fromkeys([*seated, *meetup_game.went_home]))


class GameResultForm(MeetupForm):
    """``shown`` is a digest of the players who were offered, as the table may have played on."""

    shown = forms.CharField(required=False)

    def __init__(self, evening: Evening, data: QueryDict | None, game: str) -> None:
        found = read_games(evening.meetup.tables.filter(slug=game))
        if not found:
            raise Http404
        self.meetup_game = found[0]
        super().__init__(evening, data)
        self.order = OrderForm(_players_to_place(found[0]), found[0].game.name, self.entered)
        self.mark = digest("players", ascii(self.order.players))

    def unfinished(self) -> bool:
        return "tap" in self.entered

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("shown") != self.mark:
            raise forms.ValidationError(_("The players have changed. Check the order again."))
        if not self.order.groups:
            raise forms.ValidationError(_("Tap whoever went out first."))
        return self.cleaned_data

    @property
    def places(self) -> list[tuple[int, str]]:
        """List the present places, if the game has a result already."""
        game = self.meetup_game.game
        if not (game.over and self.meetup_game.played):
            return []
        placed = {p: place for p, place in game.places.items() if p in self.order.players}
        return [
            (1 + sum(other < place for other in placed.values()), game.name(player))
            for player, place in placed.items()
        ]

    @property
    def went_home(self) -> list[str]:
        return [self.meetup_game.game.name(player) for player in self.meetup_game.went_home]

    def save(self, request: HttpRequest) -> list[ChangeSummary]:
        table, order = self.meetup_game.table, self.order
        # Someone who went home and was not tapped did not play, unless nobody else is left to win.
        stayed = [player for player in order.rest if player not in self.meetup_game.went_home]
        winners = order.rest if len(order.rest) == 1 else stayed
        placed = {*chain(*order.groups), *winners}
        self._make_placeable(placed & {*self.meetup_game.went_home})
        table.refresh_from_db()
        # A result must name the empty seats too. They go last, and still get no points.
        empty = [player for player in load_log(table).game.to_rank if player not in placed]
        groups = filter(None, (empty, *order.groups, winners))
        store.add_act(table, Result(tuple(map(tuple, groups))))
        return [ChangeSummary("result", table=table.number)]

    def _make_placeable(self, went_home: set[str]) -> None:
        """Let the result name these players, although they were taken out of the game."""
        table = self.meetup_game.table
        if table.seats.count() <= MAX_PLAYERS:
            for seat in table.seats.filter(player__in=went_home):
                attendance.cancel_leave(seat)
        elif went_home:
            # Latecomers have their seats, but a finished game's result may name anyone who left.
            store.add_act(table, End(), provisional=True)
