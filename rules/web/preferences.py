"""The device's one setting for rules and pack, kept in a cookie that ``setting.js`` shares.

Only the control in ``rules/_setting.html`` changes it. An address may name other rules, and
they then hold for that page alone.
"""

from urllib.parse import parse_qsl, quote, unquote, urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from mambassa_site.web.cookies import set_lasting_cookie
from rules.engine.options import Rules, make_rules
from rules.web.choosing import read_rules, rules_query

_COOKIE = "mambassa_setting"
# Releases 1.0.0 and 1.1.0 kept "preset.pack" here, where a script can neither read nor replace it.
_OLD_COOKIE = "mambassa_rules"


def device_rules(request: HttpRequest) -> Rules:
    """The setting itself, whatever the address says."""
    preset, _, pack = request.COOKIES.get(_OLD_COOKIE, "").partition(".")
    stored = dict(parse_qsl(unquote(request.COOKIES.get(_COOKIE, ""))))
    return read_rules(stored or {"rules": preset, "pack": pack})[0]


def page_rules(request: HttpRequest) -> tuple[Rules, list[str]]:
    """What the address names, else the setting; and a message for each part that is unreadable."""
    named = {name: value for name, value in request.GET.dict().items() if value}
    setting = rules_query(device_rules(request))
    # An address that names a preset means the same house rules on every phone.
    return read_rules(({"pack": setting["pack"]} if "rules" in named else setting) | named)


def preferred_rules(request: HttpRequest) -> Rules:
    """The page's preset and pack, for lessons, drills and practice, which have no house rules."""
    rules = page_rules(request)[0]
    return make_rules(rules.preset, rules.pack)


@require_http_methods(["GET", "POST"])
@never_cache
def setting(request: HttpRequest) -> HttpResponse:
    """POST is the control without a script. GET only renews the cookie that the script wrote,
    because Safari keeps a script's cookie for a week and a server's for good.
    """
    chosen = rules_query(device_rules(request)) | request.POST.dict()
    response = HttpResponse(status=204)
    if request.method == "POST":
        page = request.POST.get("next", "")
        response = redirect(page if _is_ours(page) else "home")
    value = urlencode(rules_query(read_rules(chosen)[0]))
    set_lasting_cookie(request, response, _COOKIE, quote(value))
    response.cookies[_COOKIE]["httponly"] = False
    return response


def _is_ours(address: str) -> bool:
    return address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
