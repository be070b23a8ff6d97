"""A club plays for months on two phones and a server, and passes links and files around.

The model knows each game as it was really played, and which stage of it each device has seen.
It never compares two records, and never works out a date from one.
"""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from rules.engine.events import Correct, End, Redo, Rename, Reseat, Result, Round, Undo
from rules.engine.game import new_game
from rules.engine.log import Log, replay
from rules.engine.options import make_rules
from rules.engine.record import write_entry
from rules.engine.refusal import Refusal
from tests.browser.clubs.devices import PocketPhone, ServerPhone

# Few names, so that games often begin alike.
COMPANIES = [["Ken", "Mia", "Ann"], ["Ken", "Mia", "Ann"], ["Ken", "Bob", "佐藤", "Mia"]]
STEPS = 260


@dataclass(frozen=True)
class Stage:
    """A game at one moment. `decided` is fixed by the first correction after its end."""

    log: Log
    played: datetime | None = None
    has_ended: bool = False
    decided: bool | None = None

    @property
    def has_knock_out(self):
        return 0 in self.log.game.chips.values()

    @property
    def gives_points(self):
        game = self.log.game
        decided = self.has_knock_out if self.decided is None else self.decided
        return game.over and bool(game.ranked or (game.rounds and decided))


@dataclass
class Holding:
    """What a device has of a game. It has `strayed` if it entered something on an old stage."""

    stage: int
    opened: datetime
    refereed: bool
    labels: dict = field(default_factory=dict)
    strayed: bool = False
    unplayed_evening: str = ""


def evening_of(moment):
    return str((moment - timedelta(hours=6)).date())


