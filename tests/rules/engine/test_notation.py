import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine import spellings
from rules.engine.notation import MAX_TYPED_LENGTH, read_cards, read_hand, write_cards
from rules.engine.refusal import Refusal
from tests.rules.notation import case_rows


def read(typed):
    try:
        return write_cards(read_hand(typed))
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize(("typed", "expected"), case_rows("typed-hands.tsv"))
def test_the_sample_spellings(typed, expected):
    assert read(typed) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff AS\tKS  JS 7H\r\n",
        "['AS', 'KS', 'JS', '7H']",
        "ＡＳーＫＳーＪＳー７Ｈ",
        "1s 13s 11s 7h",
        "AKJ♠ 7♥",
        "A K J♠ 7♥",
        "♠ A K J ♥ 7",
        "S: A,K,J / H: 7",
        "A ♠ K ♠ J ♠ 7 ♥",
        "AS ♠K JS ❤️7",
        "spadeA spadeK spadeJ heart7",
        "AceOfSpades KingOfSpades JofS 7hearts",
        "🂡 KS ♠J 7H",
        "ace of spades, ♠K, JS, seven of hearts",
        "The Ace, King and Jack of Spades and the 7 of Hearts",
        "スペードのAとKとJ、ハートの七",
        "スペードA スペードK スペード J ♡7",
        "ｽﾍﾟｰﾄﾞのA ｽﾍﾟｰﾄﾞのK ｽﾍﾟｰﾄﾞのJ ﾊｰﾄの7",
        "剣のアッソ、剣のレ、ソードのファンテ、杯の7",
        "asso, re e fante di picche, sette di cuori",
    ],
)
def test_other_spellings(typed):
    assert read(typed) == "AS KS JS 7H"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *[(typed, "unreadable") for typed in ["AS K JD 7C", "A KS JS 7H", "A♠ K♥ J 7♣"]],
        *[(typed, "unreadable") for typed in ["AS KS JS 7", "AS KS JS H", "♠A♥♦J♣7"]],
        *[(typed, "unreadable") for typed in ["14S KS JS 7S", "0S KS JS 7S", "A" * 10**6]],
        ("🂨 KS JS 7S", "removed_rank"),
        ("otto di spade KS JS 7S", "removed_rank"),
        ("", "wrong_count"),
        ("8S 8S 7X", "unreadable"),
        ("AS AS 8S", "removed_rank"),
        ("AS AS KS", "duplicate_card"),
    ],
    ids=lambda value: value[:30],
)
def test_a_slip_is_never_guessed_at_and_the_first_fault_is_given(typed, code):
    assert read(typed) == code


@pytest.mark.parametrize(
    "typed",
    ["three kings", "3 kings 7H 2H", "aces", "two sevens", "three 7s", "four K's", "fourth"],
)
def test_an_ordinary_word_is_not_taken_apart_into_cards(typed):
    with pytest.raises(Refusal) as caught:
        read_cards(typed)
    assert caught.value.code == "unreadable"


def test_no_plural_of_a_rank_is_a_spade():
    for word in spellings.RANK_WORDS:
        if word.isascii() and len(word) > 1:
            assert read(f"{word}s 2H 3D 4C") == "unreadable", word


def test_every_word_for_a_rank_goes_with_every_word_for_a_suit():
    ranks = {word: rank for word, rank in spellings.RANK_WORDS.items() if rank not in "8 9 10"}
    for rank_word, rank in ranks.items():
        for suit_word, suit in spellings.SUIT_WORDS.items():
            for typed in (f"{rank_word} of {suit_word}", f"{suit_word}の{rank_word}"):
                assert read_cards(typed) == (rank + suit,), typed


@given(st.integers(MAX_TYPED_LENGTH + 1, 10**5))
def test_an_over_long_text_is_refused_unread(length):
    with pytest.raises(Refusal) as caught:
        read_hand("AS KS JS 7S".ljust(length))
    assert caught.value.facts["fault"] == "too_long"


@pytest.mark.parametrize(
    ("card", "ranks", "suits"),
    [
        ("AD", "ace asso one アッソ エース", "diamonds denari coins money 金貨 コイン 貨幣"),
        ("QH", "queen horse knight cavallo カバロ 騎士 馬", "hearts coppe cups カップ 杯"),
        ("KS", "king re レ キング 王", "spades spade swords 剣 ソード"),
        ("JC", "jack knave fante ファンテ 歩兵", "clubs bastoni batons 棍棒 こん棒 バトン 羽"),
    ],
)
def test_every_name_of_a_card_is_taken(card, ranks, suits):
    for rank in ranks.split():
        for suit in suits.split():
            for typed in (f"{rank} of {suit}", f"{rank} di {suit}", f"{suit}の{rank}"):
                assert read_cards(typed) == (card,), typed
