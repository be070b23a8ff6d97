"""Pictures of what cards are worth: their points, a hand's total, and the roles."""

from collections.abc import Collection
from itertools import groupby

from rules.engine.cards import Hand
from rules.engine.hands import Role, score
from rules.engine.options import Rules
from rules.examples import Shown, role_examples
from rules.teach.stage import Frame, Look, Piece, Pose
from rules.wording.hands import points_text, role_name


def card_points(cards: Hand) -> list[Frame]:
    xs = [200 + 66 * (place - (len(cards) - 1) / 2) for place in range(len(cards))]
    row = {Piece("card", card): Pose(x, 110) for card, x in zip(cards, xs, strict=True)}
    points = {
        Piece("label", str(card.points), card): Pose(x, 186, 0.95, "big")
        for card, x in zip(cards, xs, strict=True)
    }
    return [row, row | points]


def highest(cards: Hand) -> list[Frame]:
    """Cards drawn for the first deal, and then the strongest picked out."""
    best = max(cards, key=lambda card: card.height)
    drawn = {Piece("card", c): Pose(90 + 110 * n, 135, 1.4) for n, c in enumerate(cards)}
    picked = {
        piece: pose._replace(look="lit" if piece.text == best else "dim")
        for piece, pose in drawn.items()
    }
    return [drawn, picked]


def left_out() -> list[Frame]:
    ranks = ["8", "9", "10", "★"]
    return [
        {Piece("ghost", rank): Pose(62 + 92 * n, 135, 1.35) for n, rank in enumerate(ranks)}
    ] * 2


def held(hand: Hand) -> Frame:
    return {Piece("card", c): Pose(200 + 84 * (n - 1.5), 115, 1.3) for n, c in enumerate(hand)}


def by_suit(hand: Hand, rules: Rules, *, best_lit: bool = False) -> Frame:
    """Cards of a suit must be next to one another in ``hand``."""
    best = score(hand, rules).counting
    frame, left = {}, 49.0
    for _suit, group in groupby(hand, key=lambda card: card.suit):
        cards = tuple(group)
        look: Look = "" if not best_lit else "lit" if cards[0] in best else "dim"
        for place, card in enumerate(cards):
            frame[Piece("card", card)] = Pose(
                left + 80 * place, 100 - 12 * (look == "lit"), 1.3, look
            )
        total = points_text(score(cards, rules).points)
        middle = left + 40 * (len(cards) - 1)
        if len(cards) > 1:
            working = " + ".join(str(card.points) for card in cards)
            frame[Piece("label", working)] = Pose(middle, 172, 1.2)
        size = {"": 1, "lit": 1.7, "dim": 0.6}[look]
        frame[Piece("label", total, "total")] = Pose(middle, 222, size, "big")
        left += 80 * len(cards) + 31
    return frame


def ladder(rules: Rules) -> Frame:
    """All six roles, best first, in two columns."""
    frame: Frame = {}
    for rung, shown in enumerate(role_examples(rules)):
        frame |= _role(shown, 200 * (rung % 2) + 100, 92 * (rung // 2) + 27, 0.57, 0.85)
    return frame


def close_up(roles: Collection[Role], rules: Rules) -> Frame:
    frame: Frame = {}
    chosen = [shown for shown in role_examples(rules) if shown.score.role in roles]
    for row, shown in enumerate(chosen):
        frame |= _role(shown, 200, 138 * row + 47, 1.05, 1.1)
    return frame


def _role(shown: Shown, x: float, y: float, size: float, lettering: float) -> Frame:
    role = shown.score.role
    frame = {
        Piece("card", card, role): Pose(
            x + size * (63 * place - 142), y, size, "" if card in shown.counting else "dim"
        )
        for place, card in enumerate(shown.cards)
    }
    points = Piece("label", points_text(shown.score.points), role)
    # The label is centred, so a longer number stands further from the cards.
    frame[points] = Pose(x + (120 + 4 * len(points.text)) * size, y, round(0.85 * size, 2), "big")
    frame[Piece("label", role_name(role))] = Pose(
        x - 16 * size, y + 42 * size + 14 * lettering, lettering
    )
    return frame
