"""Whatever the organiser does in a random evening, Undo brings back what was there before."""

from collections import Counter
from itertools import zip_longest

import pytest

from referee.meetups.evening import Evening, evenings_of
from referee.meetups.standings import season_standings, standings
from referee.models import Meetup, Person
from tests.pages import soup
from tests.referee.devices import address, log_of
from tests.referee.meetups.hosting import (
    about,
    hand_in,
    next_month,
    set_result,
    submit,
    undo,
)
from tests.referee.meetups.test_any_meetup import Night, seed_write_ids


class Season(Night):
    """A second meetup, so that what reaches the whole season has somewhere to reach."""

    def __init__(self, device, seed):
        super().__init__(device, seed)
        for table in self.logs:
            hand_in(device, table, *log_of(table).game.seats)
        again = [person.identity for person in self.meetup.people.all()[:9]]
        self.meetup = next_month(device, self.meetup, again=again, names="Q1,Q2", tables=3)
        self.read()

    def export(self, table):
        return log_of(table)

    def acts(self):
        device, meetup, chance, who = self.device, self.meetup, self.chance, self.someone()
        person = meetup.people.get(name=who)
        seats = [seat.pk for seat in person.seats.all()]
        some_seats = chance.sample(seats, (len(seats) + 1) // 2)
        visits = Person.objects.filter(identity=person.identity).values_list("pk", flat=True)
        games = Evening(meetup).games
        meetup_game = chance.choice(games)
        order = chance.sample(list(meetup_game.game.chips), len(meetup_game.game.chips))
        to = chance.choice(["free", *(one.table.slug for one in games[-3:])])
        into = chance.choice(list(Person.objects.all())).identity
        counted = [one.table.slug for one in games if chance.random() < 0.5]
        shown = {f"counted:{one.table.slug}": chance.choice(["yes", "no"]) for one in games}
        return {
            "reshuffle": lambda: submit(device, meetup, "reshuffle/", {"count": counted}),
            "seat": lambda: submit(device, meetup, "seat/"),
            "move": lambda: device.act(meetup, "move/", {"person": who, "to": to}),
            "people": lambda: submit(device, meetup, "people/", {"names": self.new(), "away": who}),
            "counts": lambda: device.act(meetup, "games/", {"count": counted, **shown}),
            "result": lambda: set_result(device, meetup, meetup_game.table, *order),
            "time": lambda: device.act(meetup, "time/", {"add": 10}),
            "end": lambda: submit(device, meetup, "end/", {"name": self.new()}),
            "reopen": lambda: device.act(meetup, "reopen/"),
            "home": lambda: about(device, meetup, who, "home"),
            "absent": lambda: about(device, meetup, who, "absent"),
            "back": lambda: about(device, meetup, who, "back"),
            "stay": lambda: about(device, meetup, who, "stay", at=chance.randint(1, 3)),
            "played": lambda: about(device, meetup, who, "played", shown=seats, seat=some_seats),
            "rename": lambda: about(device, meetup, who, "rename", name=self.new()),
            "merge": lambda: about(device, meetup, who, "merge", into=into, seated_as=into),
            "part": lambda: about(
                device, meetup, who, "part", other=self.new(), seat=some_seats, visit=visits[:1]
            ),
            "remove": lambda: about(device, meetup, who, "remove"),
        }

    def state(self):
        """The standings, the people, and every game with its seats, chips and names."""
        meetups = list(Meetup.objects.order_by("pk"))
        evenings = evenings_of(meetups)
        tables = [*map(standings, evenings), season_standings(evenings)]
        return {
            "standings": [[(r.rank, r.name, r.finishes) for r in rows] for rows in tables],
            "people": list(Person.objects.values()),
            "meetups": [(m.name, m.ended, m.table_count, str(m.finish_at)[:19]) for m in meetups],
            "games": [
                seats_of(meetup_game) for evening in evenings for meetup_game in evening.games
            ],
        }

    def check_is(self, before, kind):
        """Row by row, as pytest takes minutes to compare the whole."""
        for part, rows in self.state().items():
            for now, then in zip_longest(rows, before[part]):
                assert now == then, (kind, part)

    def offers_undo(self):
        return bool(soup(self.device.get(address(self.meetup))).select("#news #undo"))


def seats_of(meetup_game):
    table, game = meetup_game.table, meetup_game.game
    players = [(game.name(p), meetup_game.people.get(p), chips) for p, chips in game.chips.items()]
    return table.slug, table.running, table.next_url, game.seats, game.dealer, game.places, players


# With ids 16, a merge is undone for someone who has two seats from an earlier merge.
LONG = [(1, 1, 36), (2, 2, 36), (1, 16, 36)]


@pytest.mark.parametrize(
    ("seed", "ids", "turns"),
    [(0, 0, 7), *(pytest.param(*one, marks=pytest.mark.repeat) for one in LONG)],
)
def test_every_act_is_undone(referee, monkeypatch, seed, ids, turns):
    seed_write_ids(monkeypatch, ids)
    season, undone = Season(referee, seed), Counter()
    kinds = list(season.acts())
    deck = [kind for _ in range(turns) for kind in season.chance.sample(kinds, len(kinds))]
    for _ in range(turns):
        for _ in range(3):
            season.referee(), season.read()
        # Three acts, and then a few of them undone, the last first.
        history = []
        for kind in (deck.pop(), deck.pop(), deck.pop()):
            before = season.state()
            status = season.acts()[kind]().status_code
            if status == 302 and kind == "remove":
                assert not season.offers_undo()
                history.clear()
            elif status == 302 and season.offers_undo():
                history.append((kind, before))
            else:
                assert status in (302, 422), kind
                season.check_is(before, kind)
        keeping = season.chance.choice([0, 0, 1])
        for kind, before in reversed(history[keeping:]):
            assert undo(referee, season.meetup).status_code == 302, kind
            season.check_is(before, kind)
            undone[kind] += 1
        if season.chance.random() < 0.7:
            referee.act(season.meetup, "reopen/")
        season.read()
    assert len(undone) >= (14 if turns > 7 else 8), undone
