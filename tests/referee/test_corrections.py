from django.utils import translation

from referee.tables.wording import latest_news
from rules.engine.events import Undo
from tests.pages import soup, text
from tests.referee.devices import address, chips, log_of


def test_the_consequences_are_shown_first_as_moves_of_real_chips(referee, table):
    referee.lose(table, "Ben", "Aki", "Aki")
    page = referee.get(address(table) + "correct/1/?loser=Cho")
    assert text(page, "#consequences .lines") == (
        "Cho pays 1 chip to the centre. Ben takes 1 chip from the centre. Aki deals."
    )
    assert chips(table) == [2, 3, 4, 3]
    referee.correct(table, 1, losers=["Cho"])
    assert chips(table) == [2, 4, 3, 3]
    history = referee.get(address(table) + "history/")
    assert "Cho pays" in text(history, "#entry-1 > .version")
    assert "As first entered Ben pays" in text(history, "#entry-1 .earlier")


def test_after_an_undo_the_japanese_says_that_the_chip_goes_back(referee, table):
    referee.lose(table, "Ben")
    with translation.override("ja"):
        _, lines = latest_news(log_of(table).plus(Undo()))
    assert lines[0].text == "中央のチップ1枚をBenに戻します。"


def test_the_form_opens_as_the_round_was_entered(referee, table):
    referee.act(table, "round/", {"kind": "cards", "hand:Ben": "♠AKJ7", "safe": 1})
    page = soup(referee.get(address(table) + "correct/1/"))
    assert page.select_one("[name='hand:Ben']")["value"] == "AS KS JS 7S"
    assert [box["value"] for box in page.select("#round [checked]")] == ["cards", "1"]


def test_a_round_can_be_removed_and_the_removal_undone(referee, table):
    referee.lose(table, "Ben", "Ben", "Cho")
    referee.correct(table, 2)
    assert (chips(table), log_of(table).game.rounds) == ([4, 3, 3, 2], 2)
    assert "Ben pays" in text(referee.get(address(table) + "history/"), "#entry-2 .earlier")
    referee.enter(table, "undo")
    assert chips(table) == [4, 2, 3, 3]


def test_a_correction_that_puts_someone_out_earlier_needs_no_more(referee, table):
    referee.lose(table, "Ben", "Ben", "Ben", "Cho", "Aki")
    assert not text(referee.get(address(table) + "correct/4/?loser=Ben"), "#conflict")
    assert referee.correct(table, 4, losers=["Ben"]).url == address(table)
    assert (chips(table), log_of(table).game.rounds) == ([3, 0, 4, 5], 5)
    assert "Ben (out in round 4)" in text(referee.get(address(table) + "summary/"), "#summary")


def test_a_round_made_impossible_is_mended_in_the_same_sitting(referee, table):
    referee.lose(table, "Cho", "Ben", "Ben", "Ben", "Aki", "Ben")
    page = referee.get(address(table) + "correct/1/?loser=Ben")
    reason = "does not fit the game as corrected. Ben is already out."
    assert f"Round 6 {reason}" in text(page, "#conflict")
    assert text(page, ".actions .primary") == "Save, then mend round 6"
    assert referee.correct(table, 1, losers=["Ben"]).url == address(table) + "correct/6/"
    assert chips(table) == [3, 0, 4, 5]
    assert f"{reason} Lost: Ben" in text(referee.get(address(table) + "correct/6/"), ".news")
    history = referee.get(address(table) + "history/")
    assert soup(history).select_one("#to-mend a")["href"] == address(table) + "correct/6/"
    assert reason in text(history, "#entry-6 .misfit")

    assert referee.correct(table, 6, losers=["Cho"]).url == address(table)
    assert chips(table) == [3, 0, 3, 6]
    assert not soup(referee.get(address(table) + "history/")).select("#to-mend, .misfit")


def test_a_forgotten_hand_is_pointed_out_in_the_form(referee, table):
    referee.lose(table, "Ben")
    page = referee.get(address(table) + "correct/1/?kind=cards&hand:Aki=AS-KS-JS-7S")
    assert "No hand is entered for Ben and Cho" in text(page, "#outbox")


def test_someone_put_out_wrongly_comes_back_even_after_the_end(referee, table):
    referee.lose(table, *["Ben"] * 4, *["Aki"] * 4)
    page = referee.get(address(table) + "correct/2/?loser=Cho")
    assert "Back in the game: Ben" in text(page, "#consequences")
    assert "The game is no longer over" in text(page, "#consequences")
    referee.correct(table, 2, losers=["Cho"])
    assert (chips(table), log_of(table).game.over) == ([0, 1, 3, 8], False)
    assert "Cho pays" in text(referee.get(address(table) + "correct/2/"), ".news")
    referee.correct(table, 2, losers=["Ben"])
    assert (chips(table), log_of(table).game.winner) == ([0, 0, 4, 8], "Cho")


def test_a_correction_is_not_made_on_a_table_that_changed_since_it_was_shown(referee, table):
    referee.lose(table, "Ben", "Aki")
    assert referee.act(table, "correct/1/?loser=Cho", revision=1).status_code == 409
    assert chips(table) == [3, 3, 4, 2]


def test_what_cannot_be_corrected_says_so(referee, table):
    referee.lose(table, "Ben")
    assert "change nothing" in text(referee.get(address(table) + "correct/1/?loser=Ben"))
    assert referee.get(address(table) + "correct/2/").status_code == 404
