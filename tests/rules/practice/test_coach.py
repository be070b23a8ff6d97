from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, combinations

import pytest
from django.utils.html import strip_tags

from rules.engine.cards import PACK
from rules.engine.game import Game
from rules.engine.hands import Role, score
from rules.engine.moves import Challenge, Draw, Exchange, Keep, Phase, Stand
from rules.engine.notation import read_cards
from rules.engine.options import MEETUP, PRESETS, TRADITIONAL
from rules.engine.seat import legal_moves
from rules.engine.turns import deal_from, play
from rules.practice.coach.advice import advise
from rules.practice.coach.figures import count_figures
from rules.practice.coach.position import position_after
from rules.practice.coach.reasons import (
    Reason,
    Rival,
    Why,
    explained_plans,
    seen_taking,
    staying,
    threat,
)
from rules.practice.coach.review import Mark, review
from rules.practice.coach.trials import Trials
from rules.practice.notation import read_move
from rules.practice.players.plans import all_plans
from rules.practice.sitting import YOU, deal_next, make_moves, sit_down
from rules.practice.wording import coaching
from rules.practice.wording.coaching import finding_text, percent, plan_text, reason_text
from tests.rules.practice.facts import gives_up_a_role, is_true
from tests.rules.practice.reading import hides_a_new_role, plain_text, unexplained_cards
from tests.rules.practice.tables import (
    full_deck,
    laid_out,
    position_of,
    positions,
    round_of,
    turn_of,
)

OTHERS = ["2H 3D 4C 6S", "2D 3C 4S 6H"]


@pytest.fixture(autouse=True)
def named_by_their_ids(monkeypatch):
    monkeypatch.setattr(coaching, "player_name", str)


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
    scores, before = [score(hand, rules) for hand in hands], score(now, rules).strength
    totals = (
        Fraction(sum(one.points for one in scores)),
        sum(one.role is not Role.PLAIN for one in scores),
        sum(one.strength < before for one in scores),
    )
    return tuple(float(Fraction(total, len(scores))) for total in totals)


def played_out(state, moves, top):
    """The mover's hand after the engine has played these moves with this card on the stock."""
    player, state = state.to_move, replace(state, stock=(top, *state.stock[1:]))
    for move in moves:
        state = play(state, move)
    return state.hands[player]


@pytest.mark.parametrize(
    "rules",
    [MEETUP, pytest.param(replace(TRADITIONAL, ace_low=True), marks=pytest.mark.repeat)],
    ids=PRESETS,
)
def test_the_figures_equal_a_brute_force_count(rules):
    checked = 0
    for state, _ in positions(3, rules, rounds=2):
        view = state.view(state.to_move)
        draws = sum(isinstance(action.move, Draw) for action in state.history)
        if view.phase is Phase.CHOICE or draws >= view.stock_size:
            continue
        for plan in [*list(explained_plans(view))[:3], *list(all_plans(view))[::45]]:
            hands = [played_out(state, plan.moves, top) for top in never_seen(state, view.player)]
            assert count_figures(view, plan) == brute_force(hands, view.hand, rules)
            checked += 1
    assert checked > 100


@pytest.mark.repeat
def test_the_figures_for_laying_down_count_every_unseen_four():
    (state,), _ = laid_out(["AS KS 2C 3H", *OTHERS], "5S 5H 6D 7C")
    view = state.view("P1")
    (figures,) = [count_figures(view, plan) for plan in all_plans(view) if not plan.challenges]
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


def test_the_most_expected_points_are_among_the_plans_unless_a_role_is_sure():
    for state, _ in positions(4, MEETUP, rounds=1):
        view = state.view(state.to_move)
        plans = explained_plans(view)
        if view.phase is not Phase.CHOICE:
            most = max(count_figures(view, plan).points for plan in all_plans(view))
            assert max(count_figures(view, plan).points for plan in plans) == most


@pytest.mark.parametrize("rounds", [1, pytest.param(8, marks=pytest.mark.repeat)])
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_every_plan_on_offer_has_a_true_and_whole_reason_and_gives_up_no_role(rules, rounds):
    for state, _ in positions(3, rules, rounds):
        view = state.view(state.to_move)
        for plan, reason in list(explained_plans(view).items())[::4]:
            assert is_true(reason, state, plan), (view, plan, reason)
            assert not gives_up_a_role(state, plan), (view, plan)
            said = reason_text(reason, plan, view)
            assert not hides_a_new_role(state, plan.moves, said), (view, plan)
            assert not unexplained_cards(state, plan.moves, said), (view, plan)


