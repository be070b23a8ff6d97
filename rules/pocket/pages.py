"""The pocket edition's pages, as the site's own views give them."""

import re
from pathlib import PurePosixPath
from urllib.parse import urlencode

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.test import RequestFactory
from django.urls import Resolver404, resolve, reverse
from django.utils import translation

from rules.engine.options import Rules
from rules.pocket.copies import COPIES, merged
from rules.pocket.replies import BLANK_LINES, SCRIPT
from rules.web.choosing import rules_query
from rules.wording.rule_titles import RULE_TITLES

# Phones fetch the files in this order, so the pages for a table come before the course.
ENTRANCES = (
    "home",
    "referee",
    "check",
    "reference:rules",
    "teach:slides",
    "learn:start",
    "learn:map",
)
# These follow the preset and the pack, so each has a copy for every choice.
_WITH_COPIES = re.compile(
    r"learn:(map|start|start_step|step|finish)|drills:(home|start)|(reference|teach):\w+"
)
_SINGLE = re.compile("home|check|referee")
_OURS = "|".join([*(f"{code}/" for code, _name in settings.LANGUAGES), "static/", "service-worker"])
# An address in quotation marks, in an attribute or in JSON, up to its query.
ADDRESS = re.compile(rf"""(?:(?<=["'])|(?<=&quot;))/((?:{_OURS})[\w./-]*)""")


class BrokenPage(Exception):
    """A page failed, or leads to something that needs the server. The fault is the program's."""


class Site(WSGIHandler):
    """The site in this process, as a browser with no cookies would get it."""

    def redirect_target(self, address: str) -> str:
        return self._get(address)["Location"]

    def page(self, address: str, rules: Rules | None = None) -> str:
        response = self._get(f"{address}?{urlencode(rules_query(rules))}" if rules else address)
        if not isinstance(response, HttpResponse) or response.status_code != 200:
            raise BrokenPage(f"{address}: HTTP {response.status_code}")
        is_html = response["Content-Type"].startswith("text/html")
        return BLANK_LINES.sub("\n", response.text) if is_html else response.text

    def _get(self, address: str) -> HttpResponseBase:
        request = RequestFactory().get(address, secure=True, HTTP_HOST="localhost")
        with translation.override(None):
            return self.get_response(request)


def crawl(site: Site, *, course: bool) -> dict[str, str]:
    """Every page that the entrances lead to, by the name of its file."""
    pages: dict[str, str] = {}
    found = {address: address for name in ENTRANCES for address in _in_each_language(name)}
    # Scripts make these links from the address of a rule called RULE.
    for rule in RULE_TITLES:
        found |= {address: address for address in _in_each_language("learn:rule", rule)}
    # Only a stored reply leads to the course's last page.
    found |= {address: address for address in _in_each_language("learn:finish")}
    waiting = list(found)
    for address in waiting:
        if address.endswith(("/RULE/", f"/{SCRIPT}")) or (not course and "/learn/" in address):
            continue
        text = _page(site, address, found[address])
        pages[address.removeprefix("/") + "index.html" * address.endswith("/")] = text
        for path in ADDRESS.findall(text):
            if not path.startswith(("static/", "service-worker")) and f"/{path}" not in found:
                found[f"/{path}"] = address
                waiting.append(f"/{path}")
    return pages


def doorways() -> dict[str, str]:
    """Each entrance also without a language, for links and QR codes that follow the phone's."""
    pages: dict[str, str] = {}
    for name in ENTRANCES:
        addresses = _in_each_language(name)
        doors = [(*pair, to) for pair, to in zip(settings.LANGUAGES, addresses, strict=True)]
        folder = addresses[0].split("/", 2)[2]
        pages[f"{folder}index.html"] = render_to_string("pocket/doorway.html", {"doors": doors})
    return pages


def made_relative(name: str, text: str) -> str:
    """A file's addresses as seen from that file, so that the edition works under any path."""
    return ADDRESS.sub("../" * name.count("/") + r"\1", text)


def _in_each_language(name: str, *arguments: str) -> list[str]:
    addresses = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            addresses.append(reverse(name, args=arguments))
    return addresses


def _page(site: Site, address: str, linked_from: str) -> str:
    try:
        with translation.override(address.split("/")[1]):
            route = resolve(address).view_name
    except Resolver404:
        route = ""
    if _WITH_COPIES.fullmatch(route):
        return merged([site.page(address, rules) for rules in COPIES])
    if _SINGLE.fullmatch(route) or (route and PurePosixPath(address).suffix):
        return site.page(address)
    if route == "learn:rule":
        return render_to_string("pocket/redirect.html", {"to": site.redirect_target(address)})
    raise BrokenPage(f"{linked_from} → {address}")
