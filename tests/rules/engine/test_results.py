"""A game of which only the result is known, and a game with other chips."""

import json

import pytest

from rules.engine import record
from rules.engine.corrections import propose
from rules.engine.events import End, Join, Leave, MoveChips, Redo, Rename, Result, Round, Undo
from rules.engine.game import new_game
from rules.engine.log import replay
from rules.engine.options import MEETUP, make_rules, read_option
from rules.engine.refusal import Refusal


def result(text):
    return Result(tuple(tuple(group) for group in text.split()))


def played(*entries, rules=MEETUP):
    return replay(new_game("ABCD", "A", rules), entries)


@pytest.mark.parametrize(
    ("entries", "places", "winner"),
    [
        ([result("A C D B")], {"B": 1, "D": 2, "C": 3, "A": 4}, "B"),
        ([result("A CD B")], {"B": 1, "C": 2, "D": 2, "A": 4}, "B"),
        ([Round(losers=("B",)), result("A C BD")], {"B": 1, "D": 1, "C": 3, "A": 4}, None),
        ([*[Round(losers=("B",))] * 4, result("A C D")], {"D": 1, "C": 2, "A": 3, "B": 4}, "D"),
        ([End(), result("A C D B")], {"B": 1, "D": 2, "C": 3, "A": 4}, "B"),
        (
            [result("A C BD"), Rename("A", "Z"), result("B D C A")],
            {"A": 1, "C": 2, "D": 3, "B": 4},
            "A",
        ),
        ([result("A C D B"), result("B D C A"), Undo()], {"B": 1, "D": 2, "C": 3, "A": 4}, "B"),
        ([result("A C D B"), Undo(), Redo()], {"B": 1, "D": 2, "C": 3, "A": 4}, "B"),
    ],
)
def test_the_order_out_gives_the_places(entries, places, winner):
    log = played(*entries)
    game = log.game
    assert (game.over, game.places, game.winner) == (True, places, winner)
    assert sum(game.chips.values()) + game.pot == 16
    assert record.loads(record.dumps(log)) == log


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([result("A B C")], "result_incomplete"),
        ([result("A B C D A")], "result_incomplete"),
        ([Result((*result("A B C D").order, ()))], "result_incomplete"),
        ([result("A B C D X")], "unknown_player"),
        ([*[Round(losers=("B",))] * 4, result("A B C D")], "player_out"),
        ([*[Round(mambassa="A")] * 4, result("A")], "game_over"),
        ([result("A B C D"), Round(losers=("D",))], "game_over"),
        ([result("A B C D"), MoveChips("A", 1)], "result_stands"),
    ],
)
def test_what_does_not_fit_a_result_is_refused(entries, code):
    with pytest.raises(Refusal, match=code):
        played(*entries)


@pytest.mark.parametrize(
    ("entries", "places"),
    [
        ([result("D C")], {"C": 1, "D": 2, "B": 3, "A": 4}),
        ([result("D B A")], {"A": 1, "B": 2, "D": 3, "C": 4}),
        ([result("A B C D")], {"D": 1, "C": 2, "B": 3, "A": 4}),
        ([result("B D AC")], {"A": 1, "C": 1, "D": 3, "B": 4}),
        ([result("D C"), result("C D A")], {"A": 1, "D": 2, "C": 3, "B": 4}),
    ],
)
def test_a_result_corrects_the_places_of_a_game_that_was_played_out(entries, places):
    rounds = [Round(losers=(player,)) for player in "BBBBCCCC"]
    game = played(Leave("A"), *rounds, *entries).game
    assert (game.places, game.over) == (places, True)
    assert sum(game.chips.values()) + game.pot == 16


def test_a_winner_whose_seat_was_taken_gets_one_again():
    start = new_game("ABCDEFGH", "A", make_rules())
    entries = [Leave("A"), Join("X", replaces="A"), End(), result("BCDEFGHX A")]
    game = replay(start, entries).game
    assert (game.winner, game.playing, len(game.seats), game.left) == ("A", ("A",), 8, set())


def test_correcting_an_earlier_round_leaves_the_result_standing():
    log = played(*[Round(losers=("B",))] * 4, result("A C D"))
    after = propose(log, 1, Round(losers=("A",))).after
    assert (after.places, after.chips) == (log.game.places, log.game.chips)


@pytest.mark.parametrize("chips", range(2, 7))
@pytest.mark.parametrize(("preset", "stake"), [("meetup", 0), ("traditional", 1)])
def test_s1_a_table_chooses_its_chips(chips, preset, stake):
    log = played(rules=make_rules(preset, options={"chips": read_option(str(chips))}))
    assert (set(log.game.chips.values()), log.game.pot) == ({chips - stake}, 4 * stake)
    text = record.dumps(log)
    assert json.loads(text)["rules"]["chips"] == chips
    assert record.loads(text) == log


@pytest.mark.parametrize("chips", [1, 7, 4.0, True, "4", None, [4]])
def test_s1_other_chips_are_refused(chips):
    with pytest.raises(Refusal, match=r"unknown_value|wrong_type"):
        make_rules(options={"chips": chips})
