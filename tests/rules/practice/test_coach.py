from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product

import pytest

from rules.engine.cards import PACK
from rules.engine.hands import Role, score
from rules.engine.moves import Challenge, Draw, Exchange, Phase
from rules.engine.options import MEETUP, PRESETS, TRADITIONAL
from rules.engine.seat import legal_moves
from rules.engine.turns import play
from rules.practice.coach.advice import advise
from rules.practice.coach.challenging import BANDS, Case, case_of, chance_of_last, stored_tallies
from rules.practice.coach.figures import count_figures
from rules.practice.coach.review import review
from rules.practice.players.plans import all_plans
from rules.practice.wording.coaching import finding_text, percent
from tests.rules.practice.tables import laid_out, positions, turn_of

OTHERS = ["2H 3D 4C 6S", "2D 3C 4S 6H"]


def never_seen(state, player):
    """Until the stock comes round, these are the cards that the player cannot place."""
    seen = {*state.hands[player], *state.monte}
    for action in state.history:
        if isinstance(action.move, Exchange):
            seen |= {*action.move.give, *action.move.take}
        elif isinstance(action.move, Draw) and action.player == player:
            seen.add(action.move.discard)
    return [card for card in PACK if card not in seen]


def brute_force(hands, now, rules):
    scores = [score(hand, rules) for hand in hands]
    totals = (
        sum(Fraction(one.points) for one in scores),
        sum(one.role is not Role.PLAIN for one in scores),
        sum(one.strength < score(now, rules).strength for one in scores),
    )
    return tuple(float(Fraction(total, len(scores))) for total in totals)


def played_out(state, moves, top):
    """The mover's hand after the engine has played these moves with this card on the stock."""
    player, state = state.to_move, replace(state, stock=(top, *state.stock[1:]))
    for move in moves:
        state = play(state, move)
    return state.hands[player]


@pytest.mark.parametrize("rules", [MEETUP, replace(TRADITIONAL, ace_low=True)], ids=PRESETS)
def test_the_figures_equal_a_brute_force_count(rules):
    checked = 0
    for state, game in positions(3, rules, rounds=4):
        view = state.view(state.to_move)
        draws = sum(isinstance(action.move, Draw) for action in state.history)
        if view.phase is Phase.CHOICE or draws >= view.stock_size:
            continue
        shown = [(advice.plan, advice.figures) for advice in advise(view, game)]
        others = [(plan, count_figures(view, plan)) for plan in list(all_plans(view))[::60]]
        for plan, figures in shown + others:
            hands = [played_out(state, plan.moves, top) for top in never_seen(state, view.player)]
            assert figures == brute_force(hands, view.hand, rules)
            checked += 1
    assert checked > 100


def test_the_figures_for_laying_down_count_every_unseen_four():
    (state,), game = laid_out(["AS KS 2C 3H", *OTHERS], "5S 5H 6D 7C")
    view = state.view("P1")
    (figures,) = [advice.figures for advice in advise(view, game) if not advice.plan.challenges]
    fours = combinations([card for card in PACK if card not in view.hand], 4)
    assert figures == brute_force(fours, view.hand, MEETUP)


def test_a_count_that_can_be_done_by_hand():
    # Of 32 unseen cards, only the other two sevens make a role of 7 7 2; the ace scored 11.
    view, _ = turn_of("7S 7H 2D AC", "3S 4H 5D KC", "exchange for")
    plan = next(plan for plan in all_plans(view) if plan.moves[0].discard == "AC")
    assert count_figures(view, plan).role == 2 / 32


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_plans_begin_with_every_legal_move_and_no_other(rules):
    for state, _ in positions(3, rules, rounds=3):
        view = state.view(state.to_move)
        assert {plan.moves[0] for plan in all_plans(view)} == set(legal_moves(view))


def test_the_advice_includes_the_most_expected_points():
    for state, game in positions(4, MEETUP, rounds=1):
        view = state.view(state.to_move)
        most = max(count_figures(view, plan).points for plan in all_plans(view))
        advice = advise(view, game)
        assert [one.figures.points for one in advice if one.most_points] == [most]
        assert 2 <= len(advice) <= 3


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_first_advice_is_a_sure_role_when_one_is_on_offer(rules):
    view, game = turn_of("3D 5H 4H 4D", "QD 5D 2D KC")
    assert advise(replace(view, rules=rules), game)[0].figures.role == 1


def test_every_case_has_an_estimate():
    cases = product(PRESETS, range(2, 9), ("early", "late"), BANDS)
    assert set(stored_tallies()) == {Case(*case) for case in cases}


def test_a_better_hand_is_less_likely_to_finish_last():
    hands = ["AS 2H 3D 4C", "AS KS 3D 4C", "AS KS 7S 4C", "7S 7H 7D 4C"]
    chances = [chance_of_last(turn_of(hand, "2S 3H 4D 5C")[0]) for hand in hands]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 0.8 > 0.1 > chances[-1]


def test_it_is_late_once_all_the_others_have_had_a_turn():
    moves = ["exchange for", "draw 5S", "exchange for", "draw 2H", "exchange for", "draw 2D"]
    states, _ = laid_out(["AS KS 2C 3H", *OTHERS], "5S 5H 6D 7C", "lay-down", *moves)
    stages = [case_of(state.view(state.to_move)).stage for state in states[1::2]]
    assert stages == ["early", "early", "late", "late"]


def test_the_review_finds_a_rash_challenge_and_the_better_move():
    moves = ["lay-down", "challenge", "stand", "stand"]
    states, game = laid_out(["5D 7S 2C 3H", *OTHERS], "5S 5H 6D 7C", *moves)
    finding = review(states, game, "P1")
    assert (finding.turn, finding.played.moves) == (1, (Challenge(),))
    assert set(finding.better.kept) == {"5S", "5H", "5D"}
    assert finding_text(finding).startswith(
        "On your turn 1 you had 7 points and chose to challenge; it was better to take"
    )


def test_the_review_praises_a_round_without_a_mistake():
    states, game = laid_out(["7S 7H 7D 7C", *OTHERS], "5S 5H 6D 2C", "keep", "stand", "stand")
    assert finding_text(review(states, game, "P1")).endswith("right to keep the four cards.")


def test_the_review_has_nothing_to_say_of_a_round_declared_as_dealt():
    states, game = laid_out(["AS KS QS JS", *OTHERS], "5S 5H 6D 2C")
    assert review(states, game, "P2") is None


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_exchanging_none_and_then_standing_is_reviewed_as_standing(rules):
    moves = ["keep", "exchange for", "stand", "stand"]
    states, game = laid_out(["AS KS 7S 3H", *OTHERS], "5S 5H 6D 2C", *moves, rules=rules)
    assert "chose to stand" in finding_text(review(states, game, "P2"))


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.004, "<1%"), (0.256, "26%"), (0.996, ">99%"), (1, "100%")]
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert percent(chance) == text
