import json
from datetime import timedelta

import pytest
from django.utils import timezone

from referee.models import Opening, Table
from tests.pages import soup, text
from tests.referee.devices import Device, address, chips, form_values, log_of

START = "/en/referee/"


def test_blank_names_are_seat_numbers(referee):
    assert log_of(referee.start("", count=5)).game.seats == tuple(f"Seat {n}" for n in range(1, 6))


def test_rules_options_and_dealer_are_stored(referee):
    table = referee.start(rules="traditional", pack="italian", ace_low="true", dealer=2)
    game = log_of(table).game
    assert (game.rules.pack, game.rules.ace_low, game.dealer) == ("italian", True, "Cho")
    assert chips(table) == [3, 3, 3, 3]
    assert '"set_order": "reversed"' in table.start


def test_two_players_with_one_name_are_told_apart(referee):
    assert log_of(referee.start("Ken\nken\nKen")).game.seats == ("Ken", "ken (2)", "Ken (3)")


def test_a_plain_list_starts_at_once(referee):
    assert referee.write(START, {"names": "Aki, Ben\r\nCho、Dee\r\n"}).status_code in (302, 303)
    assert log_of(Table.objects.get()).game.seats == ("Aki", "Ben", "Cho", "Dee")


def test_names_are_shown_back_before_they_are_used(referee):
    page = referee.write(START, {"names": "1. 山田　太郎\n2. Ben\n3. Cho"})
    assert text(page, ".choices bdi") == "山田 太郎 Ben Cho"
    assert not Table.objects.exists()


@pytest.mark.parametrize(
    ("names", "cause"),
    [("A,B", "3 to 8 players, not 2"), (",".join("ABCDEFGHI"), "not 9"), ("A,B," + "x" * 31, "30")],
)
def test_bad_names_are_explained_and_everything_is_kept(referee, names, cause):
    page = referee.confirm(START, {"names": names, "rules": "traditional"})
    assert page.status_code == 422
    assert cause in text(page, "#names-error")
    assert text(page, "#names") == names
    assert soup(page).select_one("[name=rules][checked]")["value"] == "traditional"


def test_s2_the_strongest_card_deals_and_a_tie_draws_again(referee):
    draw = {"dealer": "draw", "draw-0-0": "7", "draw-0-1": "K", "draw-0-2": "K"}
    page = referee.confirm(START, {"names": "Aki,Ben,Cho", **draw})
    assert "Ben and Cho tie for the strongest card" in text(page)
    assert log_of(referee.start(**draw, **{"draw-1-1": "2", "draw-1-2": "J"})).game.dealer == "Cho"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_names_stay_text_on_every_page(referee, language):
    names = ['<img src=x>"', "100%(s)s $1 {0}", "👨‍👩‍👧 O'Neil &lt"]
    table = referee.start("\n".join(names))
    referee.lose(table, *names)
    page, summary = (referee.get(address(table, language) + end) for end in ("", "summary/"))
    assert not soup(page).select("img[src=x]") + soup(summary).select("img[src=x]")
    assert json.loads(soup(page).select_one("#server-state").text)["record"]["players"] == names
    assert all(name in text(summary) for name in names)


def test_the_device_lists_what_it_referees_and_watches(referee, table):
    watcher = Device()
    assert "Aki" not in text(watcher.get(START))
    watcher.get(address(table))
    assert "Aki, Ben and Cho Round 1" in text(referee.get(START), ".menu")
    assert "Watching" in text(watcher.get(START), ".menu")
    assert "Watching" not in text(referee.get(START), ".menu")


def test_a_rematch_is_listed_above_the_game_before_it(referee, table):
    referee.enter(table, "end")
    rematch = referee.act(table, "rematch/").url
    assert soup(referee.get(START)).select_one(".known a")["href"] == rematch


def test_a_start_sent_twice_is_one_table_and_gives_the_right_again(referee):
    first = referee.write(START, write_id="a" * 32)
    after_a_lost_answer = Device()
    assert after_a_lost_answer.write(START, write_id="a" * 32).url == first.url
    after_a_lost_answer.lose(Table.objects.get(), "Seat 1")


