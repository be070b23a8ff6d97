"""Sets the long-lived cookies that hold keys and preferences."""

from django.http import HttpRequest, HttpResponseBase

# The longest that browsers allow.
_LASTING = 400 * 24 * 3600


def set_lasting_cookie(
    request: HttpRequest, response: HttpResponseBase, name: str, value: str
) -> None:
    response.set_cookie(
        name, value, max_age=_LASTING, httponly=True, samesite="Lax", secure=request.is_secure()
    )
