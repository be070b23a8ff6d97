"""The words that a guest hears at a Japanese table, and how they sound."""

from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.hands import Role
from rules.engine.options import Rules
from rules.wording.hands import role_name
from rules.wording.options import challenge_name

# In Hepburn spelling, by the word as the catalog has it.
_READINGS = {
    "モンテ": "monte",
    "手札": "tefuda",
    "山札": "yamafuda",
    "交換": "kōkan",
    "ドロー": "dorō",
    "チャレンジ": "charenji",
    "ノック": "nokku",
    "最下位": "saikai",
    "役": "yaku",
    "マンバッサ": "manbassa",
    "クアラントゥーナ": "kuarantūna",
    "フォーカード": "fō kādo",
    "ロングシークエンス": "rongu shīkuensu",
    "トリス": "torisu",
    "ショートシークエンス": "shōto shīkuensu",
}


class Word(NamedTuple):
    japanese: str
    reading: str


def readings(rules: Rules) -> dict[str, Word]:
    """By the English word."""
    with translation.override("en"):
        english = _words(rules)
    with translation.override("ja"):
        japanese = _words(rules)
    return {one: Word(word, _READINGS[word]) for one, word in zip(english, japanese, strict=True)}


def _words(rules: Rules) -> list[str]:
    return [
        pgettext("picture", "Monte"),
        pgettext("picture", "Hand"),
        pgettext("picture", "Stock"),
        pgettext("picture", "Roles"),
        pgettext("move", "Swap"),
        pgettext("move", "Draw"),
        challenge_name(rules),
        _("Lowest hand"),
        *(role_name(role) for role in Role if role is not Role.PLAIN),
    ]
