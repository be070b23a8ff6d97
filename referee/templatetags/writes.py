"""``{% write_fields %}``: the hidden fields that make a form safe to submit twice."""

from uuid import uuid4

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def write_fields(context: template.RequestContext, revision: int = 0) -> SafeString:
    """What makes a form safe to send twice. The device puts in its own id where scripts run."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="write_id" value="{}">'
        '<input type="hidden" name="revision" value="{}">',
        context["csrf_token"],
        uuid4().hex,
        revision,
    )
