"""What the forms of the table's menu have in common. Each makes one entry."""

from collections.abc import Iterable
from typing import ClassVar

from django import forms
from django.http import QueryDict
from django.utils.functional import Promise

from referee.tables.owners import Owner
from rules.engine.events import Change
from rules.engine.game import Game


class TapField(forms.ChoiceField):
    widget = forms.RadioSelect


class ChangeForm(forms.Form):
    """``blamed`` is the field at which a refusal of the engine is shown.

    A ``blank`` form keeps every field, for ``changes.js`` to fill in on the phone.
    """

    title: Promise
    about: Promise
    button: Promise
    icon: ClassVar[str]
    blamed: ClassVar[dict[str, str]] = {}
    layout = "tables/_fields.html"

    def __init__(
        self, game: Game, owner: Owner, data: QueryDict | None = None, blank: bool = False
    ) -> None:
        super().__init__(data, label_suffix="")
        self.game, self.owner, self.blank = game, owner, blank
        self.prepare()

    @classmethod
    def offered(cls, game: Game) -> bool:
        return not game.over

    @classmethod
    def title_for(cls, game: Game) -> Promise:
        return cls.title

    def prepare(self) -> None:
        """Fit the fields to the game."""

    def unfinished(self) -> bool:
        """Whether what was sent is a step on the way, to be shown back and not yet recorded."""
        return False

    def offer(self, field: str, players: Iterable[str]) -> None:
        self.choose(field, [(player, self.game.name(player)) for player in players])

    def choose(self, name: str, choices: list[tuple[str, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def entry(self) -> Change:
        raise NotImplementedError
