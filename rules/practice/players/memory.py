"""Which cards the next draw can bring, as far as one seat can tell."""

from rules.engine.cards import PACK, Card, Hand
from rules.engine.moves import Draw, Drew, Exchange
from rules.engine.seat import SeatView
from rules.practice.players.grades import CardBits, bits


def unplaced_cards(view: SeatView) -> Hand:
    """Every card that may be on top of the stock.

    What others took from the monte, and what this seat put under the stock, is ruled out until
    the stock has come round to it. With eight players that takes only four draws.
    """
    # Where a card may be: with a player, or in the stock as the card of that numbered draw.
    places: dict[Card, set[str | int]] = {}
    own_discards: dict[int, Card] = {}
    top = 0
    for action in view.history:
        bottom = top + view.stock_size
        match action.move:
            case Exchange(give, take):
                for card in give:
                    places.pop(card, None)
                places |= {card: {action.player} for card in take}
            case Draw(discard):
                places[discard] = {bottom}
                own_discards[bottom] = discard
                top += 1
            case Drew():
                for possible in places.values():
                    if action.player in possible:
                        possible.add(bottom)
                    if top in possible:
                        possible.add(action.player)
                top += 1
    if top in own_discards:
        return (own_discards[top],)
    placed = {*view.hand, *view.monte, *(card for card in places if top not in places[card])}
    return tuple([card for card in PACK if card not in placed])


def live_cards(view: SeatView) -> CardBits:
    """The cards that this seat has never seen, and so may hope for or fear."""
    seen = [*view.hand, *view.monte]
    for action in view.history:
        if isinstance(action.move, Exchange):
            seen += action.move.take
        elif isinstance(action.move, Draw):
            seen.append(action.move.discard)
    return ~bits(seen)
