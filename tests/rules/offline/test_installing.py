import json
import re

import pytest

from rules.web.release import release
from tests.pages import soup


def worker_settings(client):
    script = client.get("/service-worker.js").content.decode()
    return json.loads(re.match(r"self.SITE = (.*);", script)[1])


@pytest.mark.parametrize(("language", "name"), [("en", "Mambassa"), ("ja", "マンバッサ")])
def test_each_language_has_its_manifest(client, language, name):
    link = soup(client.get(f"/{language}/")).select_one("link[rel=manifest]")
    manifest = client.get(link["href"]).json()
    assert (manifest["name"], manifest["start_url"]) == (name, f"/{language}/")
    assert [client.get(icon["src"]).status_code for icon in manifest["icons"]] == [200, 200]


def test_browsers_always_ask_for_a_newer_worker(client):
    assert client.get("/service-worker.js")["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    "page", ["/en/rules/", "/en/check/", "/ja/rules/?pack=italian", "/ja/rules/offline/"]
)
def test_the_worker_keeps_every_file_that_a_kept_page_needs(client, page):
    needed = set(
        re.findall(r'"(/static/[^"#]+|/\w+/[^"]+\.js(?:on)?)', client.get(page).content.decode())
    )
    assert needed
    site = worker_settings(client)
    generated = {pages[name] for pages in site["languages"].values() for name in ("book", "search")}
    assert needed <= {*site["files"], *generated}


def test_the_reference_names_its_rules_as_the_worker_spells_them(client):
    for choice in worker_settings(client)["choices"]:
        assert client.get(f"/en/rules/?{choice}")["Content-Location"] == f"/en/rules/?{choice}"


def test_new_static_files_make_a_new_release(settings):
    before = release.__wrapped__()
    settings.STATIC_URL = "/static/changed/"
    assert release.__wrapped__() != before
