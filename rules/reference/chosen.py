"""The rules that a page of the reference or of the slides is to show."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest

from rules.web.choosing import rules_query
from rules.web.preferences import page_rules
from rules.wording.options import PRESET_NAMES, rules_text


def chosen(request: HttpRequest) -> dict[str, Any]:
    rules, errors = page_rules(request)
    return {
        "rules": rules,
        "errors": errors,
        "preset": PRESET_NAMES[rules.preset],
        "rules_text": rules_text(rules),
        "query": urlencode(rules_query(rules)),
    }