class Club:
    def __init__(self, random, clock, devices):
        self.random, self.clock, self.devices = random, clock, devices
        self.stages = defaultdict(list)
        self.held = {device: {} for device in devices}
        self.sent = []
        self.happened = Counter()

    def now(self, device):
        return self.clock.now.astimezone(device.zone)

    def choose(self, device, wanted):
        ids = [one for one, held in self.held[device].items() if wanted(one, held)]
        shared = [one for one in ids if sum(one in held for held in self.held.values()) > 1]
        # Mostly a recent game or one that has been passed on, and sometimes one from long ago.
        pool = self.random.choice([ids, ids[-2:], shared or ids, shared or ids])
        return self.random.choice(pool) if ids else None

    def latest(self, device, wanted=lambda stage: True):
        return self.choose(
            device,
            lambda one, held: (
                held.stage == len(self.stages[one]) - 1
                and not held.strayed
                and wanted(self.stages[one][-1])
            ),
        )

    def enter(self, device, game_id, entry, is_play=False):
        before, held = self.stages[game_id][-1], self.held[device][game_id]
        stage = replace(before, log=before.log.plus(entry))
        if isinstance(entry, Correct) and before.log.game.over and before.decided is None:
            stage = replace(stage, decided=before.has_knock_out)
        if is_play:
            self.happened["moved"] += not held.refereed
            stage, held.refereed = replace(stage, played=self.now(device)), True
        device.enter(game_id, write_entry(entry))
        self.stages[game_id].append(
            replace(stage, has_ended=stage.has_ended or stage.log.game.over)
        )
        held.stage += 1

    def any_round(self, players):
        return Round(losers=tuple(self.random.sample(players, self.random.choice([1, 1, 2]))))

    def start(self, device):
        players = self.random.choice(COMPANIES)
        game_id, now = device.start(players), self.now(device)
        start = new_game(players, players[0], make_rules(options={"chips": 2}))
        self.stages[game_id].append(Stage(replay(start, ())))
        self.held[device][game_id] = Holding(0, now, True, unplayed_evening=evening_of(now))

    def play(self, device):
        game_id = self.latest(device, lambda stage: not stage.log.game.over)
        for _ in range(self.random.randint(1, 5) if game_id else 0):
            if not (game := self.stages[game_id][-1].log.game).over:
                self.enter(device, game_id, self.any_round(game.playing), is_play=True)

    def finish(self, device):
        if game_id := self.latest(device, lambda stage: not stage.has_ended):
            game = self.stages[game_id][-1].log.game
            order = tuple((one,) for one in self.random.sample(game.playing, len(game.playing)))
            entry = self.random.choice([End(), Result(order)])
            self.enter(device, game_id, entry, is_play=isinstance(entry, Result))

    def repair(self, device):
        if not (game_id := self.latest(device, lambda stage: stage.log.game.rounds)):
            return
        log = self.stages[game_id][-1].log
        step = self.random.choice([step for step in log.steps if step.outcome])
        repairs = [[Correct(step.number, self.any_round(step.before.playing), mend=True)]] * 2
        if isinstance(log.entry(log.done[-1].number), Round):
            repairs.append([Undo(), Redo()])
            if log.game.over:
                repairs.append([Undo(), self.any_round(log.steps[-1].before.playing)])
        with suppress(Refusal):
            for entry in self.random.choice(repairs):
                self.enter(device, game_id, entry)
            self.happened["repaired"] += 1

    def rename(self, device):
        name = f"Ken {self.clock.now:%j%H%M}"
        game_id = self.choose(device, lambda one, held: not held.refereed and not held.strayed)
        if game_id and self.random.random() < 0.6:
            device.enter(game_id, write_entry(Rename("Ken", name)))
            self.held[device][game_id].labels["Ken"] = name
            self.happened["labelled"] += 1
            return
        game_id = self.latest(device)
        if game_id and (held := self.held[device][game_id]).refereed and "Ken" not in held.labels:
            self.enter(device, game_id, Rename("Ken", name))

    def stray(self, device):
        if game_id := self.choose(device, lambda one, held: held.stage < len(self.stages[one]) - 1):
            seats = self.stages[game_id][0].log.game.seats
            device.enter(game_id, write_entry(Reseat(seats[::-1])))
            self.held[device][game_id].strayed = True

    def send(self, device):
        """Keeps a link or a file for later, with the stage and the names that it holds."""
        if not (game_id := self.choose(device, lambda one, held: not held.strayed)):
            return
        held, evenings = self.held[device], self.evenings(device)
        kind = self.random.choice(["game", "game", "evening", "file"])
        if kind == "game":
            self.sent.append((device.game_link(game_id), {game_id: (held[game_id].stage, {}, "")}))
            return
        whole = kind == "file" and isinstance(device, PocketPhone)
        chosen = {day: ids for day, ids in evenings.items() if whole or game_id in ids}
        contents = {
            one: (held[one].stage, self.changed_names(device, one, ids), day)
            for day, ids in chosen.items()
            for one in ids
        }
        if not any(held[one].strayed for one in contents):
            self.sent.append((device.file() if whole else device.evening_link(game_id), contents))

    def open(self, device):
        if not self.sent:
            return
        text, contents = self.random.choice(self.random.choice([self.sent, self.sent[-2:]]))
        parted, now = False, self.now(device)
        for game_id, (stage, names, evening) in contents.items():
            arriving = Holding(stage, now, False, unplayed_evening=evening or evening_of(now))
            held = self.held[device].setdefault(game_id, arriving)
            self.happened["older"] += stage < held.stage
            if stage > held.stage:
                parted |= held.strayed
                held.stage, held.strayed = stage, False
                self.happened["newer"] += 1
            if not held.refereed:
                held.labels = names | held.labels
        assert device.open(text) == parted
        self.happened["parted"] += parted

    def wait(self, device):
        self.clock.now += timedelta(hours=self.random.choice([1, 13, 24 * 30]))

    def stage(self, device, game_id):
        return self.stages[game_id][self.held[device][game_id].stage]

    def evenings(self, device):
        """The ids of each evening's games, in the order in which they were played."""
        held, evenings = self.held[device], defaultdict(list)
        for one in sorted(held, key=lambda one: self.stage(device, one).played or held[one].opened):
            played = self.stage(device, one).played
            evenings[evening_of(played) if played else held[one].unplayed_evening].append(one)
        return evenings

    def name(self, device, game_id, player, evening):
        held = self.held[device]
        if player in held[game_id].labels:
            return held[game_id].labels[player]
        name = self.stage(device, game_id).log.game.name(player)
        for later in evening[evening.index(game_id) + 1 :] if held[game_id].refereed else []:
            if held[later].refereed and name not in held[later].labels:
                name = self.stage(device, later).log.game.name(name)
        return name

    def changed_names(self, device, game_id, evening):
        game = self.stage(device, game_id).log.game
        names = {player: self.name(device, game_id, player, evening) for player in game.chips}
        return {player: name for player, name in names.items() if name != game.name(player)}

    def standings(self, device):
        return {day: self.scores(device, [ids]) for day, ids in self.evenings(device).items()}

    def scores(self, device, evenings):
        scores = defaultdict(lambda: [0, 0, 0])
        for evening in evenings:
            for one in (one for one in evening if self.stage(device, one).gives_points):
                game = self.stage(device, one).log.game
                for player, place in game.places.items():
                    score = scores[self.name(device, one, player, evening)]
                    score[0] += sum((to > place) - (to < place) for to in game.places.values())
                    score[1] += player == game.winner
                    score[2] += 1
        return dict(scores)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_standings_are_always_those_of_the_games_really_played(seed, phone, monkeypatch):
    random, clock = Random(seed), SimpleNamespace(now=datetime(2027, 1, 9, 10, tzinfo=UTC))
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    zones = ("Asia/Tokyo", "America/Los_Angeles")
    phones = [PocketPhone(phone(timezone_id=zone), ZoneInfo(zone), clock) for zone in zones]
    server = ServerPhone(phones[0].page, timezone.get_current_timezone())
    club = Club(random, clock, [*phones, server])
    weights = {club.start: 4, club.play: 10, club.finish: 3, club.repair: 6, club.rename: 3}
    weights |= {club.stray: 2, club.send: 10, club.open: 14, club.wait: 1}

    for step in range(STEPS):
        clock.now += timedelta(minutes=1)
        device, (act,) = random.choice(club.devices), random.choices([*weights], weights.values())
        act(device)
        if act not in (club.send, club.wait):
            assert device.standings() == club.standings(device), (step, act.__name__, device)
    assert set(+club.happened) == {"older", "newer", "parted", "moved", "labelled", "repaired"}

    for one in phones:
        assert one.totals() == club.scores(one, club.evenings(one).values()) != {}
        empty = PocketPhone(phone(timezone_id="Europe/Rome"), ZoneInfo("Europe/Rome"), clock)
        for _ in range(2):
            assert not empty.open(one.file())
            assert (empty.standings(), empty.totals()) == (one.standings(), one.totals())
            regulars = "() => m.recentCompanies(30)"
            assert empty.run(regulars) == one.run(regulars)
