from dataclasses import replace
from random import Random

import pytest

from rules.engine.cards import CARDS
from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Phase, Stand
from rules.engine.notation import read_cards
from rules.engine.options import MEETUP, PRESETS, TRADITIONAL
from rules.engine.ranking import ranker
from rules.engine.seat import is_legal, legal_moves
from rules.practice.notation import read_move
from rules.practice.players.levels import LEVELS
from rules.practice.players.memory import unplaced_cards
from rules.practice.players.outlooks import stored_outlooks
from rules.practice.players.stakes import stakes
from rules.practice.players.weighing import Weighing
from tests.rules.practice.tables import laid_out, positions, turn_of

JUNK = "2S 3H 4D 5C"
OTHERS = ["2H 3D 4C 6S", "2D 3C 4S 6H"]


def move_of(level, view, game):
    return LEVELS[level](view, game, Random(1))


def with_hidden_cards_shuffled(state, random):
    """All but the mover's own four and a face-up monte change places, others' discards too."""
    view = state.view(state.to_move)
    seen = {*view.hand, *view.monte}
    hidden = [card for card in CARDS.values() if card not in seen]
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    history = [
        replace(action, move=Draw(*swapped([action.move.discard])))
        if isinstance(action.move, Draw) and action.player != state.to_move
        else action
        for action in state.history
    ]
    return replace(
        state,
        hands={player: swapped(hand) for player, hand in state.hands.items()},
        monte=swapped(state.monte),
        stock=swapped(state.stock),
        history=tuple(history),
    )


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_move_does_not_change_when_hidden_cards_are_shuffled(level, rules):
    random = Random(5)
    for state, game in positions(4, rules, rounds=5):
        shuffled = with_hidden_cards_shuffled(state, random)
        assert shuffled.stock != state.stock
        moves = [move_of(level, one.view(state.to_move), game) for one in (state, shuffled)]
        assert moves[0] == moves[1]


@pytest.mark.parametrize(("hand", "move"), [("AS KS 7S 2H", Keep()), ("KS QS 7S 2H", LayDown())])
def test_steady_keeps_the_dealers_four_from_28(hand, move):
    (state,), game = laid_out([hand, "3S 3D 4C 6S", OTHERS[1]], "5S 5H 6D 7C")
    assert move_of("steady", state.view("P1"), game) == move


def test_steady_challenges_at_28_and_not_at_27():
    assert move_of("steady", *turn_of("AS KS 7S 2H", JUNK)) == Challenge()
    assert move_of("steady", *turn_of("KS QS 7S 2H", JUNK)) == read_move("exchange 2H for 2S")


def test_steady_stands_in_a_last_turn_from_28():
    states, game = laid_out([JUNK, "AS KS 7S 2H", OTHERS[1]], "QS 5H 6D 7C", "keep")
    assert move_of("steady", states[-1].view("P2"), game) == Stand()


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_steady_takes_the_best_immediate_score(rules):
    strength, exchanges = ranker(rules), 0
    for state, game in positions(4, rules, rounds=6):
        view = state.view(state.to_move)
        if isinstance(move := move_of("steady", view, game), Exchange):
            results = {
                one: strength([card for card in view.hand if card not in one.give] + [*one.take])
                for one in legal_moves(view)
                if isinstance(one, Exchange)
            }
            assert results[move] == max(results.values())
            exchanges += 1
    assert exchanges > 10


@pytest.mark.parametrize(
    ("hand", "discard"),
    [("AS KS 7S 5S", "5S"), ("7S 7H 7D AC", "AC"), ("AS 7S 6S 5S", "AS"), ("AS KS QH 6D", "6D")],
)
def test_steady_discards_the_card_that_leaves_the_best_three(hand, discard):
    assert move_of("steady", *turn_of(hand, JUNK, "exchange for")) == Draw(CARDS[discard])


def test_easy_overlooks_a_tris_that_steady_takes():
    view, game = turn_of("3S 3H 6C 2D", "3D KC 4S 5H")
    assert "3D" in move_of("steady", view, game).take
    assert move_of("easy", view, game).take == ("KC",)


def test_sharp_takes_a_quarantuna_that_is_on_offer():
    assert move_of("sharp", *turn_of("AS KS 2H 3D", "QS JS 4C 5H")) == read_move(
        "exchange 2H 3D for QS JS"
    )


def test_sharp_weighs_the_draw_and_takes_all_four_rather_than_break_them():
    move = move_of("sharp", *turn_of("2H 3D 4C 6H", "AS KS 7S 5S"))
    assert move.take == read_cards("AS KS 7S 5S")


def test_sharp_does_not_leave_the_next_player_the_card_they_are_collecting():
    states, game = laid_out(
        ["AH KH QH 2C", "2S 3D 4C 5S", "7D 6C 3S 2D"],
        "JH 7S 6S 4D",
        *("lay-down", "exchange for", "draw 4D", "exchange 2S 3D 4C for AH KH QH", "draw 5S"),
        *("exchange for", "draw 2D"),
        stock="KS 3C 4H",
    )
    view = states[-1].view("P1")
    plan = Weighing(view, stakes(game, "P1"), stored_outlooks("meetup")).best()
    assert "JH" in view.hand
    assert "JH" not in plan.monte


def test_sharp_plays_on_for_a_quarantuna_when_the_centre_is_rich():
    view, game = turn_of("AS KS QS 2H", "3D 4C 5H 6D")
    rich = replace(game, chips={"P1": 2, "P2": 2, "P3": 2}, pot=6)
    assert move_of("sharp", view, rich) != Challenge()


def test_sharp_risks_more_in_a_challenge_the_fewer_are_playing():
    costs = []
    others = [*OTHERS, "2C 3S 5H 6D", "5D 6C 7H JD", "7D JC QH KD", "QD KC AH 7C"]
    for count in (2, 6):
        (state,), game = laid_out(["KS QS 5S 4H", *others[:count]], JUNK)
        weighing = Weighing(state.view("P1"), stakes(game, "P1"), stored_outlooks("meetup"))
        costs.append(weighing.cost(next(plan for plan in weighing.shortlist() if plan.challenges)))
    assert costs[0] > 2 * costs[1]


@pytest.mark.parametrize("rules", [MEETUP, TRADITIONAL], ids=PRESETS)
def test_sharp_considers_only_legal_moves(rules):
    for state, game in positions(3, rules, rounds=4, level="easy"):
        view = state.view(state.to_move)
        plans = Weighing(view, stakes(game, view.player), stored_outlooks(rules.preset)).shortlist()
        assert all(is_legal(view, plan.moves[0]) for plan in plans)


@pytest.mark.parametrize(
    "players", [8, *(pytest.param(n, marks=pytest.mark.repeat) for n in (3, 7))]
)
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_memory_never_rules_out_the_card_that_is_really_on_top(players, rules):
    for state, _ in positions(players, rules, rounds=12, level="easy"):
        if state.phase is not Phase.CHOICE:
            for player in state.players:
                assert state.stock[0] in unplaced_cards(state.view(player))


def test_memory_knows_its_own_discard_when_the_stock_comes_round():
    cards = list(CARDS.values())
    *hands, spare = [" ".join(cards[start::9][:4]) for start in range(9)]
    discards = [spare[:2], *(hand[:2] for hand in hands[1:4])]
    moves = [move for card in discards for move in ("exchange for", f"draw {card}")]
    states, _ = laid_out(hands, spare, "lay-down", *moves)
    assert unplaced_cards(states[-1].view("P1")) == (spare[:2],)
    assert spare[:2] not in unplaced_cards(states[-2].view("P1"))
