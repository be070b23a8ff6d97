"""Putting rows in order: what it costs, and that the cache never changes the result."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

import pytest

from referee.tables.journal import ACT_PREFIX, Impossible, Row, arrange
from rules.engine import log as engine_log
from rules.engine.events import End, Join, Leave, MoveChips, Redo, Result, Round, SetDealer, Undo
from rules.engine.game import new_game
from rules.engine.notation import read_hand
from rules.engine.options import MEETUP

OPENING = new_game("ABCD", "A", MEETUP)
EVENING = datetime(2027, 1, 9, 19, tzinfo=UTC)
# D pays and takes the chip back, so the game never ends and every round needs D.
ENDLESS = [Round(losers=("D",)), Round(losers=("A",), quarantuna="D"), MoveChips("D", -1)]
ENDLESS += [MoveChips("A", 1)]


def entry(revision, event, **fields):
    return Row(
        revision, f"phone {revision}", event, EVENING + timedelta(minutes=revision), **fields
    )


def act(revision, event):
    return Row(revision, f"{ACT_PREFIX}{revision}", event, EVENING + timedelta(minutes=revision))


def endless(count, first, seen=None):
    return [entry(first + n, ENDLESS[n % len(ENDLESS)], seen=seen) for n in range(count)]


def steps_taken(*arguments):
    """How many steps the engine works out for one call of `arrange`, and its result."""
    with patch.object(engine_log, "take_step", wraps=engine_log.take_step) as take_step:
        timeline = arrange(*arguments)
    return take_step.call_count, timeline


@pytest.mark.parametrize("event", [Leave("D"), End(), Result((("A",), ("B",), ("C",), ("D",)))])
def test_ten_times_the_rounds_past_an_act_cost_at_most_ten_times_the_work(event):
    def work(count):
        rows = [entry(1, Round(losers=("B",))), act(2, event), *endless(count, 3, seen=1)]
        taken, timeline = steps_taken(OPENING, rows)
        assert len(timeline.placed) == len(rows)
        assert timeline.placed.index(rows[1]) >= count - 1
        return taken

    assert work(400) <= 10 * work(40)


def test_a_new_entry_is_the_only_one_that_is_judged():
    rows = endless(41, 1)
    taken, timeline = steps_taken(OPENING, rows, arrange(OPENING, rows[:-1]))
    assert (taken, timeline.log) == (1, arrange(OPENING, rows).log)


@pytest.mark.parametrize("seed", range(20))
def test_the_cache_never_changes_the_result(seed):
    random, rows, cached = Random(seed), [], None
    for revision in range(1, 30):
        player, earlier = random.choice("ABCD"), random.randint(1, revision)
        choices = [
            entry(revision, Round(losers=(player,)), seen=earlier - 1),
            entry(revision, Undo(), target=max(revision - random.randint(1, 2), 1)),
            Row(revision, "late", SetDealer(player), entry(earlier, Undo()).at),
            act(revision, Leave(player)),
        ]
        rows = [*rows, *random.choices(choices, weights=[6, 3, 2, seed % 2])]
        cached, fresh = arrange(OPENING, rows, cached), arrange(OPENING, rows)
        assert (cached.log, cached.placed, cached.refused) == (
            fresh.log,
            fresh.placed,
            fresh.refused,
        )


def test_a_result_may_place_someone_whom_the_organiser_had_sent_home():
    result = Result((("A",), ("B",), ("C",), ("D",)))
    rows = [entry(1, Round(losers=("A",))), act(2, Leave("D")), entry(3, result, seen=2)]
    assert arrange(OPENING, rows, may_refuse=()).log.game.winner == "D"


def test_a_round_may_not_name_someone_whom_the_phone_knew_to_have_gone():
    rows = [entry(1, Round(losers=("A",))), act(2, Leave("D")), entry(3, ENDLESS[0], seen=2)]
    with pytest.raises(Impossible):
        arrange(OPENING, rows, may_refuse=())


def test_an_entry_that_is_undone_later_blocks_no_other_phones_entry():
    rows = [entry(1, Leave("D")), entry(2, ENDLESS[0], seen=0), entry(3, Undo(), target=1)]
    assert arrange(OPENING, rows, may_refuse=()).log.entries == (ENDLESS[0],)


def undo(revision, target):
    return entry(revision, Undo(), seen=revision - 1, target=target)


def provisional(revision, event):
    return replace(act(revision, event), provisional=True)


RESULT = Result((("D",), ("C",), ("B",), ("A",)))
LOST_BY_D = Round(losers=("D",))


@pytest.mark.parametrize(
    ("rows", "in_log"),
    [
        (
            [act(1, End()), provisional(2, End()), entry(3, SetDealer("B"), seen=0), undo(4, 1)],
            [3, 2],
        ),
        ([act(1, RESULT), provisional(2, End()), entry(3, Leave("D"), seen=0), undo(4, 1)], [3, 2]),
        (
            [act(1, RESULT), provisional(2, Leave("D")), entry(3, LOST_BY_D, seen=0), undo(4, 1)],
            [3, 2],
        ),
        (
            [
                act(1, Leave("D")),
                provisional(2, Leave("D")),
                entry(3, LOST_BY_D, seen=0),
                undo(4, 1),
            ],
            [3, 2],
        ),
    ],
)
def test_an_undone_act_with_late_entries_replays_as_in_version_1_2_0(rows, in_log):
    rows = [entry(0, MoveChips("D", -1)), *rows]
    assert [row.revision for row in arrange(OPENING, rows, may_refuse=()).placed[1:]] == in_log


def test_a_round_that_version_1_2_0_stored_after_an_undone_end_is_not_refused():
    shown = Round({"A": read_hand("AS 2H 3D 5C")}, safe=("B", "C", "D"))
    rows = [entry(1, Round(losers=("B",))), provisional(2, End()), entry(3, Leave("C"), seen=2)]
    rows += [provisional(4, Leave("D")), undo(5, 2), entry(6, shown, seen=3)]
    assert [row.revision for row in arrange(OPENING, rows, may_refuse=()).placed] == [1, 3, 4, 6, 2]


def test_an_undone_result_leaves_someone_who_went_home_out_of_the_start():
    rows = [act(1, Leave("D")), entry(2, RESULT, seen=1), undo(3, 2)]
    assert arrange(OPENING, rows, may_refuse=()).log.game == new_game("ABC", "A", MEETUP)


def test_an_undone_result_does_not_change_the_organisers():
    rows = [act(1, Leave("D")), act(2, RESULT), entry(3, RESULT, seen=1), undo(4, 3)]
    assert list(arrange(OPENING, rows, may_refuse=()).log.game.places) == list("ABC")


def test_an_organisers_result_from_version_1_2_0_keeps_nobody_in_the_start():
    rows = [act(1, Leave("A")), act(2, Join("I")), act(3, Result(tuple(zip("ABCDEFGH"))))]
    log = arrange(new_game("ABCDEFGH", "B", MEETUP), rows).log
    assert log.game == new_game("BCDEFGHI", "B", MEETUP)


@pytest.mark.parametrize("between", [[], [entry(5, Undo(), seen=0, target=4)]])
def test_a_corrected_result_does_not_count_a_player_as_having_left(between):
    result = Result(tuple(zip("ABCDEFGH")))
    rows = [act(1, Leave("A")), act(2, Join("I")), entry(3, End(), seen=0)]
    rows += [entry(4, result, seen=0), *between, entry(6, result, seen=4)]
    game = arrange(new_game("ABCDEFGH", "B", MEETUP), rows).log.game
    assert (game.winner, game.left) == ("H", frozenset())


def test_an_entry_that_was_left_out_while_undone_stays_out_as_in_version_1_2_0():
    rows = [entry(1, Leave("D")), entry(2, LOST_BY_D, seen=0), undo(3, 2)]
    rows += [entry(4, Redo(), target=2), provisional(5, Leave("D")), undo(6, 1)]
    timeline = arrange(OPENING, rows)
    assert (timeline.refused, timeline.log.game.rounds) == ({2}, 0)
