"""The slides, the paper and a table's help each say the rules that a first game needs."""

import re

import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from rules.engine.options import PRESETS
from rules.reference.table_help import table_help
from tests.pages import text

# Each rule, and a pattern that only a statement of it matches.
IN_PLAY = {
    "C2": r"\b11\b.{1,20}\b10\b",
    "H1": r"Mambassa\b.*44|44.*Mambassa",
    "H2": r"Quarantuna\b.*41|41.*Quarantuna",
    "H3": "Four of a kind",
    "H4": "Long sequence",
    "H5": "Tris",
    "H6": "Short sequence",
    "H7": r"[Aa]dd up (each|one|your best) suit",
    "H8": "6-7-J",
    "H9": r"A-2-3 does not|not A-2-3",
    "S4": r"[Ll]ooks? at (your|their own)? ?4.*monte.*[Kk]eep them.*(challenge|knock)",
    "P2": r"0 to 4 cards with the monte",
    "P3": r"(must|may) put one card under the stock, and draw one",
    "P4": r"all 4, (you )?do not draw|all 4 is a knock, with no draw",
    "P5": "Everyone else gets one (last )?turn",
    "P6": r"Declare (it|these|a Mambassa or a Quarantuna)( at once|: the round ends)",
    "O1": r"[Ss]o do all who tie",
    "O2": r"Mambassa:? [Ee]veryone else pays 1 chip",
    "O3": r"Quarantuna:? (the l|L)owest pays.{2,7}you take",
    "O7": r"The loser deals next|The deal (moves|passes to the) right",
}
AT_THE_TABLE = {"P1": r"[Tt]o the right|dealer’s right", "O5": r"[Nn]o chips,? (and )?you are out"}
BEFORE_PLAY = {"C1": "Take out the 8s, 9s, 10s and jokers", "S1": "4 chips each"}
EXPLAINED = {"S3": "The stake: ", "S4 (the monte)": "The monte is 4 face-up cards"}
PAGES = {
    "teach/": (".slide", IN_PLAY | AT_THE_TABLE | BEFORE_PLAY | EXPLAINED),
    "rules/sheet/": (".sheet", IN_PLAY | AT_THE_TABLE | BEFORE_PLAY),
    "rules/aid/": (".aids > .aid", IN_PLAY),
    "rules/aid/bilingual/": (".aids > .aid", IN_PLAY),
}


def unsaid(words, needed):
    return [rule for rule, pattern in needed.items() if not re.search(pattern, words)]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("path", PAGES)
def test_each_page_has_its_rules(client, path, preset):
    part, needed = PAGES[path]
    assert unsaid(text(client.get(f"/en/{path}", {"rules": preset}), part), needed) == []


@pytest.mark.parametrize("preset", PRESETS)
def test_a_tables_help_has_its_rules(preset):
    with translation.override("en"):
        words = BeautifulSoup(table_help(PRESETS[preset]), "html.parser").get_text(" ", strip=True)
    assert unsaid(words, IN_PLAY | AT_THE_TABLE) == []
