"""Phones on a venue's wifi: plain http at lan.test, so that no secure-context API exists."""

import os
import shutil

import pytest
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.servers.basehttp import WSGIRequestHandler
from playwright.sync_api import expect

from tests.browser.pocket import course_host, edition, file_host, whole_edition  # noqa: F401

# What Safari leaves of a small iPhone, and of a usual one.
PHONE = {"width": 375, "height": 548}
USUAL_PHONE = {"width": 390, "height": 664}
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Each new phone would load its address bar's menus as two more pages, which is slow.
# This list replaces Playwright's own, so it repeats what the tests need of that.
_UNWANTED = (
    *(
        "WebUIOmniboxPopup",
        "WebUIOmniboxAimPopup",
        "WebUIOmniboxFullPopup",
        "PreloadTopChromeWebUI",
    ),
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "ThirdPartyStoragePartitioning"),
)

expect.set_options(timeout=30_000)
# The live server sends static files as the real one does, so that a phone caches them.
StaticFilesHandler._should_handle = lambda self, path: False
# Otherwise each answer on a kept connection waits 40 ms between its headers and its body.
WSGIRequestHandler.disable_nagle_algorithm = True


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    path = os.environ.get("MAMBASSA_CHROMIUM") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(
            "Browser tests need Chromium: install it (Debian: apt install chromium fonts-noto-cjk)"
            " or set MAMBASSA_CHROMIUM to its path."
        )
    args = ["--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost"]
    args.append(f"--disable-features={','.join(_UNWANTED)}")
    # Phones have the back-forward cache, which Playwright turns off.
    cache = {"ignore_default_args": ["--disable-back-forward-cache"]}
    return browser_type_launch_args | cache | {"executable_path": path, "args": args}


@pytest.fixture
def site(live_server):
    return live_server.url.replace("localhost", "lan.test")


@pytest.fixture
def phone(browser, site):
    """Call it for each new device. A script error or a policy violation fails the test."""
    contexts, faults = [], []

    def new_phone(**options):
        defaults = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce"}
        context = browser.new_context(**{"base_url": site} | defaults | options)
        context.set_default_timeout(30_000)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        return page

    yield new_phone
    for context in contexts:
        context.close()
    assert faults == []
