"""The phone's record, the chart, the summary and downloads tell one game, whatever was entered."""

import re
from random import Random

import pytest

from referee.models import Table
from rules.engine import record
from rules.engine.events import Correct, Round
from rules.engine.options import MEETUP, TRADITIONAL
from rules.wording.cards import listed
from tests.pages import soup
from tests.referee.devices import address, log_of
from tests.referee.test_take_home import IMPORT, rows
from tests.rules.engine.strategies import random_log


def winners(told):
    return re.findall(r"(\S+) wins!", told)


def standing(log, step):
    """The round as last entered, found without the site's help."""
    entries = [log.entry(edit.number) for edit in log.done]
    later = [e.round for e in entries if isinstance(e, Correct) and e.event == step.number]
    return [log.entry(step.number), *later][-1]


def assert_one_story(device, table):
    log = log_of(table)
    game, name = log.game, log.game.name
    summary = soup(device.get(address(table) + "summary/"))
    sent = device.get(address(table) + "state/").json()["server"]["record"]
    assert record.read_record(sent).steps == log.steps
    _, *sheet = rows(device.get(address(table) + "rounds.csv"))
    _, *standings = rows(device.get(address(table) + "standings.csv"))
    assert record.loads(device.get(address(table) + "game.json").content.decode()) == log

    won = [name(game.winner)] if game.winner else []
    assert winners(" ".join(row[-1] for row in sheet)) == won

    places = [[str(place), name(player)] for player, place in game.places.items()]
    assert [row[:2] for row in standings] == places
    chat = summary.select_one("#summary").text.splitlines()[1:-1]
    assert chat == [f"{place}. {who} ({fate})" for place, who, _, fate in standings]
    if not game.ranked:
        assert [int(row[2]) for row in standings] == [game.chips[p] for p in game.places]
        last = [str(count) for count in (*game.chips.values(), game.pot)]
        assert not sheet or sheet[-1][3:-1] == last

    played = [step for step in log.steps if step.outcome]
    numbered = [row for row in sheet if row[0]]
    assert [int(row[0]) for row in numbered] == list(range(1, game.rounds + 1))
    assert len(sheet) == sum(step.event is not None for step in log.steps)
    told = {step.after.rounds: row[-1] for step, row in zip(played, numbered, strict=True)}
    for _, who, _, fate in standings:
        if fate.startswith("out in round"):
            assert re.search(rf"{re.escape(who)}[^.]* out\.", told[int(fate.split()[-1])])
    for step, row in zip(played, numbered, strict=True):
        assert row[1] == name(step.before.dealer)
        entered = standing(log, step)
        assert ("As played" in row[-1]) == (entered != step.event)
        if entered == step.event and step.outcome.losers:
            assert row[2] == listed(map(name, step.outcome.losers))
        if entered is None:
            assert (row[2], "removed" in row[-1]) == ("", True)

    strips = summary.select(".strip")
    assert len(strips) == (len(game.chips) if played else 0)
    for strip, player in zip(strips, game.places, strict=False):
        counts = [step.before.chips.get(player, 0) for step in played]
        counts.append(game.ranked.get(player, game.chips[player]))
        assert (strip.bdi.text, strip.svg["aria-label"]) == (name(player), str(counts)[1:-1])


@pytest.mark.parametrize("seed", range(24))
def test_every_view_agrees_after_any_entries(referee, seed):
    log = random_log(Random(seed), (MEETUP, TRADITIONAL)[seed % 2], most=70)
    slug = referee.write(IMPORT, {"text": record.dumps(log)}).url.split("/")[-2]
    assert_one_story(referee, Table.objects.get(slug=slug))


@pytest.fixture
def kept_play(referee):
    table = referee.start("Ann, Bob, Cid")
    referee.lose(table, "Bob+Ann", "Bob+Cid", "Bob+Ann", "Bob+Cid", "Ann", "Cid", "Cid")
    return table


def adjusted(referee, table, correction):
    """The table's game after a correction that moved chips, as earlier versions recorded it."""
    slug = referee.write(IMPORT, {"text": record.dumps(log_of(table).plus(correction))}).url
    return Table.objects.get(slug=slug.split("/")[-2])


def test_a_correction_changes_the_winner_everywhere(referee, kept_play):
    referee.correct(kept_play, 2, losers=["Bob", "Ann"])
    assert log_of(kept_play).game.winner == "Cid"
    assert_one_story(referee, kept_play)


def test_a_correction_that_kept_the_play_changes_the_winner_everywhere(referee, kept_play):
    correction = Correct(2, Round(losers=("Bob", "Ann")), {"Ann": -1, "Cid": 1})
    kept_play = adjusted(referee, kept_play, correction)
    assert log_of(kept_play).game.winner == "Cid"
    assert_one_story(referee, kept_play)
    second = rows(referee.get(address(kept_play) + "rounds.csv"))[2]
    assert second[2] == "Ann and Bob"
    assert second[-1].startswith("Corrected / Ann and Bob each pay")
    assert second[-1].endswith("As played: Bob and Cid each pay 1 chip to the centre.")


def test_a_removed_round_is_marked_where_the_play_was_kept_and_else_gone(referee, kept_play, table):
    assert_one_story(referee, adjusted(referee, kept_play, Correct(2, None, {"Bob": 1, "Cid": 1})))
    referee.lose(table, "Aki", "Ben", "Cho")
    referee.correct(table, 2)
    sheet = rows(referee.get(address(table) + "rounds.csv"))[1:]
    assert [(row[0], row[2]) for row in sheet] == [("1", "Aki"), ("2", "Cho")]


def test_a_correction_keeps_who_really_dealt(referee, table):
    referee.lose(table, "Ben", "Aki")
    referee.correct(table, 1, losers=["Cho"])
    assert rows(referee.get(address(table) + "rounds.csv"))[2][1] == "Ben"
    # The deal after the last round is still to come, so it follows the correction.
    referee.correct(table, 2, losers=["Ben"])
    log = log_of(table)
    assert ([step.before.dealer for step in log.steps], log.game.dealer) == (["Aki", "Ben"], "Ben")


def test_a_correction_stored_by_the_first_release_replays_as_it_did(referee, table):
    referee.lose(table, "Ben", "Aki")
    old = log_of(table).plus(Correct(1, Round(losers=("Cho",))))
    assert [step.before.dealer for step in old.steps] == ["Aki", "Cho"]
