"""The meetup's pages on a small phone, on a projector and on paper."""

import re
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_everyone
from tests.browser.referee_phone import RefereePhone
from tests.browser.slow_pages import requested_once
from tests.browser.taps import double_tap
from tests.referee.devices import Device, address, log_of
from tests.referee.meetups.hosting import about, done, hand_in, submit

NAMES = ["Wolfeschlegelsteinhausenberger", "ボードゲーム大好きたろう", "<b>Ken</b>"]
NAMES += [f"佐藤 さくら{number}" for number in range(57)]

# The names that can be read whole: inside the window and their box, and under nothing else.
_READABLE = """selector => [...document.querySelectorAll(selector)].filter((name) => {
    const row = (name.closest("li, tr") ?? name).getBoundingClientRect();
    const corners = [[row.left + 6, row.top + 6], [row.right - 6, row.bottom - 6]];
    const box = name.closest("[data-pages]");
    return row.height && corners.every(([x, y]) => box.contains(document.elementFromPoint(x, y)));
}).map((name) => name.textContent)"""


def second_game(device, count, tables):
    meetup = device.organise("\n".join(NAMES[:count]), tables=tables, name=NAMES[0])
    for table in meetup.tables.all():
        hand_in(device, table, *log_of(table).game.seats)
    done(submit(device, meetup, "reshuffle/", {f"seat:{NAMES[3]}": ""}))
    table = meetup.tables.latest("pk")
    device.lose(table, log_of(table).game.dealer)
    return meetup


def as_organiser(phone, meetup):
    page = phone()
    page.goto(f"/key/#{meetup.slug}.{meetup.key}")
    page.wait_for_selector("#board")
    page.wait_for_load_state()
    return page


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_page_is_fit_for_everyone(phone, language):
    device = Device()
    meetup = second_game(device, 9, 2)
    page, person = as_organiser(phone, meetup), meetup.people.first()

    def visit(*ends):
        for end in ends:
            page.goto(address(meetup, language) + end)
            # At the foot of the page, the action bar covers nothing.
            page.evaluate("scrollTo(0, document.body.scrollHeight)")
            assert_fit_for_everyone(page)

    visit(f"me/?is={person.identity}", "me/", "screen/", "cards/", "reshuffle/", "end/")
    done(device.act(meetup, "time/", {"add": 10}))
    visit("people/", f"people/{person.pk}/", "time/", f"games/{meetup.tables.first().slug}/")
    done(about(device, meetup, NAMES[0], "absent"))
    visit("", "undo/")
    done(submit(device, meetup, "end/"))
    visit("", "games/", "result/", "season/", "next/")


@pytest.mark.parametrize(
    ("width", "height", "tables"),
    [
        (1024, 768, 15),
        (1280, 720, 8),
        (1024, 768, 8),
        (1280, 720, 15),
    ],
)
def test_a_projector_shows_sixty_people_with_nobody_to_scroll(phone, width, height, tables):
    device = Device()
    meetup = second_game(device, 60, tables)
    page = phone(viewport={"width": width, "height": height})
    page.clock.install()
    page.goto(address(meetup, "ja") + "screen/")
    # The pages must still be right after the board has been drawn anew.
    table = meetup.tables.latest("pk")
    device.lose(table, log_of(table).game.dealer)
    expect(page.locator("#tables")).to_contain_text("第3ラウンド")

    in_the_room, ranked = set(), set()
    for _ in range(5):
        in_the_room.update(page.evaluate(_READABLE, "#tables bdi, #free bdi"))
        ranked.update(page.evaluate(_READABLE, "#standings bdi"))
        size = page.evaluate("[document.documentElement.scrollWidth, document.body.scrollHeight]")
        assert size == [width, height]
        page.clock.fast_forward(8000)
    assert in_the_room == ranked == set(NAMES)
    expect(page.locator(".qr-code")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("count", "tables"), [(14, 3), (5, 1)])
def test_a_few_people_fill_the_projector_too(phone, count, tables):
    meetup = Device().organise("\n".join(NAMES[3 : 3 + count]), tables=tables)
    page = phone(viewport={"width": 1280, "height": 720})
    page.goto(address(meetup, "ja") + "screen/")
    assert len(page.evaluate(_READABLE, "#tables bdi")) == count
    room = page.locator("#tables").bounding_box()
    tiles = [tile.bounding_box() for tile in page.locator("#tables section").all()]
    assert sum(t["width"] * t["height"] for t in tiles) > 0.9 * room["width"] * room["height"]
    assert page.locator("#tables bdi").first.bounding_box()["height"] > 32


def test_the_projector_breaks_no_name_to_make_it_larger(phone):
    device = Device()
    meetup = device.organise("Christopher Robin,うどん@土曜,Ann")
    hand_in(device, meetup.game_at(1), *log_of(meetup.game_at(1)).game.seats)
    page = phone(viewport={"width": 1280, "height": 720})
    page.goto(address(meetup, "ja") + "screen/")
    lines = "names => names.map((name) => name.getClientRects().length)"
    assert page.eval_on_selector_all("#standings bdi", lines) == [1, 1, 1]


