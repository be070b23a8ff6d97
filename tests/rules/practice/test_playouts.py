"""The coach's quick play restates the order of a round, so it is held to the engine here."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate, combinations, islice, takewhile
from random import Random
from statistics import fmean

import pytest

from rules.engine.cards import CARDS, HAND_SIZE, PACK
from rules.engine.game import Game, seats_after
from rules.engine.hands import Role
from rules.engine.moves import Challenge, Draw, Exchange, LayDown, Phase, Stand
from rules.engine.notation import read_cards
from rules.engine.options import MEETUP, PRESETS, TRADITIONAL
from rules.engine.ranking import ranker
from rules.engine.seat import is_legal, legal_moves
from rules.engine.showdown import find_losers
from rules.engine.turns import deal, deal_from, play
from rules.practice.coach.advice import advise
from rules.practice.coach.imagining import Deal, imagine
from rules.practice.coach.playouts import Ending, Playouts
from rules.practice.coach.position import position_after
from rules.practice.coach.quick import as_hand, height, quick_hands
from rules.practice.players import steady
from rules.practice.players.grades import bits
from rules.practice.players.plans import all_plans, exchange_for
from rules.practice.simulation.games import play_on, seat
from tests.rules.practice.tables import rounds_so_far, turn_of

HOUSE_RULES = replace(TRADITIONAL, pack="italian", ace_low=True)
RULES = [
    MEETUP,
    *(pytest.param(one, marks=pytest.mark.repeat) for one in (TRADITIONAL, HOUSE_RULES)),
]


@pytest.mark.parametrize("rules", RULES)
def test_quick_hands_rank_exchange_and_discard_as_steady_does(rules):
    quick, strength, random = quick_hands(rules), ranker(rules), Random(1)
    view, _ = turn_of("AS KS 7S 2H", "2S 3H 4D 5C")
    for _ in range(1500):
        cards = random.sample(PACK, 8)
        view = replace(view, rules=rules, hand=tuple(cards[:4]), monte=tuple(cards[4:]))
        hand, exchange = bits(view.hand), steady.best_exchange(view)
        assert quick.strength(hand) == strength(view.hand)
        own, usual = (
            quick.exchange(hand, bits(view.monte)),
            hand ^ bits(exchange.give + exchange.take),
        )
        assert (
            len({(quick.strength(h), (h & hand).bit_count(), height(h)) for h in (own, usual)}) == 1
        )
        own, usual = hand ^ quick.discard(hand), hand ^ steady.best_discard(view.hand, rules).key
        assert (quick.strength(own), height(own)) == (quick.strength(usual), height(usual))


def given_since_own_turn(view):
    """The monte without the cards that the learner left there."""
    since = list(takewhile(lambda action: action.player != view.player, reversed(view.history)))
    given = [c for action in since if isinstance(action.move, Exchange) for c in action.move.give]
    return [card for card in view.monte if card in given or not since]


def through_the_engine(state, plan, game, playouts):
    """Steady decides, but takes the quick choice among equals. The engine does all the rest."""
    learner, quick, discards = state.to_move, quick_hands(state.rules), []

    def rival(view, game, random):
        move = steady.choose(view, game, random)
        if isinstance(move, Exchange):
            return exchange_for(view, as_hand(quick.exchange(bits(view.hand), bits(view.monte))))
        return Draw(*as_hand(quick.discard(bits(view.hand)))) if isinstance(move, Draw) else move

    def own(view, game, random):
        if view.phase is Phase.DRAW:
            return Draw(*as_hand(discards[-1])) if discards[-1] else Stand()
        last = view.challenger is not None
        made, discard = playouts.own_turn(bits(view.hand), bits(given_since_own_turn(view)), last)
        discards.append(discard)
        if made == bits(view.hand) and not discard:
            return Stand() if last else Challenge()
        return exchange_for(view, as_hand(made))

    *_, state = accumulate(plan.moves, play, initial=state)
    seating = dict.fromkeys(state.players, rival) | {learner: own}
    end = play_on(state, game, seating, Random(0))[-1]
    if end.declaration and (end.declaration.player, end.declaration.role) == (
        learner,
        Role.QUARANTUNA,
    ):
        return Ending.OWN_QUARANTUNA
    return (
        Ending.LOST
        if learner in find_losers(end.hands, end.rules, end.declaration)
        else Ending.SAFE
    )


@pytest.mark.parametrize("rounds", [3, pytest.param(12, marks=pytest.mark.repeat)])
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_round_played_out_quickly_ends_as_the_engine_ends_it(rules, rounds):
    random, endings = Random(2), Counter()
    for states, game in [*rounds_so_far(3, rules, rounds), *rounds_so_far(8, rules, rounds // 3)]:
        state = states[-1]
        view = state.view(state.to_move)
        hands = [
            bits(state.hands[p])
            for p in (view.player, *seats_after(view.players, view.player)[:-1])
        ]
        if view.phase is Phase.CHOICE and rules.dealer_sees_own_hand:
            hands[0] = bits(state.monte)
        real, playouts = Deal(hands, [card.key for card in state.stock]), Playouts(view)
        plans = list(all_plans(view))
        for plan in (plans[0], plans[-1], random.choice(plans)):
            ending = playouts.following(plan)(real)
            assert ending == through_the_engine(state, plan, game, playouts)
            endings[ending] += 1
    assert set(endings) >= (set(Ending) if rounds > 3 else {Ending.SAFE, Ending.LOST})


@pytest.mark.repeat
@pytest.mark.parametrize(("players", "level"), [(3, "steady"), (8, "easy"), (7, "sharp")])
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_an_imagined_deal_has_every_card_once_whatever_the_others_did(players, level, rules):
    for states, game in list(rounds_so_far(players, rules, 1, level))[::-8]:
        position = position_after(states, game)
        view = position.view
        for one in islice(imagine(position, Random(1)), 5):
            shown = view.hand if view.phase is Phase.CHOICE else view.monte
            assert [hand.bit_count() for hand in one.hands] == [HAND_SIZE] * len(view.players)
            assert len(one.stock) == view.stock_size
            assert sum(one.hands) + sum(one.stock) + bits(shown) == bits(PACK)


@pytest.mark.repeat
def test_imagined_hands_are_as_likely_as_those_of_real_deals_with_the_same_move():
    """The rival gave the 3♠ for the 7♥. Deals in which steady does that are sifted out."""
    own, monte, random = read_cards("5C 4C 2D AD"), read_cards("7H 2S 3D JC"), Random(3)
    rest = [card for card in PACK if card not in (*own, *monte, "3S")]
    game = Game(MEETUP, ("P1", "P2"), {"P1": 4, "P2": 4}, 0, "P2")
    quick, real, seen = quick_hands(MEETUP), [], None
    for three in combinations(rest, 3):
        hand = (*three, CARDS["3S"])
        if quick.exchange(bits(hand), bits(monte)) ^ bits(hand) == bits(read_cards("3S 7H")):
            stock = random.sample([card for card in rest if card not in three], len(rest) - 3)
            dealt = deal_from((*own, *monte, *hand, *stock), game.seats, "P2", MEETUP)
            states = [dealt, *play_on(play(dealt, LayDown()), game, {"P2": steady.choose}, random)]
            if states[-1].phase is Phase.TURN and not states[-1].challenger:
                real.append(bits(states[-1].hands["P2"]))
                seen = states if states[2].history[-1].move.give == ("3S",) else seen
    imagined = [one.hands[1] for one in islice(imagine(position_after(seen, game), random), 3000)]
    for points in (20, 28, 38.5):
        shares = [
            fmean(quick.points[quick.strength(h)] >= points for h in hands)
            for hands in (real, imagined)
        ]
        assert shares[1] == pytest.approx(shares[0], abs=0.05)


@pytest.mark.parametrize("players", [2, 8])
def test_a_very_long_round_of_senseless_moves_can_still_be_advised_on(players, hasty_coach):
    def dithering(view, game, random):
        moves = [move for move in legal_moves(view) if isinstance(move, LayDown | Exchange | Draw)]
        return random.choice(moves)

    seating, random = seat([dithering] * players), Random(players)
    game = Game(MEETUP, tuple(seating), dict.fromkeys(seating, 4), 0, "P1")
    states = play_on(deal(game.seats, "P1", MEETUP, random), game, seating, random)
    assert len(states) > 70
    for moves in (49, 50, 70):
        position = position_after(states[:moves], game)
        assert is_legal(position.view, advise(position).plan.moves[0])
