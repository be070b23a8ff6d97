"""Pictures of a whole table: three seats with their chips, and the order of play."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import product
from math import cos, pi, sin, sqrt

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.cards import Hand
from rules.engine.game import Game, new_game
from rules.engine.hands import score
from rules.engine.turns import RoundState
from rules.teach.stage import Frame, Look, Piece, Pose
from rules.wording.hands import points_text

CENTRE = Pose(200, 46)
_SEAT_X = (67, 200, 333)
# Chips set down at this angle from one another make an even heap.
_GOLDEN_ANGLE = pi * (3 - sqrt(5))


def three_seats(
    game: Game,
    hands: Mapping[str, Hand],
    *,
    face_up: Collection[str] = (),
    looks: Mapping[str, Look] | None = None,
    tags: Mapping[str, str] | None = None,
) -> Frame:
    frame = {Piece("dish"): CENTRE, Piece("label", pgettext("picture", "Centre")): Pose(90, 40)}
    for player, x in zip(game.seats, _SEAT_X, strict=True):
        look = (looks or {}).get(player, "")
        frame[Piece("plate", key=player)] = Pose(x, 194, look=look)
        for place, card in enumerate(hands.get(player, ())):
            at = Pose(x + 23 * (place - 1.5), 207, 0.76, "" if player in face_up else "back")
            frame[Piece("card", card)] = at
        if player in face_up:
            points = points_text(score(hands[player], game.rules).points)
            frame[Piece("label", points, player)] = Pose(x, 153, 0.9, "big")
        if tag := (tags or {}).get(player):
            frame[Piece("tag", tag, player)] = Pose(x, 107, look="bad" if look != "lit" else "")
    return frame | _chips(game)


def _chips(game: Game) -> Frame:
    """Each chip keeps its first owner's key, so that it glides to the centre and on to a winner."""
    held: dict[str, list[Piece]] = {player: [] for player in game.seats}
    frame: Frame = {}
    for (seat, player), chip in product(enumerate(game.seats), range(game.rules.chips)):
        piece = Piece("chip", key=f"{player} {chip}")
        if chip < game.chips[player]:
            held[player].append(piece)
        else:
            frame[piece] = _in_the_heap((game.rules.chips - 1 - chip) * len(_SEAT_X) + seat)
    heap = list(frame)
    for player, x in zip(game.seats, _SEAT_X, strict=True):
        won = [heap.pop() for _chip in range(game.chips[player] - len(held[player]))]
        row = max(game.rules.lives, game.chips[player])
        for place, piece in enumerate(held[player] + won):
            frame[piece] = Pose(x + min(20, 120 / row) * (place - (row - 1) / 2), 256)
    return frame


def staking(game: Game) -> list[Frame]:
    """Before and after everyone puts up the stake."""
    full = replace(game, chips=dict.fromkeys(game.seats, game.rules.chips))
    before = three_seats(full, {})
    if game.rules.lives < game.rules.chips:
        return [before, three_seats(game, {})]
    pushed = {
        Piece("chip", key=f"{player} {game.rules.chips - 1}"): Pose(x, 112, 1.4)
        for player, x in zip(game.seats, _SEAT_X, strict=True)
    }
    return [before, before | pushed]


def dealing(state: RoundState) -> list[Frame]:
    """The pack, and then the three hands and the spare four dealt from it."""
    stock = Pose(345, 46, 0.76, "back")
    seated = three_seats(new_game(state.players, state.dealer, state.rules), state.hands)
    frame = {piece: pose for piece, pose in seated.items() if piece.kind in ("plate", "card")}
    frame |= {
        Piece("card", card): Pose(165 + 23 * place, 46, 0.76, "back")
        for place, card in enumerate(state.monte)
    }
    frame[Piece("pile")] = stock
    frame[Piece("label", pgettext("picture", "Stock"))] = Pose(345, 92)
    frame[Piece("label", _("Spare four"))] = Pose(200, 92)
    return [frame | {piece: stock for piece in frame if piece.kind == "card"}, frame]


def _in_the_heap(number: int) -> Pose:
    reach, angle = 9 * sqrt(number), number * _GOLDEN_ANGLE
    return Pose(CENTRE.x + 1.4 * reach * cos(angle), CENTRE.y + 0.85 * reach * sin(angle))


def ring(order: tuple[str, ...], dealer: str, to_move: str = "") -> Frame:
    """Seen from above, with the dealer nearest. Each seat shows its place in ``order``."""
    frame = {Piece("arrow"): Pose(200, 116)}
    for place, player in enumerate(order):
        angle = 2 * pi * (place - order.index(dealer)) / len(order)
        x, y = 200 + 150 * sin(angle), 116 + 88 * cos(angle)
        frame[Piece("disc", str(place + 1))] = Pose(x, y, look="lit" if player == to_move else "")
    return frame | {Piece("tag", pgettext("picture", "Dealer")): Pose(200, 245, look="dim")}
