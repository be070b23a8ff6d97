import pytest

from tests.browser.referee_phone import RefereePhone

pytestmark = pytest.mark.quick


def test_a_tables_page_has_one_module_script(phone):
    """A second one would bring its own copy of every module that all.js has."""
    page = RefereePhone(phone()).start("en", ["Ann", "Bob", "Cy"]).page
    [script] = page.locator("script[type=module]").all()
    assert script.get_attribute("src").endswith("referee/table/all.js")
