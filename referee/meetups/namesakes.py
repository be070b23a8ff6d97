"""Names that may be one person's, spelt in two ways."""

import re
import unicodedata

_HONORIFIC = re.compile("(?<=.)(さん|くん|ちゃん|さま|様|君|氏)$")
_KATAKANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_VARIANTS = str.maketrans("髙﨑邊邉齋齊澤濱惠廣", "高崎辺辺斎斉沢浜恵広")


def likeness(name: str) -> str:
    """The same for 松本恵, 松本 恵 and 松本恵さん, or for ユキ and ゆき."""
    plain = unicodedata.normalize("NFKC", name).casefold().translate(_KATAKANA | _VARIANTS)
    return _HONORIFIC.sub("", re.sub(r"[\s・._-]", "", plain)) or plain
