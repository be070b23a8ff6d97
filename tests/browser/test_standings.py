"""The phone's standings for an evening, against a meetup's."""

import json
from contextlib import suppress
from random import Random

import pytest
from django.templatetags.static import static
from django.test import RequestFactory

from referee.common.writes import Write
from referee.meetups.evening import Evening
from referee.meetups.standings import standings
from referee.models import Meetup, Seat
from referee.tables import store
from rules.engine import record
from rules.engine.events import End, Join, Leave, Result, Round, Undo
from rules.engine.game import new_game
from rules.engine.log import replay
from rules.engine.options import make_rules
from rules.engine.refusal import Refusal
from tests.referee.devices import Device

PEOPLE = list("ABCDEFGH")
STANDINGS = """async ([modules, evenings]) => {
  const [{ readRecord }, { standings }] = await Promise.all(modules.map((one) => import(one)));
  const played = ({ record, ...more }) => ({ log: readRecord(record), origin: 'here', ...more });
  return evenings.map((games) => standings(games.map(played))
    .map(({ rank, name, points, wins, games }) => [rank, name, points, wins, games]));
}"""


@pytest.fixture
def on_the_phone(phone):
    page = phone()
    page.goto("/en/check/")
    modules = [static("judge/index.js"), static("referee/tonight/standings.js")]
    return lambda *evenings: page.evaluate(STANDINGS, [modules, list(evenings)])


def any_game(random):
    """It may be unfinished, cut short or only a result, with latecomers, leavers and ties."""
    players = random.sample(PEOPLE, random.randint(3, 6))
    log = replay(new_game(players, players[0], make_rules(options={"chips": 2})), ())
    for _ in range(random.randint(0, 14)):
        still_in = random.sample(log.game.playing, len(log.game.playing))
        rounds = [Round(losers=tuple(still_in[:count])) for count in (1, 1, 1, 1, 1, 2, 2)]
        others = [Join(random.choice(PEOPLE)), Leave(still_in[0]), Undo()]
        with suppress(Refusal):
            log = log.plus(random.choice(rounds + others))
    order = tuple((player,) for player in log.game.playing)
    with suppress(Refusal):
        log = log.plus(*random.choice([[End()], [End()], [Result(order)], []]))
    return log


def at_a_meetup(games):
    """The standings of a meetup whose tables played these logs."""
    Device().organise("\n".join({player for log, _ in games for player in log.game.chips}))
    meetup = Meetup.objects.latest("pk")
    people = {person.name: person for person in meetup.people.all()}
    for number, (log, counts) in enumerate(games):
        write, fields = Write(f"{meetup.pk} {number}", 0), {"meetup": meetup, "counts": counts}
        table = store.open_table(RequestFactory().get("/"), write, log, number=9, **fields)
        Seat.objects.bulk_create(
            Seat(table=table, player=player, person=people[player]) for player in log.game.chips
        )
    return [[r.rank, r.name, r.points, r.wins, r.games] for r in standings(Evening(meetup))]


def test_any_evening_has_a_meetups_standings(on_the_phone):
    random = Random(18)
    evenings = [
        [(any_game(random), random.choice([None] * 6 + [True, False])) for _ in range(6)]
        for _ in range(10)
    ]
    sent = [[{"record": record.dumps(log), "counts": c} for log, c in one] for one in evenings]
    expected = list(map(at_a_meetup, evenings))
    assert sum(map(len, expected)) > 60
    assert on_the_phone(*sent) == expected


def test_a_rename_holds_for_this_phones_earlier_games_and_parts_a_namesake(on_the_phone):
    def game(*order, here=True, **renamed):
        events = [{"type": "rename", "player": old, "name": new} for old, new in renamed.items()]
        events.append({"type": "result", "order": order[::-1]})
        start = record.write_start(new_game(order, order[0], make_rules()))
        return {
            "record": json.dumps(start | {"events": events}),
            "origin": "here" if here else "link",
        }

    (rows,) = on_the_phone(
        [
            game("Ken", "Ann", "Bob"),
            game("Dee", "Eve", "Ann", here=False, Ann="Ann B"),
            game("Ken", "ann", "Bobb", Ken="Ken S", Bobb="Bob"),
        ]
    )
    points = {name: points for _rank, name, points, *_ in rows}
    assert points == {"Ken S": 4, "Dee": 2, "ann": 0, "Eve": 0, "Ann B": -2, "Bob": -4}