def test_the_checks_of_the_coach_catch_a_lost_role_and_a_false_reason():
    state = round_of("JS JD JH 5C", "KH AH 5D 6S")[0][-1]
    plan = next(plan for plan in all_plans(state.view("P1")) if {"KH", "AH", "JH"} == {*plan.kept})
    assert gives_up_a_role(state, plan)
    assert not is_true(Reason(Why.KEEPS_ROLE), state, plan)


def test_reading_the_coach_catches_a_hidden_role_and_an_idle_swap():
    state = round_of("7H 2C 3S 2S", "4S KH 2H 4H")[0][-1]
    moves = list(map(read_move, ["exchange 7H for 2H", "draw 3S"]))
    assert hides_a_new_role(state, moves, "You keep Tris (39).")
    assert not hides_a_new_role(state, moves, "This makes a tris.")
    state = round_of("7C JS 4C JD", "4H 2S 3D 6H")[0][-1]
    for discard in ("7C", "4H"):
        moves = list(map(read_move, ["exchange 4C for 4H", f"draw {discard}"]))
        said = "Drawing any of [JH][JC] would give you a tris."
        assert unexplained_cards(state, moves, said) == ["4H"]


def test_a_new_role_comes_before_what_is_kept_from_a_rival():
    view, _ = turn_of("7H 2C 3S 2S", "4S KH 2H 4H")
    said = [plain_text(reason_text(why, plan, view)) for plan, why in explained_plans(view).items()]
    assert all(one.startswith("This makes a") for one in said)
    assert any(one.endswith("P2 has fewer ways to a role.") for one in said)


def test_no_card_is_swapped_for_one_that_adds_nothing():
    view, _ = turn_of("7C JS 4C JD", "4H 2S 3D 6H")
    with_jacks = [plan for plan in explained_plans(view) if {"JS", "JD"} <= {*plan.kept}]
    assert with_jacks
    assert not any("4H" in plan.kept for plan in with_jacks)


@pytest.mark.parametrize(
    ("hand", "monte", "kept", "sentence"),
    [
        ("QS QH 2D 5C", "QD 3S 4H 7C", "QS QH QD", "This makes a tris: [QS][QH][QD]."),
        ("AS KS 2D 5C", "QS JS 4H 7C", "AS KS QS JS", "That is a Quarantuna, which ends the round"),
        ("AS KS 2D 5C", "7S 3H 4H 7C", "AS KS 7S", "for the draw, 28 points: [AS][KS][7S]."),
        (
            "5H 4H 5C KD",
            "AD 3S 7S JC",
            "5H 4H 5C",
            "[5S][5D] would give you a tris. Drawing",
        ),
        ("5H 4H 2C KD", "AD 3S 7S JC", "5H 4H KD", "[6H][3H] would give you a short sequence."),
        ("2H 3D 4C 6H", "AS KS 7S 5S", "AS KS 7S 5S", "33 points, the most that you can be sure"),
        ("AS KS 7S 5S", "2H 3D 4C 6H", "AS KS 7S 5S", "Only one rival has to end below your 33"),
    ],
)
def test_a_reason_shows_its_cards_and_names_its_role(hand, monte, kept, sentence):
    view, _ = turn_of(hand, monte)
    plan, reason = next(
        pair for pair in explained_plans(view).items() if {*pair[0].kept} == {*kept.split()}
    )
    assert sentence in plain_text(reason_text(reason, plan, view))


def test_a_rival_who_took_two_aces_is_the_reason_not_to_challenge_on_28():
    moves = ("exchange 2H 3D for AH AD", "draw 4S")
    position = duel("KS AS 7S 2C", "AC 2H 3D 4S", "AH AD 5C 6H", *moves)
    advice = advise(position)
    assert not advice.plan.challenges
    assert advice.reason.threat == threat(position.view) == Rival("P2", ("AH", "AD"))
    said = reason_text(advice.reason, advice.plan, position.view)
    assert "P2 took [AH][AD], so 28 points is not safe." in plain_text(said)


def test_taking_all_four_is_said_to_be_a_knock_only_where_it_is_one():
    view, _ = turn_of("2H 3D 4C 6H", "AS KS 7S 5S")
    for rules, words in [(MEETUP, "with no draw"), (TRADITIONAL, "which is a knock")]:
        seen = replace(view, rules=rules)
        plan = next(plan for plan in all_plans(seen) if {*plan.kept} == {*view.monte})
        assert plan_text(plan, seen) == f"take all four, {words}"


