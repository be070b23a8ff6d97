"""Sixteen phones at once, on one server and on two that share a database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from rules.engine.events import End, Round
from tests.durability.games import PLAYERS, long_game
from tests.durability.refereeing import (
    at_once,
    form_write,
    location,
    open_table,
    round_write,
    saved,
    shown_write,
    stored,
    stored_log,
)
from tests.servers import Device, Home, Server

pytestmark = pytest.mark.server

WRITERS = 16
GUESTS = [f"Guest {letter}" for letter in "ABCDEFGHIJKL"]


@pytest.fixture(scope="module")
def two_servers(tmp_path_factory):
    with ExitStack() as stack:
        home = stack.enter_context(closing(Home(tmp_path_factory.mktemp("writers") / "data")))
        yield [stack.enter_context(closing(Server(home))).wait() for _ in range(2)]


@pytest.fixture(params=[1, 2], ids=["one server", "two servers"])
def servers(request, two_servers):
    servers = two_servers[: request.param]
    before = [server.output for server in servers]
    yield servers
    # A lock that timed out or a deadlock would be logged, whatever the phone was told.
    assert [server.output for server in servers] == before


@pytest.fixture
def device(servers):
    return Device(servers[0])


@pytest.fixture
def phones(servers, device):
    """Call it for phones that hold the keys which `device` holds by then."""
    return lambda: [Device(servers[n % len(servers)], device.cookies) for n in range(WRITERS)]


def count_tables(device):
    return device.server.home.sql("SELECT count(*) FROM referee_table")[0][0]


def one_location(answers):
    (only,) = set(map(location, answers))
    return only


def meetup_write(device):
    return shown_write(device, "/en/referee/meetup/", names="\n".join(GUESTS), tables="4")


def tables_of(device, meetup):
    rows = device.server.home.sql(
        "SELECT t.slug FROM referee_table t JOIN referee_meetup m ON m.id = t.meetup_id"
        f" WHERE m.slug = '{meetup.split('/')[-2]}' ORDER BY t.id"
    )
    return [f"/en/table/{slug}/" for (slug,) in rows]


def seated(device, meetup):
    games = [stored_log(device, table).game for table in tables_of(device, meetup)]
    return sorted(player for game in games if not game.over for player in game.playing)


def finish(device, table):
    entered = Round(mambassa=stored_log(device, table).game.dealer)
    for seen in range(4):
        assert saved(device.post(*round_write(table, seen, entered))) == seen + 1


def test_each_revision_has_one_winner(device, phones):
    table, winners = open_table(device), []
    entries = [Round(losers=(PLAYERS[n % len(PLAYERS)],)) for n in range(WRITERS)]
    for seen in range(4):
        writes = [round_write(table, seen, entered) for entered in entries]
        answers = at_once(list(zip(phones(), writes, strict=True)))
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * (WRITERS - 1)
        (winner,) = [n for n, answer in enumerate(answers) if saved(answer)]
        assert saved(answers[winner]) == seen + 1
        winners.append(entries[winner])
    for phone in phones()[:2]:
        assert stored(phone, table) == winners


def test_writers_who_insist_each_get_a_revision_of_their_own(device, phones):
    table = open_table(device)

    def insist(phone, player):
        entered = Round(losers=(player,))
        seen = 0
        for _ in range(WRITERS):
            answer = phone.post(*round_write(table, seen, entered))
            if answer.status_code != 409:
                break
            seen = len(stored(phone, table))
        assert answer.status_code == 200
        return saved(answer), entered

    with ThreadPoolExecutor(WRITERS) as threads:
        won = dict(threads.map(insist, phones(), PLAYERS * 2))
    assert len(won) == WRITERS
    assert dict(enumerate(stored(device, table), 1)) == won


def test_one_round_sent_sixteen_times_is_recorded_once(device, phones):
    table, rounds = open_table(device), long_game(3)
    for seen, entered in enumerate(rounds):
        write = round_write(table, seen, entered)
        answers = at_once([(phone, write) for phone in phones()])
        assert {(answer.status_code, saved(answer)) for answer in answers} == {(200, seen + 1)}
    assert stored(device, table) == rounds


def test_one_table_is_started_and_every_sender_gets_its_key(device, phones):
    before, senders = count_tables(device), phones()
    write = shown_write(device, "/en/referee/", names="\n".join(PLAYERS))
    table = one_location(at_once([(phone, write) for phone in senders]))
    assert count_tables(device) == before + 1
    assert {phone.get(f"{table}hand-over/").status_code for phone in senders} == {200}


@pytest.mark.parametrize("same_write", [True, False], ids=["resent", "sixteen taps"])
def test_a_game_has_one_rematch(device, phones, same_write):
    table = open_table(device, [*long_game(3), End()])
    before, write = count_tables(device), form_write(f"{table}rematch/")
    sendings = [(phone, write if same_write else form_write(write.path)) for phone in phones()]
    rematch = one_location(at_once(sendings))
    assert count_tables(device) == before + 1
    assert stored_log(device, rematch).game.playing == PLAYERS


def test_one_meetup_is_started(device, phones):
    before, write = count_tables(device), meetup_write(device)
    meetup = one_location(at_once([(phone, write) for phone in phones()]))
    assert len(tables_of(device, meetup)) == count_tables(device) - before == 4


def test_an_organisers_change_sent_sixteen_times_is_made_once(device, phones):
    meetup = location(device.post(*meetup_write(device)))
    played = tables_of(device, meetup)[0]
    entered = Round(losers=(GUESTS[0],))
    assert saved(device.post(*round_write(played, 0, entered))) == 1
    write = shown_write(device, f"{meetup}reshuffle/", tables="3")
    assert one_location(at_once([(phone, write) for phone in phones()])) == meetup
    assert stored(device, played) == [entered, End()]
    assert len(tables_of(device, meetup)) == 4 + 3


def test_of_sixteen_organisers_changes_one_wins(device, phones):
    meetup = location(device.post(*meetup_write(device)))
    write = shown_write(device, f"{meetup}reshuffle/", tables="3")
    answers = at_once([(phone, form_write(write.path, **write.fields)) for phone in phones()])
    assert sorted(answer.status_code for answer in answers) == [302] + [409] * (WRITERS - 1)
    assert len(tables_of(device, meetup)) == 4 + 3


@pytest.mark.parametrize("place", range(5))
def test_a_reshuffle_racing_rounds_and_rematches_seats_everyone_once(device, phones, place):
    meetup = location(device.post(*meetup_write(device)))
    tables = tables_of(device, meetup)
    writes, rounds = [], {}
    for table in tables[:2]:
        finish(device, table)
        writes.append(form_write(f"{table}rematch/"))
    for table in tables[2:]:
        entered = rounds[table] = Round(losers=(stored_log(device, table).game.dealer,))
        assert saved(device.post(*round_write(table, 0, entered))) == 1
        writes.append(round_write(table, 1, entered))
    # The last thread to arrive tends to go first, so the organiser tries each place.
    writes.insert(place, shown_write(device, f"{meetup}reshuffle/", tables="3"))

    answers = at_once(list(zip(phones(), writes, strict=False)))

    # A reshuffle or a rematch may be told that the other came first. A round always counts.
    reshuffled = answers.pop(place).status_code
    assert reshuffled in (302, 422)
    assert {answer.status_code for answer in answers[:2]} <= {302, 422}
    ending = [End()] if reshuffled == 302 else []
    for (table, entered), answer in zip(rounds.items(), answers[2:], strict=True):
        assert answer.status_code == 200
        assert stored(device, table) == [entered, entered, *ending]
    assert seated(device, meetup) == GUESTS


def test_rematches_of_the_same_peoples_games_seat_them_once(device, phones):
    meetup = location(device.post(*meetup_write(device)))
    finish(device, tables_of(device, meetup)[0])
    for _ in range(3):
        location(device.post(*shown_write(device, f"{meetup}seat/")))
        finish(device, tables_of(device, meetup)[-1])
    first, _, _, _, *later = tables_of(device, meetup)
    writes = [form_write(f"{table}rematch/") for table in (first, *later)]
    answers = at_once(list(zip(phones(), writes, strict=False)))
    assert seated(device, meetup) == GUESTS
    # These games were all at one table, so each phone is led to the same next game.
    led_to = [location(answer) for answer in answers]
    games = {location(device.get(path)) if path.startswith(meetup) else path for path in led_to}
    assert games == {location(device.get(f"{meetup}table/1/"))}
