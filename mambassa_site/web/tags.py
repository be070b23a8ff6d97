"""Template tags for every page: icons and the language switch."""

from functools import cache

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from mambassa_site.web.languages import address_in

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    return _icon(name)


@cache
def _icon(name: str) -> SafeString:
    sprite = static("site/icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
def language_switch(request: HttpRequest) -> SafeString:
    code, name = ("en", "English") if get_language() == "ja" else ("ja", "日本語")
    return format_html(
        '<a class="language" id="language" href="{0}" lang="{1}" hreflang="{1}">'
        "{2}<span>{3}</span></a>",
        address_in(code, request),
        code,
        _icon("language"),
        name,
    )
