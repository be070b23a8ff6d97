"""Tags for the help at a table, and for the search of the rules."""

import json
from typing import Any
from urllib.parse import urlencode

from django import template
from django.urls import reverse

from rules.engine.options import MEETUP, PRESETS, Rules, write_option
from rules.reference.questions import commonest
from rules.reference.table_help import table_help
from rules.web.choosing import rules_query
from rules.web.release import release

register = template.Library()
register.simple_tag(table_help)


@register.simple_tag
def search_box(rules: Rules | None) -> dict[str, Any]:
    """What ``reference/_ask.html`` gives its script."""
    presets = {
        name: {option: write_option(value) for option, value in preset.options.items()}
        for name, preset in PRESETS.items()
    }
    return {
        "index": reverse("search_index", args=[release()]),
        "query": urlencode(rules_query(rules or MEETUP)),
        "presets": json.dumps(presets),
        "commonest": commonest(),
    }