@pytest.mark.parametrize(
    ("rules", "seed", "moves", "hand", "monte"),
    [
        (TRADITIONAL, "coach95", "exchange 5H 2S for JD 5C,stand", "JS JD JH 5C", "KH AH 5D 6S"),
        (
            MEETUP,
            "coach214",
            "lay-down,exchange 3S 4H for 5D 7D,draw 2S",
            "5D 6D 7D AS",
            "AH 3H 2H 2C",
        ),
    ],
    ids=["three jacks", "a short sequence"],
)
def test_a_role_is_not_left_in_the_monte_to_be_taken_back(rules, seed, moves, hand, monte):
    sitting = deal_next(sit_down(4, "steady", rules, seed))
    sitting = make_moves(sitting, list(map(read_move, moves.split(","))))
    view = sitting.turn
    assert ({*view.hand}, {*view.monte}) == ({*hand.split()}, {*monte.split()})
    for plan in advise(position_after(sitting.states, sitting.game)).reasons:
        assert {*hand.split()[:3]} <= {*plan.kept}
    challenged = make_moves(sitting, [Challenge()])
    finding = review(challenged.states, challenged.game, YOU)
    assert (finding.turn, finding.mark) == (2, Mark.BEST)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_advice_is_a_sure_role_when_one_is_on_offer(rules, hasty_coach):
    position = position_of("3D 5H 4H 4D", "QD 5D 2D KC")
    view = replace(position.view, rules=rules)
    assert count_figures(view, advise(position._replace(view=view)).plan).role == 1


def chance_of_last(position):
    trials = Trials(position, "test", 600)
    trials.play([staying(position.view)], 600)
    return trials.chance(staying(position.view))


def duel(own, rival, monte, *moves, chips=(4, 4), stock=""):
    """P2 has dealt, and laid down the monte."""
    game = Game(MEETUP, ("P1", "P2"), dict(zip(("P1", "P2"), chips, strict=True)), 0, "P2")
    states = [deal_from(full_deck(own, monte, rival, stock), game.seats, "P2", MEETUP)]
    for move in ("lay-down", *moves):
        states.append(play(states[-1], read_move(move)))
    return position_after(states, game)


def test_a_better_hand_is_less_likely_to_finish_last():
    hands = ["AS 2H 3D 4C", "AS KS 3D 4C", "AS KS 7S 4C", "7S 7H 7D 4C"]
    chances = [chance_of_last(position_of(hand, "2S 3H 4D 5C")) for hand in hands]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 0.8 > 0.1 > chances[-1]


@pytest.mark.parametrize("hand", ["4S 4H 4D 3H", "5C 4C 3C AH", "KS KH KD AS"])
@pytest.mark.parametrize(("rules", "rivals"), [(MEETUP, 5), (TRADITIONAL, 2)], ids=PRESETS)
def test_a_dealer_keeps_a_dealt_role(hand, rules, rivals, hasty_coach):
    rest = [card for card in PACK if card not in read_cards(hand)]
    unseen, *others = [" ".join(rest[start::9]) for start in range(rivals + 1)]
    own, spare = (hand, unseen) if rules.dealer_sees_own_hand else (unseen, hand)
    position = position_after(*laid_out([own, *others], spare, rules=rules))
    assert advise(position).plan.moves == (Keep(),)


def test_each_role_has_its_own_chance_in_a_duel():
    moves = ("exchange 3D for QH", "draw JS")
    four, short = (
        chance_of_last(duel(hand, "KH 2H 3D JS", "QH 2S 5D 6S", *moves))
        for hand in ("7S 7H 7D 7C", "5C 4C 3C AD")
    )
    assert four < 0.02
    assert 0.2 < short < 0.6


def test_a_challenge_is_lost_when_the_rival_was_seen_to_take_a_better_role():
    moves = ("exchange 2H 3D 4S for 6S 6H 6D", "draw JC")
    position = duel("5C 4C 3C AD", "JC 2H 3D 4S", "6S 6H 6D KH", *moves)
    assert chance_of_last(position) == 1
    assert score(seen_taking(position.view)["P2"], MEETUP).role is Role.TRIS


def knocking_on_32(rivals):
    """Under the traditional rules P2 plays first, and could make a short sequence with the 4♦."""
    others = ["2H 3S JC QC", "2S 3C JH QH", "7S 7H 5C 4H", "KS KH 2C 3H", "6S 6H 4C QS"][:rivals]
    hands = ["4D 2D 7C JS", "KD AD 6D 5D", *others[1:]]
    moves = ["lay-down", "challenge", *["stand"] * rivals]
    return laid_out([others[0], *hands[1:]], hands[0], *moves, rules=TRADITIONAL)