def test_the_projector_draws_no_chips_over_a_long_name(phone):
    meetup = Device().organise("\n".join(["たかはし@ボドゲカフェ店員", *"ABCDEFGHIJK"]), tables=3)
    page = phone(viewport={"width": 1280, "height": 720})
    page.goto(address(meetup, "ja") + "screen/")
    spilling = "names => names.filter((name) => name.scrollWidth > name.clientWidth).length"
    assert page.eval_on_selector_all("#tables bdi", spilling) == 0


def test_a_phone_gives_a_long_name_a_row_of_its_own(phone):
    meetup = Device().organise("あき,たかはし@ボドゲカフェ店員,けん")
    page = phone()
    page.goto(address(meetup, "ja"))
    heights = "names => names.map((name) => Math.round(name.getBoundingClientRect().height))"
    assert len(set(page.eval_on_selector_all("#tables bdi", heights))) == 1


def test_a_title_breaks_between_its_phrases(phone):
    meetup = Device().organise("A,B,C", name="第12回みんなで楽しく遊ぶマンバッサ定例会")
    page = phone()
    page.goto(address(meetup, "ja"))
    lines = """title => [...title.childNodes].filter((node) => node.data).map((node) => {
        const range = new Range();
        range.selectNode(node);
        return range.getClientRects().length;
    })"""
    assert set(page.eval_on_selector("h1 bdi", lines)) == {1}


def test_a_time_is_typed_and_shown_in_the_viewers_zone(phone):
    meetup = Device().organise("A,B,C")
    page = phone(timezone_id="Europe/Rome")
    page.goto(f"/key/#{meetup.slug}.{meetup.key}")
    page.click("#more [href$='time/']")
    expect(page.locator("[name=zone]")).to_have_value("Europe/Rome")
    finish = (timezone.now() + timedelta(hours=2)).replace(second=0, microsecond=0)
    typed = f"{finish.astimezone(ZoneInfo('Europe/Rome')):%H:%M}"
    page.fill("[name=finish]", typed)
    page.click(".copy button")
    expect(page.locator("#more [data-moment]")).to_have_text(typed)
    page.click("#to-time")
    expect(page.locator("[name=finish]")).to_have_value(typed)
    meetup.refresh_from_db()
    assert meetup.finish_at == finish


def test_a_laptop_has_the_standings_beside_the_tables(phone):
    meetup = second_game(Device(), 9, 2)
    page = phone(viewport={"width": 1024, "height": 768})
    page.goto(address(meetup))
    tables, standings = (page.locator(part).bounding_box() for part in ("#tables", "#standings"))
    assert standings["x"] > tables["x"] + tables["width"]
    expect(page.locator(".legend")).to_contain_text("+1 for each opponent")


@pytest.mark.parametrize("opened", ["home", "meetup"])
def test_rounds_that_wait_are_shown_and_sent_from_other_pages(phone, opened):
    device, page = Device(), phone()
    meetup = device.organise("A,B,C")
    table = meetup.game_at(1)
    # The table has a tab of its own: a request made while a page navigates escapes page.route.
    tab, errors = page.context.new_page(), []
    tab.on("pageerror", lambda error: errors.append(error))
    referee = RefereePhone(tab).take_over(table)
    page.context.set_offline(True)
    referee.queue("A", "B")
    tab.close()
    assert errors == []
    page.route("**/sync/", lambda route: route.abort())
    page.context.set_offline(False)
    done(submit(device, meetup, "end/"))
    # The server dates a round by its age on arrival. With no margin, a slow request would
    # put these rounds after the end.
    page.clock.set_system_time(timezone.now() + timedelta(minutes=1))
    page.goto("/en/" if opened == "home" else address(meetup))
    expect(page.locator("#waiting")).to_contain_text("wait on this phone: 2")
    page.unroute("**/sync/")
    expect(page.locator("#waiting")).to_be_hidden()
    assert log_of(table).game.rounds == 2


def test_a_double_tap_starts_no_tables_and_a_reshuffle_is_undone_at_them(phone):
    device = Device()
    meetup = device.organise("A,B,C,D,E,F", tables=2)
    first = meetup.game_at(1)
    device.lose(first, "A")
    host, at_table = as_organiser(phone, meetup), phone()
    at_table.goto(f"/key/#{first.slug}.{first.key}")
    expect(at_table.locator("[data-player=A]")).to_have_attribute("data-chips", "3")
    double_tap(host, host.locator("#to-reshuffle"), until=host.locator("#repeats"))
    assert meetup.tables.count() == 2
    with host.expect_navigation():
        host.tap(".actions .primary")
    expect(at_table).not_to_have_url(re.compile(first.slug))
    host.context.set_offline(True)
    expect(host.locator("#status")).to_have_attribute("data-state", "offline")
    host.tap("#news #undo")
    expect(host.locator("#toast")).to_contain_text("No connection")
    host.context.set_offline(False)
    expect(host.locator("#status")).to_have_attribute("data-state", "saved")
    host.tap("#news #undo")
    expect(host.locator("#tables li b").first).to_have_text("3")
    expect(at_table).to_have_url(re.compile(first.slug))
    expect(at_table.locator("[data-player=A]")).to_have_attribute("data-chips", "3")
    expect(at_table.locator("#record")).to_be_visible()
    expect(at_table.locator("#organiser-notices")).to_contain_text("undone the new seating")
    at_table.tap("#organiser-notices button")
    expect(at_table.locator("#organiser-notices")).to_be_hidden()


