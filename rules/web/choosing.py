"""Rules chosen in a form or an address: ``rules=traditional&pack=italian&ace_low=true``."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from rules.engine.options import (
    OPTIONS,
    PRESETS,
    OptionValue,
    Rules,
    make_rules,
    read_option,
    write_option,
)
from rules.engine.refusal import Refusal
from rules.wording.options import OPTION_NAMES, PRESET_NAMES, VALUE_NAMES
from rules.wording.refusals import refusal_text


@dataclass(frozen=True)
class OptionField:
    name: str
    label: str
    choices: list[tuple[str, str]]
    chosen: str
    usual: str  # Each preset's own value, as a query, from which the script tells a house rule.


def read_rules(fields: Mapping[str, Any]) -> tuple[Rules, list[str]]:
    """The rules as far as they can be read, and a message for each part that cannot."""
    good: dict[str, OptionValue] = {}
    errors = []
    for name in ("rules", "pack", *OPTIONS):
        if text := fields.get(name):
            try:
                _rules(good | {name: read_option(text)})
                good[name] = read_option(text)
            except Refusal as refusal:
                errors.append(refusal_text(refusal))
    return _rules(good), errors


def rules_query(rules: Rules) -> dict[str, str]:
    """The inverse of ``read_rules``."""
    departures = {name: write_option(value) for name, value in rules.departures.items()}
    return {"rules": rules.preset, "pack": rules.pack, **departures}


def option_fields(rules: Rules) -> list[OptionField]:
    chosen = rules_query(rules)
    return [
        OptionField(
            name,
            str(OPTION_NAMES[name]),
            [("", _("As in the chosen rules"))]
            + [(write_option(value), _value_label(name, value)) for value in option.values],
            chosen.get(name, ""),
            urlencode({key: write_option(one.options[name]) for key, one in PRESETS.items()}),
        )
        for name, option in OPTIONS.items()
    ]


def _rules(values: dict[str, OptionValue]) -> Rules:
    options = dict(values)
    return make_rules(options.pop("rules", "meetup"), options.pop("pack", "french"), options)


def _value_label(name: str, value: OptionValue) -> str:
    users = [preset for preset, rules in PRESETS.items() if rules.options[name] == value]
    facts = {"value": VALUE_NAMES[name, value]}
    if len(users) == 1:
        return _("%(value)s (%(preset)s)") % (facts | {"preset": PRESET_NAMES[users[0]]})
    if name == "chips" and not users:
        return str(facts["value"])
    return (_("%(value)s (usual)") if users else _("%(value)s (house rule)")) % facts
