"""Recognises the heading of a column, or the label of a line: names, status, date and so on."""

import re
from enum import Enum, auto

from referee.common.lists.words import DATE, pattern, plain


class Topic(Enum):
    NAME = auto()
    FAMILY_NAME = auto()
    GIVEN_NAME = auto()
    ACCOUNT = auto()
    SENT_AT = auto()
    COMING = auto()
    CANCELLED = auto()
    PAYMENT = auto()
    DAYS = auto()
    DAY = auto()
    REMARK = auto()
    OTHER = auto()


# A heading that is all of the cell. Brackets and a form's polite words are taken off first.
_WHOLE = {
    Topic.FAMILY_NAME: pattern("姓|苗字|名字|氏|(?:last|family) ?name|surname|cognome"),
    Topic.GIVEN_NAME: pattern("名|下の名前|(?:first|given) ?name|forename"),
    Topic.NAME: pattern(
        "(?:参加者|申込者|回答者|代表者)?の?[おご]?(?:名前|なまえ|氏名|芳名|姓名)|本名|フルネーム",
        "表示名|ニックネーム|ハンドル(?:ネーム|名)?|hn|呼び名|あだ名|呼ばれたい名前|line名",
        "(?:参加者|出席者|申込者|回答者|メンバー|プレイヤー|プレーヤー)(?:名|一覧|リスト)?",
        "(?:(?:full|display|nick|preferred|player|guest|attendee|participant|member) ?)?names?",
        "players?|attendees?|participants?|guests?|members?|people|person|who|nome",
    ),
    Topic.ACCOUNT: pattern(
        "ユーザー?(?:名|id)|アカウント名?|メール(?:アドレス)?|メアド|user ?(?:name|id)?",
        "e-?mail(?: address)?|mail",
    ),
    Topic.SENT_AT: pattern(
        "タイムスタンプ|(?:回答|送信|申込|更新|登録)日時?|(?:開始|完了)時刻",
        "timestamp|submitted(?: at)?|(?:start|completion) time",
    ),
    Topic.CANCELLED: pattern("キャンセル|欠席|不参加|cancell?ed|absent"),
    Topic.DAYS: pattern(
        "日程|候補日?|日にち|(?:参加)?(?:希望|可能|予定)日程?|参加日程?|dates?|days?"
    ),
    Topic.COMING: pattern(
        "(?:参加|出欠|出席|申込)?(?:ステータス|状況|状態)|出欠(?:確認)?|参加(?:可否|予定|有無|確認)?",
        "出席|回答|返事|参加[/・]不参加|(?:attendee |rsvp |approval )?status|rsvp|response|reply",
        "attend(?:ing|ance)|coming|going",
    ),
    Topic.REMARK: pattern("コメント|備考欄?|メモ|ひとこと|一言|その他|comments?|notes?|remarks?"),
    Topic.OTHER: pattern(
        r"no\.?|#|№|id|(?:受付|電話|会員)?番号|日時|日付|時間|時刻|場所|会場|住所|連絡先|持ち物|定員",
        "ふりがな|フリガナ|よみ(?:がな)?|読み|カナ|セイ|所属|会社名?|部署|性別|年齢|年代|学年|区分|人数",
        "参加枠名?|チーム名?|卓|料金|金額|締め?切り?|集合|phone|tel|time|when|where|venue",
        "address|company|team|table|age|gender|city|tickets?(?: type)?|amount|price|level",
    ),
}
# A form's question, known by a word in it. The first match counts: 懇親会の出欠 is not attendance.
_WITHIN = {
    Topic.OTHER: pattern(
        "経験|初参加|初めて|はじめて|懇親会|二次会|打ち上げ|同伴|紹介|同意|利用開始|出席日時",
        r"ふりがな|フリガナ|\b(?:experience|played|first time|dinner|after-?party)\b",
    ),
    Topic.PAYMENT: pattern(r"参加費|会費|支払|入金|決済|\b(?:paid|fee|payment)\b"),
    Topic.NAME: pattern(
        "お名前|ご氏名|^氏名|^名前|ニックネーム|ハンドルネーム", r"\byour (?:\w+ ?)?name\b"
    ),
    Topic.DAYS: pattern("(?:参加|都合).{0,8}日(?:程|を|は|$)", r"\bwhich (?:date|day|evening)"),
    Topic.COMING: pattern(
        "(?:参加|出席)(?:し|され|でき)ますか|出欠",
        r"\b(?:are|will|can) you (?:be )?(?:com|attend|join)",
    ),
}
_TRIMMINGS = re.compile(r"\([^()]*\)|[【】\[\]<>■●◆▼*:?。]|必須|^(?:q ?)?\d+[.)] ?", re.IGNORECASE)
_PART_OF_A_NAME = re.compile(r"(?:名前|氏名) ?\(([姓名])\)")
_PRONUNCIATION = pattern(r"\((?:ふりがな|フリガナ|カナ|かな|よみ)\)")


def topic_of(heading: str) -> Topic | None:
    said = plain(heading).replace("_", " ")
    if part := _PART_OF_A_NAME.search(said):
        said = part[1]
    if _PRONUNCIATION.search(said):
        return Topic.OTHER
    bare = _TRIMMINGS.sub("", said).strip()
    for spelling in (bare, bare.replace(" ", "")):
        for topic, whole in _WHOLE.items():
            if whole.fullmatch(spelling):
                return topic
    within = next((topic for topic, word in _WITHIN.items() if word.search(said)), None)
    if within in (None, Topic.COMING, Topic.DAYS) and DATE.search(said):
        return Topic.DAY
    return within
