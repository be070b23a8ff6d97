"""What holds in every game, whatever the referee enters."""

from contextlib import suppress
from random import Random

from hypothesis import given

from rules.engine.corrections import propose
from rules.engine.events import Join, Redo, Undo
from rules.engine.record import dumps
from rules.engine.refusal import Refusal
from rules.record_files import read_record_file
from tests.rules.engine.strategies import (
    any_rules,
    random_entry,
    random_log,
    random_round,
    round_steps,
    seeds,
)
from tests.rules.notation import assert_worded


def total(game):
    return sum(game.chips.values()) + game.pot


def assert_sound(game):
    assert min(*game.chips.values(), game.pot) >= 0
    assert len(set(game.seats)) == len(game.seats) <= 8
    assert game.dealer in game.playing
    assert set(game.playing) == {player for player, held in game.chips.items() if held}
    assert sorted([*game.playing, *sum(game.gone, ())]) == sorted(game.places) == sorted(game.chips)
    assert not game.left & set(game.playing)


@given(seeds, any_rules)
def test_chips_are_conserved(seed, rules):
    log = random_log(Random(seed), rules)
    expected = rules.chips * len(log.start.seats)
    for step in log.steps:
        if isinstance(step.event, Join):
            player = step.event.player
            expected += step.after.chips[player] - step.before.chips.get(player, 0)
        assert total(step.after) == expected
        assert_sound(step.after)


@given(seeds, any_rules)
def test_undo_restores_the_state_and_redo_the_entry(seed, rules):
    random = Random(seed)
    log = random_log(random, rules)
    for _ in range(5):
        with suppress(Refusal):
            entry = random_entry(random, log)
            if not isinstance(entry, Undo | Redo):
                changed = log.plus(entry)
                assert changed.plus(Undo()).steps == log.steps
                assert changed.plus(Undo()).plus(Redo()).steps == changed.steps
    for _ in log.done:
        log = log.plus(Undo())
    assert log.game == log.start


@given(seeds, any_rules)
def test_any_round_can_be_corrected_or_removed_without_making_or_losing_a_chip(seed, rules):
    random = Random(seed)
    log = random_log(random, rules)
    steps = round_steps(log)
    for step in random.sample(steps, min(len(steps), 6)):
        corrected = (
            None if step.before.over or random.random() < 0.3 else random_round(random, step.before)
        )
        proposal = propose(log, step.number, corrected)
        assert log.plus(proposal.entry).game == proposal.after
        assert total(proposal.after) == total(log.game)
        assert_sound(proposal.after)
        if proposal.conflict:
            assert_worded(proposal.conflict)


@given(seeds, any_rules)
def test_export_then_import_gives_the_same_game(seed, rules):
    log = random_log(Random(seed), rules)
    assert read_record_file(dumps(log).encode()) == log
