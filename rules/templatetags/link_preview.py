"""The address of the picture that a chat app shows beside a link."""

from contextlib import suppress

from django import template
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.templatetags.static import static

from rules.web.edition import in_pocket
from rules.web.pictures import LINK_PREVIEW

register = template.Library()


@register.simple_tag(takes_context=True)
def preview_picture(context: template.Context) -> str:
    """With its host wherever that is known, as Open Graph asks."""
    path = static(LINK_PREVIEW)
    if root := settings.POCKET_URL if in_pocket() else settings.PUBLIC_URL:
        return f"{root.removesuffix('/')}{path}"
    if not in_pocket() and (request := context.get("request")):
        # The page that refuses a bad Host header has this tag too.
        with suppress(DisallowedHost):
            return str(request.build_absolute_uri(path))
    return path
