"""Samples the hidden cards: deals in which steady players would have made the moves seen.

Two hidden cards are swapped at a time, and a swap is kept unless fewer moves then fit. This random
walk visits every fitting deal equally often (the Metropolis method). If no deal fits every move,
as with other players than steady, it stays among the deals with the fewest misfits.
"""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from rules.engine.cards import HAND_SIZE, PACK
from rules.engine.game import seats_after
from rules.engine.moves import Draw, Drew, Exchange, LayDown, Phase
from rules.practice.coach.position import Position
from rules.practice.coach.quick import each_card, height, quick_hands
from rules.practice.players.grades import CardBits, bits

# The walk restarts now and then, as it seldom gets from one explanation of a move to another.
_DEALS_IN_A_WALK = 300
_STEPS_TO_FIT = 7200
_STEPS_TO_FIT_AGAIN = 1200
_TRIES_BETWEEN_WORSE_STEPS = 25
_STEPS_TO_SETTLE = 150
_STEPS_BETWEEN = 12
# Only the latest moves are replayed, which keeps a very long round quick.
_MOST_MOVES = 48
# A card that cannot have been where it was seen counts as this many misfits.
_MISPLACED = 2


class Deal(NamedTuple):
    """``hands`` are in playing order from the learner's. The stock has its top card first.

    At the dealer's choice the learner's hand is the unseen four.
    """

    hands: list[CardBits]
    stock: list[CardBits]


class _Seen(NamedTuple):
    """One move. ``shown`` are cards that it proves the seat had, or for a draw, that it drew.

    ``misfit`` says whether steady would have made another move with a given hand.
    """

    seat: int
    draws: bool
    shown: CardBits
    changed: CardBits
    misfit: Callable[[CardBits], bool] | None


def imagine(position: Position, random: Random) -> Iterator[Deal]:
    """Deals without end."""
    sampler = _Sampler(position)
    misfits, order = sampler.fit(0, _STEPS_TO_FIT, random)
    while True:
        yield from sampler.walk(order, misfits, random)
        afresh = sampler.fit(misfits, _STEPS_TO_FIT_AGAIN, random)
        if afresh[0] <= misfits:
            misfits, order = afresh