@pytest.mark.parametrize("rivals", [2, 5])
def test_a_knock_that_is_not_the_best_move_is_never_called_right(rivals):
    states, game = knocking_on_32(rivals)
    finding = review(states, game, "P2")
    assert set(read_cards("6D 5D 4D")) <= set(finding.advice.plan.kept)
    assert finding.mark >= Mark.TIP
    assert "right to" not in finding_text(finding)
    assert finding.losing < 0.3


def with_a_rich_centre(hand, monte):
    states, game = round_of(hand, monte)
    return states, replace(game, chips={"P1": 1, "P2": 2, "P3": 2}, pot=19)


def test_a_risk_for_the_centre_is_said_to_be_one():
    states, game = with_a_rich_centre("KS KH 3D 2C", "AS QS KD 5D")
    position = position_after(states, game)
    advice = advise(position)
    assert set(advice.plan.kept) == {"AS", "KS", "QS"}
    assert plain_text(reason_text(advice.reason, advice.plan, position.view)).startswith(
        "This makes a short sequence: [AS][KS][QS]."
        " It is a risk, but one card would make a Quarantuna and win 20 chips."
    )
    safest = next(plan for plan in advice.reasons if {*plan.kept} == {"KS", "KH", "KD"})
    for plan, mark in [(advice.plan, Mark.BEST), (safest, Mark.SOUND)]:
        played = [*states[:-1], *accumulate(plan.moves, play, initial=states[-1])]
        finding = review(played, game, "P1")
        assert (finding.turn, finding.mark) == (1, mark)


def test_a_tris_in_the_hand_is_not_broken_even_for_a_rich_centre(hasty_coach):
    advice = advise(position_after(*with_a_rich_centre("KS KH KD 2C", "AS QS 4H 5D")))
    assert {"KS", "KH", "KD"} <= set(advice.plan.kept)


def test_no_risk_is_taken_for_an_empty_centre():
    advice = advise(position_of("KS KH 3D 2C", "AS QS KD 5D"))
    assert not advice.reason.prize


def test_keeping_a_role_is_never_a_mistake_even_with_a_far_better_one_on_offer():
    game = Game(MEETUP, ("P1", "P2"), {"P1": 4, "P2": 4}, 0, "P2")
    dealt = deal_from(
        full_deck("2C 3C 4C KD", "AS AH AD 7C", "5H 6D JS QH"), game.seats, "P2", MEETUP
    )
    moves = map(read_move, ["lay-down", "exchange for", "draw 5H", "challenge", "stand"])
    finding = review(list(accumulate(moves, play, initial=dealt)), game, "P1")
    assert finding.gap > 0.5
    assert finding.mark is Mark.TIP


def test_the_review_finds_a_rash_challenge_and_the_better_move(hasty_coach):
    moves = ["lay-down", "challenge", "stand", "stand"]
    states, game = laid_out(["5D 7S 2C 3H", *OTHERS], "5S 5H 6D 7C", *moves)
    finding = review(states, game, "P1")
    assert (finding.turn, finding.played.moves) == (1, (Challenge(),))
    assert set(finding.advice.plan.kept) == {"5S", "5H", "5D"}
    assert strip_tags(finding_text(finding)).startswith("On your turn 1, it was better to take")
    assert strip_tags(finding_text(finding)).count("This makes a tris: 555.") == 1


def test_the_review_praises_a_round_without_a_mistake():
    states, game = laid_out(["7S 7H 7D 7C", *OTHERS], "5S 5H 6D 2C", "keep", "stand", "stand")
    assert finding_text(review(states, game, "P1")).endswith(
        "right to keep the four cards and challenge."
        " You hold four of a kind, and nobody gets more than one turn to beat it."
    )


def test_the_review_has_nothing_to_say_of_a_round_declared_as_dealt():
    states, game = laid_out(["AS KS QS JS", *OTHERS], "5S 5H 6D 2C")
    assert review(states, game, "P2") is None


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_exchanging_none_and_then_standing_is_reviewed_as_standing(rules, hasty_coach):
    moves = ["keep", "exchange for", "stand", "stand"]
    states, game = laid_out(["AS KS 7S 3H", *OTHERS], "5S 5H 6D 2C", *moves, rules=rules)
    assert review(states, game, "P2").played.moves == (Stand(),)


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.004, "<1%"), (0.256, "26%"), (0.996, ">99%"), (1, "100%")]
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert percent(chance) == text
