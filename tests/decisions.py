"""Finds the positions of the drill "What would you do?", and writes ``decisions.jsonl`` again.

    uv run python -m tests.decisions

A position is the learner's first decision of a round. It is kept when the coach's move loses far
less often than each move that would tempt a beginner, against steady rivals and against sharp ones.
"""

import json
from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from rules.drills.decisions import POSITIONS, TOPICS, Decision
from rules.engine.cards import PACK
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
from rules.practice.coach.reasons import DEFENSIVE, Why, has_role, staying
from rules.practice.notation import write_move, write_moves
from rules.practice.players import sharp, steady
from rules.practice.players.grades import grader
from rules.practice.players.outlooks import stored_outlooks
from rules.practice.players.plans import all_plans
from rules.practice.players.stakes import Stakes
from rules.practice.players.weighing import Weighing
from rules.practice.simulation.games import play_on
from rules.practice.sitting import OPPONENTS, YOU

EACH_TOPIC = 10
FAR_BETTER = 0.15
# Against sharp rivals, deals are added until the gap is this much even after two standard errors.
SURELY = 0.08
BATCHES, BATCH = 3, 40
# Only a gap of this much by the sharp player's quick count is worth playing out.
PROMISING = 0.11
# Where a topic has two answers, each is right in at most 7 positions, until 4,000 deals are tried.
MOST_ALIKE, PATIENCE = 7, 4000
TWO_ANSWERS = ("dealer", "challenge")


def losses_against_sharp(states, game, plans, seed):
    """For one imagined deal after another: whether each plan loses, played through the engine."""
    state, random = states[-1], Random(seed)
    player, seating = state.to_move, dict.fromkeys(state.players, sharp.choose)
    seats = (player, *seats_after(state.players, player)[:-1])
    # Neighbours in the walk are alike, so only every tenth is used.
    for deal in islice(imagine(position_after(states, game), random), 0, None, 10):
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


def first_decision(rules, random):
    players = (YOU, *OPPONENTS[: random.choice((1, 2, 2, 3, 3))])
    game = Game(rules, players, dict.fromkeys(players, 3), 0, random.choice(players))
    deck = random.sample(PACK, len(PACK))
    rivals = dict.fromkeys(players[1:], steady.choose)
    return deck, play_on(deal_from(deck, players, game.dealer, rules), game, rivals, random), game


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


def topic_of(view, best):
    """Empty for a position with nothing to think about."""
    held, kept = (score(cards or view.hand, view.rules) for cards in (view.hand, best.kept))
    if view.phase is Phase.CHOICE:
        return "dealer" if held.points >= 20 else ""
    if not view.challenger and (best.challenges or held.points >= steady.ENOUGH - 3):
        return "challenge"
    if has_role(best.kept, view):
        return "role" if kept.strength > held.strength else ""
    most = max(score(plan.kept, view.rules).points for plan in tempting(view) if plan.draws)
    return "points" if kept.points >= most else "long-shot"


def against_sharp(states, game, plans):
    """How often each plan loses, or None unless the first is far better."""
    rounds, deals = [], losses_against_sharp(states, game, plans, "decisions")
    for _ in range(BATCHES):
        rounds += islice(deals, BATCH)
        gaps = [[row[other] - row[0] for row in rounds] for other in range(1, len(plans))]
        if min(map(fmean, gaps)) < FAR_BETTER:
            return None
        if all(fmean(gap) - 2 * pstdev(gap) / sqrt(len(gap)) >= SURELY for gap in gaps):
            return [round(fmean(column), 2) for column in zip(*rounds, strict=True)]
    return None


def difficulty(view, game, plans, losing):
    """Hard where the steady player goes wrong, and easy where the others are much worse."""
    usual, best = steady.choose(view, game, Random(0)), plans[0]
    if type(usual) is not type(best.moves[0]) or topic_of(view, best) == "long-shot":
        return 2
    return int(min(losing[1:]) - losing[0] < 2 * FAR_BETTER)


def try_position(rules, random, wanted):
    deck, states, game = first_decision(rules, random)
    if states[-1].phase is Phase.OVER:
        return None
    position = position_after(states, game)
    view = position.view
    if view.phase is Phase.CHOICE and not wanted(topic_of(view, staying(view)), None):
        return None
    weighing = Weighing(view, Stakes(0, 0, 0), stored_outlooks(rules.preset))
    best = weighing.best()
    if not wanted(topic_of(view, best), best):
        return None
    if weighing.cost(wrong_choices(view, best, weighing.cost)[0]) - weighing.cost(best) < PROMISING:
        return None
    advice = advise(position)
    best, (why, cards, rival, _) = advice.plan, advice.reason
    if why in (Why.CENTRE, *DEFENSIVE) or not wanted(topic := topic_of(view, best), best):
        return None
    plans = [best, *wrong_choices(view, best, weighing.cost)]
    losing = [round(chance_of_losing(position, plan), 2) for plan in plans]
    if min(losing[1:]) - losing[0] < FAR_BETTER or not (
        tough := against_sharp(states, game, plans)
    ):
        return None
    return best, Decision(
        preset=rules.preset,
        topic=topic,
        level=difficulty(view, game, plans, losing),
        players=list(game.seats),
        dealer=game.dealer,
        deck=write_cards(deck),
        moves=[write_move(action.move) for action in states[-1].history],
        choices=[write_moves(plan.moves) for plan in plans],
        steady=losing,
        sharp=tough,
        why=why.name,
        cards=write_cards(cards),
        rival=rival,
    )


def find_decisions(rules):
    topics, answers = Counter(), Counter()

    def wanted(topic, best):
        alike = best and topic in TWO_ANSWERS and answers[topic, best.challenges] >= MOST_ALIKE
        return topic and topics[topic] < EACH_TOPIC and not (alike and number < PATIENCE)

    for number in count():
        if topics.total() == EACH_TOPIC * len(TOPICS):
            return
        if found := try_position(rules, Random(f"decisions/{rules.preset}/{number}"), wanted):
            best, decision = found
            topics[decision.topic] += 1
            answers[decision.topic, best.challenges] += 1
            print(number, json.dumps(decision._asdict()), flush=True)
            yield decision


def main():
    found = [decision for rules in PRESETS.values() for decision in find_decisions(rules)]
    found.sort(key=lambda one: (one.preset, list(TOPICS).index(one.topic), one.level))
    lines = [json.dumps(one._asdict()) + "\n" for one in found]
    POSITIONS.write_text("".join(lines), encoding="utf-8", newline="")


if __name__ == "__main__":
    main()
