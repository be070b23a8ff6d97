"""What the practice table draws. Until the showdown it uses only what the learner has seen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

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
from rules.web.seats import Seat, seats_at
from rules.wording.hands import role_name, score_text
from rules.wording.options import challenge_name

# Anticlockwise from the learner's right (P1), for each number of opponents.
_SIDES = {
    2: "ne nw",
    3: "e n w",
    4: "e ne nw w",
    5: "e ne n nw w",
    6: "se e ne nw w sw",
    7: "se e ne n nw w sw",
}


@dataclass(frozen=True)
class Place:
    """A seat and what lies before it. ``cards`` are face up; with ``backs`` four lie face down."""

    seat: Seat
    side: str
    backs: bool = False
    cards: Hand = ()
    counting: Hand = ()
    score: str = ""
    role: str = ""
    took: Hand = ()


@dataclass(frozen=True)
class Scene:
    """``fresh`` are the cards that the last turn brought to the monte or to the learner.

    ``turns`` is how many turns of the round have been played.
    """

    places: dict[str, Place]
    pot: int
    caption: str = ""
    stock: int = 0
    monte: Hand = ()
    fresh: Hand = ()
    turns: int = 0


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
    turns = turns_told(_view(sitting.states[-1])) if sitting.deck else []
    return [deal_text(sitting.game.dealer), *turns]


def turns_told(view: SeatView) -> list[str]:
    return [turn_text(turn, view.rules) for turn in _turns(view.history)]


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


def _places(game: Game, dealer: str, challenger: str | None = None) -> dict[str, Place]:
    sides = ("own", *_SIDES[len(game.seats) - 1].split())
    places = {}
    for (player, seat), side in zip(seats_at(game, player_name).items(), sides, strict=True):
        badges = (challenge_name(game.rules),) if player == challenger else ()
        places[player] = Place(replace(seat, deals=player == dealer, badges=badges), side)
    return places


def _in_mood(place: Place, mood: Literal["active", "wins"]) -> Place:
    return replace(place, seat=replace(place.seat, mood=mood))


def _dealer_draw(sitting: Sitting) -> Scene:
    game = sitting.game
    places = _places(game, game.dealer)
    for player, place in places.items():
        drawn = tuple(draw[player] for draw in sitting.dealer_draws if player in draw)
        places[player] = replace(place, cards=drawn)
    places[game.dealer] = _in_mood(places[game.dealer], "active")
    if game.dealer == YOU:
        caption = _("You drew the strongest card, so you deal first.")
    else:
        caption = _("%(name)s drew the strongest card, and deals first.")
    return Scene(places, game.pot, caption % {"name": player_name(game.dealer)})


def _in_play(sitting: Sitting, moves_made: int) -> Scene:
    view = _view(sitting.states[moves_made])
    turns = _turns(view.history)
    # While the others play, the eye should be on whoever has just moved.
    active = turns[-1][0].player if turns else view.dealer
    if moves_made == len(sitting.moves) and sitting.turn:
        active = YOU
    latest = {turn[0].player: turn[0].move for turn in turns}
    places = _places(sitting.game, view.dealer, view.challenger)
    places[active] = _in_mood(places[active], "active")
    for player in view.players:
        move = latest.get(player)
        took = move.take if isinstance(move, Exchange) else ()
        places[player] = replace(places[player], backs=player != YOU, took=took)
    if view.hand:
        points = score_text(score(view.hand, view.rules))
        places[YOU] = replace(places[YOU], cards=view.hand, score=points)
    caption = turn_text(turns[-1], view.rules) if turns else deal_text(view.dealer)
    fresh = _arrivals(_view(sitting.states[moves_made - 1]), view, turns[-1]) if turns else ()
    return Scene(places, sitting.game.pot, caption, view.stock_size, view.monte, fresh, len(turns))


def _arrivals(before: SeatView, view: SeatView, turn: Sequence[Action]) -> tuple[Card, ...]:
    move = turn[0].move
    laid = (
        move.give if isinstance(move, Exchange) else view.monte if isinstance(move, LayDown) else ()
    )
    return (*laid, *(card for card in view.hand if card not in before.hand))


def _showdown(state: RoundState, outcome: Outcome) -> Scene:
    places = _places(outcome.game, state.dealer, state.challenger)
    for player, hand in state.hands.items():
        scored = score(hand, state.rules)
        places[player] = replace(
            places[player],
            cards=hand,
            counting=scored.counting,
            score=score_text(scored),
            role="" if scored.role is Role.PLAIN else role_name(scored.role),
        )
    for player in outcome.losers:
        seat = places[player].seat
        # The chip matters more than who challenged, and a seat has room for two badges.
        places[player] = replace(places[player], seat=replace(seat, mood="loses", badges=("−1",)))
    if winner := outcome.game.winner:
        places[winner] = _in_mood(places[winner], "wins")
    return Scene(places, outcome.game.pot)
