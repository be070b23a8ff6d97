"""What the table's scripts need from the page."""

from django import template
from django.utils.functional import Promise
from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from referee.models import Table
from referee.tables.forms.base import ChangeForm
from referee.tables.forms.changes import CHANGE_FORMS
from referee.tables.history import Item, Version
from referee.tables.owners import Owner
from rules.engine.game import new_game
from rules.engine.options import MEETUP

register = template.Library()


@register.simple_tag
def screen_words() -> SafeString:
    """The screen's own sentences. Those about the game come with the judge."""
    words = {
        "round": _("Round %(number)d"),
        "result": _("Result"),
        "tapLoser": _("Tap whoever lost."),
        "tapDeclarer": _("Tap the one who declared."),
        "tapLowest": _("Now tap the lowest of the other hands."),
        "tapCards": _("Tap each player’s four cards."),
        "cardsToGo": _("%(name)s: %(count)d more to tap."),
        "handsToGo": _("Hands to go: %(count)d. Or mark the rest safe."),
        "held": _("That card is in another hand: %(name)s"),
        "full": _("This hand has four cards. Take one back first."),
        "labelled": _("%(title)s: %(text)s"),
        "lost": _("Lost"),
        "declared": _("Declared"),
        "safe": _("Safe"),
        "changed": _("The table changed while you were entering this."),
        "unsent": _("Not sent: %(count)d"),
        # The menu's changes.
        "after": _("After %(name)s"),
        "instead": _("In the seat of %(name)s"),
        "noSeat": _("All eight seats are in use."),
        "holding": _("%(name)s (%(chips)s)"),
        "tapName": _("Tap a name."),
        "wholeChips": _("Give the chips as a whole number, 1 or more."),
        "samePerson": _("Is this the same person as %(name)s?"),
        "merge": _("There is already someone called %(name)s. The organiser can merge the two."),
        "tapEveryone": _("Tap everyone, in the order they sit."),
        "tapFirstOut": _("Tap whoever went out first."),
        "correctResult": _("Correct the result"),
        "drawn": _("The cards drawn"),
        "drawnAgain": _("Drawn again"),
        "draw": _("Everyone draws a card. Enter its rank; the suit does not matter."),
        "drawAgain": _("%(names)s tie for the strongest card, and draw again."),
        "drewBest": _("%(name)s drew the strongest card, and deals."),
        # The history and corrections.
        "dealt": _("dealt by %(name)s"),
        "earlier": _("An earlier correction"),
        "safeOnes": _("Safe: %(names)s"),
        "misfits": _("Rounds that do not fit the game as corrected: %(rounds)s"),
        "correcting": _("Correct round %(round)s"),
        "standing": _("As it stands"),
        "asCorrected": _("As corrected"),
        "counting": _("Until it is mended, that round counts as far as it can."),
        "mendToo": _("Mend round %(round)s too"),
        "saveAsItIs": _("Save as it is"),
        "makeCorrection": _("Make the correction"),
        "removeRound": _("Remove the round"),
        # Two phones' stories.
        "twoPhones": _("Two phones recorded"),
        "notRecorded": _("Not recorded"),
        "tickWhatHappened": _("Tick what really happened. You can undo this."),
        "keptOnce": _("On both phones, so it counts once. Tap if it happened twice."),
        "settled": _("Your choice is recorded"),
        "checkChips": _("Check that the real chips match."),
        "keptTwice": _("Kept twice."),
        "byCards": _("by cards"),
        "unjudged": _("A round that this phone cannot read"),
        "cannotAllBe": _("These cannot all have happened. Untick one."),
        "roundsThen": _("Rounds: %(count)d"),
    }
    return json_script(words, "words")


@register.simple_tag
def all_changes() -> list[tuple[str, Promise, str]]:
    """The menu's rows. The script hides those that the game does not allow."""
    return [(kind, form.title, form.icon) for kind, form in CHANGE_FORMS.items()]


@register.simple_tag
def blank_changes() -> list[tuple[str, ChangeForm]]:
    game = new_game(["1", "2", "3"], "1", MEETUP)
    return [(kind, form(game, Owner(Table()), blank=True)) for kind, form in CHANGE_FORMS.items()]


@register.simple_tag
def blank_history_item() -> Item:
    version = Version([], hands=[("", "", "")])
    return Item("", version, number=1, earlier=[version])
