"""The requests that are timed. Each function prepares one, and returns its sampler."""

from itertools import count
from random import Random
from urllib.parse import urlencode

from tests.durability.games import deal, long_game
from tests.durability.refereeing import round_write, saved


def floor(phone):
    slug = phone.open_table(long_game(60)).split("/")[-2]
    return lambda: phone.time(f"/{phone.language}/floor/{slug}/", "Revision 60")


def checker_address(language, random):
    hands = [("h", " ".join(random.sample(hand, len(hand)))) for hand in deal(random).values()]
    return f"/{language}/check/?{urlencode([*hands, ('rules', 'meetup'), ('pack', 'french')])}"


def checker(phone):
    """Eight new hands each time."""
    random = Random(phone.language)
    return lambda: phone.time(checker_address(phone.language, random), 'id="verdict"')


def poll(phone):
    table = phone.open_table(long_game(60))
    return lambda: phone.time(f"{table}state/?v=60", status=204)


def same_revision(phone, rounds):
    table = phone.open_table(long_game(rounds))
    return lambda: _referees_page(phone, table, rounds)


def new_revision(phone, rounds, samples):
    """The first page after a round."""
    table, coming = _passing(phone, rounds, samples)

    def sample():
        seen, entered = next(coming)
        assert saved(phone.measure(*round_write(table, seen, entered))[1]) == seen + 1
        return _referees_page(phone, table, seen + 1)

    return sample


def unseen_table(phone, rounds):
    """As after a restart: the server remembers nothing of this game."""
    seeds = (f"{phone.language} {number}" for number in count())
    return lambda: _referees_page(phone, phone.open_table(long_game(rounds, next(seeds))), rounds)


def recording(phone, rounds, samples):
    table, coming = _passing(phone, rounds, samples)

    def sample():
        seen, entered = next(coming)
        timing, answer = phone.measure(*round_write(table, seen, entered))
        assert saved(answer) == seen + 1
        return timing

    return sample


def _passing(phone, rounds, samples):
    """A table that has ``rounds`` halfway through the samples, and its rounds to come."""
    first = rounds - samples // 2
    game = long_game(first + samples, phone.language)
    return phone.open_table(game[:first]), enumerate(game[first:], first)


def _referees_page(phone, table, revision):
    return phone.time(table, f'"revision": {revision}, "stamp"')
