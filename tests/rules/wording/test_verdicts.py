"""Which reason a verdict gives first."""

import pytest
from django.utils import translation

from rules.engine.notation import read_hand
from rules.engine.options import MEETUP
from rules.wording.verdicts import explain

NAMES = ["Ann", "Bob", "Cho"]


def explained(hands):
    return explain(dict(zip(NAMES, map(read_hand, hands.split(", ")), strict=False)), MEETUP)


@pytest.mark.parametrize(
    ("hands", "first"),
    [
        ("AS 2S 3S 5H, KH 7H 7D 6C", "A-2-3 is no sequence"),
        ("KS AS 2S 5H, KH QH 7H 6C", "K-A-2 is no sequence"),
        ("5S 6H 7D 2C, KH 7H 3D 6C", "5-6-7 is in mixed suits"),
        ("KS KD 2C 5C, KH 7H 3D 6C", "A pair (K) is worth nothing"),
        ("AS 2S 3S 3H, KH 7H 7D 6C", "A-2-3 is no sequence"),
        ("5S 6S 7S JH, 4H 4D 4C 2S", "5-6-7-J is in mixed suits"),
        ("5S 6H 7D 2C, 5H 6S 7C KH, 2H 3H 4H KS", "5-6-7 is in mixed suits"),
        ("KS 5S 2H 7D, KH 5H 6D 7C", "Bob: 5-6-7 is in mixed suits"),
        ("AS 2S 3S 5H, KH 7H 7D 6C, AC KC QC JC", "A-2-3 is no sequence"),
        # These near misses would have lost anyway, or belong to a hand that is safe.
        ("AS 2S 3S 5H, 4H 4D 4C KS", "Tris (39) beats 16 points"),
        ("AS 2S 3S 5H, 2H 3H 4H KS", "Short sequence (38.5) beats 16 points"),
        ("KS KD 2C 5C, 2H 3H 4H QS", "Short sequence (38.5) beats 10 points"),
        ("AS 2S 3S 5H, KH 4H 7D 6C", "Bob loses, 14 points to 16"),
        ("AS 2S 3S 5H, AC KC QC JC", "Bob has a Quarantuna, and takes the whole centre"),
        ("KS KD 2C 5C, KH 7H 3D 6C, AS AH AD AC", "Cho has a Mambassa"),
        ("AS 2S 3S 5H", "A-2-3 is no sequence"),
        ("AS 2S 4S 7H", "11 + 4 + 2 = 17 in spades"),
    ],
)
def test_a_near_miss_that_would_have_changed_who_pays_comes_first(hands, first):
    with translation.override("en"):
        assert explained(hands).reasons[0].text.startswith(first)


def test_a_near_miss_that_changes_nothing_is_only_a_note():
    told = explained("AS 2S 3S 5H, 4H 4D 4C KS")
    assert ([one.rule for one in told.reasons], [one.rule for one in told.notes]) == (
        ["H5"],
        ["H9"],
    )


def test_in_japanese_totals_are_compared_as_a_score():
    with translation.override("ja"):
        assert (
            explained("AS 2S 3S 5H, KH 7H 7D 6C")
            .reasons[1]
            .text.startswith("16点対17点で、Annの負けです。")
        )
