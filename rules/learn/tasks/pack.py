"""Tasks on the pack itself (C1, C3)."""

from django.utils.translation import gettext as _

from rules.engine.cards import CARDS, Hand
from rules.engine.notation import read_cards
from rules.engine.options import Rules
from rules.learn.scenes import Scene, Spot, faces, gaps
from rules.learn.steps import Answer, Question, Reply, Wrong
from rules.wording.cards import card_name, rank_name, suit_name


def thin_the_pack(ordinary: str) -> Question:
    """Tap the cards of an ordinary pack that are not in Mambassa's."""
    codes = tuple(ordinary.split())
    kept = [code for code in codes if code in CARDS]
    strangers = [code for code in codes if code not in CARDS]

    def judge(answer: Answer) -> Reply:
        for code in answer.picked:
            if code in CARDS:
                card = card_name(CARDS[code], "french")
                raise Wrong(_("The %(card)s stays in the pack.") % {"card": card})
        if len(answer.picked) < len(strangers):
            raise Wrong(_("Right so far, but there is more to take out."))
        pack = Spot("pack", _("Stay in"), faces(kept, pack="french"))
        box = Spot("box", _("Back in the box"), faces(strangers, pack="french"))
        return Reply(Scene("cards", (pack, box)))

    return Question(
        _("Tap every card that you take out."),
        _("Take out the 8, the 9, the 10 and the joker."),
        Scene("cards", (Spot("pack", faces=faces(codes, pack="french")),)),
        judge,
        codes,
    )


def order_cards(rules: Rules, cards: str) -> Question:
    """Tap them from the strongest down; each moves to its place."""
    return _next_card(rules, (), read_cards(cards))


def _next_card(rules: Rules, placed: Hand, left: Hand) -> Question:
    def judge(answer: Answer) -> Reply:
        card = CARDS[answer.picked[0]]
        if any(other.height > card.height for other in left):
            text = _("There is still a card stronger than the %(card)s.")
            raise Wrong(text % {"card": card_name(card, rules.pack)})
        rest = tuple(other for other in left if other != card)
        if len(rest) > 1:
            return Reply(_next_card(rules, (*placed, card), rest))
        return Reply(Scene("cards", (_line_up((*placed, card, *rest), 0),)))

    return Question(
        _("Tap the cards in order, strongest first."),
        _("First A, then K, Q and J, then the numbers downwards."),
        Scene("cards", (_line_up(placed, len(left)), Spot("left", faces=faces(left)))),
        judge,
        left,
        "button",
        buttons={},
    )


def _line_up(placed: Hand, missing: int) -> Spot:
    return Spot("placed", _("Strongest to weakest"), faces(placed) + gaps(missing))


def find_the_twin(code: str, among: str) -> Question:
    """Tap the Italian card that is this French one."""
    wanted, offered = CARDS[code], read_cards(among)
    french = Spot("model", _("French pack"), faces([wanted], pack="french"), "model")

    def scene(counting: Hand = ()) -> Scene:
        italian = Spot("italian", _("Italian pack"), faces(offered, counting, "italian"))
        return Scene("cards", (french, italian))

    def judge(answer: Answer) -> Reply:
        card = CARDS[answer.picked[0]]
        names = {"italian": card_name(card, "italian"), "french": card_name(card, "french")}
        line = _("That is the %(italian)s, which stands for the %(french)s.") % names
        if card != wanted:
            raise Wrong(line)
        return Reply(scene((card,)), (line,))

    clue = {"rank": rank_name(wanted.rank, "italian"), "suit": suit_name(wanted.suit, "italian")}
    return Question(
        _("Tap the Italian card that matches the one on top."),
        _("Look for the %(rank)s, in %(suit)s.") % clue,
        scene(),
        judge,
        offered,
        "radio",
    )
