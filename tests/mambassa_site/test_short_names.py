from random import Random

import pytest

from mambassa_site.web.short_names import short_names

CLUB = "東京ボードゲーム同好会の"
FAMILY = "👨\u200d👩\u200d👧"
_PIECES = [CLUB, "山田", "鈴木", "太郎", "Alexander ", "Jo", "e\u0301", FAMILY, "👍🏽", " (2)"]


def any_names(random):
    names = ("".join(random.choices(_PIECES, k=random.randint(1, 4))) for _ in range(8))
    return list(dict.fromkeys(names))


@pytest.mark.parametrize(
    ("names", "width", "expected"),
    [
        (["さくら", "Alexandria"], 10, ["さくら", "Alexandria"]),
        ([CLUB + "山田太郎", "Ken"], 10, ["東京ボー…", "Ken"]),
        ([CLUB + "山田太郎", CLUB + "鈴木太郎"], 10, ["…山田太郎", "…鈴木太郎"]),
        ([CLUB + "山田太郎", CLUB + "山田花子"], 20, ["…山田太郎", "…山田花子"]),
        ([CLUB + "山田太郎", CLUB + "鈴木太郎"], 8, ["…山田…", "…鈴木…"]),
        (["Alexander Smith", "Alexander Smith (2)"], 10, ["…Smith", "…(2)"]),
        ([FAMILY * 6], 8, [FAMILY * 3 + "…"]),
        (["Ken", "Ken"], 8, ["1.Ken", "2.Ken"]),
    ],
)
def test_what_tells_a_name_apart_is_kept(names, width, expected):
    assert short_names(names, width) == expected


def test_any_names_stay_distinct():
    random = Random(19)
    for _ in range(200):
        names = any_names(random)
        assert len(set(short_names(names, 8))) == len(names), names
