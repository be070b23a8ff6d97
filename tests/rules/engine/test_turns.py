import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.cards import PACK
from rules.engine.game import new_game, seats_after
from rules.engine.moves import Challenge, Draw, Drew, Exchange, Keep, LayDown, Phase, Stand
from rules.engine.notation import read_cards, write_cards
from rules.engine.options import MEETUP, TRADITIONAL
from rules.engine.seat import legal_moves
from rules.engine.settling import settle
from rules.engine.turns import deal, deal_from, play
from tests.rules.engine.strategies import any_rules, seeds
from tests.rules.notation import refused

A, B, C, SPARE, STOCK = "2S 3H 4D 5C", "AH KH QH 2D", "7S 7H 6D 3C", "KS QD JH 6C", "4C 5S"
SAID = {"keep": Keep(), "lay": LayDown(), "challenge": Challenge(), "stand": Stand()}
both_presets = pytest.mark.parametrize("rules", [MEETUP, TRADITIONAL], ids=lambda r: r.preset)


def move(said):
    """keep, lay, challenge, stand, "draw 2S", "2S for KS", or "for" to exchange none."""
    if said.startswith("draw"):
        return Draw(*read_cards(said[4:]))
    return SAID.get(said) or Exchange(*map(read_cards, said.split("for")))


def after(moves, rules, a=A, b=B, c=C, spare=SPARE, stock=STOCK):
    top = read_cards(" ".join([a, b, c, spare, stock]))
    state = deal_from([*top, *(card for card in PACK if card not in top)], "ABC", "A", rules)
    for said in filter(None, moves.split(", ")):
        state = play(state, move(said))
    return state


@pytest.mark.parametrize(
    ("rules", "choice", "looked_at", "hand", "monte", "challenger", "first"),
    [
        (MEETUP, "keep", A, A, SPARE, "A", "B"),
        (MEETUP, "lay", A, SPARE, A, None, "A"),
        (TRADITIONAL, "keep", SPARE, SPARE, A, "A", "B"),
        (TRADITIONAL, "lay", SPARE, A, SPARE, None, "B"),
    ],
)
def test_S4_the_choice_and_P1_who_starts(rules, choice, looked_at, hand, monte, challenger, first):
    view = after("", rules).view("A")
    assert (write_cards(view.hand), view.monte) == (looked_at, ())
    assert legal_moves(view) == [Keep(), LayDown()]
    state = after(choice, rules)
    assert (write_cards(state.hands["A"]), write_cards(state.monte)) == (hand, monte)
    assert (state.challenger, state.to_move) == (challenger, first)


def test_P2_an_exchange_and_P3_its_draw():
    state = after("lay, KS for 2S, draw 2S", MEETUP)
    assert write_cards(state.hands["A"]) == "4C QD JH 6C"
    assert (write_cards(state.monte), state.stock[0], state.stock[-1]) == (
        "KS 3H 4D 5C",
        "5S",
        "2S",
    )


@pytest.mark.parametrize(
    ("rule", "rules", "moves", "expected"),
    [
        ("P2", MEETUP, "lay, challenge", "B turn A"),
        ("P2", TRADITIONAL, "lay, challenge", "C turn B"),
        ("P3", MEETUP, "lay, for", "A draw None"),
        ("P3", MEETUP, "lay, for, draw KS", "B turn None"),
        ("P3", TRADITIONAL, "lay, 2D for KS, stand", "C turn None"),
        ("P3", TRADITIONAL, "lay, for, draw 2D", "C turn None"),
        ("P3", TRADITIONAL, "lay, for, stand", "C turn B"),
        ("P4", MEETUP, f"lay, {SPARE} for {A}", "B turn None"),
        ("P4", TRADITIONAL, f"lay, {B} for {SPARE}", "C turn B"),
        ("P5", MEETUP, "keep, stand", "C turn A"),
        ("P5", MEETUP, "keep, for, stand", "C turn A"),
        ("P5", MEETUP, "keep, 2D for KS", "B draw A"),
        ("P5", MEETUP, "keep, stand, for, draw 7S", "A over A"),
        ("P5", TRADITIONAL, f"keep, {B} for {A}, for, stand", "A over A"),
        ("P5", TRADITIONAL, "lay, challenge, stand", "A turn B"),
        ("P5", TRADITIONAL, "lay, challenge, stand, stand", "B over B"),
    ],
)
def test_who_moves_next_in_which_phase_and_who_has_challenged(rule, rules, moves, expected):
    state = after(moves, rules)
    assert f"{state.to_move} {state.phase} {state.challenger}" == expected, rule


