"""The QR code with which a host hands guests the site."""

import pytest

from mambassa_site.web.qr import PHONE_URLS, qr_svg
from tests.pages import soup, text

pytestmark = pytest.mark.parametrize("page", ["/ja/teach/", "/ja/teach/share/"])


def shows(response, url):
    return qr_svg(url) in response.text and soup(response).select_one(".guest-link")["href"] == url


def test_it_is_the_address_that_the_host_opened(client, page):
    assert shows(client.get(page, headers={"host": "lan.test:8000"}), "http://lan.test:8000/")


def test_on_the_laptop_itself_it_is_the_wifi_address(client, page):
    listening = {PHONE_URLS: lambda: ["http://192.168.11.5:8000"]}
    response = client.get(page, headers={"host": "localhost"}, **listening)
    assert shows(response, "http://192.168.11.5:8000/")


def test_under_other_rules_it_opens_the_start_for_them(client, page):
    response = client.get(page, {"rules": "traditional"}, headers={"host": "lan.test"})
    assert shows(response, "http://lan.test/learn/start/?rules=traditional&pack=french")


def test_no_code_is_shown_that_a_phone_cannot_follow(client, settings, page):
    response = client.get(page, headers={"host": "localhost"})
    assert not soup(response).select(".qr-code")
    assert "serve --lan" in text(response, "main .notice")
    settings.POCKET_URL = "https://example.org/club/"
    assert shows(client.get(page, headers={"host": "localhost"}), settings.POCKET_URL)
