"""The live page: what watchers see, and what it costs."""

from django.test import RequestFactory

from referee.meetups.running import running_meetups
from tests.pages import soup, text
from tests.referee.devices import Device, address
from tests.referee.meetups.hosting import about, done, hand_in, next_month, seated, submit


def poll_of(response):
    return soup(response).select_one("#board")["hx-get"]


def test_the_live_page_follows_every_table_and_shows_no_key(referee, meetup, second):
    watcher = Device()
    keys = [meetup.key, *meetup.tables.values_list("key", flat=True)]
    assert "Referee link" in text(referee.get(address(meetup)))
    for page in ("", "screen/"):
        response = watcher.get(address(meetup) + page)
        assert not [key for key in keys if key in response.content.decode()]
        assert "Referee link" not in text(response)
    assert watcher.get(poll_of(response)).status_code == 204
    referee.lose(second, "E")
    assert "Table 2 Round 2 E 2" in text(watcher.get(poll_of(response)), "#board")


def test_a_change_is_drawn_once_for_all_watchers(referee, meetup, first, django_assert_num_queries):
    poll = poll_of(Device().get(address(meetup)))
    referee.lose(first, "A")
    drawn = Device().get(poll)
    with django_assert_num_queries(1):
        shared = Device().get(poll)
    assert shared.content == drawn.content
    assert [template.name for template in shared.templates] == ["meetups/_board.html"]


def test_the_standings_are_sent_only_when_they_may_have_changed(referee, meetup, first):
    watcher = Device()
    page = watcher.get(address(meetup))
    referee.lose(first, "A")
    page = watcher.get(poll_of(page))
    assert soup(page).select("#results[hx-preserve]")
    hand_in(referee, first, *"ABCD")
    page = watcher.get(poll_of(page))
    assert text(page, "#standings tbody").startswith("1 D +3")
    hand_in(referee, first, *"ABDC")
    assert text(watcher.get(poll_of(page)), "#standings tbody").startswith("1 C +3")


def test_ending_and_deleting_reload_the_page(referee, meetup):
    for change in (lambda: submit(referee, meetup, "end/"), meetup.delete):
        poll = poll_of(Device().get(address(meetup)))
        change()
        assert Device().get(poll)["HX-Refresh"] == "true"


def test_a_guest_picks_their_name_once_and_is_told_their_table(referee, meetup, second):
    guest = Device()

    def told(at=meetup, language="en"):
        return text(guest.get(address(at, language)), "#you")

    buttons = soup(guest.get(address(meetup) + "me/")).select("button[name=is]")
    guest.get(address(meetup) + "me/", {"is": next(b["value"] for b in buttons if b.text == "E")})
    assert told(language="ja") == "次は卓2です E"
    referee.lose(second, "E")
    about(referee, meetup, "E", "rename", name="Eve")
    assert told() == "You are at table 2 Eve"
    referee.lose(second, "E", "E")
    assert told() == "Waiting for a table Eve"
    done(submit(referee, meetup, "end/"))
    assert told() == "Your place: 3 Eve"
    later = next_month(referee, meetup)
    (number,) = [number for number, names in enumerate(seated(later), 1) if "Eve" in names]
    assert told(later) == f"Next: table {number} Eve"


def test_the_way_back_is_offered_while_a_meetup_runs(referee, meetup):
    def offered(device):
        request = RequestFactory().get("/")
        request.COOKIES = {name: cookie.value for name, cookie in device.cookies.items()}
        return running_meetups(request)

    watcher = Device()
    assert offered(watcher) == []
    watcher.get(address(meetup))
    assert offered(watcher) == offered(referee) == [meetup]
    done(submit(referee, meetup, "end/"))
    assert offered(referee) == []
