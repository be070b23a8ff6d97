"""A round in progress, set up for a lesson and seen from the learner's seat."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.cards import PACK
from rules.engine.game import Game, new_game
from rules.engine.moves import Action, Draw, Exchange, Phase, Stand
from rules.engine.notation import read_cards, read_hand
from rules.engine.options import Rules
from rules.engine.turns import RoundState
from rules.learn.scenes import Scene, Spot, backs, faces, scored
from rules.learn.seating import YOU, called, seat
from rules.wording.cards import card_name


def position(
    rules: Rules, you: str, monte: str, stock: str = "", fox: str = "", owl: str = ""
) -> RoundState:
    """The learner's turn. What is not named is filled from the rest of the pack, lowest first."""
    named = read_cards(" ".join([you, monte, stock, fox, owl]))
    rest = iter(sorted((card for card in PACK if card not in named), key=lambda card: card.height))
    hands = {
        player: read_hand(text or " ".join(next(rest) for _card in range(4)))
        for player, text in {YOU: you, "fox": fox, "owl": owl}.items()
    }
    pile = (*read_cards(stock), *rest)
    return RoundState(rules, tuple(hands), "owl", hands, read_hand(monte), pile, YOU)


def dealing(rules: Rules, looked_at: str, unseen: str, **others: str) -> RoundState:
    """The learner has dealt, and is looking at four cards (S4)."""
    own, spare = (looked_at, unseen) if rules.dealer_sees_own_hand else (unseen, looked_at)
    return replace(position(rules, own, spare, **others), dealer=YOU, phase=Phase.CHOICE)


def drawing(rules: Rules, you: str, monte: str, stock: str) -> RoundState:
    """The learner has exchanged, and the draw is next (P3)."""
    state = position(rules, you, monte, stock)
    exchanged = Action(YOU, Exchange(state.monte[:1], state.hands[YOU][:1]))
    return replace(state, phase=Phase.DRAW, history=(exchanged,))


def game_of(state: RoundState) -> Game:
    return new_game(state.players, state.dealer, state.rules)


def round_scene(state: RoundState) -> Scene:
    game, rules = game_of(state), state.rules
    hand = state.view(YOU).hand
    # Anticlockwise from the learner at the bottom, the next player sits on the right.
    rivals = [
        replace(seat(game, player), faces=backs(state.hands[player]), note=_did(state, player))
        for player in reversed(game.after(YOU)[:-1])
    ]
    # The bottom card is there for a discard to be seen sliding under the rest.
    pile = backs([state.stock[-1], *reversed(state.stock[:3])])
    stock = Spot("stock", pgettext("on the felt", "Stock"), pile, "stock")
    monte = Spot("monte", pgettext("on the felt", "Monte"), faces(state.monte))
    if state.phase is Phase.CHOICE:
        unseen = state.hands[YOU] if hand == state.monte else state.monte
        monte = Spot(
            "monte",
            _("Spare four") if rules.dealer_sees_own_hand else _("Your own four"),
            backs(unseen),
        )
    # Cards to be tapped lie level, so that only the chosen ones stand out.
    yours = replace(scored(seat(game, YOU), hand, rules), faces=faces(hand))
    scene = Scene("round", (*rivals, stock, monte, yours))
    return called(scene, state.challenger, rules) if state.challenger else scene


def _did(state: RoundState, player: str) -> str:
    """What everyone saw of this player's turn, if it came after the learner's."""
    text = ""
    for action in state.history:
        if action.player == YOU:
            text = ""
        elif action.player == player:
            match action.move:
                case Exchange(take=(card,)):
                    text = _("Took the %(card)s") % {"card": card_name(card, state.rules.pack)}
                case Draw() if not text:
                    text = _("Only drew")
                case Stand():
                    text = _("Kept the hand")
    return text
