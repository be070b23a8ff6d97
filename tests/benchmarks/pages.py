"""Pages beside the floor, and beside themselves with more rounds or more tables."""

from functools import partial

from tests.benchmarks import views
from tests.benchmarks.inside import count_queries, inside
from tests.benchmarks.measuring import LANGUAGES, Row, medians, ms
from tests.benchmarks.phones import Phone, serving
from tests.benchmarks.stored import store_tables
from tests.durability.games import long_game

# What "no slower" allows for noise.
SAME_SPEED = 1.1
_WARMING = 5


def checker(effort):
    with serving() as server:
        pair = (server, views.checker), (server, views.floor)
        yield _compare("the checker's page for eight typed hands", *pair, effort.samples, 6)


def poll(effort):
    with serving() as server:
        pair = (server, views.poll), (server, views.floor)
        yield _compare("a poll with nothing new", *pair, effort.samples, 1.5)


def table(effort):
    with serving() as server:
        for name, view, samples in _table_views(effort):
            pair = (server, partial(view, rounds=60)), (server, views.floor)
            yield _compare(f"8 players after 60 rounds: {name}", *pair, samples, 5)
        yield _queries(server)


def rounds(effort):
    with serving() as server:
        for name, view, samples in (*_table_views(effort), _recording(effort)):
            pair = [(server, partial(view, rounds=count)) for count in (600, 60)]
            yield _compare(f"600 rounds: {name}", *pair, samples, 10, "60 rounds")
        few = effort.first_samples
        view = partial(views.recording_past_gone_home, samples=few + _WARMING)
        pair = [(server, partial(view, rounds=count)) for count in (400, 40)]
        what = "400 rounds played on past a “Gone home”: recording a round"
        yield _compare(what, *pair, few, 10, "40 rounds")


def stored(effort):
    with serving() as full, serving() as empty:
        store_tables(full, effort.stored_tables)
        again, _, unseen = _table_views(effort)
        # A tenth either way takes more samples to tell.
        recording = _recording(effort._replace(first_samples=4 * effort.first_samples))
        for name, view, samples in (again, unseen, recording):
            pair = [(server, partial(view, rounds=60)) for server in (full, empty)]
            what = f"{effort.stored_tables:,} stored tables: {name}"
            yield _compare(what, *pair, samples, SAME_SPEED, "a new database")


def _table_views(effort):
    few = effort.first_samples
    return [
        ("the page, seen before", views.same_revision, effort.samples),
        ("the page of a new revision", partial(views.new_revision, samples=few + _WARMING), few),
        ("the page, with nothing remembered", views.unseen_table, few),
    ]


def _recording(effort):
    few = effort.first_samples
    return "recording a round", partial(views.recording, samples=few + _WARMING), few


def _compare(what, subject, base, samples, most, base_name="the floor"):
    """Each side is a server and a function of ``views``. The subject's slower language counts."""
    samplers = {
        (side, language): view(Phone(server, language))
        for side, (server, view) in (("subject", subject), ("base", base))
        for language in LANGUAGES
    }
    medians(samplers, _WARMING)
    times = medians(samplers, samples)
    language = max(LANGUAGES, key=lambda language: times["subject", language].wait)
    ours, theirs = times["subject", language], times["base", language]
    measured = (
        f"{ours.wait / theirs.wait:.2f} × {base_name} ({ms(ours.wait)} and {ms(theirs.wait)},"
        f" {language}); in the server's processor time {ours.work / theirs.work:.2f} ×"
        f" ({ms(ours.work)} and {ms(theirs.work)})"
    )
    return Row(what, measured, f"at most {most} ×", ours.wait <= most * theirs.wait)


def _queries(server):
    phone, requests = Phone(server, LANGUAGES[0]), []
    for count in (6, 60, 600):
        requests += [(phone.open_table(long_game(count)), phone.headers())] * 2
    counts = inside(server, count_queries, requests)
    first, again = counts[::2], counts[1::2]
    return Row(
        "queries for the page after 6, 60 and 600 rounds",
        f"{', '.join(map(str, first))} at first; then {', '.join(map(str, again))}",
        "do not grow",
        max(first) == first[0] and max(again) == again[0],
    )
