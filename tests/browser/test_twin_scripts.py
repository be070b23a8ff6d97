"""Scripts that restate a small piece of Python, held to it."""

import csv
from pathlib import Path
from random import Random

import pytest
from django.templatetags.static import static

from mambassa_site.web.short_names import short_names
from rules.engine.cards import PACK
from rules.engine.notation import read_cards
from rules.engine.refusal import Refusal
from rules.templatetags.judge import judge_address
from tests.mambassa_site.test_short_names import any_names

pytestmark = pytest.mark.quick

_READ = """async ([module, texts]) => {
  const { readCards } = await import(module);
  return texts.map((text) => { try { return readCards(text) } catch ({ code }) { return code } });
}"""
_SHORTEN = """async ([module, cases]) => {
  const { shortNames } = await import(module);
  return cases.map((one) => shortNames(...one));
}"""
SIGNS = {"S": "Ss♠♤Ｓ", "H": "Hh♥♡❤ｈ", "D": "Dd♦♢Ｄ", "C": "Cc♣♧ｃ"}
GAPS = [" ", ", ", ",", "、", "，", "　", "-", "ー", "/", "・"]


def by_the_engine(text):
    try:
        return list(read_cards(text))
    except Refusal as refusal:
        return refusal.code


def common_spelling(random):
    cards = []
    for rank, suit in random.choices(PACK, k=random.randint(1, 5)):
        wide = chr(ord(rank) + 0xFEE0)
        sign = random.choice(SIGNS[suit]) + random.choice(["", "", "\ufe0f"])
        cards.append("".join(random.sample([random.choice([rank, rank.lower(), wide]), sign], 2)))
    return random.choice(GAPS).join(cards)


def test_the_phone_reads_the_common_spellings_and_never_misreads_another(phone):
    random = Random(19)
    common = ["AS, KS, QS, 2H", "♠A ♠K ♠Q ♥2", "ＡＳ　ＫＳ　ＱＳ　２Ｈ", "♠A♥K♦J♣7", "AsKsJs7s"]
    common += ["10S", "AS KS ♥10", "TS", "♥8 ♥7 ♥6 ♥5", "9c9c", "AS ジョーカー", "Joker", "10S 7X"]
    common += [common_spelling(random) for _ in range(1000)]
    with (Path(__file__).parents[1] / "cases/typed-hands.tsv").open(encoding="utf-8") as file:
        others = [case["typed"] for case in csv.DictReader(file, delimiter="\t")]
    others += [
        "".join(random.choices([*"AK27T9SH♦♣ ,", "10"], k=random.randint(2, 9)))
        for _ in range(3000)
    ]
    page = phone()
    page.goto("/robots.txt")
    page.add_script_tag(url=judge_address())

    def by_the_phone(texts):
        return zip(texts, page.evaluate(_READ, [static("judge/index.js"), texts]), strict=True)

    for text, read in by_the_phone(common):
        assert read == by_the_engine(text), text
    for text, read in by_the_phone(others):
        assert read in ("unreadable", by_the_engine(text)), text


def test_the_phone_shortens_names_as_the_server_does(phone):
    random = Random(19)
    cases = [(any_names(random), random.randint(8, 20)) for _ in range(200)]
    page = phone()
    page.goto("/robots.txt")
    shortened = page.evaluate(_SHORTEN, [static("site/short-names.js"), list(map(list, cases))])
    assert shortened == [short_names(*case) for case in cases]
