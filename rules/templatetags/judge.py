"""The tag that names the generated script of the phone's judge."""

from django import template
from django.urls import reverse

from rules.web.release import release

register = template.Library()


@register.simple_tag
def judge_address() -> str:
    return reverse("judge", args=[release()])