@pytest.mark.parametrize(
    ("rules", "moves", "code", "rule"),
    [
        (MEETUP, "challenge", "choose_first", "S4"),
        (MEETUP, "lay, keep", "choice_made", "S4"),
        (MEETUP, "lay, KS for", "uneven_exchange", "P2"),
        (MEETUP, "lay, AH for 2S", "not_in_hand", "P2"),
        (MEETUP, "lay, KS for AH", "not_in_monte", "P2"),
        (MEETUP, "lay, KS for 2S, challenge", "already_exchanged", "P2"),
        (MEETUP, "lay, KS for 2S, draw KS", "not_in_hand", "P2"),
        (MEETUP, "lay, draw KS", "exchange_first", "P3"),
        (MEETUP, "lay, stand", "cannot_stand", "P3"),
        (MEETUP, "lay, for, stand", "must_draw", "P3"),
        (MEETUP, "keep, 2D for KS, stand", "must_draw", "P3"),
        (TRADITIONAL, "lay, stand", "cannot_stand", "P3"),
        (TRADITIONAL, "keep, challenge", "already_challenged", "P5"),
        (TRADITIONAL, "keep, stand, stand, stand", "round_over", "P5"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule(rules, moves, code, rule):
    with refused(code, rule):
        after(moves, rules)


@both_presets
def test_P1_only_the_player_to_move_may_move(rules):
    state = after("keep", rules)
    assert [len(legal_moves(state.view(player))) for player in "ABC"] == [0, 71, 0]


@pytest.mark.parametrize(
    ("rules", "moves", "cards", "expected"),
    [
        (MEETUP, "", {"c": "AC KC QC JC"}, "C quarantuna"),
        (MEETUP, "", {"a": "AS AH AD AC", "b": "KH QH 2D 2H"}, "A mambassa"),
        (MEETUP, "lay", {"spare": "AC KC QC JC"}, "A quarantuna"),
        (MEETUP, "keep, 2D for JH", {}, "B quarantuna"),
        (TRADITIONAL, "lay", {"a": "AC KC QC JC"}, "A quarantuna"),
        (TRADITIONAL, "keep", {"spare": "AC KC QC JC"}, "A quarantuna"),
        (TRADITIONAL, "lay, 2D for JH", {}, "B quarantuna"),
        (TRADITIONAL, "lay, for, draw 2D", {"spare": "KS QD 6C 4C", "stock": "JH"}, "B quarantuna"),
    ],
)
def test_P6_a_role_is_declared_as_dealt_after_an_exchange_or_after_the_draw(
    rules, moves, cards, expected
):
    state = after(moves, rules, **cards)
    assert state.phase is Phase.OVER
    assert f"{state.declaration.player} {state.declaration.role}" == expected


@pytest.mark.parametrize(("rules", "declarer"), [(MEETUP, "A"), (TRADITIONAL, "C")])
def test_P6_of_two_dealt_a_role_the_first_in_playing_order_declares(rules, declarer):
    state = after("", rules, a="AS KS QS JS", c="AC KC QC JC", spare="2S 3H 4D 5C")
    assert settle(new_game("ABC", "A", rules), state.result).declaration.player == declarer


def test_P6_a_traditional_dealer_cannot_declare_cards_unseen():
    assert after("keep", TRADITIONAL, a="AC KC QC JC").declaration is None


def random_states(seed, rules, count):
    random = Random(seed)
    players = "ABCDEFGH"[:count]
    state = deal(players, random.choice(players), rules, random)
    yield state
    while state.phase is not Phase.OVER:
        moves = legal_moves(state.view(state.to_move))
        # Challenges are rare among the moves, and a round must end.
        hurry = len(state.history) > 25 and Challenge() in moves
        state = play(state, Challenge() if hurry else random.choice(moves))
        yield state


any_round = given(seeds, any_rules, st.integers(2, 8))


@any_round
def test_forty_distinct_cards_at_all_times_and_the_stock_never_shrinks(seed, rules, count):
    for state in random_states(seed, rules, count):
        fours = [*state.hands.values(), state.monte]
        assert sorted(sum(fours, state.stock)) == sorted(PACK)
        assert {len(four) for four in fours} == {4}
        assert len(state.stock) == 36 - 4 * count


@any_round
def test_P5_everyone_but_the_challenger_has_exactly_one_last_turn(seed, rules, count):
    states = list(random_states(seed, rules, count))
    end = states[-1]
    last_turns = [s.to_move for s in states if s.challenger and s.phase is Phase.TURN]
    others = list(seats_after(end.players, end.challenger)[:-1]) if end.challenger else []
    assert last_turns == (others[: len(last_turns)] if end.declaration else others)
    assert sum(action.challenges for action in end.history) == bool(end.challenger)
    assert end.challenger or end.declaration


@both_presets
def test_the_four_card_stock_of_eight_players_comes_round_again(rules):
    state = play(deal("ABCDEFGH", "A", rules, Random(1)), LayDown())
    discards, drawn = [], []
    for _ in range(12):
        player = state.to_move
        discards.append(state.hands[player][0])
        state = play(play(state, Exchange()), Draw(discards[-1]))
        drawn.append(state.hands[player][0])
    assert drawn[4:] == discards[:-4]


@any_round
def test_a_seat_sees_no_card_that_was_not_in_its_hand_or_face_up(seed, rules, count):
    seen = {player: set() for player in "ABCDEFGH"[:count]}
    for state in random_states(seed, rules, count):
        for player, cards in seen.items():
            if state.phase is Phase.CHOICE and player == state.dealer:
                cards.update(state.hands[player] if rules.preset == "meetup" else state.monte)
            else:
                cards.update(state.hands[player], state.monte if state.history else ())
            view = state.view(player)
            assert set(re.findall("'([AKQJ2-7][SHDC])'", repr(view))) <= cards
            assert len(view.hand) == 4


def test_a_draw_shows_its_discard_only_to_the_one_who_drew():
    state = after("lay, for, draw KS", MEETUP)
    assert [state.view(player).history[-1].move for player in "AB"] == [move("draw KS"), Drew()]
