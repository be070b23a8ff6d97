import gzip
from pathlib import Path

import django_htmx
import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

from mambassa_site import settings
from mambassa_site.web.static_files import COMMENT

GZIP = {"Accept-Encoding": "gzip, br"}


@pytest.mark.parametrize("name", ["rules/french.svg", "django_htmx/htmx-2.min.js"])
def test_text_is_compressed_and_kept_for_good(client, name):
    original = Path(finders.find(name)).read_bytes()
    response = client.get(static(name), headers=GZIP)
    body = response.getvalue()
    assert gzip.decompress(body) == original
    assert int(response["Content-Length"]) == len(body) < len(original) / 2
    assert "immutable" in response["Cache-Control"]
    assert response["Vary"] == "Accept-Encoding"
    assert client.get(static(name)).getvalue() == original


def test_our_scripts_travel_without_comments_and_others_keep_their_licence(client):
    def sent(name):
        return gzip.decompress(client.get(static(name), headers=GZIP).getvalue()).decode()

    lines = Path(finders.find("site/site.js")).read_text("utf-8").splitlines()
    code = ["" if line.lstrip().startswith("//") else line for line in lines]
    assert sent("site/site.js").splitlines() == code != lines
    assert "MIT" in sent("referee/vendor/lean-qr.js")
    assert ":root {" in sent("site/site.css") and not sent("site/site.css").startswith("/*")


def test_nothing_inside_a_template_string_is_taken_for_a_comment():
    scripts = [file for package in settings.PACKAGES for file in package.glob("static/**/*.js")]
    assert scripts
    for file in scripts:
        between_comments = COMMENT.split(file.read_bytes())
        assert not any(code.count(b"`") % 2 for code in between_comments), file


def test_no_joined_script_has_a_string_of_several_lines_whose_spaces_would_be_dropped(client):
    sent = client.get(static("referee/table/referee.js"), headers=GZIP).getvalue()
    lines = gzip.decompress(sent).splitlines()
    assert len(lines) > 1000
    assert not [line for line in lines if line.count(b"`") % 2]


def test_pictures_are_not_compressed_again(client):
    assert client.get(static("site/icon-192.png"), headers=GZIP).getvalue().startswith(b"\x89PNG")


def test_a_page_opened_before_an_upgrade_still_gets_its_files(client):
    response = client.get("/static/0123abcd/site/site.js")
    assert response.getvalue() == Path(finders.find("site/site.js")).read_bytes()
    assert response["Cache-Control"] == "no-cache"


def test_the_address_changes_with_a_dependencys_files(monkeypatch, tmp_path):
    monkeypatch.setattr(django_htmx, "__file__", str(tmp_path / "__init__.py"))
    (tmp_path / "static").mkdir()
    digests = []
    for script in ("one", "two", "one"):
        (tmp_path / "static" / "htmx.js").write_text(script)
        digests.append(settings._static_digest())
    assert digests[0] == digests[2] != digests[1]
