"""The names of presets, packs and options."""

from django.utils.functional import Promise, lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from rules.engine.options import OPTIONS, OptionValue, Rules
from rules.wording.cards import chip_count

PRESET_NAMES = {
    "meetup": pgettext_lazy("preset", "Meetup rules"),
    "traditional": pgettext_lazy("preset", "Traditional rules"),
}
PACK_NAMES = {"french": gettext_lazy("French pack"), "italian": gettext_lazy("Italian pack")}
OPTION_NAMES = {
    "ante": gettext_lazy("The stake"),
    "ace_low": gettext_lazy("A-2-3"),
    "set_order": gettext_lazy("Equal sets"),
    "sequence_suits": gettext_lazy("Sequences with one top card"),
    "quarantuna_prize": gettext_lazy("A Quarantuna takes"),
    "next_dealer": gettext_lazy("The next dealer"),
    "all_out": gettext_lazy("If all go out at once"),
    "chips": gettext_lazy("Chips each"),
}
VALUE_NAMES: dict[tuple[str, OptionValue], str | Promise] = {
    ("ante", "returned"): gettext_lazy("Returned each round"),
    ("ante", "paid"): gettext_lazy("Paid once, at the start"),
    ("ace_low", False): gettext_lazy("Not a sequence"),
    ("ace_low", True): gettext_lazy("The lowest sequence"),
    ("set_order", "natural"): gettext_lazy("A, K, Q … 3, 2"),
    ("set_order", "reversed"): gettext_lazy("A, 2, 3 … Q, K"),
    ("sequence_suits", False): gettext_lazy("They tie"),
    ("sequence_suits", True): gettext_lazy("The suit decides"),
    ("quarantuna_prize", "pot"): gettext_lazy("The whole centre"),
    ("quarantuna_prize", "one"): gettext_lazy("One chip"),
    ("next_dealer", "loser"): gettext_lazy("The loser"),
    ("next_dealer", "rotate"): gettext_lazy("The next player"),
    ("all_out", "dealer_wins"): gettext_lazy("The dealer wins"),
    ("all_out", "replay"): gettext_lazy("Deal again"),
    **{("chips", count): lazy(chip_count, str)(int(count)) for count in OPTIONS["chips"].values},
}


def option_text(name: str, value: OptionValue) -> str:
    facts = {"option": OPTION_NAMES[name], "value": VALUE_NAMES[name, value]}
    return _("%(option)s: %(value)s") % facts


def rules_text(rules: Rules) -> str:
    """The preset, and each way in which these rules depart from it."""
    changes = [option_text(name, value) for name, value in rules.departures.items()]
    return " · ".join([str(PRESET_NAMES[rules.preset]), *changes])


def challenge_name(rules: Rules) -> str:
    """Return what these rules call the move that brings on the last turns."""
    return pgettext("move", "Knock") if rules.knocks else pgettext("move", "Challenge")
