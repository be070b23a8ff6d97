"""The phone's standings for an evening, against a meetup's."""

import json
from contextlib import suppress
from random import Random
from typing import get_args

import pytest
from django.templatetags.static import static
from django.test import RequestFactory

from referee.common.writes import Write
from referee.meetups.evening import Evening
from referee.meetups.standings import standings
from referee.models import Meetup, Seat
from referee.tables import store
from rules.engine import record
from rules.engine.events import Correct, End, Entry, Round
from rules.engine.game import new_game
from rules.engine.log import replay
from rules.engine.options import make_rules
from rules.engine.refusal import Refusal
from tests.referee.devices import Device
from tests.rules.engine.strategies import random_entry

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
    """Anything may be entered, also after the end. It may be unfinished, or cut short."""
    players = random.sample(PEOPLE, random.randint(3, 6))
    log = replay(new_game(players, players[0], make_rules(options={"chips": 2})), ())
    for most_entries in (random.choice([0, 3, 6, 20]), random.choice([0, 2, 6])):
        for _ in range(most_entries):
            with suppress(Refusal):
                log = log.plus(random_entry(random, log))
        with suppress(Refusal):
            log = log.plus(*random.choice([[End()], [End()], []]))
    return log


def corrected_after_time(*losers):
    """It ended on time after A had lost the first round, and then round 2 was corrected."""
    start = new_game("ABC", "A", make_rules(options={"chips": 2}))
    first, second, right = (Round(losers=(name,)) for name in ("A", *losers))
    return replay(start, [first, second, End(), Correct(2, right, mend=True)])


def as_the_phone_names_them(log):
    """A meetup's table keeps no rename in its log, so each player is sent under their own name."""
    labels = {player: player for player in log.game.chips}
    return {"record": record.dumps(log), "labels": labels}


def at_a_meetup(games):
    """The standings of a meetup whose tables played these logs."""
    players = {player for log, _ in games for player in log.game.chips}
    Device().organise("\n".join(sorted(players)))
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
        for _ in range(16)
    ]
    # A correction takes away the only knock-out, and another makes the only one.
    evenings += [[(corrected_after_time(*losers), None)] for losers in ("AB", "BA")]
    kinds = {type(entry) for one in evenings for log, _ in one for entry in log.entries}
    assert kinds == set(get_args(Entry))
    sent = [[as_the_phone_names_them(log) | {"counts": c} for log, c in one] for one in evenings]
    expected = list(map(at_a_meetup, evenings))
    assert sum(map(len, expected)) > 60
    assert [len(rows) for rows in expected[-2:]] == [3, 0]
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
