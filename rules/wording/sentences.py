"""The sentences that tell a game's story. The phone's judge fills in the same ones."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

SENTENCES = {
    # Changes between rounds
    "joins": _("%(name)s joins with %(chips)s."),
    "leaves": _("%(name)s has left."),
    "renamed": _("%(old)s is now called %(new)s."),
    "reseated": _("New seats: %(names)s."),
    "dealer set": _("The deal goes to %(name)s."),
    "chips note": _("Note: %(note)s"),
    "time up": _("Time is up. Places go by chips."),
    "result": _("Result: %(places)s"),
    "result again": _("Result corrected: %(places)s"),
    "result place": _("%(place)d. %(names)s"),
    "adjusted": _("An earlier round is corrected, and play stands."),
    "back": _("Back in the game: %(names)s."),
    "gives": _("%(name)s pays %(chips)s to the centre."),
    "takes": _("%(name)s takes %(chips)s from the centre."),
    "gives back": pgettext_lazy("after an undo", "%(name)s pays %(chips)s to the centre."),
    "takes back": pgettext_lazy("after an undo", "%(name)s takes %(chips)s from the centre."),
    "resumed": _("The game is no longer over: play goes on."),
    # How a player stands
    "fate out": pgettext_lazy("fate", "out"),
    "fate won": pgettext_lazy("fate", "won"),
    "fate still in": pgettext_lazy("fate", "still in"),
    "fate left": _("left"),
    "left after": _("left after round %(number)d"),
    "out in": _("out in round %(number)d"),
    "out after": _("out after round %(number)d"),
    # The last entry
    "no entry": _("Before the first deal"),
    "stake": _("Everyone starts with %(chips)s."),
    "stake paid": _("Everyone gets %(chips)s, pays one to the centre, and plays with %(lives)s."),
    "round": _("Round %(number)d"),
    "recorded": _("Round %(number)d is recorded"),
    "change recorded": _("Recorded"),
    "corrected": _("Round %(number)d corrected"),
    "removed": _("Round %(number)d removed"),
    "undo": _("Undone: %(what)s"),
    "redo": _("Redone: %(what)s"),
    # The history
    "undone": _("Undone"),
    "removed round": _("Removed round"),
    "was removed": _("This round was removed."),
    "declared": _("Declared: %(name)s"),
    "lost": _("Lost: %(names)s"),
    "play kept": _("Play stood as it happened, and the chips were adjusted later."),
    "misfit": _("This does not fit the game as corrected. %(reason)s"),
    "void": _("No longer counts: %(what)s"),
    # The rows of a showdown
    "no hand": _("No cards"),
    "no hand safe": _("No cards: safe"),
    "deals now": pgettext_lazy("showdown", "Dealer"),
    "deals next": _("Deals next"),
    "badge out": _("Out"),
    "badge left": _("Left"),
    "chips change": _("Chips: from %(before)d to %(after)d"),
    "hand of": _("Hand of %(name)s"),
    # The summary for a chat
    "summary ranked": _("Mambassa: the result"),
    "summary so far": _("Mambassa: the game so far, after round %(count)d"),
    "summary place": _("%(place)d. %(name)s (%(fate)s)"),
}


def say(key: str, **facts: object) -> str:
    return SENTENCES[key] % facts
