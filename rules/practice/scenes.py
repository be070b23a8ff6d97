"""The table as the learner sees it. Until the showdown, scenes come from a seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from rules.engine.cards import Card, Hand
from rules.engine.game import Game
from rules.engine.hands import Role, score
from rules.engine.moves import Action, Draw, Drew, Exchange, LayDown, Phase, Stand
from rules.engine.seat import SeatView
from rules.engine.settling import Outcome
from rules.engine.turns import RoundState
from rules.practice.sitting import YOU, Sitting
from rules.practice.wording.names import player_name
from rules.practice.wording.play import deal_text, turn_text
from rules.wording.hands import role_name, score_text

# Anticlockwise from the learner's right (P1), for each number of opponents.
_PLACES = {
    2: "ne nw",
    3: "e n w",
    4: "e ne nw w",
    5: "e ne n nw w",
    6: "se e ne nw w sw",
    7: "se e ne n nw w sw",
}


@dataclass(frozen=True)
class Seat:
    """``cards`` are face up; ``backs`` says that four more lie face down."""

    name: str
    place: str
    chips: int
    deals: bool = False
    backs: bool = False
    cards: Hand = ()
    counting: Hand = ()
    score: str = ""
    role: str = ""
    active: bool = False
    challenged: bool = False
    lost: bool = False
    took: Hand = ()


@dataclass(frozen=True)
class Scene:
    """``fresh`` are the cards that the last turn brought to the monte or to the learner."""

    seats: dict[str, Seat]
    pot: int
    caption: str = ""
    stock: int = 0
    monte: Hand = ()
    fresh: Hand = ()


def current_scene(sitting: Sitting) -> Scene:
    if not sitting.deck:
        return _dealer_draw(sitting)
    if sitting.outcome:
        return _showdown(sitting.states[-1], sitting.outcome)
    return _in_play(sitting, len(sitting.moves))


def scenes_to_replay(sitting: Sitting) -> list[Scene]:
    """One for each turn since the learner last acted, leading up to the current scene."""
    if not sitting.deck:
        return []
    first = sitting.news + 1 if sitting.news or _opened_by_learner(sitting) else 0
    ends = range(first, len(sitting.moves) + bool(sitting.outcome))
    return [_in_play(sitting, at) for at in ends if sitting.states[at].phase is not Phase.DRAW]


def round_so_far(sitting: Sitting) -> list[str]:
    turns = _turns(_view(sitting.states[-1]).history) if sitting.deck else []
    rules = sitting.game.rules
    return [deal_text(sitting.game.dealer), *(turn_text(turn, rules) for turn in turns)]


def _opened_by_learner(sitting: Sitting) -> bool:
    return bool(sitting.moves) and sitting.game.dealer == YOU


def _view(state: RoundState) -> SeatView:
    """The learner's view; for a learner who is out, one with no hand."""
    if YOU in state.players:
        return state.view(YOU)
    view = state.view(state.dealer)
    public = [Action(a.player, Drew()) if isinstance(a.move, Draw) else a for a in view.history]
    return replace(view, player=YOU, hand=(), history=tuple(public))


def _turns(history: Sequence[Action]) -> list[list[Action]]:
    turns: list[list[Action]] = []
    for action in history:
        if turns and turns[-1][-1].player == action.player and _ends_turn(action):
            turns[-1].append(action)
        else:
            turns.append([action])
    return turns


def _ends_turn(action: Action) -> bool:
    return isinstance(action.move, Draw | Drew | Stand)


def _seats(game: Game, dealer: str) -> dict[str, Seat]:
    places = ("own", *_PLACES[len(game.seats) - 1].split())
    return {
        player: Seat(player_name(player), place, game.chips[player], player == dealer)
        for player, place in zip(game.seats, places, strict=True)
    }


def _dealer_draw(sitting: Sitting) -> Scene:
    game = sitting.game
    seats = _seats(game, game.dealer)
    for player, seat in seats.items():
        drawn = tuple(draw[player] for draw in sitting.dealer_draws if player in draw)
        seats[player] = replace(seat, cards=drawn, active=seat.deals)
    if game.dealer == YOU:
        caption = _("You drew the strongest card, so you deal first.")
    else:
        caption = _("%(name)s drew the strongest card, and deals first.")
    return Scene(seats, game.pot, caption % {"name": player_name(game.dealer)})


def _in_play(sitting: Sitting, moves_made: int) -> Scene:
    view = _view(sitting.states[moves_made])
    turns = _turns(view.history)
    # While the others play, the eye should be on whoever has just moved.
    active = turns[-1][0].player if turns else view.dealer
    if moves_made == len(sitting.moves) and sitting.turn:
        active = YOU
    latest = {turn[0].player: turn[0].move for turn in turns}
    seats = _seats(sitting.game, view.dealer)
    for player in view.players:
        move = latest.get(player)
        seats[player] = replace(
            seats[player],
            backs=player != YOU,
            active=player == active,
            challenged=player == view.challenger,
            took=move.take if isinstance(move, Exchange) else (),
        )
    if view.hand:
        points = score_text(score(view.hand, view.rules))
        seats[YOU] = replace(seats[YOU], cards=view.hand, score=points)
    caption = turn_text(turns[-1], view.rules) if turns else deal_text(view.dealer)
    fresh = _arrivals(_view(sitting.states[moves_made - 1]), view, turns[-1]) if turns else ()
    return Scene(seats, sitting.game.pot, caption, view.stock_size, view.monte, fresh)


def _arrivals(before: SeatView, view: SeatView, turn: Sequence[Action]) -> tuple[Card, ...]:
    move = turn[0].move
    laid = (
        move.give if isinstance(move, Exchange) else view.monte if isinstance(move, LayDown) else ()
    )
    return (*laid, *(card for card in view.hand if card not in before.hand))


def _showdown(state: RoundState, outcome: Outcome) -> Scene:
    seats = _seats(outcome.game, state.dealer)
    for player, hand in state.hands.items():
        scored = score(hand, state.rules)
        seats[player] = replace(
            seats[player],
            cards=hand,
            counting=scored.counting,
            score=score_text(scored),
            role="" if scored.role is Role.PLAIN else role_name(scored.role),
            challenged=player == state.challenger,
            lost=player in outcome.losers,
        )
    return Scene(seats, outcome.game.pot)
