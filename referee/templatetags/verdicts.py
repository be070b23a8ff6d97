"""The addresses that the verdict's screen needs."""

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation

from mambassa_site.web.qr import reachable_url
from rules.templatetags.judge import judge_address
from rules.web.edition import in_pocket

register = template.Library()


@register.simple_tag
def checker_for_others(request: HttpRequest) -> str:
    """Where another phone finds the checker. A pocket edition does not know its own address."""
    return reverse("check") if in_pocket() else reachable_url(request, reverse("check"))


@register.simple_tag
def other_language() -> dict[str, str]:
    code = next(code for code, _name in settings.LANGUAGES if code != translation.get_language())
    with translation.override(code):
        return {"code": code, "book": judge_address()}
