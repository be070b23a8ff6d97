"""Interfaces and phones are made up here: nothing is sent anywhere."""

import sqlite3
import time
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from django.test import Client

from mambassa_site.server.listening import Listening
from mambassa_site.server.venue import VENUE, Venue
from mambassa_site.web.qr import PHONE_URLS, qr_svg
from referee.common.links import key_path
from tests.pages import soup, text
from tests.referee.devices import Device
from tests.servers import Home

pytestmark = pytest.mark.django_db


@pytest.fixture
def venue(interfaces):
    return Venue(Listening("0.0.0.0", 8123))


@pytest.fixture
def laptop(venue):
    meta = {VENUE: venue, PHONE_URLS: venue.listening.phone_urls, "HTTP_HOST": "localhost:8123"}
    return Client(**meta)


@pytest.fixture
def home(venue):
    return f"/en/host/{venue.secret}/"


def test_it_shows_the_way_in_and_follows_phones_and_the_address(laptop, home, venue, interfaces):
    page = laptop.get(home)
    assert qr_svg("http://192.168.11.5:8123/") in page.content.decode()
    assert "hotspot" in text(page, "#waiting")
    assert "http://172.17.0.1:8123/" in text(page, "#waiting")

    def poll():
        return laptop.get(soup(page).select_one("#host")["hx-get"], headers={"HX-Request": "true"})

    assert poll().status_code == 204
    for peer in ("192.168.11.23", "192.168.11.24", "192.168.11.23", "127.0.0.1"):
        venue.notice(peer)
    assert text(poll(), "#reached") == "2 phones have got through."
    interfaces["wlan0"] = "172.20.10.2"
    assert text(poll(), "#address") == "http://172.20.10.2:8123/"
    assert "has changed" in text(poll(), "#waiting")
    interfaces.clear()
    assert text(poll(), "h1") == "No wifi yet"
    assert not soup(poll()).select(".qr-code")


def test_it_gives_each_link_with_the_organisers_first(laptop, home):
    device = Device()
    meetup, table = device.organise("X,Y,Z", name="<Friday>"), device.start("Aki,Ben,Cho")
    page = laptop.get(home)
    rows = soup(page).select(".keys li")
    assert rows[0].bdi.text.split(" · ")[::2] == ["<Friday>", "X, Y, Z…"]
    assert len(rows) == 3
    assert [row.select("a")[1]["href"] for row in rows] == [
        key_path(one) for one in (meetup, meetup.tables.get(), table)
    ]
    assert len(soup(page).select(".qr-code")) == 1
    link = text(laptop.get(rows[0].a["href"]), "#link")
    assert link.startswith("http://192.168.11.5:8123/key/")
    assert Device().take_link(link).url == meetup.get_absolute_url()


def test_only_this_starts_secret_opens_it_and_only_on_this_computer(laptop, home, venue):
    table = Device().start("Aki,Ben,Cho")
    earlier = f"/en/host/{Venue(venue.listening).secret}/"
    for page in ("", "backup/", f"link/{table.slug}/"):
        assert laptop.get(earlier + page).status_code == 404
        assert laptop.get(home + page, REMOTE_ADDR="192.168.11.23").status_code == 404
        assert Client().get(home + page).status_code == 404
    assert laptop.get("/en/host/").status_code == 404
    assert "no-store" in laptop.get(home)["Cache-Control"]


@pytest.mark.repeat
def test_serve_opens_the_page_whose_backup_is_a_whole_database(start_server, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o700)
    server = start_server("--lan", home=Home(tmp_path / "data", sqlite=True), BROWSER=browser)
    url = server.printed(r"this computer only: (\S+)\n")[1]
    deadline = time.monotonic() + 60
    while not opened.exists():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert opened.read_text().strip() == url

    page = server.get(server.get(urlsplit(url).path).headers["Location"])
    (tmp_path / "copy").write_bytes(server.get(soup(page).select_one("#backup")["href"]).content)
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("SELECT count(*) FROM referee_table").fetchall() == [(0,)]
