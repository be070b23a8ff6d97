"""Accessibility and small-screen checks that any page must pass."""

import os

from axe_playwright_python.sync_playwright import Axe

from tests.browser.line_breaks import assert_no_word_is_cut

_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_SCHEMES = ("dark", "light") if os.environ.get("CI") else ()


def assert_fit_for_everyone(page):
    """No cut word or sideways scrolling at 320 px. In CI, also no WCAG 2.2 AA violation."""
    for scheme in _SCHEMES:
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page, options={"runOnly": _WCAG, "resultTypes": ["violations"]})
        assert results.violations_count == 0, f"{page.url} {scheme}\n{results.generate_report()}"
    assert_no_word_is_cut(page)
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
    assert_no_word_is_cut(page)
    page.set_viewport_size(size)
