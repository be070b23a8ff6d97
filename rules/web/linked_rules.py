"""Rules that a link names in place of the phone's setting, for a page to pass on in its links."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest

from rules.engine.options import make_rules
from rules.web.choosing import rules_query
from rules.web.edition import in_pocket
from rules.web.preferences import device_rules, preferred_rules


def linked_rules(request: HttpRequest) -> dict[str, Any]:
    """For a template: ``linked``, the rules or None, and ``query``, to put after an address."""
    rules, setting = preferred_rules(request), device_rules(request)
    # A published page cannot know the phone's setting, so copies.js does this there.
    if in_pocket() or rules == make_rules(setting.preset, setting.pack):
        return {"linked": None, "query": ""}
    return {"linked": rules, "query": f"?{urlencode(rules_query(rules))}"}
