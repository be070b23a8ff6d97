"""The arranged round as slides, to show on a screen: the deal, what each player does, who pays."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.cards import Hand
from rules.engine.hands import Role, score
from rules.engine.moves import Challenge, Draw, Exchange, Move, Phase
from rules.engine.options import Rules
from rules.engine.turns import RoundState
from rules.reference import brief
from rules.teach.first_round import FirstRound, Turn, first_round
from rules.teach.stage import Line, Place, Slide
from rules.teach.table_frames import ring
from rules.teach.turn_frames import counted, looking, moving
from rules.web.seats import Seat
from rules.wording.hands import points_text, score_text, working
from rules.wording.payments import outcome_lines


def round_slides(size: int, rules: Rules) -> list[Slide]:
    played = first_round(size, rules)
    choice, *turns = played.turns
    steps = [_ready(played), _deal(played), _choice(choice), *map(_turn, turns), _showdown(played)]
    return [replace(step, id=f"p{size}-{number}") for number, step in enumerate(steps, 1)]


def _name(player: str) -> str:
    return _("Player %(number)d") % {"number": int(player)}


def _ready(played: FirstRound) -> Slide:
    game = played.game
    seats = [ring(game.seats, game.dealer, game.dealer)] * 2
    lines = [
        Line(_("Just watch: this round is played on the screen."), seats),
        Line(_("%(name)s deals this round.") % {"name": _name(game.dealer)}, seats),
    ]
    return Slide("", _("An example round"), lines)


def _deal(played: FirstRound) -> Slide:
    dealt = played.dealt
    places = [
        Place(Seat(_name(player), deals=player == dealt.dealer), cards)
        for player, cards in dealt.hands.items()
    ]
    places.append(Place(Seat(_("Spare four")), dealt.monte))
    places.append(Place(Seat(pgettext("picture", "Stock")), played.stacked))
    line = Line(str(brief.deal(dealt.rules)), [])
    return Slide("", _("The deal"), [line], places)


def _choice(turn: Turn) -> Slide:
    before = turn.states[0]
    seen = score_text(score(before.looked_at, before.rules))
    laying = _("Only %(score)s: make them the monte, and play the other 4.") % {"score": seen}
    lines = [
        Line(brief.dealers_choice(before.rules).sentences[0], looking(before)),
        Line(laying, moving(before, turn.moves[0])),
    ]
    return Slide("", _("The dealer’s choice"), lines)


def _turn(turn: Turn) -> Slide:
    last = turn.states[0].challenger is not None
    title = _("%(name)s’s last turn") if last else _("%(name)s’s turn")
    return Slide("", title % {"name": _name(turn.player)}, list(_turn_lines(turn)))


def _turn_lines(turn: Turn) -> Iterator[Line]:
    for state, move in zip(turn.states, turn.moves, strict=False):
        yield Line(_move_text(state, move), moving(state, move))
    after = turn.states[-1]
    scored = score(after.hands[turn.player], after.rules)
    if isinstance(turn.moves[0], Challenge):
        yield Line(_("Everyone else gets one last turn."), [counted(after, turn.player)])
    else:
        said = (
            working(scored, after.rules.pack) if scored.role is Role.PLAIN else score_text(scored)
        )
        yield Line(_("Score: %(score)s") % {"score": said}, [counted(after, turn.player)])


def _move_text(state: RoundState, move: Move) -> str:
    """A card is written as [AS], and the page draws it."""

    def named(cards: Hand) -> str:
        return "".join(f"[{card}]" for card in cards)

    match move:
        case Exchange(give, take) if take:
            return _("Swap %(give)s for %(take)s.") % {"give": named(give), "take": named(take)}
        case Exchange() if state.challenger:
            return _("Last so far, and the monte is no help: try the draw.")
        case Exchange():
            return _("Nothing in the monte helps, so swap nothing.")
        case Draw(discard):
            cards = {"under": named((discard,)), "top": named(state.stock[:1])}
            return _("Put %(under)s under the stock, and draw %(top)s.") % cards
        case Challenge():
            facts = {"score": score_text(score(state.hands[state.to_move], state.rules))}
            if state.rules.knocks:
                return _("%(score)s will hardly be last. Knock, and keep the hand.") % facts
            return _("%(score)s will hardly be last. Challenge, and keep the hand.") % facts
    if state.phase is Phase.DRAW:
        return _("All 4 cards count, so do without the draw.")
    return _("In a last turn, you may leave your hand as it is.")


def _showdown(played: FirstRound) -> Slide:
    outcome, places = played.outcome, []
    for player, cards in played.shown.hands.items():
        scored = score(cards, outcome.game.rules)
        seat = Seat(_name(player), mood="loses" if player in outcome.losers else "")
        places.append(Place(seat, cards, scored.counting, points_text(scored.points)))
    lines = [Line(line.text, []) for line in outcome_lines(outcome, _name)]
    return Slide("", pgettext("slide", "All show their hands"), lines, places)