def test_new_tables_an_hour_are_limited_for_each_address(referee, settings):
    settings.NEW_TABLES_AN_HOUR = 2
    referee.start(), referee.start()
    refused = referee.confirm("/ja/referee/", {"names": "Aki, Ben, Cho"})
    assert "1時間に2卓まで" in text(refused)
    assert text(refused, "#names") == "Aki, Ben, Cho"
    assert Table.objects.count() == 2
    assert referee.write(START, REMOTE_ADDR="127.0.0.2").status_code == 302


def test_a_rematch_keeps_people_rules_and_referees(referee):
    table = referee.start("Aki,Ben,Cho,Dan", rules="traditional")
    assert referee.act(table, "rematch/").status_code == 422
    helper = Device()
    helper.take_link(referee.link(table))
    referee.enter(table, "leave", player="Dan")
    referee.enter(table, "rename", player="Ben", name="Benji")
    referee.lose(table, *["Aki+Cho"] * 3)
    url = referee.act(table, "rematch/").url
    assert helper.act(table, "rematch/").url == url
    rematch = Table.objects.last()
    game = log_of(rematch).game
    assert (game.seats, game.dealer) == (("Aki", "Benji", "Cho"), "Benji")
    helper.lose(rematch, "Aki")
    assert chips(rematch) == [2, 3, 3, 4]
    assert Device().get(address(table) + "state/").json()["server"]["next"] == url


def test_a_table_starts_with_other_chips(referee):
    assert chips(referee.start(chips=2, rules="traditional")) == [1, 1, 1, 3]
    page = referee.confirm(START, {"names": "Aki, Ben, Cho", "chips": 7})
    assert "Use one of: 2, 3, 4, 5, 6" in text(page, ".reasons")


def retyped(device, *lists, **first):
    """The form as it stands after each list has been typed in turn."""
    fields = {}
    for names in lists:
        sent = fields | {"names": names} | (first if not fields else {})
        page = soup(device.post(START, sent, headers={"HX-Request": "true"}))
        fields = form_values(page) | {
            r["name"]: r["value"] for r in page.select("[type=radio][checked]")
        }
    return fields | {"names": lists[-1]}


@pytest.mark.parametrize(
    "chosen", [{"dealer": 2}, {"dealer": "draw", "draw-0-0": 2, "draw-0-1": 3, "draw-0-2": "A"}]
)
@pytest.mark.parametrize(("names", "dealer"), [("Cid,Bob,Ann", "Cid"), ("Ann,Bob,Sid", "Sid")])
def test_the_first_dealer_is_a_person_and_not_a_seat(referee, chosen, names, dealer):
    referee.write(START, retyped(referee, "Ann,Bob,Cid", names, **chosen))
    assert log_of(Table.objects.get()).game.dealer == dealer


def test_the_first_dealer_outlasts_a_name_at_the_top_and_a_list_too_short(referee):
    referee.write(START, retyped(referee, "Ann,Bob,Cid", "Bob,Cid", "Zed,Ann,Bob,Cid", dealer=2))
    assert log_of(Table.objects.get()).game.dealer == "Cid"


def test_a_tick_taken_off_leaves_that_person_out(referee):
    fields = retyped(referee, "Ann,Bob,Cid,Dee")
    fields["list_tick"].pop(1)
    page = referee.write(START, fields)
    assert [one["data-person"] for one in soup(page).select("[data-person]")] == [
        "Ann",
        "Cid",
        "Dee",
    ]
    referee.write(START, form_values(soup(page)) | {"names": fields["names"]})
    assert log_of(Table.objects.get()).game.seats == ("Ann", "Cid", "Dee")


def test_tables_dated_in_the_future_do_not_count_and_are_from_just_now(referee, table, settings):
    settings.NEW_TABLES_AN_HOUR = 1
    assert "たった今" in text(referee.get("/ja/referee/"), ".known")
    later = timezone.now() + timedelta(hours=5)
    Opening.objects.update(at=later)
    Table.objects.update(updated=later)
    assert "just now" in text(referee.get(START), ".known")
    assert referee.write(START).status_code == 302
    assert referee.write(START).status_code == 422
