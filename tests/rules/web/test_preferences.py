"""One setting on a device, which only choosing changes."""

import pytest
from django.test import Client

from rules.engine.options import make_rules

CHOICE = {"rules": "traditional", "pack": "italian", "ace_low": "true"}
CHOSEN = make_rules("traditional", "italian", {"ace_low": True})


def shown(client, address="/en/rules/aid/"):
    return client.get(address).context["rules"]


def test_a_choice_without_a_script_is_kept_and_returns_to_the_page(client):
    response = client.post("/en/rules/setting/", CHOICE | {"next": "/en/teach/"})
    assert response.url == "/en/teach/"
    assert shown(client) == CHOSEN


@pytest.mark.parametrize("page", ["", "//example.org/", "https://example.org/", "home page"])
def test_a_choice_returns_only_to_our_own_pages(client, page):
    assert client.post("/en/rules/setting/", CHOICE | {"next": page}).url == "/en/"


def test_another_site_cannot_choose():
    assert Client(enforce_csrf_checks=True).post("/en/rules/setting/", CHOICE).status_code == 403


@pytest.mark.django_db
@pytest.mark.parametrize(
    "path", ["rules/", "rules/aid/", "rules/setting/", "teach/", "learn/", "practice/", "check/"]
)
def test_following_a_link_changes_nothing(client, path):
    client.get(f"/en/{path}", CHOICE)
    assert shown(client) == make_rules()


def test_a_link_that_names_a_preset_shows_none_of_the_devices_house_rules(client):
    client.post("/en/rules/setting/", CHOICE)
    assert shown(client, "/en/rules/aid/?rules=meetup") == make_rules("meetup", "italian")
    assert shown(client, "/en/rules/aid/?pack=french").departures == {"ace_low": True}


def test_the_choice_that_earlier_releases_stored_counts_until_the_next(client):
    client.cookies["mambassa_rules"] = "traditional.italian"
    assert shown(client) == make_rules("traditional", "italian")
    client.post("/en/rules/setting/", {"rules": "meetup"})
    assert shown(client) == make_rules("meetup", "italian")


def test_the_server_renews_what_the_script_wrote_and_leaves_it_readable(client):
    written = "rules%3Dtraditional%26pack%3Ditalian%26ace_low%3Dtrue"
    client.cookies["mambassa_setting"] = written
    cookie = client.get("/en/rules/setting/").cookies["mambassa_setting"]
    assert (cookie.coded_value, bool(cookie["httponly"])) == (written, False)
    assert shown(client) == CHOSEN


def test_a_damaged_cookie_gives_what_can_be_read(client):
    client.cookies["mambassa_setting"] = "rules%3Dnone%26pack%3Ditalian%26%ff"
    assert shown(client) == make_rules("meetup", "italian")
