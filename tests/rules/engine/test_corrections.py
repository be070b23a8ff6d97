from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from rules.engine import record
from rules.engine.corrections import game_before, propose, rounds_to_mend, standing_round
from rules.engine.events import (
    Correct,
    End,
    Join,
    Leave,
    MoveChips,
    Result,
    Round,
    SetDealer,
    Undo,
)
from rules.engine.game import new_game
from rules.engine.log import replay
from rules.engine.options import MEETUP, TRADITIONAL
from rules.engine.refusal import Refusal
from tests.rules.engine.strategies import random_log, random_round, round_steps
from tests.rules.notation import assert_worded, chips_of, hands, lost, played, refused, table
from tests.rules.running import run


def corrected(log, *changes):
    for number, entered in changes:
        log = log.plus(propose(log, number, entered).entry)
    return log


def finished_game(random):
    rules = replace(random.choice([MEETUP, TRADITIONAL]), chips=random.randint(2, 4))
    log = replay(new_game("ABCDEF"[: random.randint(3, 6)], "A", rules), [])
    while not log.game.over:
        with suppress(Refusal):
            log = log.plus(random_round(random, log.game))
    return log


def entered_rightly(log, changes):
    """The game if nothing had needed correcting. Each round is dealt by whoever really dealt it."""
    right = replay(log.start, [])
    for step in log.steps:
        if entered := changes.get(step.number, step.event):
            with suppress(Refusal):
                right = right.plus(SetDealer(step.before.dealer))
            right = right.plus(entered)
    return right


def story(log):
    return [(step.before, step.outcome) for step in log.steps if step.outcome], log.game


def test_a_correction_replays_what_followed_and_keeps_the_original():
    log = played(lost("A"), lost("C"), Correct(1, lost("B")))
    assert (chips_of(log.game), log.steps[1].before.dealer) == ("433", "B")
    assert (log.entry(1), log.corrections(1)) == (lost("A"), [Correct(1, lost("B"))])
    assert chips_of(log.plus(Undo()).game) == "343"


def test_a_removed_round_can_be_put_back():
    log = played(lost("A"), lost("C"), Correct(1))
    assert (chips_of(log.game), log.game.rounds) == ("443", 1)
    assert chips_of(log.plus(Correct(1, lost("B"))).game) == "433"


@pytest.mark.parametrize(("right", "winner"), [(lost("B"), "A"), (None, None)])
def test_the_final_round_can_be_corrected(right, winner):
    log = played(lost("A"), start=table("110"))
    assert propose(log, 1, right).after.winner == winner


def test_a_game_ended_on_time_stays_ended_and_gets_its_right_winner():
    after = propose(played(lost("AB"), End()), 1, lost("BC")).after
    assert (after.over, after.winner) == (True, "A")


def test_a_latecomer_keeps_the_chips_that_were_really_brought():
    log = played(lost("A"), lost("A"), Join("X"), Correct(2, lost("B")))
    assert chips_of(log.game) == "3342"


@pytest.mark.parametrize("changes", [*permutations([(1, lost("C")), (2, lost("B"))])])
def test_two_rounds_entered_the_wrong_way_round_leave_the_winner(changes):
    log = played(*map(lost, "BCBCDD"), start=table("2222"))
    log = corrected(log, *changes)
    assert (chips_of(log.game), log.game.winner, rounds_to_mend(log)) == ("2000", "A", [])
    assert log.game.places == {"A": 1, "D": 2, "C": 3, "B": 4}


def test_any_order_of_corrections_that_ends_in_a_possible_game_gives_that_game():
    random, checked, through_misfits = Random("any order"), 0, 0
    while checked < 80:
        log = finished_game(random)
        steps = random.sample(log.steps, min(len(log.steps), random.randint(2, 3)))
        rounds = [step.event for step in steps]
        others = [random.choice([random_round(random, step.before), None]) for step in steps]
        chosen = random.choice([rounds[1:] + rounds[:1], others])
        changes = {step.number: entered for step, entered in zip(steps, chosen, strict=True)}
        try:
            right = entered_rightly(log, changes)
        except Refusal:
            continue
        checked += 1
        for order in permutations(changes.items()):
            # A wrong correction on the way changes nothing either.
            wrong = corrected(log, (order[-1][0], lost(random.choice(log.start.seats))))
            halfway = corrected(random.choice([log, wrong]), order[0])
            through_misfits += bool(rounds_to_mend(halfway))
            mended = corrected(halfway, *order[1:])
            assert (story(mended), rounds_to_mend(mended)) == (story(right), [])
    assert through_misfits > 80


@pytest.mark.parametrize("seed", range(10))
def test_swapping_two_early_rounds_gives_the_game_with_them_swapped(seed):
    random = Random(seed)
    log = replay(new_game("ABCDE", "A", MEETUP), map(lost, "AB"))
    while not log.game.over:
        log = log.plus(lost(random.choice(log.game.playing)))
    right = replay(log.start, [lost("B"), lost("A"), *log.entries[2:]])
    assert corrected(log, (1, lost("B")), (2, lost("A"))).game == right.game


def test_changing_a_round_and_changing_it_back_changes_nothing_whatever_else_happened():
    random, misfits = Random("and back"), set()
    for _ in range(250):
        log = random_log(random, replace(MEETUP, chips=2))
        if not round_steps(log):
            continue
        number = random.choice(round_steps(log)).number
        before = game_before(log, number)
        # Corrections in the oldest forms are first brought to the game that they describe.
        first = round_steps(log)[0].number
        log = corrected(log, (first, standing_round(log, first)))
        changed = corrected(log, (number, random.choice([lost(before.playing[:1]), None])))
        misfits |= {type(step.event) for step in changed.steps if step.fault}
        assert story(corrected(changed, (number, standing_round(log, number)))) == story(log)
    assert misfits >= {Round, Join, MoveChips, Result}


