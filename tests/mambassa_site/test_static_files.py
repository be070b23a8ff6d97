import gzip
import json
import re
from pathlib import Path

import django_htmx
import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

from mambassa_site import settings
from mambassa_site.web import static_files

GZIP = {"Accept-Encoding": "gzip, br"}
REBUILD = "Run `npm run --prefix .ci build`, and commit its output."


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


def test_the_bundles_are_built_from_todays_sources_and_templates():
    manifest = json.loads(static_files.MANIFEST.read_bytes())
    named = {
        name
        for package in settings.PACKAGES
        for template in package.glob("templates/**/*.html")
        for name in re.findall(r"""{% static ['"](.+?)['"]""", template.read_text("utf-8"))
    }
    entries = sorted(named & static_files.static_files(".js", ".css").keys())
    assert manifest["sources"] == static_files.sources_digest(), REBUILD
    assert manifest["entries"] == entries, REBUILD
    assert all(finders.find(f"built/{name}") for name in entries), REBUILD


def test_a_page_gets_the_bundle_until_a_source_is_edited(monkeypatch):
    built_from = json.loads(static_files.MANIFEST.read_bytes())["sources"]
    monkeypatch.setattr(static_files, "bundled_names", static_files.bundled_names.__wrapped__)
    for digest, name in ((built_from, "built/site/site.js"), ("edited", "site/site.js")):
        monkeypatch.setattr(static_files, "sources_digest", lambda digest=digest: digest)
        assert static("site/site.js") == settings.STATIC_URL + name


def test_a_bundled_library_keeps_its_licence():
    copies = list(static_files.MANIFEST.parent.rglob("*lean-qr.js"))
    assert copies
    assert all("MIT License" in copy.read_text("utf-8") for copy in copies)


def test_pictures_are_not_compressed_again(client):
    assert client.get(static("site/icon-192.png"), headers=GZIP).getvalue().startswith(b"\x89PNG")


def test_the_address_changes_with_a_dependencys_files(monkeypatch, tmp_path):
    monkeypatch.setattr(django_htmx, "__file__", str(tmp_path / "__init__.py"))
    (tmp_path / "static").mkdir()
    digests = []
    for script in ("one", "two", "one"):
        (tmp_path / "static" / "htmx.js").write_text(script)
        digests.append(settings._static_digest())
    assert digests[0] == digests[2] != digests[1]
