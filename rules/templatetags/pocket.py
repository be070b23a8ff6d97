"""Tags for pages that work without the server."""

import json

from django import template
from django.urls import reverse

from rules.engine.options import OPTIONS, PACKS, PRESETS
from rules.pocket.copies import COPIES, copy_name
from rules.pocket.release import release, static_addresses
from rules.web.edition import in_pocket

register = template.Library()

register.simple_tag(in_pocket)


@register.simple_tag
def judge_address() -> str:
    return reverse("judge", args=[release()])


@register.simple_tag
def judge_modules() -> list[str]:
    """Named in the page, so that a slow network fetches them together and not one after another."""
    return static_addresses("judge")


@register.simple_tag
def pocket_choices() -> str:
    copies = list(map(copy_name, COPIES))
    return json.dumps({"rules": [*PRESETS], "pack": PACKS, "options": [*OPTIONS], "copies": copies})
