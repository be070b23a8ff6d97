"""Showdowns of every size and kind, for the verdict's screen."""

from urllib.parse import urlencode

NAMES = ["さくら", "Ken", "田中", "Maria", "ゆうと", "Alexander", "小林", "Li"]
LONG_NAMES = [
    *(
        f"東京ボードゲーム同好会の{name}"
        for name in ("山田太郎", "鈴木太郎", "山田花子", "佐藤一郎")
    ),
    *(f"Maximilian Wolfenstein {name}" for name in ("Senior", "Junior")),
    "W" * 30,
    "寿" * 30,
]
# Each is cut to its first two to eight hands.
KINDS = {
    "plain": "AS 2S 3S 5H, KH 7H 7D 6C, AH QH 2H 4S, KS QS 4H 4D, "
    "5C 4C 3C 6S, AD KD 2D 7S, JD QD 6H 5D, AC KC 3H JS",
    "tie": "KS 2H 3D 4C, KH 2D 3C 4S, KD 2C 3S 4H, KC 2S 3H 4D, "
    "QS 5H 6D 7C, QH 5D 6C 7S, QD 5C 6S 7H, QC 5S 6H 7D",
    "sets": "2S 2H 2D AS, KS KH KD AH, 3S 3H 3D AD, 4S 4H 4D AC, "
    "5S 5H 5D 2C, 6S 6H 6D 3C, 7S 7H 7D 4C, JS JH JD 5C",
    "mambassa": "AS AH AD AC, KH 2D 3C 4S, KD 2C 3S 4H, KC 2S 3H 4D, "
    "QS 5H 6D 7C, QH 5D 6C 7S, QD 5C 6S 7H, QC 5S 6H 7D",
    "quarantuna and a tie": "AS KS QS JS, KH 2D 3C 4S, KD 2C 3S 4H, KC 2S 3H 4D, "
    "JH 5S 6D 7C, QH 5D 6C 7S, QD 5C 6S 7H, QC 5H JD JC",
    "quarantuna and sequences": "AS KS QS JS, 2H 3H 4H 2S, 2D 3D 4D 3S, 2C 3C 4C 4S, "
    "5H 6H 7H 5S, 5D 6D 7D 6S, 5C 6C 7C 7S, JH QH KH AD",
    "two quarantunas": "AS KS QS JS, AH KH QH JH, KD 2C 3S 4H, KC 2S 3H 4D, "
    "JD 5H 6S 7C, JC 5D 6H 7S, QD 5C 2H 3C, QC 5S 2D 7H",
}


def query(kind, count, names=(), **rules):
    hands = KINDS[kind].split(", ")[:count]
    return urlencode({"h": hands, "n": names[:count], **rules}, doseq=True)
