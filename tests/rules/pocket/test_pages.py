import pytest

from rules.pocket.copies import merged
from rules.pocket.pages import made_relative


@pytest.mark.parametrize(
    ("name", "written", "published"),
    [
        ("en/rules/index.html", 'href="/en/check/?h=AS#x"', 'href="../../en/check/?h=AS#x"'),
        ("index.html", '<use href="/static/1/a.svg#AS"/>', '<use href="static/1/a.svg#AS"/>'),
        ("ja/index.html", '{"rules": "/ja/rules/"}', '{"rules": "../ja/rules/"}'),
        ("ja/index.html", "[&quot;/ja/&quot;]", "[&quot;../ja/&quot;]"),
        ("ja/index.html", '"https://example.org/ja/"', '"https://example.org/ja/"'),
    ],
)
def test_addresses_become_relative(name, written, published):
    assert made_relative(name, written) == published


def test_a_file_is_the_first_copy_with_the_others_in_templates():
    assert merged([f"<head><body id=x><p>{number}</p></body>" for number in range(4)]) == (
        "<head><body id=x><p>0</p>"
        '<template data-copy="meetup-italian"><p>1</p></template>'
        '<template data-copy="traditional-french"><p>2</p></template>'
        '<template data-copy="traditional-italian"><p>3</p></template></body>'
    )
