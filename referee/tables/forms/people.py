"""Who is at the table, and what they are called."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from referee.common.name_lists import clean_name
from referee.common.writes import Declined
from referee.tables.forms.base import ChangeForm, TapField
from rules.engine.changes import MAX_CHIPS_BROUGHT, latecomer_chips
from rules.engine.events import Change, Join, Leave, Rename
from rules.engine.game import MAX_PLAYERS, Game
from rules.engine.names import look
from rules.engine.refusal import Refusal
from rules.wording.refusals import refusal_text


class NameField(forms.CharField):
    widget = forms.TextInput({"autocomplete": "off"})

    def clean(self, value: Any) -> str:
        try:
            return clean_name(value or "")
        except Refusal as refusal:
            raise forms.ValidationError(refusal_text(refusal)) from None


class NamingForm(ChangeForm):
    """A name that is nearly someone else's brings a question, which ``same`` answers."""

    same = TapField(
        choices=[("yes", _("The same person")), ("no", _("Someone else"))], required=False
    )
    asked = forms.CharField(widget=forms.HiddenInput({"data-kept": True}), required=False)

    def ask_about_namesake(self, but: str = "") -> None:
        if self.blank:
            return
        try:
            namesake = self.owner.namesake(clean_name(self.data.get("name", "")), self.game)
        except Refusal:
            namesake = None
        if namesake is None or namesake == but:
            del self.fields["same"], self.fields["asked"]
            return
        question = gettext("Is this the same person as %(name)s?")
        self.fields["same"].label = question % {"name": namesake}
        # An answer holds only for the person whom it was about.
        if self.data.get("asked", namesake) != namesake:
            self.amend(same="")
        self.amend(asked=namesake)

    def amend(self, **values: str) -> None:
        self.data = dict(self.data.items()) | values

    def unfinished(self) -> bool:
        return "same" in self.fields and not self.data.get("same")


class JoinForm(NamingForm):
    title = _("Add a latecomer")
    about = _("A latecomer brings new chips: by default, as many as the poorest player has.")
    button = _("Add to the table")
    icon = "plus"
    blamed: ClassVar = {"table_full": "seat", "seat_taken": "seat"}
    field_order = ("free", "name", "same")

    free = TapField(label=_("Free now"), required=False)
    name = NameField(label=_("Name"))
    seat = forms.ChoiceField(label=_("Seat"))
    chips = forms.IntegerField(label=_("Chips"), min_value=1, max_value=MAX_CHIPS_BROUGHT)

    def prepare(self) -> None:
        self._offer_free()
        self._offer_seats()
        self.ask_about_namesake()

    def _offer_free(self) -> None:
        free = ["?"] if self.blank else self.owner.free_names()
        self.choose("free", [(name, name) for name in free])
        if not free:
            del self.fields["free"]
        # The tap only fills in the name, so it is no fault if that person has since sat down.
        if tapped := self.data.get("free"):
            name = self.data.get("name", "").strip() or tapped
            self.amend(name=name, free=name if name in free else "")

    def _offer_seats(self) -> None:
        game = self.game
        after, instead = gettext("After %(name)s"), gettext("In the seat of %(name)s")
        room = len(game.seats) < MAX_PLAYERS
        seats = [(f"after:{p}", after % {"name": game.name(p)}) for p in game.seats if room]
        self.initial = {"chips": latecomer_chips(game), "seat": seats[-1][0] if seats else None}
        seats += [
            (f"replaces:{player}", instead % {"name": game.name(player)})
            for player in game.seats
            if not game.chips[player]
        ]
        full = gettext("All eight seats are in use.")
        self.choose("seat", seats or [(f"after:{game.dealer}", full)])

    def entry(self) -> Change:
        data = self.cleaned_data
        player = self.owner.latecomer(data["name"], self.game, same=data.get("same") == "yes")
        where, neighbour = data["seat"].split(":", 1)
        return Join(player, data["chips"], **{where: neighbour})


class LeaveForm(ChangeForm):
    title = _("Someone leaves")
    about = _("Their chips go to the centre, and the record says that they left.")
    button = _("Record leaving")
    icon = "flag"

    player = TapField(label=_("Who leaves?"))

    def prepare(self) -> None:
        self.offer("player", self.game.playing)

    def entry(self) -> Change:
        return Leave(self.cleaned_data["player"])


class RenameForm(NamingForm):
    title = _("Rename a player")
    about = _("The new name is shown in past rounds too.")
    button = _("Rename")
    icon = "edit"
    blamed: ClassVar = {"name_taken": "name"}
    field_order = ("player", "name", "same")

    player = TapField(label=_("Who?"))
    name = NameField(label=_("New name"))

    @classmethod
    def offered(cls, game: Game) -> bool:
        return True

    def prepare(self) -> None:
        self.offer("player", self.game.chips)
        self.ask_about_namesake(but=self.game.name(self.data.get("player", "")))

    def entry(self) -> Change:
        player, name = self.cleaned_data["player"], self.cleaned_data["name"]
        if self.cleaned_data.get("same") == "yes":
            text = gettext(
                "There is already someone called %(name)s. The organiser can merge the two."
            )
            raise Declined(text % {"name": self.cleaned_data["asked"]})
        # The engine refuses only the very same spelling, as stored games may have look-alikes.
        for other in self.game.chips:
            if other != player and look(self.game.name(other)) == look(name):
                raise Refusal("name_taken", name=self.game.name(other))
        return Rename(player, name)
