"""What the coach says, checked again by playing the engine's legal moves and scoring them."""

from itertools import combinations

from rules.engine.cards import PACK
from rules.engine.hands import Role, score
from rules.engine.moves import Draw, Exchange, LayDown, Phase
from rules.engine.seat import legal_moves
from rules.engine.turns import play
from rules.practice.coach.reasons import Why
from rules.practice.players.memory import unplaced_cards
from rules.practice.players.plans import all_plans


def sure_cards(state, moves):
    """What the mover is certain to hold after these moves; nothing after laying down."""
    player = state.to_move
    for move in moves:
        if isinstance(move, LayDown):
            return ()
        if isinstance(move, Draw):
            return tuple(card for card in state.hands[player] if card != move.discard)
        state = play(state, move)
    return state.hands[player]


def on_offer(state):
    """The score of each set of cards that the mover can be sure of."""
    player, view = state.to_move, state.view(state.to_move)
    sets = set()
    for move in legal_moves(view):
        after = play(state, move)
        if after.phase is Phase.DRAW:
            hand = frozenset(after.hands[player])
            ends = legal_moves(after.view(player))
            sets |= {hand - {end.discard} if isinstance(end, Draw) else hand for end in ends}
        else:
            sets.add(frozenset(sure_cards(state, [move])))
    return {cards: score(tuple(cards), view.rules) for cards in sets if cards}


def gives_up_a_role(state, plan):
    """It ends without a role that was sure, or with a lower one than it could have kept."""
    rules, kept = state.rules, sure_cards(state, plan.moves)
    best = max(on_offer(state).values(), key=lambda one: one.strength)
    if best.role is Role.PLAIN:
        return False
    held = score(state.view(state.to_move).hand, rules).strength
    ends = score(kept, rules) if kept else None
    return not ends or ends.role is Role.PLAIN or ends.strength < min(held, best.strength)


def is_true(reason, state, plan):
    view, kept = state.view(state.to_move), sure_cards(state, plan.moves)
    rules, now = view.rules, score(view.hand, view.rules)
    ends = score(kept, rules) if kept else now
    took = [
        card
        for action in view.history
        if action.player == reason.rival and isinstance(action.move, Exchange)
        for card in action.move.take
    ]

    def others():
        """Three cards are compared with the other threes, and four cards with everything."""
        return {cards: one for cards, one in on_offer(state).items() if len(cards) <= len(kept)}

    def with_each_draw(three):
        return {card: score((*three, card), rules) for card in unplaced_cards(view)}

    match reason.why:
        case Why.DECLARES:
            return play(state, plan.moves[0]).declaration is not None
        case Why.MAKES_ROLE:
            return ends.role is not Role.PLAIN and ends.strength > now.strength
        case Why.KEEPS_ROLE:
            return Role.PLAIN not in (ends.role, now.role)
        case Why.ENOUGH:
            return play(state, plan.moves[0]).challenger == view.player
        case Why.TOO_SOON:
            return view.phase is Phase.CHOICE and not kept
        case Why.MOST_POINTS:
            return ends.points == max(other.points for other in others().values())
        case Why.BEST_AVERAGE:
            totals = {c: sum(s.points for s in with_each_draw(c).values()) for c in others()}
            return totals[frozenset(kept)] == max(totals.values())
        case Why.OUTS:
            helping = {c for c, s in with_each_draw(kept).items() if s.role is not Role.PLAIN}
            return bool(helping) and helping == set(reason.cards)
        case Why.THREAT:
            return len(reason.cards) > 1 and set(reason.cards) <= set(took)
        case Why.BURIES:
            gone = plan.moves[-1].discard
            alike = {card for card in took if card.suit == gone.suit or card.rank == gone.rank}
            return gone in view.monte and bool(reason.cards) and set(reason.cards) <= alike
        case Why.CENTRE:
            return any(
                score((*kept, c), rules).role is Role.QUARANTUNA for c in PACK if c not in kept
            )
        case Why.DENIES:
            ways = [other.monte for other in all_plans(view) if set(other.kept) == set(kept)]
            return _ways_to_a_role(plan.monte, took, rules) < max(
                _ways_to_a_role(monte, took, rules) for monte in ways
            )


def _ways_to_a_role(monte, took, rules):
    """The roles of three that need at most one card besides the monte and what the rival took."""
    cards = {*monte, *took}
    threes = {frozenset((*two, card)) for two in combinations(cards, 2) for card in PACK}
    roles = [one for one in threes if score(tuple(one), rules).role is not Role.PLAIN]
    return sum(one <= cards for one in roles), len(roles)
