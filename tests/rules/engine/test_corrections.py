import pytest

from rules.engine.corrections import propose
from rules.engine.events import Correct, End, Join, Leave, Undo
from tests.rules.notation import assert_worded, chips_of, lost, played, refused, table


def test_a_correction_replays_what_followed_and_keeps_the_original():
    log = played(lost("A"), lost("C"), Correct(1, lost("B")))
    assert (chips_of(log.game), log.steps[1].before.dealer) == ("433", "B")
    assert (log.entry(1), log.corrections(1)) == (lost("A"), [Correct(1, lost("B"))])
    assert chips_of(log.plus(Undo()).game) == "343"


def test_a_removed_round_can_be_put_back():
    log = played(lost("A"), lost("C"), Correct(1))
    assert (chips_of(log.game), log.game.rounds) == ("443", 1)
    assert chips_of(log.plus(Correct(1, lost("B"))).game) == "433"


@pytest.mark.parametrize(("corrected", "winner"), [(lost("B"), "A"), (None, None)])
def test_the_final_round_can_be_corrected(corrected, winner):
    log = played(lost("A"), start=table("110"))
    assert propose(log, 1, corrected).after.winner == winner


def test_a_game_ended_on_time_stays_ended_and_gets_its_right_winner():
    after = propose(played(lost("AB"), End()), 1, lost("BC")).after
    assert (after.over, after.winner) == (True, "A")


def test_a_latecomer_keeps_the_chips_that_were_really_brought():
    log = played(lost("A"), lost("A"), Join("X"), Correct(2, lost("B")))
    assert chips_of(log.game) == "3342"


@pytest.mark.parametrize(
    ("chips", "entries", "corrected", "fault", "adjust"),
    [
        ("144", [lost("A"), lost("C")], lost("B"), "put_out_wrongly", {"A": 1, "B": -1}),
        ("414", [lost("A"), lost("C")], lost("B"), "would_be_out", {"A": 1, "B": -1}),
        ("414", [lost("A"), lost("B")], lost("B"), "would_be_out", {"A": 1}),
        ("144", [lost("A"), Join("X", replaces="A")], None, "refused", {"A": 1}),
        ("4144", [lost("A"), Leave("A"), lost("C")], lost("B"), "would_be_out", {"B": -1}),
        # The chip that A paid has since gone to C with the centre.
        ("144", [lost("A"), lost("B", quarantuna="C")], None, "put_out_wrongly", {"A": 1, "C": -1}),
    ],
)
def test_when_later_play_would_be_impossible_the_chips_are_adjusted(
    chips, entries, corrected, fault, adjust
):
    log = played(*entries, start=table(chips))
    with refused("later_impossible"):
        log.plus(Correct(1, corrected))
    proposal = propose(log, 1, corrected)
    assert (proposal.conflict.facts["fault"], proposal.entry.adjust) == (fault, adjust)
    assert_worded(proposal.conflict)
    assert log.plus(proposal.entry).steps[:-1] == log.steps


def test_a_round_adjusted_twice_is_not_paid_for_twice():
    log = played(lost("A"), lost("C"), start=table("144"))
    log = log.plus(propose(log, 1, lost("B")).entry)
    assert chips_of(propose(log, 1, lost("C")).after) == "142"
    assert chips_of(propose(log, 1, lost("A")).after) == "043"


def test_a_correction_must_be_a_possible_round():
    with refused("player_out"):
        propose(played(lost("A"), start=table("404")), 1, lost("B"))