class _Sampler:
    """Replays the round on an order of the hidden cards, and counts the moves that do not fit.

    An order has four cards for each rival before the first replayed move, and then the stock.
    """

    def __init__(self, position: Position) -> None:
        view = position.view
        self._quick = quick_hands(view.rules)
        self._seats = (view.player, *seats_after(view.players, view.player)[:-1])
        self._choosing = view.phase is Phase.CHOICE
        self._hand = bits(view.hand)
        self._seen, shown = self._read_backwards(position)
        self._hidden = [card.key for card in PACK if not card.key & shown]
        self._dealt = HAND_SIZE * (len(self._seats) - 1)
        # Only the hands of rivals who moved, and the cards drawn, can make a move fit or not.
        moved = {seen.seat for seen in self._seen}
        drawn = self._dealt + sum(seen.draws for seen in self._seen)
        places = range(len(self._hidden))
        self._constrained = [
            at
            for at in places
            if (at // HAND_SIZE + 1 in moved if at < self._dealt else at < drawn)
        ]
        self._free = [at for at in places if at not in self._constrained]

    def fit(self, enough: int, steps: int, random: Random) -> tuple[int, list[CardBits]]:
        """The order with the fewest misfits that a search finds. It stops at ``enough``."""
        order = random.sample(self._hidden, len(self._hidden))
        misfits, _ = self._replay(order)
        best = misfits, order[:]
        for tried in range(1, steps // _STEPS_BETWEEN):
            if misfits <= enough:
                break
            # Now and then a worse order is accepted, to get out of a dead end.
            slack = tried % _TRIES_BETWEEN_WORSE_STEPS == 0
            misfits = self._swap_cards(order, misfits + slack, _STEPS_BETWEEN, random)
            misfits = self._replay(order)[0] if slack else misfits
            if misfits <= best[0]:
                best = misfits, order[:]
        return best

    def walk(self, order: list[CardBits], misfits: int, random: Random) -> Iterator[Deal]:
        misfits = self._swap_cards(order, misfits, _STEPS_TO_SETTLE, random)
        for _deal in range(_DEALS_IN_A_WALK):
            misfits = self._swap_cards(order, misfits, _STEPS_BETWEEN, random)
            free = sorted([order[at] for at in self._free], key=lambda _: random.random())
            for at, card in zip(self._free, free, strict=True):
                order[at] = card
            misfits, deal = self._replay(order)
            if self._choosing:
                deal.hands[0] = sum(deal.stock[-HAND_SIZE:])
                del deal.stock[-HAND_SIZE:]
            else:
                deal.hands[0] = self._hand
            # A rival who held a hand to declare would have declared it.
            if misfits or max(map(self._quick.strength, deal.hands[1:])) < self._quick.quarantuna:
                yield deal

    def _swap_cards(self, order: list[CardBits], misfits: int, steps: int, random: Random) -> int:
        places, chance = self._constrained, random.random
        for _ in range(steps if places else 0):
            one, other = places[int(chance() * len(places))], int(chance() * len(order))
            order[one], order[other] = order[other], order[one]
            found, _deal = self._replay(order, misfits)
            if found <= misfits:
                misfits = found
            else:
                order[one], order[other] = order[other], order[one]
        return misfits

    def _replay(self, order: list[CardBits], most: int = 1000) -> tuple[int, Deal]:
        """The number of misfits, and where the cards end. It stops early past ``most``."""
        hands = [0]
        for at in range(0, self._dealt, HAND_SIZE):
            hands.append(order[at] | order[at + 1] | order[at + 2] | order[at + 3])
        stock = order[self._dealt :]
        deal, discard, misfits = Deal(hands, stock), self._quick.discard, 0
        for seat, draws, shown, changed, misfit in self._seen:
            if misfit:
                if missing := shown & ~hands[seat]:
                    misfits += _MISPLACED * missing.bit_count()
                    if misfits > most:
                        break
                    for card in each_card(missing):
                        spare = each_card(hands[seat] & ~shown)[0]
                        _put_in_place_of(card, spare, deal)
                        hands[seat] ^= card | spare
                if misfit(hands[seat]):
                    misfits += 1
                    if misfits > most:
                        break
                hands[seat] ^= changed
            if draws and seat:
                gone = discard(hands[seat])
                hands[seat] ^= gone | stock.pop(0)
                stock.append(gone)
            elif draws:
                if stock[0] != shown:
                    misfits += _MISPLACED
                    _put_in_place_of(shown, stock[0], deal)
                del stock[0]
                stock.append(changed)
        return misfits, deal

    def _read_backwards(self, position: Position) -> tuple[list[_Seen], CardBits]:
        """The moves in order, and the learner's hand and the monte before the first of them."""
        view, drawn = position.view, list(position.drawn)
        hand, monte = self._hand, bits(view.monte)
        seen: list[_Seen] = []
        for action in reversed(view.history[-_MOST_MOVES:]):
            seat = self._seats.index(action.player)
            match action.move:
                case Exchange(give, take):
                    changed = bits(give + take)
                    monte ^= changed
                    if not seat:
                        hand ^= changed
                        continue
                    misfit = self._exchange_misfit(monte, changed)
                    # An exchange and the draw after it are one step, which is quicker to tell.
                    draws = bool(seen) and seen[-1] == _Seen(seat, True, 0, 0, None)
                    seen[len(seen) - draws :] = [_Seen(seat, draws, bits(give), changed, misfit)]
                case Draw(discard):
                    card = drawn.pop().key
                    hand ^= card ^ discard.key
                    seen.append(_Seen(seat, True, card, discard.key, None))
                case Drew():
                    seen.append(_Seen(seat, True, 0, 0, None))
                case LayDown():
                    pass
                case _ if seat:
                    seen.append(_Seen(seat, False, 0, 0, self._would_not_stay))
        return seen[::-1], hand | monte

    def _would_not_stay(self, hand: CardBits) -> bool:
        return not self._quick.content <= self._quick.strength(hand) < self._quick.quarantuna

    def _exchange_misfit(self, monte: CardBits, changed: CardBits) -> Callable[[CardBits], bool]:
        quick = self._quick

        @cache
        def misfit(hand: CardBits) -> bool:
            if quick.strength(hand) >= quick.content:
                return True
            made, usual = hand ^ changed, quick.exchange(hand, monte)
            return made != usual and (
                quick.strength(made) != quick.strength(usual)
                or (made & hand).bit_count() != (usual & hand).bit_count()
                or height(made) != height(usual)
            )

        return misfit


def _put_in_place_of(card: CardBits, other: CardBits, deal: Deal) -> None:
    """``card`` was seen elsewhere, so ``other`` goes where the deal had it."""
    if card in deal.stock:
        deal.stock[deal.stock.index(card)] = other
    else:
        holder = next(seat for seat, hand in enumerate(deal.hands) if hand & card)
        deal.hands[holder] ^= card | other
