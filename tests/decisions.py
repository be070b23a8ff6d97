"""Finds the positions of the drill "What would you do?", and writes ``decisions.jsonl`` again.

    uv run python -m tests.decisions

A position is the learner's first decision of a round. It is kept when the coach's move loses far
less often than each move that would tempt a beginner, against steady rivals and against sharp ones.
"""

import json
from dataclasses import replace
from functools import cache, reduce
from itertools import count, cycle, islice
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from rules.drills.decisions import POSITIONS, POSITIONS_PER_TOPIC, TOPICS, Decision
from rules.engine.cards import HAND_SIZE, PACK
from rules.engine.game import Game, seats_after
from rules.engine.hands import score
from rules.engine.moves import Phase
from rules.engine.notation import write_cards
from rules.engine.options import PRESETS
from rules.engine.showdown import find_losers
from rules.engine.turns import deal_from, play
from rules.practice.coach.advice import advise, chance_of_losing, idea
from rules.practice.coach.imagining import imagine
from rules.practice.coach.position import position_after
from rules.practice.coach.quick import as_hand
from rules.practice.coach.reasons import Rival, has_role, staying
from rules.practice.notation import write_move, write_moves
from rules.practice.players import sharp, steady
from rules.practice.players.grades import grader
from rules.practice.players.outlooks import stored_outlooks
from rules.practice.players.plans import all_plans
from rules.practice.players.stakes import Stakes
from rules.practice.players.weighing import Weighing
from rules.practice.simulation.games import play_on
from rules.practice.sitting import OPPONENTS, YOU

LAST_TURNS = ("role", "points", "no-draw")
# In the other topics, challenging is right in half of the positions. These are the points of the
# hands worth trying, by whether it is to be right; most deals raise no question.
POINTS = {
    ("dealer", True): (28, 40),
    ("dealer", False): (17, 38),
    ("challenge", True): (28, 40),
    ("challenge", False): (26, 38),
}
BATCHES = 4


class Margin(NamedTuple):
    """By how much the right move must beat the others.

    Against sharp rivals, a ``batch`` of deals is added until the gap is ``surely`` this much even
    after two standard errors. Only a ``promising`` gap by sharp's quick count is played out.
    """

    gap: float
    surely: float
    promising: float
    batch: int


WIDE = Margin(gap=0.15, surely=0.08, promising=0.14, batch=25)
NARROW = Margin(gap=0.04, surely=0.01, promising=0.04, batch=150)


def margin_for(topic, challenges, rules):
    """A dealer who plays first can take back what they lay down, so keeping gains little."""
    return NARROW if topic == "dealer" and challenges and rules.dealer_starts else WIDE


def losses_against_sharp(states, game, plans, seed):
    """For one imagined deal after another: whether each plan loses, played through the engine."""
    state, random = states[-1], Random(seed)
    player, seating = state.to_move, dict.fromkeys(state.players, sharp.choose)
    seats = (player, *seats_after(state.players, player)[:-1])
    # Neighbours in the walk are alike, so only every fourth is used.
    for deal in islice(imagine(position_after(states, game), random), 0, None, 4):
        hands = dict(zip(seats, map(as_hand, deal.hands), strict=True))
        monte = state.monte
        if state.phase is Phase.CHOICE and state.rules.dealer_sees_own_hand:
            monte, hands[player] = hands[player], state.hands[player]
        dealt = replace(
            state,
            hands={name: hands[name] for name in state.players},
            monte=monte,
            stock=tuple(as_hand(card)[0] for card in deal.stock),
        )
        ends = [play_on(reduce(play, one.moves, dealt), game, seating, random)[-1] for one in plans]
        yield [player in find_losers(end.hands, end.rules, end.declaration) for end in ends]


def first_decision(topic, challenges, rules, random):
    """A deal played up to the learner's first decision, if that can be one of this topic."""
    players = (YOU, *OPPONENTS[: random.choice((1, 2, 2, 3, 3) if topic in LAST_TURNS else (1, 2))])
    dealer = YOU if topic == "dealer" else random.choice(players[1:])
    game = Game(rules, players, dict.fromkeys(players, 3), 0, dealer)
    least, most = POINTS.get((topic, challenges), (0, 44))
    suited = random.choice((0, HAND_SIZE * len(players)))
    while True:
        deck = random.sample(PACK, len(PACK))
        # Going without the draw needs four cards that count, in the hand or in the monte.
        if topic == "no-draw" and len({card.suit for card in deck[suited:][:HAND_SIZE]}) > 1:
            continue
        dealt = deal_from(deck, players, dealer, rules)
        if least <= score(dealt.view(YOU).hand, rules).points <= most:
            break
    states = play_on(dealt, game, dict.fromkeys(players[1:], steady.choose), random)
    if states[-1].phase is Phase.OVER or bool(states[-1].challenger) != (topic in LAST_TURNS):
        return None
    return deck, states, game


