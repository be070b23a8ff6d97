"""Renders the help in a table's page: short rules, and advice on mistakes in play."""

from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from rules.engine.options import MEETUP, Rules
from rules.reference import brief
from rules.reference.chip_rules import slips
from rules.reference.variants import Variant, variants
from rules.wording.rule_titles import RULE_TITLES


def table_help(rules: Rules | None = None) -> SafeString:
    """With no rules it holds every variant, and ``ask.js`` shows those of the game's rules."""
    return _table_help(rules, get_language())


@lru_cache(maxsize=64)
def _table_help(rules: Rules | None, language: str) -> SafeString:
    context: dict[str, Any] = {
        name: [Variant("", part(rules))] if rules else variants(part)
        for name, part in brief.SHORT_RULES.items()
    }
    context["slips"] = [
        (RULE_TITLES[rule], advice.text) for rule, (advice,) in slips(MEETUP).items()
    ]
    return render_to_string("reference/_help.html", context)
