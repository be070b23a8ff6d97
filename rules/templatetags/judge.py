"""Tags that name the scripts of the phone's judge."""

from django import template
from django.urls import reverse

from rules.web.release import release, static_addresses

register = template.Library()


@register.simple_tag
def judge_address() -> str:
    return reverse("judge", args=[release()])


@register.simple_tag
def judge_modules() -> list[str]:
    """Named in the page, so that a slow network fetches them together and not one after another."""
    return static_addresses("judge")
