"""One game, one table: links and files opened on a server, and the evening that a game is in."""

import json
import tracemalloc
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from referee.models import Table, tonight
from tests.pages import soup, text
from tests.referee.devices import Device, address, complaint, done, form_values, log_of, record_of
from tests.referee.test_tonight import IMPORT, carried, link_to

LAST_NIGHT = "2026-12-30T23:30:00-08:00"


def copy_of(*rounds, **fields):
    """Each round is its losers, such as "Ken" or "Ken+Mia"."""
    events = [{"type": "round", "losers": losers.split("+")} for losers in rounds]
    start = {"format": "mambassa-game", "version": 1, "rules": {"chips": 2}}
    start |= {"players": ["Ken", "Mia", "Ann"], "dealer": "Ken"}
    return start | {"id": "a" * 16, "played": LAST_NIGHT, "events": events} | fields


def collection(*items):
    return {"format": "mambassa-games", "version": 1, "games": list(items)}


def scan(device, record):
    return device.post(IMPORT, {"text": link_to(record)})


def upload(device, data):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    return device.write(IMPORT, {"file": SimpleUploadedFile("game.json", data)})


def answer(device, page):
    return device.write(IMPORT, form_values(soup(page).select_one("#parted")))


def places():
    game = log_of(Table.objects.get()).game
    return [game.name(player) for player in game.places]


@pytest.fixture
def later(monkeypatch):
    def move_the_clock(**wait):
        then = timezone.now() + timedelta(**wait)
        monkeypatch.setattr(timezone, "now", lambda: then)

    return move_the_clock


def test_a_tables_own_link_and_file_lead_back_to_it(referee, table):
    referee.lose(table, "Aki")
    earlier = record_of(referee, table)
    referee.lose(table, "Ben")
    for record in (earlier, record_of(referee, table)):
        assert scan(referee, record).url == upload(referee, record).url == address(table)
    assert (Table.objects.count(), log_of(table).game.rounds) == (1, 2)


def test_a_game_that_was_moved_comes_back_with_its_clock(referee):
    table, other = referee.start(minutes=60), Device()
    referee.lose(table, "Aki")
    scan(other, record_of(referee, table))
    moved = Table.objects.latest("pk")
    other.lose(moved, "Ben", "Cho")
    assert scan(referee, record_of(other, moved)).url == address(table)
    assert record_of(referee, table) == record_of(other, moved)
    assert Table.objects.get(pk=table.pk).finish_at == table.finish_at
    done(referee.enter(table, "undo"))
    assert log_of(table).game.rounds == 2


def test_a_newer_copy_keeps_the_name_that_the_host_gave(referee):
    finished = copy_of("Ann", "Ann", "Mia", "Ken", "Mia")
    scan(referee, finished)
    done(referee.enter(Table.objects.get(), "rename", player="Ken", name="Ken B"))
    mended = {"type": "correct", "event": 5, "round": {"losers": ["Ken"]}, "mend": True}
    for record in (finished | {"events": [*finished["events"], mended]}, finished):
        assert scan(referee, record).status_code == 302
        assert places() == ["Mia", "Ken B", "Ann"]


def test_a_hosts_name_stays_beside_the_record_when_it_is_forwarded_or_played_on(referee):
    scan(referee, copy_of("Ann"))
    table, other = Table.objects.get(), Device()
    done(referee.enter(table, "rename", player="Ken", name="Ken B"))
    assert "Ken B" in complaint(referee.enter(table, "rename", player="Mia", name="Ken B"))
    scan(other, copy_of("Ann", "Mia"))
    assert scan(other, record_of(referee, table)).status_code == 302
    referee.lose(table, "Mia")
    done(referee.enter(table, "rename", player="Ken", name="Ken C"))
    assert record_of(referee, table)["events"] == copy_of("Ann", "Mia")["events"]
    assert "Ken C" in referee.get(address(table) + "summary/").text


def test_copies_that_have_parted_are_one_question_with_undo(referee):
    scan(referee, copy_of("Ann", "Ann", "Mia", "Mia"))
    question = scan(referee, copy_of("Ann", "Ann", "Ken", "Ken"))
    assert "Which copy is right?" in text(question, "[role=alert]")
    assert places() == ["Ken", "Mia", "Ann"]
    replaced = answer(referee, question)
    assert places() == ["Mia", "Ken", "Ann"]
    asked_again = answer(referee, replaced)
    assert places() == ["Ken", "Mia", "Ann"]
    assert text(asked_again, "#parted") == text(question, "#parted")


