"""Word lists that tell replies, remarks, greetings and titles from names."""

import re
import unicodedata

from referee.common.lists.reading import Status


def pattern(*choices: str) -> re.Pattern[str]:
    return re.compile("|".join(choices), re.IGNORECASE)


def plain(text: str) -> str:
    """The start of a text, in half-width letters with single spaces, for matching."""
    return " ".join(unicodedata.normalize("NFKC", text[:200]).replace("\ufe0f", "").split())


SIGNS = {
    **dict.fromkeys("○◯〇◎●⭕✓✔☑✅", Status.COMING),
    **dict.fromkeys("△▲", Status.MAYBE),
    **dict.fromkeys("×✕✖✗✘❌☓╳", Status.NOT_COMING),
}
# These answer any question, so they count only under a heading that asks who is coming.
SHORT_ANSWERS = {
    **dict.fromkeys(("yes", "y", "o", "ok", "true", "はい", "可", "1"), Status.COMING),
    **dict.fromkeys(
        ("no", "n", "x", "ng", "false", "いいえ", "不可", "否", "0"), Status.NOT_COMING
    ),
    "?": Status.MAYBE,
}
# Tried in this order, because キャンセル待ち contains キャンセル, and 不参加 contains 参加.
_REPLIES = {
    Status.WAITING: pattern(
        r"キャンセル待ち|キャン待ち|補欠|抽選[中待]ち?|\bwait(?:ing)?[ _-]?list(?:ed)?\b",
        r"\b(?:waiting|standby|reserves)\b",
    ),
    Status.MAYBE: pattern(
        "未定|保留|検討中|調整中|未回答|興味あり|行けたら|[行い]けるか[もわ分]",
        r"\b(?:maybe|tentative|not sure|undecided|interested|pending|tbc|tbd)\b",
    ),
    Status.NOT_COMING: pattern(
        "(?:参加)?(?:キャンセル|(?<!送信を)(?<!送信)取り?消し?)|期限切れ|返金済",
        "不参加|欠席(?!者[いはがも])|辞退|落選|見送[りる]|お休み|パス(?:で|し|$)",
        "(?:参加|出席)(?:でき|出来|し)(?:ません|な[いく])|参加不可",
        "(?:[行い]け|行き|来られ|来れ)(?:ません|な[いく])",
        r"\b(?:cancell?(?:ed|ing|ations?)?|declined?|absent|apologies|no[ -]show|count me out)\b",
        r"\b(?:(?:not|can['’]?t|cannot|won['’]t) (?:be )?(?:com|go|attend|mak|join)(?:e|ing)?)\b",
        r"\b(?:i['’]?m out|expired|refunded)\b",
    ),
    Status.COMING: pattern(
        "(?<!初)参加(?![者費枠])|出席(?!者)|確定|当選|[行い]きます|[行い]けます|来ます",
        r"\b(?:going|coming|attending|confirmed|accepted|approved|registered|checked in)\b",
        r"\b(?:i['’]?m in|count me in)\b",
    ),
}
REPLY = pattern(*(reply.pattern for reply in _REPLIES.values()))

