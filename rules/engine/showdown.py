"""Who loses, given the hands that were shown (O1 to O4)."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.engine.cards import CARDS, Card, Hand, Suit
from rules.engine.comparing import Comparison, compare
from rules.engine.hands import Role, Score, score
from rules.engine.options import Rules
from rules.engine.ranking import ranker
from rules.engine.refusal import Refusal

_ROLE_HANDS = {
    Role.MAMBASSA: [frozenset(CARDS["A" + suit] for suit in Suit)],
    Role.QUARANTUNA: [frozenset(CARDS[rank + suit] for rank in "AKQJ") for suit in Suit],
}
_DECLARED_ROLES = {cards: role for role, hands in _ROLE_HANDS.items() for cards in hands}


@dataclass(frozen=True, slots=True)
class Declaration:
    player: str
    role: Role


@dataclass(frozen=True, slots=True)
class Verdict:
    """``order`` runs from the best hand down; ``losers`` are in the order the hands were given.

    ``rivals`` are the two players between whom ``comparison`` decided, the higher first.
    """

    scores: Mapping[str, Score]
    order: tuple[str, ...]
    declaration: Declaration | None
    losers: tuple[str, ...]
    rivals: tuple[str, str] | None
    comparison: Comparison | None

    @property
    def rule(self) -> str:
        return paying_rule(self.declaration)

    def place(self, player: str) -> int:
        strength = self.scores[player].strength
        return 1 + sum(other.strength > strength for other in self.scores.values())


def paying_rule(declaration: Declaration | None) -> str:
    if declaration is None:
        return "O1"
    return "O2" if declaration.role is Role.MAMBASSA else "O3"


def declarable(hand: Hand) -> Role | None:
    """The role of a hand that ends the round at once."""
    return _DECLARED_ROLES.get(frozenset(hand))


def judge(hands: Mapping[str, Hand], rules: Rules, declared: Declaration | None = None) -> Verdict:
    """The losers among these hands, with every reason."""
    declaration = find_declaration(hands, declared)
    losers = find_losers(hands, rules, declaration)
    scores = {player: score(hand, rules) for player, hand in hands.items()}
    order = tuple(sorted(scores, key=lambda player: -scores[player].strength))
    compared = [player for player in order if not declaration or player != declaration.player]
    if len(compared) < 2 or paying_rule(declaration) == "O2":
        return Verdict(scores, order, declaration, losers, None, None)
    above, last = compared[-2:]
    comparison = compare(scores[above], scores[last])
    return Verdict(scores, order, declaration, losers, (above, last), comparison)


def find_losers(
    hands: Mapping[str, Hand], rules: Rules, declaration: Declaration | None
) -> tuple[str, ...]:
    others = [player for player in hands if not declaration or player != declaration.player]
    if not others or paying_rule(declaration) == "O2":
        return tuple(others)
    strength = ranker(rules)
    strengths = [strength(hands[player]) for player in others]
    lowest = min(strengths)
    return tuple([player for player, own in zip(others, strengths, strict=True) if own == lowest])


def find_declaration(hands: Mapping[str, Hand], declared: Declaration | None) -> Declaration | None:
    """Check that the hands could come from one pack, and say who declared (O4)."""
    shown = check_one_pack(hands)
    if declared is None:
        found = [Declaration(p, role) for p, hand in hands.items() if (role := declarable(hand))]
        if len(found) > 1:
            raise Refusal("declarer_needed", "O4", players=tuple(one.player for one in found))
        return found[0] if found else None
    if declared.player in hands:
        if declarable(hands[declared.player]) is not declared.role:
            raise Refusal("not_that_role", "P6", player=declared.player, role=declared.role)
    elif all(cards & shown for cards in _ROLE_HANDS[declared.role]):
        raise Refusal("role_impossible", "C1", player=declared.player, role=declared.role)
    return declared


def check_one_pack(hands: Mapping[str, Hand]) -> set[Card]:
    """All the cards shown, provided that none is in two hands."""
    shown = set().union(*hands.values())
    if len(shown) != sum(map(len, hands.values())):
        raise _shared_card(hands)
    return shown


def _shared_card(hands: Mapping[str, Hand]) -> Refusal:
    holders: dict[Card, list[str]] = {}
    for player, hand in hands.items():
        for card in hand:
            holders.setdefault(card, []).append(player)
    card, players = next(item for item in holders.items() if len(item[1]) > 1)
    return Refusal("card_in_two_hands", "C1", card=card, other=players[0], player=players[1])
