"""The content security policy, which is the same for every page.

django-csp's own middleware builds it twice for each request, which polls cannot afford.
"""

from csp.utils import build_policy
from django.http import HttpRequest, HttpResponse

from mambassa_site.languages import View


def content_security_policy(get_response: View) -> View:
    policy = build_policy()

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = policy
        return response

    return middleware
