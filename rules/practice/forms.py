"""What the learner sends: a new game's settings, and actions at the table."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rules.engine.game import MAX_PLAYERS, MIN_PLAYERS
from rules.practice.notation import read_move
from rules.practice.sitting import Sitting, deal_next, make_moves, skip_to_result
from rules.practice.wording.names import LEVEL_NAMES
from rules.wording.options import PACK_NAMES, PRESET_NAMES


def _choice(choices: object, error: object) -> forms.ChoiceField:
    errors = {"required": error, "invalid_choice": error}
    return forms.ChoiceField(choices=choices, error_messages=errors)  # type: ignore[arg-type]


class NewGameForm(forms.Form):
    opponents = _choice(
        [(count, count) for count in range(MIN_PLAYERS - 1, MAX_PLAYERS)],
        _("Choose 2 to 7 computer players."),
    )
    level = _choice(LEVEL_NAMES, _("Choose how well the computer plays."))
    rules = _choice(PRESET_NAMES, _("Choose the meetup rules or the traditional rules."))
    pack = _choice(PACK_NAMES, _("Choose the French pack or the Italian pack."))
    coach = forms.BooleanField(required=False)


def apply_action(sitting: Sitting, fields: QueryDict) -> Sitting:
    """``action`` is a button's word, or whole moves with a comma between them."""
    own, monte = (" ".join(fields.getlist(name)) for name in ("own", "monte"))
    match fields.get("action", ""):
        case "deal":
            return deal_next(sitting)
        case "finish":
            return skip_to_result(sitting)
        case "exchange":
            texts = [f"exchange {own} for {monte}"]
        case "draw":
            texts = [f"draw {own}"]
        case moves:
            texts = str(moves).split(",")
    return make_moves(sitting, list(map(read_move, texts)))
