"""Corrections, as a phone sends them. tests/browser/test_history_words.py has what it shows."""

from rules.engine.corrections import rounds_to_mend
from tests.pages import text
from tests.referee.devices import address, chips, done, log_of
from tests.referee.phones import Phone


def test_a_correction_moves_the_chips(referee, table):
    referee.lose(table, "Ben", "Aki", "Aki")
    done(referee.correct(table, 1, losers=["Cho"]))
    assert chips(table) == [2, 4, 3, 3]


def test_a_round_can_be_removed_and_the_removal_undone(referee, table):
    referee.lose(table, "Ben", "Ben", "Cho")
    done(referee.correct(table, 2))
    assert (chips(table), log_of(table).game.rounds) == ([4, 3, 3, 2], 2)
    done(referee.enter(table, "undo"))
    assert chips(table) == [4, 2, 3, 3]


def test_a_correction_that_puts_someone_out_earlier_needs_no_more(referee, table):
    referee.lose(table, "Ben", "Ben", "Ben", "Cho", "Aki")
    done(referee.correct(table, 4, losers=["Ben"]))
    assert (chips(table), log_of(table).game.rounds) == ([3, 0, 4, 5], 5)
    assert rounds_to_mend(log_of(table)) == []
    assert "Ben (out in round 4)" in text(referee.get(address(table) + "summary/"), "#summary")


def test_a_round_made_impossible_counts_as_far_as_it_can_until_it_is_mended(referee, table):
    referee.lose(table, "Cho", "Ben", "Ben", "Ben", "Aki", "Ben")
    done(referee.correct(table, 1, losers=["Ben"]))
    assert chips(table) == [3, 0, 4, 5]
    assert [misfit.round for misfit in rounds_to_mend(log_of(table))] == [6]
    done(referee.correct(table, 6, losers=["Cho"]))
    assert (chips(table), rounds_to_mend(log_of(table))) == ([3, 0, 3, 6], [])


def test_someone_put_out_wrongly_comes_back_even_after_the_end(referee, table):
    referee.lose(table, *["Ben"] * 4, *["Aki"] * 4)
    done(referee.correct(table, 2, losers=["Cho"]))
    assert (chips(table), log_of(table).game.over) == ([0, 1, 3, 8], False)
    done(referee.correct(table, 2, losers=["Ben"]))
    assert (chips(table), log_of(table).game.winner) == ([0, 0, 4, 8], "Cho")


def test_a_correction_is_not_made_over_another_phones_that_it_had_not_seen(referee, table):
    referee.lose(table, "Ben", "Aki")
    behind = Phone(referee, table)
    behind.enter("correct", event=1, round={"losers": ["Aki"]}, mend=True)
    done(referee.correct(table, 1, losers=["Cho"]))
    behind.send(409)
    assert chips(table) == [3, 4, 3, 2]
