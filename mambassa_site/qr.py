"""QR codes that a phone in the room can follow."""

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe


def reachable_url(request: HttpRequest, path: str) -> str:
    """The whole address of a path, as other devices must type it."""
    return request.build_absolute_uri(path)


def qr_svg(url: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr-code"))
