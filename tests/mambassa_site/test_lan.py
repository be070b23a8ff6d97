"""Interfaces and peers are made up here: nothing is sent anywhere."""

import errno
import io
import socket
from wsgiref.util import setup_testing_defaults

import pytest
import segno
from django.core.management import CommandError
from django.core.management.base import OutputWrapper
from django.utils import translation

from mambassa_site.server import network, wsgi
from mambassa_site.server.console import Console, terminal_qr
from mambassa_site.server.listening import Listening, site_url
from mambassa_site.server.venue import Venue
from mambassa_site.web import qr

LAN = Listening("0.0.0.0", 8123)
pytestmark = pytest.mark.usefixtures("interfaces")


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ({"docker0": "172.17.0.1", "eth0": "10.0.0.7"}, ["10.0.0.7", "172.17.0.1"]),
        ({"utun3": "10.8.0.2", "en0": "172.20.10.2"}, ["172.20.10.2", "10.8.0.2"]),
        ({"eth0": "192.168.1.2", "wlp3s0": "10.1.1.9"}, ["10.1.1.9", "192.168.1.2"]),
        ({"VirtualBox Host-Only": "192.168.56.1", "LAN": "10.0.0.3"}, ["10.0.0.3", "192.168.56.1"]),
        ({"en0": "192.0.0.2"}, []),
        (
            {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1", "Wi-Fi": "10.0.0.4"},
            ["10.0.0.4", "192.168.137.1"],
        ),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "wlan0": ("fe80::1", 0, 2)}, []),
    ],
)
def test_the_rooms_wifi_comes_first(interfaces, found, expected):
    interfaces.clear()
    interfaces.update(found)
    assert network.lan_addresses() == expected


@pytest.fixture
def opened_at(rf):
    return lambda host, listening=LAN: rf.get(
        "/", HTTP_HOST=host, **{qr.PHONE_URLS: listening.phone_urls}
    )


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "a.localhost"])
def test_a_link_shown_on_the_laptop_follows_its_address(opened_at, interfaces, host):
    request = opened_at(f"{host}:8123")
    assert qr.phones_can_reach(request)
    assert qr.reachable_url(request, "/ja/t/#key") == "http://192.168.11.5:8123/ja/t/#key"
    interfaces["wlan0"] = "172.20.10.2"
    assert qr.reachable_url(request, "/ja/") == "http://172.20.10.2:8123/ja/"


def test_a_link_shown_on_a_phone_keeps_the_address_that_worked(opened_at):
    assert qr.reachable_url(opened_at("laptop.local:81"), "/en/") == "http://laptop.local:81/en/"


def test_a_chosen_interface_is_used(opened_at):
    request = opened_at("localhost", Listening("172.17.0.1", 80))
    assert qr.reachable_url(request, "/en/") == "http://172.17.0.1/en/"


def test_phones_cannot_reach_loopback_or_a_laptop_on_no_network(opened_at, interfaces):
    request = opened_at("localhost:8123", Listening("127.0.0.1", 8123))
    assert not qr.phones_can_reach(request)
    assert qr.reachable_url(request, "/en/") == "http://localhost:8123/en/"
    interfaces.clear()
    assert not qr.phones_can_reach(opened_at("localhost:8123"))


def test_a_public_url_outranks_everything(opened_at, settings):
    settings.PUBLIC_URL = "https://cards.example"
    request = opened_at("localhost", Listening("127.0.0.1", 8123))
    assert qr.phones_can_reach(request)
    assert qr.reachable_url(request, "/ja/") == "https://cards.example/ja/"
    assert site_url() == "https://cards.example"


def test_commands_print_links_to_where_the_site_was_last_served(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    assert site_url() == "http://192.168.11.5:8000"
    with LAN.announced():
        pass
    assert site_url() == "http://192.168.11.5:8123"
    with Listening("127.0.0.1", 9000).announced():
        pass
    assert site_url() == "http://127.0.0.1:9000"
    (tmp_path / "listening.json").write_text("[")
    assert site_url() == "http://192.168.11.5:8000"


@pytest.fixture
def screen():
    return io.StringIO()


def test_the_address_is_shown_with_its_qr_code_and_again_only_when_it_changes(screen, interfaces):
    console = Console(Venue(LAN), OutputWrapper(screen))
    console.print_changes()
    console.print_changes()
    code = io.StringIO()
    segno.make("http://192.168.11.5:8123/", micro=False).terminal(code, compact=True, border=3)
    assert screen.getvalue().count(f"open http://192.168.11.5:8123/\n{code.getvalue()}") == 1
    assert "other network: http://172.17.0.1:8123/" in screen.getvalue()
    interfaces["wlan0"] = "172.20.10.2"
    console.print_changes()
    assert "open http://172.20.10.2:8123/" in screen.getvalue().partition("has changed")[2]
    interfaces.clear()
    console.print_changes()
    assert screen.getvalue().endswith("Join the wifi or a phone's hotspot.\n")


def test_the_first_phone_is_announced_once_in_the_terminals_language(screen):
    venue = Venue(LAN)
    with translation.override("ja"):
        console = Console(venue, OutputWrapper(screen))
    console.print_changes()
    invitation = screen.getvalue()
    for peer in ("127.0.0.1", "::1", "192.168.11.5", "::ffff:192.168.11.5"):
        venue.notice(peer)
    console.print_changes()
    assert screen.getvalue() == invitation
    for peer in ("192.168.11.23", "192.168.11.24"):
        venue.notice(peer)
        console.print_changes()
    assert screen.getvalue() == invitation + "最初のスマホがつながりました（192.168.11.23）。\n"


@pytest.mark.django_db(transaction=True)
def test_a_phones_request_is_noticed_and_prints_nothing_itself(screen):
    venue = Venue(LAN)
    console = Console(venue, OutputWrapper(screen))
    site = wsgi.application(LAN, venue)
    environ = {"REMOTE_ADDR": "192.168.11.23", "PATH_INFO": "/robots.txt"}
    setup_testing_defaults(environ)
    assert b"Disallow" in b"".join(site(environ, lambda status, headers: None))
    assert environ[qr.PHONE_URLS] == LAN.phone_urls
    assert screen.getvalue() == ""
    console.print_changes()
    assert "got through (192.168.11.23)" in screen.getvalue()


@pytest.mark.parametrize("has_colour", [True, False])
def test_a_qr_code_is_light_on_dark_where_the_terminal_has_colour(screen, monkeypatch, has_colour):
    monkeypatch.setattr(screen, "isatty", lambda: True)
    monkeypatch.setattr("mambassa_site.server.console.supports_color", lambda: has_colour)
    lines = terminal_qr("http://192.168.11.5/", OutputWrapper(screen)).splitlines()
    assert {line.startswith("\x1b[97;40m") for line in lines} == {has_colour}


@pytest.mark.parametrize(
    ("port", "advice"), [(80, "above 1023"), (8000, "keeps port 8000 for itself: try --port 28000")]
)
def test_a_refused_port_is_explained(monkeypatch, port, advice):
    def refuse(*arguments):
        raise OSError(errno.EACCES, "refused")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(CommandError, match=advice):
        wsgi.open_socket("127.0.0.1", port)
