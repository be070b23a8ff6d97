"""One learner's game against the computer, as an immutable value, and the actions on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from random import Random

from rules.engine.cards import PACK, Card, Hand
from rules.engine.game import Game, new_game, strongest_draws
from rules.engine.moves import Move, Phase
from rules.engine.options import Rules
from rules.engine.refusal import Refusal
from rules.engine.seat import SeatView
from rules.engine.settling import Outcome, settle
from rules.engine.turns import RoundState, deal_from, play
from rules.practice.players.levels import LEVELS
from rules.practice.simulation.games import draw_for_dealer, play_on

YOU = "you"
# Towns of the Marche, in playing order.
OPPONENTS = ("ancona", "urbino", "pesaro", "fano", "fermo", "ascoli", "loreto")


@dataclass(frozen=True)
class Sitting:
    """``game`` is as it stood before this round; ``deck`` is empty until the first deal.

    The ``seed`` decides every shuffle, so it never leaves the server. The moves from ``news`` on
    were made since the learner last acted.
    """

    seed: str
    level: str
    game: Game
    dealer_draws: Sequence[Mapping[str, Card]] = ()
    deck: Hand = ()
    moves: tuple[Move, ...] = ()
    news: int = 0

    @cached_property
    def states(self) -> list[RoundState]:
        """This round as dealt, and after each move."""
        if not self.deck:
            return []
        dealt = deal_from(self.deck, self.game.playing, self.game.dealer, self.game.rules)
        return list(accumulate(self.moves, play, initial=dealt))

    @cached_property
    def outcome(self) -> Outcome | None:
        if not self.deck or self.states[-1].phase is not Phase.OVER:
            return None
        return settle(self.game, self.states[-1].result)

    @property
    def standing(self) -> Game:
        """The chips as they lie now."""
        return self.outcome.game if self.outcome else self.game

    @property
    def finished(self) -> bool:
        """Whether the learner has nothing left to play, having won or gone out."""
        return self.standing.over or not self.standing.chips[YOU]

    @property
    def turn(self) -> SeatView | None:
        """The learner's view, if the table is waiting for their move."""
        return self.states[-1].view(YOU) if self.deck and not self.outcome else None


def sit_down(opponents: int, level: str, rules: Rules, seed: str) -> Sitting:
    players = (YOU, *OPPONENTS[:opponents])
    draws = draw_for_dealer(players, Random(seed))
    (dealer,) = strongest_draws(draws[-1])
    return Sitting(seed, level, new_game(players, dealer, rules), draws)


def deal_next(sitting: Sitting) -> Sitting:
    if sitting.turn:
        raise Refusal("round_unfinished")
    game = sitting.standing
    game.check_not_over()
    deck = Random(f"{sitting.seed}/{game.rounds}").sample(PACK, len(PACK))
    return _let_others_play(Sitting(sitting.seed, sitting.level, game, deck=tuple(deck)))


def make_moves(sitting: Sitting, moves: Sequence[Move]) -> Sitting:
    """The learner's move, or their exchange and its draw together."""
    news = len(sitting.moves)
    for move in moves:
        if sitting.turn is None or sitting.turn.to_move != YOU:
            raise Refusal("not_your_turn", "P1")
        sitting = replace(sitting, moves=(*sitting.moves, move), news=news)
    return _let_others_play(sitting)


def skip_to_result(sitting: Sitting) -> Sitting:
    """Nobody sees these rounds, so steady plays them for everyone: sharp would take seconds."""
    if sitting.standing.chips[YOU]:
        raise Refusal("still_playing")
    skipping = replace(sitting, level="steady")
    while not skipping.standing.over:
        skipping = deal_next(skipping)
    return replace(skipping, level=sitting.level, news=len(skipping.moves) + 1)


def _let_others_play(sitting: Sitting) -> Sitting:
    game = sitting.game
    seating = {player: LEVELS[sitting.level] for player in game.playing if player != YOU}
    random = Random(f"{sitting.seed}/{game.rounds}/{len(sitting.moves)}")
    states = play_on(sitting.states[-1], game, seating, random)
    moves = [action.move for action in states[-1].history if isinstance(action.move, Move)]
    return replace(sitting, moves=tuple(moves))
