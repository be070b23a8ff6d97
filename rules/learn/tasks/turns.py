"""Tasks that are real turns, played through the engine (S4, P2 to P6)."""

from dataclasses import replace
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.hands import score
from rules.engine.moves import Challenge, Draw, Exchange, Keep, LayDown, Move, Phase, Stand
from rules.engine.refusal import Refusal
from rules.engine.seat import is_legal
from rules.engine.settling import settle
from rules.engine.turns import RoundState, play
from rules.learn.scenes import Scene
from rules.learn.seating import YOU, payment
from rules.learn.steps import Answer, Question, Reply, Wrong
from rules.learn.tasks.beats import Beat
from rules.learn.tasks.paying import who_pays
from rules.learn.tasks.positions import game_of, round_scene
from rules.learn.tasks.rivals import let_rivals_play
from rules.reference import brief
from rules.wording.cards import card_name
from rules.wording.hands import score_text
from rules.wording.options import challenge_name
from rules.wording.refusals import refusal_text


def take_turns(
    state: RoundState, *beats: Beat, showdown: Literal["", "plain", "scored"] = ""
) -> Question | Scene:
    """The learner makes a move for each beat, and the rivals play in between.

    With a ``showdown`` the round is then played out, and the learner says who pays. A learner
    who cannot count yet is shown the hands ``scored``.
    """
    if not beats and not showdown:
        return round_scene(state)
    if state.phase is Phase.OVER:
        return _showdown(state, easy=showdown == "scored")

    def onward(after: RoundState, left: tuple[Beat, ...]) -> Question | Scene:
        return take_turns(after, *left, showdown=showdown)

    def watch(answer: Answer) -> Reply:
        return Reply(onward(let_rivals_play(state), beats))

    if state.to_move != YOU:
        return _waiting(state, Question(_("Now the others play."), "", round_scene(state), watch))
    beat = beats[0]

    def judge(answer: Answer) -> Reply:
        move = _move(state, answer)
        try:
            after = play(state, move)
        except Refusal as refusal:
            raise Wrong(refusal_text(refusal, state.rules.pack)) from None
        if beat.holds and move == Exchange() and is_legal(after.view(YOU), Stand()):
            # Exchanging none and then not drawing is the same move by a longer way (P3, P5).
            return Reply(onward(after, beats), (_("You exchange nothing. The draw is next."),))
        beat.goal(state, move, after)
        return Reply(onward(after, beats[1:]), _what_happened(state, move, after))

    question = Question(beat.prompt, beat.hint, round_scene(state), judge, text=beat.text)
    return _with_controls(question, state, beat)


def _waiting(state: RoundState, question: Question) -> Question:
    if state.challenger:
        text = brief.paragraph(*brief.challenge(state.rules).sentences[1:])
    else:
        text = str(brief.direction(state.rules))
    return replace(question, text=text, buttons={"watch": _("Let them play")})


def _showdown(state: RoundState, *, easy: bool) -> Question:
    game = game_of(state)
    question = who_pays(game, state.hands, easy=easy, challenger=state.challenger, says="pays")
    return replace(question, text=_("Show your hands!"))


def _with_controls(question: Question, state: RoundState, beat: Beat) -> Question:
    hand = state.hands[YOU]
    if state.phase is Phase.CHOICE:
        buttons = {"lay": pgettext("move", "Lay them down"), "keep": pgettext("move", "Keep them")}
        return replace(question, buttons=buttons)
    if state.phase is Phase.DRAW:
        buttons = {"draw": pgettext("move", "Draw")}
        if beat.dilemma or is_legal(state.view(YOU), Stand()):
            buttons["stand"] = pgettext("move", "Don’t draw")
        return replace(question, picks=hand, control="radio", buttons=buttons)
    buttons = {"exchange": pgettext("move", "Exchange")}
    if beat.dilemma and state.challenger:
        buttons["stand"] = pgettext("move", "Keep my hand")
    elif beat.dilemma:
        buttons["challenge"] = challenge_name(state.rules)
    return replace(question, picks=(*hand, *state.monte), buttons=buttons)


def _move(state: RoundState, answer: Answer) -> Move:
    give = tuple(card for card in state.hands[YOU] if card in answer.picked)
    match answer.button:
        case "exchange":
            return Exchange(give, tuple(card for card in state.monte if card in answer.picked))
        case "draw" if give:
            return Draw(give[0])
        case "draw":
            raise Wrong(_("First tap the card that goes under the stock."))
        case "lay":
            return LayDown()
        case "keep":
            return Keep()
        case "challenge":
            return Challenge()
    return Stand()


def _what_happened(before: RoundState, move: Move, after: RoundState) -> tuple[str, ...]:
    facts = {"score": score_text(score(after.hands[YOU], after.rules))}
    if after.declaration:
        return (payment(settle(game_of(after), after.result))["declares"],)
    if isinstance(move, Draw):
        facts["card"] = card_name(before.stock[0], after.rules.pack)
        return (_("You drew the %(card)s, and hold %(score)s.") % facts,)
    if after.hands[YOU] == before.hands[YOU] and before.phase is not Phase.CHOICE:
        return ()
    return (_("You hold %(score)s.") % facts,)
