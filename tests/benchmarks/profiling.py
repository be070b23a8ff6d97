"""Where the time of a page goes."""

from random import Random

from tests.benchmarks.inside import inside, profile
from tests.benchmarks.phones import Phone, serving
from tests.benchmarks.views import checker_address
from tests.durability.games import long_game


def _checker(phone):
    random = Random(0)
    return [(checker_address(phone.language, random), phone.headers()) for _ in range(50)]


def _table(phone):
    return [(phone.open_table(long_game(60)), phone.headers())] * 50


def _unseen(phone):
    return [(phone.open_table(long_game(60, seed)), phone.headers()) for seed in range(25)]


def _poll(phone):
    return [(f"{phone.open_table(long_game(60))}state/?v=60", phone.headers())] * 250


PAGES = {"checker": _checker, "table": _table, "unseen": _unseen, "poll": _poll}


def profile_of(page):
    with serving() as server:
        return inside(server, profile, PAGES[page](Phone(server, "ja")))
