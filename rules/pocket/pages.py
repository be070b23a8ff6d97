"""The pocket edition's pages, as the site's own views give them."""

import re
from urllib.parse import urlencode

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.template.loader import render_to_string
from django.test import RequestFactory
from django.urls import Resolver404, resolve, reverse
from django.utils import translation

from rules.engine.options import Rules
from rules.pocket.copies import COPIES, merged

ENTRANCES = ("home", "learn:start", "reference:rules", "teach:slides", "check", "referee")
# These follow the preset and the pack, so each has a copy for every choice.
_WITH_COPIES = re.compile(r"learn:start(_step)?|(reference|teach):\w+")
_SINGLE = re.compile("home|check|referee|manifest|judge|search_index")
_OURS = "|".join([*(f"{code}/" for code, _name in settings.LANGUAGES), "static/", "service-worker"])
# An address in quotation marks, in an attribute or in JSON, up to its query.
ADDRESS = re.compile(rf"""(?:(?<=["'])|(?<=&quot;))/((?:{_OURS})[\w./-]*)""")


class BrokenPage(Exception):
    """A page failed, or leads to something that needs the server. The fault is the program's."""


class Site(WSGIHandler):
    """The site, asked by a phone that has never been here."""

    def page(self, address: str, rules: Rules | None = None, *fields: tuple[str, str]) -> str:
        choice = [("rules", rules.preset), ("pack", rules.pack)] if rules else []
        query = urlencode([*choice, *fields])
        request = RequestFactory().get(f"{address}?{query}", secure=True, HTTP_HOST="localhost")
        with translation.override(None):
            response = self.get_response(request)
        if response.status_code != 200:
            raise BrokenPage(f"{address}?{query}: HTTP {response.status_code}")
        return response.getvalue().decode()


def crawl(site: Site, *, course: bool) -> dict[str, str]:
    """Every page that the entrances lead to, by the name of its file."""
    pages: dict[str, str] = {}
    found = {address: address for name in ENTRANCES for address in _in_each_language(name)}
    waiting = list(found)
    for address in waiting:
        if not course and "/learn/" in address:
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


def _in_each_language(name: str) -> list[str]:
    addresses = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            addresses.append(reverse(name))
    return addresses


def _page(site: Site, address: str, linked_from: str) -> str:
    try:
        with translation.override(address.split("/")[1]):
            route = resolve(address).view_name
    except Resolver404:
        route = ""
    if _WITH_COPIES.fullmatch(route):
        return merged([site.page(address, rules) for rules in COPIES])
    if _SINGLE.fullmatch(route):
        return site.page(address)
    raise BrokenPage(f"{linked_from} → {address}")