SHOWN = hands("AS KS JS 7S", "2H 3D 4C 2S", "KH QH 5D 5C")


@pytest.mark.parametrize(
    ("chips", "entries", "right", "chips_after", "to_mend"),
    [
        ("144", [lost("A"), lost("C")], lost("B"), "133", []),
        ("414", [lost("A"), lost("C")], lost("B"), "403", []),
        ("4144", [lost("A"), Leave("A"), lost("C")], lost("B"), "0034", []),
        # C collects a centre that never had A's chip.
        ("144", [lost("A"), lost("B", quarantuna="C")], None, "135", []),
        ("414", [lost("A"), lost("B")], lost("B"), "404", [(2, "player_out")]),
        ("414", [lost("A"), lost("BC")], lost("B"), "403", [(2, "player_out")]),
        ("414", [lost("A"), Round(SHOWN)], lost("B"), "404", [(2, "player_out")]),
        ("414", [lost("A"), Round(mambassa="B")], lost("B"), "303", [(2, "player_out")]),
        ("414", [lost("A"), lost("C", quarantuna="B")], lost("B"), "423", [(2, "player_out")]),
        ("210", [lost("A"), lost("A")], lost("B"), "200", [(2, "game_over")]),
        (
            "441",
            [lost("C"), Round({"A": SHOWN["A"], "B": SHOWN["B"]})],
            lost("A"),
            "331",
            [(2, "missing_hand")],
        ),
    ],
)
def test_a_round_that_no_longer_fits_counts_as_far_as_it_can(
    chips, entries, right, chips_after, to_mend
):
    log = played(*entries, start=table(chips))
    with refused("later_impossible"):
        log.plus(Correct(1, right))
    proposal = propose(log, 1, right)
    assert (proposal.entry, chips_of(proposal.after)) == (Correct(1, right, mend=True), chips_after)
    misfits = rounds_to_mend(log.plus(proposal.entry))
    assert [(misfit.round, misfit.reason.code) for misfit in misfits] == to_mend
    assert bool(proposal.conflict) == bool(to_mend)
    if to_mend:
        assert_worded(proposal.conflict)


@pytest.mark.parametrize(
    ("chips", "change", "seats", "chips_after"),
    [
        ("144", Join("X", 2, replaces="A"), "AXBC", "1342"),
        ("14444444", Join("X", 2, replaces="A"), "XBCDEFGH", "034444442"),
        ("144", Join("A", 2), "ABC", "334"),
        ("1144", Leave("B"), "ABCD", "1044"),
        ("1144", MoveChips("B", -1), "ABCD", "1044"),
        ("1144", Result((("C",), ("D",), ("B",))), "ABCD", "0100"),
    ],
)
def test_so_does_a_change_between_rounds(chips, change, seats, chips_after):
    log = played(lost("A"), change, start=table(chips))
    proposal = propose(log, 1, lost("B"))
    assert ("".join(proposal.after.seats), chips_of(proposal.after)) == (seats, chips_after)
    assert_worded(proposal.conflict)
    # It cannot be mended, so it is not brought up again.
    assert propose(log.plus(proposal.entry), 1, lost("B")).conflict is None


def test_a_correction_is_entered_against_the_game_as_now_corrected():
    log = corrected(played(*map(lost, "BBC"), start=table("2222")), (2, lost("C")))
    assert (game_before(log, 3).playing, standing_round(log, 2)) == (tuple("ABCD"), lost("C"))


def test_a_round_corrected_twice_is_not_paid_for_twice():
    log = corrected(played(lost("A"), lost("C"), start=table("144")), (1, lost("B")))
    assert chips_of(propose(log, 1, lost("C")).after) == "142"
    assert chips_of(propose(log, 1, lost("A")).after) == "043"


def test_adjusted_chips_stand_until_the_next_correction():
    log = played(
        *map(lost, "BCBCDD"),
        Correct(1, lost("C"), {"B": 1}),
        Correct(2, lost("B"), {"B": -1, "C": 1}),
        start=table("2222"),
    )
    assert (chips_of(log.game), log.game.winner) == ("2010", None)
    assert chips_of(game_before(log, 2)) == "2212"
    assert chips_of(corrected(log, (5, lost("A"))).game) == "1001"


def test_a_correction_is_written_with_mend():
    log = corrected(played(lost("A"), lost("C")), (1, lost("B")))
    assert record.write_entry(log.entries[-1]).keys() == {"type", "event", "round", "mend"}
    assert record.loads(record.dumps(log)) == log


@pytest.mark.parametrize(
    ("right", "code"),
    [
        (lost("B"), "player_out"),
        (lost("D"), "player_left"),
        (lost("X"), "unknown_player"),
        (lost("A", quarantuna="A"), "declarer_loses"),
        (Round(), "no_loser"),
    ],
)
def test_a_correction_must_be_a_round_that_some_game_could_have(right, code):
    log = played(Leave("D"), lost("A"), Join("X"), start=table("4044"))
    with refused(code):
        propose(log, 2, right)


def test_replay_names_what_does_not_fit(tmp_path):
    log = corrected(played(lost("A"), *[lost("B")] * 3, SetDealer("B"), lost("B")), (1, lost("B")))
    (file := tmp_path / "game.json").write_text(record.dumps(log))
    told = run("replay", file).out
    assert "No longer counts: The deal goes to B." in told
    assert "This does not fit the game as corrected. B is already out." in told
    assert '"to_mend": [5]' in run("replay", file, "--json").out
