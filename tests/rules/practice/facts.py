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
    return (
        _is_true_of_kept_cards(reason, state, plan)
        and (not reason.threat or (_was_taken(reason.threat, view) and len(reason.threat.took) > 1))
        and (not reason.denied or _denies(reason.denied, view, plan))
        and (not reason.prize or Role.QUARANTUNA in roles_after_draw(kept, view).values())
    )


def _is_true_of_kept_cards(reason, state, plan):
    view, kept = state.view(state.to_move), sure_cards(state, plan.moves)
    ends = score(kept or view.hand, view.rules)
    already_held = set(ends.counting) <= set(view.hand)

    def others():
        """Three cards are compared with the other threes, and four cards with everything."""
        return {cards: one for cards, one in on_offer(state).items() if len(cards) <= len(kept)}

    match reason.why:
        case Why.DECLARES:
            return play(state, plan.moves[0]).declaration is not None
        case Why.MAKES_ROLE:
            return ends.role is not Role.PLAIN and not already_held
        case Why.KEEPS_ROLE:
            return ends.role is not Role.PLAIN and already_held
        case Why.ENOUGH:
            return play(state, plan.moves[0]).challenger == view.player
        case Why.TOO_SOON:
            return view.phase is Phase.CHOICE and not kept
        case Why.MOST_POINTS:
            return ends.points == max(other.points for other in others().values())
        case Why.BEST_AVERAGE:
            return total_after_draw(kept, view) == max(
                total_after_draw(cards, view) for cards in others()
            )
        case Why.OUTS | Why.OUTS_AND_POINTS:
            return bool(reason.outs) and set(reason.outs) == set(roles_after_draw(kept, view))


def roles_after_draw(three, view):
    """The role that each possible draw would make, for those that make one."""
    roles = {card: score((*three, card), view.rules).role for card in unplaced_cards(view)}
    return {card: role for card, role in roles.items() if role is not Role.PLAIN}


def total_after_draw(three, view):
    return sum(score((*three, card), view.rules).points for card in unplaced_cards(view))


def _taken_by(player, view):
    moves = [action.move for action in view.history if action.player == player]
    return [card for move in moves if isinstance(move, Exchange) for card in move.take]


def _was_taken(rival, view):
    return set(rival.took) <= set(_taken_by(rival.player, view))


def _denies(rival, view, plan):
    gone, took = plan.moves[-1].discard, _taken_by(rival.player, view)
    if gone not in view.monte:
        return False
    if rival.took:
        alike = all(card.suit == gone.suit or card.rank == gone.rank for card in rival.took)
        return alike and _was_taken(rival, view)
    ways = [other.monte for other in all_plans(view) if set(other.kept) == set(plan.kept)]
    most = max(_ways_to_a_role(monte, took, view.rules) for monte in ways)
    return _ways_to_a_role(plan.monte, took, view.rules) < most


def _ways_to_a_role(monte, took, rules):
    """The roles of three that need at most one card besides the monte and what the rival took."""
    cards = {*monte, *took}
    threes = {frozenset((*two, card)) for two in combinations(cards, 2) for card in PACK}
    roles = [one for one in threes if score(tuple(one), rules).role is not Role.PLAIN]
    return sum(one <= cards for one in roles), len(roles)
