"""Tags for pages that differ in the pocket edition."""

from django import template

from rules.engine.options import OPTIONS
from rules.pocket.copies import COPIES, copy_name
from rules.pocket.replies import script_address
from rules.web.edition import in_pocket

register = template.Library()

register.simple_tag(in_pocket)
register.simple_tag(script_address, name="replies_address")


@register.simple_tag
def copy_names() -> str:
    return " ".join(map(copy_name, COPIES))


@register.simple_tag
def option_names() -> str:
    return " ".join(OPTIONS)