def tempting(view):
    """Leaving the hand alone, taking all four, the most points, and the best chance of a role."""
    plans = list(all_plans(view))
    if view.phase is Phase.CHOICE:
        return plans
    draws = sorted((plan for plan in plans if plan.draws), key=lambda plan: len(plan.moves[0].take))
    return [
        staying(view),
        *[plan for plan in plans if {*plan.kept} == {*view.monte}],
        max(draws, key=lambda plan: score(plan.kept, view.rules).strength),
        max(draws, key=lambda plan: grader(view.rules).outs(plan.kept).bit_count()),
        max(draws, key=lambda plan: sum(card.points for card in plan.kept)),
    ]


def wrong_choices(view, best, cost):
    """The two tempting moves of other ideas that look best."""
    others = {idea(view, plan): plan for plan in sorted(tempting(view), key=cost, reverse=True)}
    others.pop(idea(view, best), None)
    return sorted(others.values(), key=cost)[:2]


def is_on_topic(topic, challenges, view, best):
    if topic not in LAST_TURNS:
        return best == staying(view) if challenges else not best.challenges
    if has_role(best.kept, view):
        return topic == "role" and not has_role(view.hand, view)
    return topic == ("points" if best.draws else "no-draw")


def against_sharp(states, game, plans, margin):
    """How often each plan loses, or None unless the first is better by the margin."""
    rounds, deals = [], losses_against_sharp(states, game, plans, "decisions")
    for _ in range(BATCHES):
        rounds += islice(deals, margin.batch)
        gaps = [[row[other] - row[0] for row in rounds] for other in range(1, len(plans))]
        if min(map(fmean, gaps)) < margin.gap:
            return None
        if all(fmean(gap) - 2 * pstdev(gap) / sqrt(len(gap)) >= margin.surely for gap in gaps):
            return [round(fmean(column), 2) for column in zip(*rounds, strict=True)]
    return None


def difficulty(state, game, best, gap):
    """Hard where the steady player goes wrong, and easy where the other moves are much worse."""
    view = state.view(YOU)
    moves = [steady.choose(view, game, Random())]
    if (after := play(state, moves[0])).phase is Phase.DRAW:
        moves.append(steady.choose(after.view(YOU), game, Random()))
    usual = next(plan for plan in all_plans(view) if plan.moves == tuple(moves))
    return 2 if idea(view, usual) != idea(view, best) else int(gap < 2 * WIDE.gap)


def try_position(topic, challenges, rules, random):
    if not (found := first_decision(topic, challenges, rules, random)):
        return None
    deck, states, game = found
    position = position_after(states, game)
    view = position.view
    weighing = Weighing(view, Stakes(0, 0, 0), stored_outlooks(rules.preset))
    best, cost = weighing.best(), cache(weighing.cost)
    if not is_on_topic(topic, challenges, view, best):
        return None
    wrong, margin = wrong_choices(view, best, cost), margin_for(topic, challenges, rules)
    if not wrong or cost(wrong[0]) - cost(best) < margin.promising:
        return None
    advice = advise(position)
    best, reason = advice.plan, advice.reason
    if reason.prize or reason.denied or not is_on_topic(topic, challenges, view, best):
        return None
    plans = [best, *wrong_choices(view, best, cost)]
    losing = [round(chance_of_losing(position, plan), 2) for plan in plans]
    gap = min(losing[1:], default=0) - losing[0]
    if gap < margin.gap or not (tough := against_sharp(states, game, plans, margin)):
        return None
    threat = reason.threat or Rival("")
    return Decision(
        preset=rules.preset,
        topic=topic,
        level=difficulty(states[-1], game, best, gap),
        players=list(game.seats),
        dealer=game.dealer,
        deck=write_cards(deck),
        moves=[write_move(action.move) for action in states[-1].history],
        choices=[write_moves(plan.moves) for plan in plans],
        steady=losing,
        sharp=tough,
        why=reason.why.name,
        outs=write_cards(reason.outs),
        rival=threat.player,
        took=write_cards(threat.took),
    )


def find_decisions(topic, rules):
    """Yield positions without end. Where one may challenge, that is right in every other one."""
    numbers = count()
    for challenges in cycle([False] if topic in LAST_TURNS else [False, True]):
        for number in numbers:
            random = Random(f"decisions/{rules.preset}/{topic}/{number}")
            if found := try_position(topic, challenges, rules, random):
                print(number, json.dumps(found._asdict()), flush=True)
                yield found
                break


def main():
    lines = [
        json.dumps(found._asdict()) + "\n"
        for topic in TOPICS
        for rules in PRESETS.values()
        for found in islice(find_decisions(topic, rules), POSITIONS_PER_TOPIC)
    ]
    POSITIONS.write_text("".join(lines), encoding="utf-8", newline="")


if __name__ == "__main__":
    main()
