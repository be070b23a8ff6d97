"""An example round to show face up. Only the deal is written here: the engine plays it out."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from rules.engine.cards import HAND_SIZE, PACK, Hand
from rules.engine.game import Game, new_game
from rules.engine.hands import score
from rules.engine.moves import Challenge, Draw, Exchange, LayDown, Move, Phase, Stand
from rules.engine.notation import read_cards, read_hand
from rules.engine.options import Rules
from rules.engine.seat import SeatView, legal_moves
from rules.engine.settling import Outcome, settle
from rules.engine.turns import RoundState, deal_from, play

# In playing order. At any size of table these give plain swaps, a lucky draw and one loser.
_HANDS = (
    "KH 6H 3S 2C",
    "7S 7D QH 4C",
    "AS KS JS 6S",
    "3C JH 3H 5S",
    "AC KC QD JD",
    "4D 5H 2H QS",
    "AD 6D 3D 7H",
    "6C 5C KD 2D",
)
_MONTE = "AH 7C 5D 2S"
_STOCK = "4H JC QC 4S"
_CHALLENGER = "3"


@dataclass(frozen=True)
class Turn:
    """``states`` has the table before the first of the ``moves``, and after each."""

    player: str
    moves: tuple[Move, ...]
    states: tuple[RoundState, ...]


@dataclass(frozen=True)
class FirstRound:
    """The dealer's choice is the first of the ``turns``."""

    game: Game
    turns: tuple[Turn, ...]
    outcome: Outcome

    @property
    def dealt(self) -> RoundState:
        return self.turns[0].states[0]

    @property
    def shown(self) -> RoundState:
        return self.turns[-1].states[-1]

    @property
    def stacked(self) -> Hand:
        """The top of the stock, as far down as anybody draws."""
        draws = sum(isinstance(move, Draw) for turn in self.turns for move in turn.moves)
        return self.dealt.stock[:draws]


@lru_cache(maxsize=96)
def first_round(size: int, rules: Rules) -> FirstRound:
    """The players are "1", "2" and so on, in the order of their first turns."""
    players = [str(number) for number in range(1, size + 1)]
    game = new_game(players, players[0] if rules.dealer_starts else players[-1], rules)
    state = _deal(game)
    turns = []
    while state.phase is not Phase.OVER:
        turns.append(_take_turn(state))
        state = turns[-1].states[-1]
    return FirstRound(game, tuple(turns), settle(game, state.result))


def _deal(game: Game) -> RoundState:
    hands = dict(zip(game.seats, map(read_hand, _HANDS), strict=False))
    spare = read_hand(_MONTE)
    # The four that the dealer looks at are the ones that become the monte.
    if game.rules.dealer_sees_own_hand:
        hands[game.dealer], spare = spare, hands[game.dealer]
    cards = [card for four in (*hands.values(), spare, read_cards(_STOCK)) for card in four]
    rest = sorted((card for card in PACK if card not in cards), key=lambda card: card.height)
    return deal_from(cards + rest, game.seats, game.dealer, game.rules)


def _take_turn(state: RoundState) -> Turn:
    player, moves, states = state.to_move, [], [state]
    while len(states) == 1 or states[-1].phase is Phase.DRAW:
        moves.append(_plain_move(states[-1].view(player), _must_try(states[-1])))
        states.append(play(states[-1], moves[-1]))
    return Turn(player, tuple(moves), tuple(states))


def _must_try(state: RoundState) -> bool:
    """With every hand in view, someone who is last in a last turn has nothing to lose."""
    points = {player: score(hand, state.rules).points for player, hand in state.hands.items()}
    return state.challenger is not None and points[state.to_move] == min(points.values())


def _plain_move(view: SeatView, must_try: bool) -> Move:
    """The move that a beginner can follow: it makes the most of the cards in sight."""
    if view.phase is Phase.CHOICE:
        return LayDown()
    if view.phase is Phase.TURN and view.player == _CHALLENGER:
        return Challenge()

    def worth(move: Move) -> tuple[float, int, int]:
        """The sure score first. Then the fewest cards swapped, and the cheapest given up."""
        match move:
            case Exchange(give, take):
                held = [card for card in view.hand if card not in give] + list(take)
                kept = combinations(held, HAND_SIZE if len(take) == HAND_SIZE else HAND_SIZE - 1)
                sure = max(score(cards, view.rules).points for cards in kept)
                return sure, -len(take) - 1, -sum(card.points for card in give)
            case Draw(discard):
                held = [card for card in view.hand if card != discard]
                return score(held, view.rules).points, 1, -discard.points
        return score(view.hand, view.rules).points, 0, 0

    kinds = (Exchange, Draw) if must_try else (Exchange, Draw, Stand)
    return max((move for move in legal_moves(view) if isinstance(move, kinds)), key=worth)