@pytest.mark.quick
def test_the_next_meetup_follows_its_list_and_back_does_not_open_another(phone):
    meetup = Device().organise("Ann,Bob,Cy,Dee")
    page = as_organiser(phone, meetup)
    page.goto(address(meetup) + "next/")
    expect(page.locator("#chips")).to_be_in_viewport(ratio=1)
    page.fill("#names", "Cy\nZed\nAnn")
    expect(page.locator("#again label:has(:checked)")).to_have_text(["Ann", "Cy"])
    page.locator("#again").get_by_label("Dee").check()
    expect(page.locator(".group bdi")).to_have_count(4)
    page.reload()
    expect(page.locator("#again label:has(:checked)")).to_have_text(["Ann", "Cy", "Dee"])
    # Until the server has seen the restored list, the seating is that of last time's four.
    expect(page.locator(".group bdi").get_by_text("Zed")).to_be_visible()
    page.tap(".actions .primary")
    expect(page.locator("#tables bdi")).to_have_count(4)
    page.go_back(wait_until="commit")
    expect(page.locator(".actions .notice")).to_be_in_viewport(ratio=1)
    page.tap(".actions .primary")
    expect(page.locator("#tables bdi")).to_have_count(4)
    assert meetup.later().count() == 1


def test_table_cards_fit_a_phone_and_print_four_to_a_sheet(phone):
    meetup = Device().organise("\n".join(NAMES[:24]), tables=8, name=NAMES[0])
    page = as_organiser(phone, meetup)
    page.goto(address(meetup, "ja") + "cards/")
    code, bar = (page.locator(one).first.bounding_box() for one in (".qr-code", ".actions"))
    assert code["y"] + code["height"] <= bar["y"]
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2


def test_a_move_by_hand_outlives_a_reload_and_an_edit(phone):
    page = phone()
    page.goto("/en/referee/meetup/")
    page.fill("#names", "A,B,C,D,E,F,G,H,I")
    page.select_option("#seat-A", "2")
    second_table = page.locator(".group").nth(1).locator("bdi")
    expect(second_table).to_have_text(list("AFGHI"))
    page.reload()
    expect(second_table).to_have_text(list("AFGHI"))
    page.fill("#names", "A,B,C,D,E,F,Gus,H,I")
    expect(second_table).to_have_text(["A", "F", "Gus", "H", "I"])


def test_a_reload_that_a_poll_asks_for_never_cancels_a_tapped_link(phone):
    host = phone()
    host.goto("/en/referee/meetup/")
    host.fill("#names", "Aki, Ben, Cho")
    expect(host.locator("[data-person]")).to_have_count(3)
    host.tap(".actions .primary")
    host.wait_for_selector("#to-people")
    polls, links = [], []
    host.route("**/poll/*", lambda route: polls.append(route))
    host.route("**/people/", lambda route: links.append(route))

    def wait_for(held):
        for _ in range(100):
            host.wait_for_timeout(100)
            if held:
                return
        pytest.fail("The page made no such request in ten seconds.")

    wait_for(polls)
    # The console still reports while the page is being left, when nothing can be evaluated.
    host.evaluate(
        "addEventListener('htmx:beforeOnLoad', (e) => console.log('ignored', e.defaultPrevented))"
    )
    host.tap("#to-people", no_wait_after=True)
    wait_for(links)
    with host.expect_console_message(lambda message: "ignored" in message.text) as answered:
        polls[0].fulfill(headers={"HX-Refresh": "true"})
    assert answered.value.text == "ignored true"
    links[0].continue_()
    host.wait_for_url("**/people/", timeout=10_000)
    expect(host.locator("#people > li")).to_have_count(3)


def test_a_reload_that_is_slow_to_come_is_asked_for_once(phone):
    device, page = Device(), phone()
    meetup = device.organise("A,B,C")
    page.goto(address(meetup))
    with requested_once(page, "**" + address(meetup), "/poll/"):
        done(submit(device, meetup, "end/"))
    page.wait_for_selector("#board.ended")


def test_a_table_that_recorded_nothing_crowns_nobody(phone):
    device, page = Device(), phone()
    meetup = device.organise("A,B,C")
    done(submit(device, meetup, "end/"))
    page.goto(address(meetup.game_at(1)))
    expect(page.locator("#no-result")).to_be_visible()
    expect(page.locator(".champion")).to_be_hidden()