def test_a_round_that_a_copy_replaced_is_shown_as_not_applied_until_that_is_undone(referee, table):
    def unapplied():
        state = referee.get(address(table) + "state/").json()["server"]
        return [entry["event"]["losers"] for entry in state["unapplied"]]

    other = record_of(referee, table) | {"events": [{"type": "round", "losers": ["Ben"]}]}
    referee.lose(table, "Aki")
    replaced = answer(referee, scan(referee, other))
    assert unapplied() == [["Aki"]]
    answer(referee, replaced)
    assert unapplied() == []


def test_games_that_begin_alike_are_two_and_equal_records_with_no_id_are_one(referee):
    for record in [copy_of("Ann"), copy_of("Ann", "Mia", id="b" * 16)]:
        upload(referee, record)
    for _ in range(2):
        upload(referee, copy_of("Ann", "Ken", id=None, played=None))
    assert Table.objects.count() == 3
    assert Table.objects.latest("pk").evening == tonight()


def test_a_meetups_game_is_never_changed_by_a_link(referee):
    table = referee.organise("Aki, Ben, Cho").tables.get()
    record = record_of(referee, table)
    assert scan(referee, record).url == address(table)
    further = record | {"events": [{"type": "round", "losers": ["Aki"]}]}
    assert scan(referee, further).url == scan(referee, further).url != address(table)
    assert log_of(table).game.rounds == 0


def test_a_game_keeps_its_evening_when_it_is_opened_corrected_or_rematched(referee):
    scan(referee, copy_of("Ann", "Ann", "Mia", "Mia"))
    table = Table.objects.get()
    done(referee.correct(table, 1, losers=["Ann"], quarantuna="Ken"))
    done(referee.enter(table, "undo"))
    rematch = referee.act(table, "rematch/").url
    table.refresh_from_db()
    assert (record_of(referee, table)["played"], str(table.evening)) == (LAST_NIGHT, "2026-12-30")
    assert carried(referee.get(rematch), "evening")["others"] == []
    assert table.rematch.game_id != table.game_id


def test_a_rematch_belongs_to_the_evening_on_which_it_is_played(referee, table, later):
    referee.lose(table, *["Aki+Ben"] * 4)
    referee.act(table, "rematch/")
    rematch, last_month = Table.objects.latest("pk"), tonight()
    assert "played" not in record_of(referee, rematch)
    later(days=30)
    done(referee.enter(rematch, "result", order=["Aki", "Ben", "Cho"]))
    assert [one.evening for one in Table.objects.order_by("pk")] == [last_month, tonight()]


def test_a_file_of_games_opens_once_with_its_names_and_evenings(referee):
    games = collection(
        {"record": copy_of("Ann"), "names": {"Ken": "Ken B"}, "counts": True},
        {"record": copy_of("Mia", id="b" * 16, played=None), "evening": ""},
    )
    for _ in range(2):
        assert upload(referee, games).status_code == 302
    first, undated = Table.objects.order_by("pk")
    assert (log_of(first).game.name("Ken"), first.counts, undated.evening) == ("Ken B", True, None)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (collection(), "damaged"),
        (collection({"record": copy_of()}) | {"version": 2}, "newer version"),
        (collection({"record": copy_of()}, []), "damaged"),
        (collection({"record": copy_of(), "names": {"Ken": 1}}), "damaged"),
        (collection({"record": copy_of(), "evening": "soon"}), "damaged"),
        (collection({"record": copy_of()}, {"record": copy_of("Zed")}), "Game 2: Round 1"),
        (collection(*[{}] * 3001), "too many games"),
        (copy_of(id="short"), "16 to 64"),
        (copy_of(played="2027-01-09T19:30"), "offset"),
        (json.dumps(copy_of(dealer="佐藤"), ensure_ascii=False).encode("cp932"), "Shift_JIS"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_the_cause_and_opens_nothing(referee, data, cause):
    assert cause in text(upload(referee, data), "#error")
    assert not Table.objects.exists()


def test_megabytes_of_percent_signs_are_refused_before_they_are_decoded(referee):
    body = b"text=" + b"%23" * 1_866_000
    referee.get(IMPORT)
    tracemalloc.start()
    page = referee.post(IMPORT, body, content_type="application/x-www-form-urlencoded")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (page.status_code, "1 MB" in page.text) == (413, True)
    assert peak < 5 * len(body)


def test_a_games_link_names_no_language(referee, table):
    link = soup(referee.get(address(table))).select_one("#game-link")["data-address"]
    assert link.endswith("/referee/") and "/en/" not in link
    assert Device().get("/referee/", headers={"Accept-Language": "ja"}).url == "/ja/referee/"
