"""What a chat app shows for a link."""

import pytest

from tests.pages import soup
from tests.referee.devices import Device, address


def preview(response):
    tags = soup(response).select("meta[property], meta[name=description]")
    return {tag.get("property", "description"): tag["content"] for tag in tags}


@pytest.mark.django_db
@pytest.mark.parametrize(("language", "title"), [("ja", "マンバッサ"), ("en", "Mambassa")])
def test_a_table_shows_what_the_home_page_does_and_so_no_names(client, language, title):
    home = preview(client.get(f"/{language}/"))
    assert home["og:title"] == title
    assert home["og:description"] == home["description"] != ""
    assert home["og:image"].startswith("http://testserver/")
    assert client.get(home["og:image"])["Content-Type"] == "image/png"
    table = Device().start("Ann\nBob\nCid")
    assert preview(client.get(address(table, language))) == home


def test_the_picture_is_at_the_public_address(client, settings):
    settings.PUBLIC_URL = "https://mambassa.example.org"
    assert preview(client.get("/en/rules/"))["og:image"].startswith(
        f"{settings.PUBLIC_URL}/static/"
    )
