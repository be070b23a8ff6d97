"""What the table's scripts need from the page."""

from django import template
from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from referee.tables.forms.dealer import DealerChoice, read_dealer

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
        "tapFour": _("Tap four cards"),
        "tapNextHand": _("Enter another hand, and the two are compared."),
        "paysSoFar": _("So far, %(names)s pays 1 chip."),
        "paySoFar": _("So far, %(names)s each pay 1 chip."),
        "tie": _("It is a tie for lowest."),
        "whoDeclared": _("Who declared?"),
        "whenRecorded": _("When you record this"),
        "record": _("Record"),
        "recordSafe": _("Record, with the other %(count)d safe"),
        "seeChanges": _("See what changes"),
        "seeChangesSafe": _("See what changes, with the other %(count)d safe"),
        "nextRound": _("Enter the next round"),
        "cardsToGo": _("%(name)s: %(count)d more to tap."),
        "held": _("That card is in another hand: %(name)s"),
        "full": _("This hand has four cards. First tap the one to change."),
        "labelled": _("%(title)s: %(text)s"),
        "lost": _("Lost"),
        "declared": _("Declared"),
        "changed": _("The table changed while you were entering this."),
        "unsent": _("Not sent: %(count)d"),
        # A table that enters only who goes out.
        "playing": _("In play"),
        "tapOut": _("Tap each player as they go out. The last one left wins."),
        "stillIn": _("Still in: %(count)d. Tap the next to go out."),
        "outPlace": _("Out, in place %(place)d"),
        "orderBegun": _("To enter rounds instead, first undo those marked as out."),
        "goneHome": _("Gone home"),
        "didNotPlay": _("Finish: %(names)s did not play"),
        "closed": _("The organiser has ended this game, but its result can still be entered."),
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
        "drawn": _("The cards drawn"),
        "drawnAgain": _("Drawn again"),
        "draw": _("Everyone draws a card. Enter its rank; the suit does not matter."),
        "drawAgain": _("%(names)s tie for the strongest card, and draw again."),
        "drewBest": _("%(name)s drew the strongest card, and deals."),
        # The history and corrections.
        "dealt": _("dealt by %(name)s"),
        "firstEntered": _("As first entered"),
        "earlier": _("An earlier correction"),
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
        "roundNotKept": _("Not applied, as its round is not kept."),
        "aCorrection": _("A correction"),
        "aRemoval": _("The removal of a round"),
        "aChange": _("A change to the table"),
        "anUndo": _("Undo"),
        # Why a stored entry was not applied: see tables/unapplied.py.
        "undoneElsewhere": _("%(entry)s (undone on another phone)"),
        "unticked": _("%(entry)s (left out when two copies of the game were compared)"),
        "noLongerFits": _("%(entry)s (no longer possible in this game)"),
        "roundUndone": _("%(entry)s (its round has been undone)"),
        "roundsThen": _("Rounds: %(count)d"),
    }
    return json_script(words, "words")


@register.simple_tag
def blank_dealer_choice() -> DealerChoice:
    """Return a choice of dealer whose names the script replaces."""
    return read_dealer({}, ["1", "2"])


@register.simple_tag
def blank_order(about: str, places: bool = False) -> dict[str, object]:
    """Return what ``_order.html`` needs to draw one button, which the script copies."""
    return {"about": about, "places": places, "tapped": "[]", "taps": [{"tapped": False}]}
