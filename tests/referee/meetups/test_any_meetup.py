"""Whatever organisers and referees do, nobody is in two games and the standings add up."""

import random
from collections import Counter
from itertools import count
from uuid import UUID

import pytest

from rules.engine import record
from rules.engine.events import Correct, Result, Round
from rules.engine.log import replay
from tests.referee.devices import address, log_of
from tests.referee.meetups.hosting import about, guests, hand_in, join, merge, rows, submit


class Night:
    """Acts at random. Its own books go by the exported records and by the names in them."""

    def __init__(self, device, seed):
        self.device, self.chance = device, random.Random(seed)
        self.meetup = device.organise(guests(11), tables=3, chips=2)
        self.fresh = (f"N{number}" for number in count())
        self.logs = {}
        self.read()

    def read(self):
        """Tables are compared by id and revision."""
        known = {(table.pk, table.revision): log for table, log in self.logs.items()}
        self.logs = {
            table: known.get((table.pk, table.revision)) or self.export(table)
            for table in self.meetup.tables.order_by("pk")
        }

    def export(self, table):
        return record.loads(self.device.get(address(table) + "game.json").content.decode())

    def step(self):
        act = self.chance.choice([self.referee, self.referee, self.organiser])
        assert act().status_code in (200, 302, 404, 409, 422)
        self.read()

    def referee(self):
        device, chance = self.device, self.chance
        running = [table for table, log in self.logs.items() if not log.game.over]
        table = chance.choice(running if running and chance.random() < 0.6 else list(self.logs))
        log = log_of(table)
        game = log.game
        anyone, loser = chance.choice(list(game.chips)), chance.choice(game.playing)
        rounds = [step.number for step in log.steps if step.outcome]
        late = max(table.revision - chance.randint(1, 3), 0)
        revive = {"player": anyone, "chips": 1}
        order = chance.sample(game.to_rank, len(game.to_rank))
        return chance.choice(
            [lambda: device.enter(table, "round", losers=[loser])] * 7
            + [lambda: device.lose_late(table, late, loser)] * 2
            + [lambda: device.enter(table, "undo")] * (3 if log.done else 0)
            + [lambda: device.enter(table, "redo")] * bool(log.undone)
            + [lambda: device.correct(table, chance.choice(rounds))] * bool(rounds)
            + [
                lambda: device.act(table, "rematch/"),
                lambda: device.enter(table, "end"),
                lambda: device.enter(table, "chips", **revive),
                lambda: device.enter(table, "leave", player=anyone),
                lambda: device.enter(table, "rename", player=anyone, name=self.new()),
                lambda: join(device, table, self.someone(unless=map(game.name, game.playing))),
                lambda: join(device, table, self.new()),
                lambda: hand_in(device, table, *order),
            ]
        )()

    def organiser(self):
        device, meetup, who = self.device, self.meetup, self.someone()
        to = self.chance.choice(["free", *(table.slug for table in list(self.logs)[-4:])])
        return self.chance.choice(
            [lambda: device.act(meetup, "move/", {"person": who, "to": to})] * 3
            + [lambda: device.act(meetup, "reopen/")] * 2
            + [
                lambda: submit(device, meetup, "reshuffle/"),
                lambda: submit(device, meetup, "seat/"),
                lambda: submit(device, meetup, "end/"),
                lambda: submit(device, meetup, "people/", {"names": self.new()}),
                lambda: about(device, meetup, who, "home"),
                lambda: about(device, meetup, who, "back"),
                lambda: about(device, meetup, who, "rename", name=self.new()),
                lambda: about(device, meetup, who, "remove"),
                lambda: merge(device, meetup, who, self.someone(), seated_as=who),
            ]
        )()

    def new(self):
        return next(self.fresh)

    def someone(self, unless=()):
        """A latecomer with the name of one who is playing there would be another person."""
        name = self.chance.choice(list(self.meetup.people.all())).name
        return self.new() if name in map(who, unless) else name

    def check(self):
        running = {table: log.game for table, log in self.logs.items() if not log.game.over}
        playing = Counter(who(player) for game in running.values() for player in game.playing)
        here = {person.name for person in self.meetup.people.filter(attendance="here")}
        assert set(playing.values()) <= {1}
        assert set(playing) <= here
        assert len({table.number for table in running}) == len(running)
        assert set(running) == set(self.meetup.tables.filter(running=True))
        shown = {row.split()[1]: [int(n) for n in row.split()[2:]] for row in rows(self.meetup)}
        assert shown == self.standings()

    def standings(self):
        """Each person's points, wins and games, counted pair by pair."""
        totals = {}
        for table, log in self.logs.items():
            game, ended = log.game, as_it_ended(log)
            somebody_out = set(ended.chips) - {*ended.playing, *ended.left}
            if not game.over or not (game.ranked or somebody_out):
                continue
            plays = [step for step in log.steps if isinstance(step.event, Round | Result)]
            took_part = {player for step in plays for player in step.before.playing}
            # The corrected result of a finished game also places those who had gone.
            results = [step.event for step in plays if isinstance(step.event, Result)]
            took_part |= {player for one in results for group in one.order for player in group}
            # Seats store a player's original name, and the exported record has the current one.
            today = dict(zip(log_of(table).game.chips, game.chips, strict=True))
            took_part -= {today.get(seat.player) for seat in table.seats.filter(empty=True)}
            places = {}
            for player in sorted(took_part, key=game.places.get, reverse=True):
                places[who(player)] = game.places[player]
            for name, place in places.items():
                duels = [(p > place) - (p < place) for other, p in places.items() if other != name]
                gains = [sum(duels), set(duels) == {1}, 1]
                totals[name] = [
                    a + b for a, b in zip(totals.get(name, [0] * 3), gains, strict=True)
                ]
        assert sum(points for points, _, _ in totals.values()) == 0
        return {name: total for name, total in totals.items() if "removed" not in name}


def as_it_ended(log):
    """A correction after the end does not change whether a game counts."""
    corrections = [edit.number for edit in log.done if isinstance(log.entry(edit.number), Correct)]
    before = (replay(log.start, log.entries[: number - 1]).game for number in corrections)
    return next((game for game in before if game.over), log.game)


def who(player):
    """After a merge, one person may have had two seats in a game: P1 and P1 (2)."""
    return player if "removed" in player else player.split()[0]


def seed_write_ids(monkeypatch, seed):
    """A meetup's slug comes from a write id, and seeds who is seated with whom."""
    bits = random.Random(seed).getrandbits
    monkeypatch.setattr("tests.referee.devices.uuid4", lambda: UUID(int=bits(128)))


# In night (10, 18), a merge takes someone whose name has changed out of a game.
NIGHTS = [*((seed, seed) for seed in range(1, 12)), (10, 18)]


@pytest.mark.parametrize(
    ("seed", "ids"), [(0, 0), *(pytest.param(*one, marks=pytest.mark.repeat) for one in NIGHTS)]
)
def test_any_meetup(referee, monkeypatch, seed, ids):
    seed_write_ids(monkeypatch, ids)
    night = Night(referee, seed)
    for _ in range(120):
        night.step()
        night.check()
    assert len(night.logs) > 3
    for page in ("", "screen/", "people/", "games/", "result/", "season/", "cards/", "next/"):
        assert referee.get(address(night.meetup) + page).status_code == 200
