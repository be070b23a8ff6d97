"""The places of one game, entered or corrected by the organiser."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, QueryDict
from django.utils.translation import gettext as _

from referee.common.writes import digest
from referee.meetups.evening import Evening, Sitting, sittings_of
from referee.meetups.forms.base import MeetupForm
from referee.meetups.news import Deed
from referee.tables import store
from referee.tables.forms.order import ResultForm
from referee.tables.owners import owner_of
from rules.engine.events import Result


class _Order(ResultForm):
    """Those still in a running game, or all who played a finished one."""

    def __init__(self, sitting: Sitting, data: QueryDict | None) -> None:
        self.sitting = sitting
        super().__init__(sitting.game, owner_of(sitting.table), data)

    @property
    def players(self) -> tuple[str, ...]:
        game, sitting = self.game, self.sitting
        placed = {*game.to_rank, *(sitting.took_part if game.over else ())}
        return tuple(p for p in game.chips if p in placed and p in sitting.people)


class GameResultForm(MeetupForm):
    """``shown`` stands for the players who were offered, as the table may have played on."""

    shown = forms.CharField(required=False)

    def __init__(self, evening: Evening, data: QueryDict | None, game: str) -> None:
        found = sittings_of(evening.meetup.tables.filter(slug=game))
        if not found:
            raise Http404
        self.sitting = found[0]
        self.order = _Order(self.sitting, data)
        self.mark = digest("players", ascii(self.order.players))
        super().__init__(evening, data)

    def unfinished(self) -> bool:
        return self.order.unfinished()

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("shown") != self.mark:
            raise forms.ValidationError(_("The players have changed. Check the order again."))
        if not self.order.groups:
            raise forms.ValidationError(_("Tap whoever went out first."))
        return self.cleaned_data

    @property
    def places(self) -> list[tuple[int, str]]:
        """As they stand, for a game that has a result already."""
        game = self.sitting.game
        if not (game.over and self.sitting.played):
            return []
        placed = {p: place for p, place in game.places.items() if p in self.order.players}
        return [
            (1 + sum(other < place for other in placed.values()), game.name(player))
            for player, place in placed.items()
        ]

    def save(self, request: HttpRequest) -> list[Deed]:
        table, order = self.sitting.table, self.order
        # A result must name those who never came too. They go last, and still get no points.
        absent = [player for player in self.sitting.game.to_rank if player not in order.players]
        groups = filter(None, (absent, *order.groups, order.rest))
        store.add_act(table, Result(tuple(map(tuple, groups))))
        return [Deed("result", table=table.number)]
