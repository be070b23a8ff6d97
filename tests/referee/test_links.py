import io
import json
import re

import pytest
from django.core.management import call_command

from referee.models import Meetup, Table, TableEntry
from tests.pages import soup, text
from tests.referee.devices import Device, address

PAGES = ["", "state/", "summary/", "share/", "game.json", "rounds.csv"]


@pytest.mark.parametrize("page", PAGES)
def test_only_the_hand_over_screen_shows_the_key_and_all_pages_are_private(referee, table, page):
    for device in (referee, Device()):
        response = device.get(address(table) + page)
        assert response.status_code == 200
        assert table.key not in response.content.decode()
        assert "private" in response["Cache-Control"]
        assert "noindex" in response["X-Robots-Tag"]


def test_a_watcher_gets_no_form_and_no_hand_over(table):
    assert not soup(Device().get(address(table))).select("form[method=post], #round, .seat input")
    assert Device().get(address(table) + "hand-over/").status_code == 403


def test_the_watch_link_opens_in_each_phones_language(referee, table):
    link = soup(referee.get(address(table) + "share/")).select_one("#link")["value"]
    assert Device().get(link, headers={"Accept-Language": "ja"}).url == address(table, "ja")
    assert Device().get(link, headers={"Accept-Language": "en-GB"}).url == address(table)


def test_the_key_is_in_the_part_of_its_link_that_no_server_sees(referee, table):
    sent, _, kept = referee.link(table).partition("#")
    assert table.key in kept
    assert table.key not in sent
    assert "no-store" in referee.get(address(table) + "hand-over/")["Cache-Control"]


def test_a_replaced_link_shuts_out_the_old_one_and_its_devices(referee, table):
    old, helper = referee.link(table), Device()
    assert helper.take_link(old).url == address(table)
    helper.lose(table, "Ben")
    referee.act(table, "new-link/")
    assert helper.enter(table, "round", losers=["Ben"]).status_code == 403
    assert "no longer works" in text(helper.take_link(old))
    referee.lose(table, "Ben")
    helper.take_link(referee.link(table))
    helper.lose(table, "Ben")


def test_a_lost_answer_to_replacing_the_link_does_not_lock_the_referee_out(referee, table):
    old_cookie = referee.cookies["mambassa_keys"].value
    referee.act(table, "new-link/", write_id="c" * 32)
    referee.cookies["mambassa_keys"] = old_cookie
    referee.act(table, "new-link/", write_id="c" * 32)
    referee.lose(table, "Ben")


def test_a_cut_link_says_so(referee, table):
    assert "incomplete" in text(Device().take_link(referee.link(table)[:-3]))


def links(*arguments):
    out = io.StringIO()
    call_command("links", *arguments, stdout=out)
    return out.getvalue()


def test_the_links_command_gives_a_way_back_in(referee, table):
    meetup = referee.organise("X,Y,Z", name="Friday")
    printed = links()
    assert "Aki, Ben and Cho · Round 1" in printed
    assert "Friday" in printed
    device = Device()
    opened = {device.take_link(link).url for link in re.findall(r"http\S+", printed)}
    assert opened == {address(table), address(meetup), address(meetup.tables.get())}
    assert "--hours" in links("--hours", "0")


def test_the_links_command_can_shut_out_the_old_links(referee, table):
    device = Device()
    device.take_link(links("--replace", "--qr"))
    device.lose(table, "Ben")
    assert referee.enter(table, "undo").status_code == 403


def test_deleting_leaves_no_name_behind(referee, table):
    referee.lose(table, "Ben")
    meetup = referee.organise("X,Y,Z")
    referee.lose(meetup.tables.get(), "X")
    assert referee.act(meetup.tables.get(), "delete/").status_code == 403
    referee.act(table, "delete/")
    referee.act(meetup, "delete/")
    assert not any(model.objects.exists() for model in (Table, TableEntry, Meetup))
    assert referee.get(address(table)).status_code == 404


@pytest.mark.parametrize("start", ["table", "import", "meetup"])
def test_a_repeated_start_does_not_hand_over_a_newer_key(referee, start):
    game = {"format": "mambassa-game", "version": 1, "players": [*"XYZ"], "dealer": "X"}
    send, url, fields = {
        "table": (referee.confirm, "/en/referee/", {"names": "X,Y,Z"}),
        "import": (referee.write, "/en/referee/import/", {"text": json.dumps(game)}),
        "meetup": (referee.confirm, "/en/referee/meetup/", {"names": "X,Y,Z"}),
    }[start]
    first = send(url, fields, write_id="a" * 32)
    thing, helper = (Meetup if start == "meetup" else Table).objects.get(), Device()
    helper.take_link(referee.link(thing))
    helper.act(thing, "new-link/")
    assert send(url, fields, write_id="a" * 32).url == first.url
    assert referee.get(address(thing) + "hand-over/").status_code == 403


def test_a_repeated_rematch_or_new_link_lets_no_shut_out_phone_back_in(referee, table):
    referee.enter(table, "end")
    referee.act(table, "rematch/", write_id="a" * 32)
    referee.act(table, "new-link/", write_id="b" * 32)
    shut_out, helper = Device(), Device()
    shut_out.take_link(referee.link(table))
    helper.take_link(referee.link(table))
    helper.act(table, "new-link/")
    assert referee.act(table, "rematch/", write_id="a" * 32).status_code == 403
    assert referee.act(table, "new-link/", write_id="b" * 32).status_code == 403
    # Not even once the phone that sent it has the right again.
    referee.take_link(helper.link(table))
    referee.act(table, "new-link/", write_id="b" * 32)
    for game in Table.objects.all():
        assert shut_out.get(address(game) + "hand-over/").status_code == 403
