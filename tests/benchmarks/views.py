"""The requests that are timed. Each function prepares one, and returns its sampler."""

from itertools import count
from random import Random
from urllib.parse import urlencode

from tests.durability.games import PLAYERS, deal, long_game
from tests.durability.refereeing import form_write, location, round_write, saved, shown_write
from tests.pages import soup
from tests.servers import Device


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


def recording_past_gone_home(phone, rounds, samples):
    """A meetup's table plays on, unaware that the organiser has sent one of its players home."""
    organiser = Device(phone.server)
    start = shown_write(organiser, "/en/referee/meetup/", names="\n".join(PLAYERS), tables="1")
    meetup = location(organiser.post(*start))
    table = soup(organiser.get(meetup)).select_one("#tables a[href*='/table/']")["href"]
    person = soup(organiser.get(f"{meetup}people/")).select_one("#people a")["href"]
    phone.cookies = organiser.cookies | {"django_language": phone.language}
    first = rounds - samples // 2
    coming = enumerate(long_game(first + samples, phone.language))

    def sample():
        number, entered = next(coming)
        write = round_write(table, min(number, 1), entered, agreed=number + 1)
        timing, answer = phone.measure(*write)
        assert saved(answer), answer.content[-300:]
        return timing

    sample()
    revision = soup(organiser.get(person)).select_one("[name=revision]")["value"]
    location(organiser.post(*form_write(person, revision, do="home")))
    for _ in range(first - 1):
        sample()
    return sample


def _passing(phone, rounds, samples):
    """A table that has ``rounds`` halfway through the samples, and its rounds to come."""
    first = rounds - samples // 2
    game = long_game(first + samples, phone.language)
    return phone.open_table(game[:first]), enumerate(game[first:], first)


def _referees_page(phone, table, revision):
    return phone.time(table, f'"revision": {revision}, "stamp"')
