"""Draws a step's scene as HTML, and puts an answer into words."""

from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from rules.engine.cards import CARDS, Suit
from rules.engine.options import Pack
from rules.learn.keys import pick_keys
from rules.learn.scenes import Face, Scene, Spot
from rules.learn.steps import Answer, Question
from rules.web import pictures
from rules.web.seats import Seat
from rules.wording.cards import card_name, chip_count, listed, suit_name

JOKER = "joker"
_SEAT_SHAPES = {"rows": "wide", "round": "slim"}


def drawn_felt(at: Question | Scene, marked: tuple[str, ...], pack: Pack) -> SafeString:
    """``marked`` are the keys of the cards, seats or chips that show as tapped."""
    if isinstance(at, Scene):
        return _felt(at, (), "", marked, pack, get_language())
    return _felt(at.scene, at.picks, at.control, marked, pack, get_language())


# Most replies leave the felt as it was, and it is most of a step's drawing time.
@lru_cache(maxsize=256)
def _felt(
    scene: Scene,
    picks: tuple[str, ...],
    control: str,
    marked: tuple[str, ...],
    pack: Pack,
    language: str,
) -> SafeString:
    context = {"picks": picks, "control": control, "marked": marked, "layout": scene.layout}
    drawn = {"spots": _spots(scene, pack), "shortcuts": pick_keys(scene, picks).items()}
    return render_to_string("learn/_felt.html", context | drawn)


def _spots(scene: Scene, pack: Pack) -> list[dict[str, Any]]:
    tiles = scene.layout == "ladder"
    return [
        {
            "spot": spot,
            "cards": [(face, _picture(face, face.pack or pack, tiles)) for face in spot.faces],
            "seat": _seat(spot) if spot.kind == "seat" else None,
            "shape": _SEAT_SHAPES.get(scene.layout, ""),
            "chip_count": chip_count(len(spot.chips or ())),
        }
        for spot in scene.spots
    ]


def answer_text(question: Question, answer: Answer, pack: Pack) -> str:
    """An answer in words, for those who cannot see it marked on the felt."""
    spots = question.scene.spots
    names = {spot.key: spot.label for spot in spots}
    picked = [face for spot in spots for face in spot.faces if face.code in answer.picked]
    names |= {face.code: _name(face.code, face.pack or pack) for face in picked}
    parts = [question.options[answer.option]] if answer.option else []
    if answer.picked and answer.picked[0] in names:
        parts.append(listed(names[key] for key in answer.picked))
    elif answer.picked:
        parts.append(chip_count(len(answer.picked)))
    if len(question.buttons) > 1:
        parts.append(question.buttons[answer.button])
    return " → ".join(parts)


def _seat(spot: Spot) -> Seat:
    count = None if spot.chips is None else len(spot.chips)
    keys = spot.chips or ()
    return Seat(spot.label, count, spot.deals, mood=spot.mood, badges=spot.badges, chip_keys=keys)


def _name(code: str, pack: Pack) -> str:
    if code in CARDS:
        return card_name(CARDS[code], pack)
    if code == JOKER:
        return pgettext("card", "joker")
    return _("%(rank)s of %(suit)s") % {"rank": code[:-1], "suit": suit_name(Suit(code[-1]), pack)}


def _picture(face: Face, pack: Pack, tile: bool) -> SafeString:
    if face.state == "gap":
        return SafeString('<span class="card gap"></span>')
    if face.state == "back":
        return pictures.card_back(pack)
    if face.code not in CARDS:
        return _stranger(face.code)
    return (pictures.card_tile if tile else pictures.card_face)(CARDS[face.code], pack, face.state)


def _stranger(code: str) -> SafeString:
    """A card of an ordinary pack that Mambassa leaves out, and that no sprite has."""
    if code == JOKER:
        drawing = SafeString(
            '<text x="30" y="19" font-size="13" text-anchor="middle">JOKER</text>'
            '<path d="M16 66 10 40l13 10 7-19 7 19 13-10-6 26z" fill="#b8262d"/>'
            '<path d="M10 39h0M30 30h0M50 39h0M17 68h26" stroke="#dfa526" stroke-width="7" '
            'stroke-linecap="round"/>'
        )
    else:
        drawing = format_html(
            '<text x="5" y="20" font-size="19">{}</text>'
            '<use href="{}#{}" x="14" y="34" width="32" height="32"/>',
            code[:-1],
            pictures.sprite("french"),
            code[-1],
        )
    return format_html(
        '<svg class="card stranger" viewBox="0 0 60 84" role="img" aria-label="{}">{}</svg>',
        _name(code, "french"),
        drawing,
    )