_MONTH = (
    "(?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?)\b"
)
TIME = pattern(r"(?<!\d)\d{1,2}(?::\d\d|時|\s?[ap]m\b)")
DATE = pattern(
    r"(?<!\d)(?:\d{1,4}[/年]\d{1,2}|\d{1,4}[-.]\d{1,2}[-.]\d{1,4}|\d{1,2}月(?!\w*号)|\d{1,2}日)",
    rf"{TIME.pattern}|[月火水木金土日]曜(?!日?の)|\([月火水木金土日]\)",
    rf"\b{_MONTH}\.? \d|\b\d{{1,2}}(?:st|nd|rd|th)? {_MONTH}",
    r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b(?! [a-z]+$)",
    r"\b(?:mon|tue|wed|thu|fri|sat|sun)\.? \d",
)
CONTACT = pattern(
    r"<?(?<![\w.+-])[a-z0-9._+-]{1,64}@[a-z0-9-]{1,63}\.[a-z0-9.-]{2,63}>?|https?://\S+",
    r"(?<!\d)(?:\+\d{1,3}[ -]?|0)\d{1,4}[ -]?\d{3,4}[ -]?\d{4}(?!\d)",
)
SENTENCE = pattern(
    r"(?:[きしいりれみえけめねてで来出見]ま(?:す|した|せん|しょう)|.です|でした|ください|下さい)"
    r"(?:[がかねよ]|けど|ので|ー)?(?!\w)",
    "よろしく|宜しく|お願い|ありがと|こんにちは|こんばんは|おはよう|お疲れ|おつかれ|楽しみ",
    "^※|^以上|^(?:みな|皆)(?:さん|さま|様)|^敬称略|^順不同",
    r"^(?:hi|hello|hey|dear) (?:all|everyone|everybody|folks|guys|there|team)\b|^(?:hi|hello)\W+$",
    r"\b(?:thanks?|please|see you|cheers|regards|sorry|let me|let['’]s|looking forward)\b",
    r"\b(?:here (?:is|are)|here['’]s|i['’](?:m|ll)|i am|we are|we['’](?:re|ll)|will be)\b",
    r"^\S+(?: (?!and )\S+){2,}[!?]$|^(?:\+ ?|and )\d+ (?:more|others?)$",
)
# What event sites print beside a name, in words that differ from person to person.
_DETAIL = (
    r"^\+?\d+ ?(?:イベント|events?|guests?|mutual friends?)$"
    r"|^(?:\S*(?:チケット|参加|枠|割| ?tickets?)|general admission|early bird) ?[x×] ?\d+$"
)
# What they print under a name, in the same words for many people.
ROLE = pattern(
    "member|(?:event |co-)?(?:host|organi[sz]er)|主催者?|管理者|済み?|未",
    "follow|message|add friend|フォロー(?:する)?|プロフィール(?:画像)?",
)
# Said about a person, beside their name. 未 counts only by itself: 愛未 is a name.
ASIDE = pattern(
    _DETAIL,
    r"遅れ|遅刻|早退|途中|初参加|初心者|初めて|はじめて|経験|幹事|主催|見学|同伴|(?:支払い?|入金)済",
    r"未払|^(?:済み?|未)$|\+ ?\d$|¥\d|\d[\d,]{0,8}円|\d{1,2}[名人]$",
    r"\b(?:late|first[ -]timer?|beginner|(?:un)?paid|(?:arriv|leav)(?:es|ing)|bringing)\b",
)
_TITLE = pattern(
    _DETAIL,
    "^(?:see (?:all|more)|(?:もっと|すべて)見る)$",
    r"参加者|出席者|参加メンバー|参加予定|^メンバー|名簿|一覧|出欠|(?:^|[の者加込\s])リスト",
    r"(?:ゲーム|トランプ|ボドゲ|[大例]|の|交流|忘年|新年|定例|体験)会(?!\w)|^第\d+回",
    r"マンバッサ[会ナの ]|(?<!\w)(?:計|合計|全|現在)? ?\d+ ?(?:名|人|people|players)(?!\w)",
    r"\b(?:attendees|participants|players|members|guests|sign[ -]?ups?|meet-?up|roster|rsvps?)\b",
    r"\b(?:games?|cards?|mambassa) (?:night|evening|club)\b|\b(?:guest|the) list\b|^sep=",
    r"^(?:卓|テーブル|table|group) ?[\dA-H]$|^[\dA-H] ?卓$|^\W?退会ユーザー\W?$|^[-=_*~ー─━]{3,}$",
    r"^(?:定員|参加費|会費|合計|総計|小計|計|total)\b",
)
# 参加者1 is a stand-in for a name, and Jun 2 is the second Jun.
_NUMBERED_NAME = pattern(
    r"(?:参加者|出席者|メンバー)[ _#-]?(?:\d{1,4}|[a-z])|(?:jan|mar|april|may|june?|august|sun) \d"
)
_COMERS = (
    "(?:参加|出席)(?:予定|確定)?者?|メンバー|合?計|attendees|participants|going|guests|players"
)
_HEADCOUNT = pattern(
    rf"(?<![不未])(?:{_COMERS})(?:一覧|リスト|数)?(?:[ :(]+|(?=\d+[人名]))"
    r"(\d{1,3})(?:/\d+)? ?[人名]?\W*$",
    rf"^(\d{{1,3}}) ?(?:[人名][がの]?|people )?(?:{_COMERS})\W*$",
)
_AFTER_THE_NAME = re.compile(r"(?<=\S) ?[@(].*")
_OTHER_ANSWER = pattern(
    r"[\d\W_]+[円名人歳回]?|あり|なし|有|無|男性?|女性?|はい|いいえ|私|i|we|not"
)


def status_in(text: str) -> Status | None:
    """What a reply says about coming."""
    said = plain(text)
    found = (status for status, reply in _REPLIES.items() if reply.search(said))
    return SIGNS.get(said[:1]) or next(found, None)


def headcount(title: str) -> int:
    """How many people a title such as 参加者 (17人) says are coming, or 0."""
    found = status_in(title) in (None, Status.COMING) and _HEADCOUNT.search(plain(title))
    return int(found[1] or found[2]) if found else 0


def is_remark(text: str) -> bool:
    said = plain(text)
    return said[:1] in SIGNS or any(kind.search(said) for kind in (REPLY, ASIDE, DATE, SENTENCE))


def is_no_name(text: str) -> bool:
    """True for a title, date, reply or sentence. What follows @ or ( never disqualifies a name."""
    said = plain(text).lstrip("■□◆◇●★☆<[( ")
    name = _AFTER_THE_NAME.sub("", said)
    if _NUMBERED_NAME.fullmatch(name):
        return False
    opens = DATE.match(name) or REPLY.match(name) or CONTACT.match(said) or _HEADCOUNT.match(name)
    return bool(opens or name in SIGNS or _TITLE.search(name) or SENTENCE.search(name))


def could_be_a_name(text: str) -> bool:
    """Stricter than ``is_no_name``, for telling a column of names from one of answers."""
    said = plain(text)
    other = _OTHER_ANSWER.fullmatch(said) or ASIDE.fullmatch(said)
    return bool(said) and not (other or is_no_name(said))
