"""What Chromium fetches for the referee's page, headers included."""

import os
import shutil
from contextlib import contextmanager
from dataclasses import replace
from itertools import product

from playwright.sync_api import sync_playwright

from rules.engine.options import MEETUP, PACKS
from tests.benchmarks.measuring import LANGUAGES, Row
from tests.benchmarks.phones import Phone, serving
from tests.browser.conftest import _NAMES, PHONE
from tests.durability.games import long_game

MOST_KB, MOST_REQUESTS = 100, 8
_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@contextmanager
def browsing():
    """A server, and a Chromium that reaches nothing else."""
    path = os.environ.get("MAMBASSA_CHROMIUM") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )
    if path is None:
        raise SystemExit("This row needs Chromium: install it, or set MAMBASSA_CHROMIUM.")
    with (
        serving() as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=[_LOOPBACK_ONLY]) as browser,
    ):
        yield server, browser


def referees_phone(server, browser, language, rounds, **options):
    """A browser context that referees a new table, and that table's address."""
    phone = Phone(server, language)
    table = phone.open_table(rounds, **options)
    # As on a venue's wifi, where plain http has no service worker.
    context = browser.new_context(viewport=PHONE, has_touch=True, service_workers="block")
    context.add_cookies(
        [{"name": name, "value": value, "url": server.url} for name, value in phone.cookies.items()]
    )
    return context, server.url + table


def rows(effort):
    first, second = {}, {}
    with browsing() as (server, browser):
        for language, pack in product(LANGUAGES, PACKS):
            rules = replace(MEETUP, pack=pack)
            context, address = referees_phone(server, browser, language, long_game(60), rules=rules)
            case = f"{language}, {pack.title()} pack"
            first[case], second[case] = (_visit(context, address) for _ in range(2))
            context.close()

    case = max(first, key=lambda case: _kilobytes(first[case]))
    size = _kilobytes(first[case])
    yield Row(
        "first visit to the table page, compressed",
        f"{size:.1f} KB in {len(first[case])} requests ({case})",
        f"at most {MOST_KB} KB in {MOST_REQUESTS}",
        size <= MOST_KB and max(map(len, first.values())) <= MOST_REQUESTS,
    )
    again = {url for visit in second.values() for url, _ in visit if "/static/" in url}
    yield Row(
        "second visit",
        f"{max(map(_kilobytes, second.values())):.1f} KB; {len(again)} static files fetched again",
        "static files cached",
        not again,
    )


def _visit(context, url):
    """Each address that came over the network, with its bytes."""
    page, urls, sizes = context.new_page(), {}, {}
    network = context.new_cdp_session(page)
    network.on(
        "Network.requestWillBeSent", lambda e: urls.update({e["requestId"]: e["request"]["url"]})
    )
    network.on(
        "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
    )
    network.send("Network.enable")
    page.goto(url, wait_until="networkidle")
    assert page.locator("#record").count() == 1
    page.close()
    return [(urls[request], size) for request, size in sizes.items() if size]


def _kilobytes(visit):
    return sum(size for _, size in visit) / 1000
