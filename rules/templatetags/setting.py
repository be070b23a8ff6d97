"""What ``rules/_setting.html``, the control for the device's rules and pack, needs to be drawn."""

from typing import Any
from urllib.parse import urlencode

from django import template
from django.http import HttpRequest

from rules.engine.options import Rules
from rules.web.choosing import option_fields, rules_query
from rules.web.edition import in_pocket
from rules.web.preferences import device_rules
from rules.wording.options import PACK_NAMES, PRESET_NAMES

register = template.Library()


@register.simple_tag
def setting_control(request: HttpRequest, rules: Rules) -> dict[str, Any]:
    return {
        "pocket": in_pocket(),
        "stored": urlencode(rules_query(device_rules(request))),
        "presets": PRESET_NAMES,
        "packs": PACK_NAMES,
        "name": f"{PRESET_NAMES[rules.preset]} · {PACK_NAMES[rules.pack]}",
        "has_house_rules": bool(rules.departures.keys() - {"chips"}),
        "options": option_fields(rules),
    }
