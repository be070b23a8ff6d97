"""What the phone's judge says of a table's news, history and corrections."""

import pytest
from django.utils import translation

from tests.browser.test_judge import judge  # noqa: F401

pytestmark = pytest.mark.quick

START = {"format": "mambassa-game", "version": 1, "players": ["Aki", "Ben", "Cho"], "dealer": "Aki"}
TELL = """(judge, record) => {
  const log = judge.readRecord(record, {});
  const text = ({ title = "", lines }) =>
    [title, ...lines.map((line) => line.text)].join(" ").trim();
  return {
    news: text(judge.latestNews(log)),
    history: judge.historyItems(log).map((item) => [item, ...item.earlier].map(text).join(" | ")),
  };
}"""
UNDO, REDO = {"type": "undo"}, {"type": "redo"}


def lost(*rounds):
    return [{"type": "round", "losers": losers.split("+")} for losers in rounds]


def corrected(number, loser=None):
    return {"type": "correct", "event": number, "mend": True, "round": loser and lost(loser)[0]}


@pytest.fixture
def tell(judge):  # noqa: F811
    def told(*events, language="en"):
        with translation.override(language):
            return judge(TELL, START | {"events": events})

    return told


def test_the_news_says_what_to_do_with_the_chips(tell):
    declared = {"type": "round", "quarantuna": "Cho", "losers": ["Ben"]}
    assert tell(*lost("Ben", "Ben", "Ben"), declared)["news"].endswith(
        "Cho declares a Quarantuna! Ben pays 1 chip to the centre. "
        "Cho takes 4 chips from the centre. Ben is out. Cho deals."
    )
    assert tell(*lost("Ben", "Aki", "Aki"), corrected(1, "Cho"))["news"] == (
        "Round 1 corrected Cho pays 1 chip to the centre. Ben takes 1 chip from the centre. "
        "Aki deals."
    )
    after_the_end = tell(*lost(*["Ben"] * 4, *["Aki"] * 4), corrected(2, "Cho"))["news"]
    assert "Back in the game: Ben" in after_the_end
    assert "The game is no longer over" in after_the_end


def test_the_news_names_what_was_undone_and_gives_the_chips_back(tell):
    news = tell(*lost(*["Aki+Ben"] * 4), UNDO)["news"]
    assert news.startswith("Undone: Round 4 Aki takes 1 chip")
    assert "Back in the game: Aki and Ben" in news
    assert tell({"type": "leave", "player": "Ben"}, UNDO)["news"].startswith("Undone: Ben has left")
    assert "Round 1 Ben pays 1 chip" in tell(*lost("Ben"), UNDO, REDO)["news"]
    assert "中央のチップ1枚をBenに戻します。" in tell(*lost("Ben"), UNDO, language="ja")["news"]


def test_the_history_keeps_a_round_as_first_entered_beside_its_correction(tell):
    first, second, *_ = tell(*lost("Ben", "Ben"), corrected(1, "Cho"), corrected(2))["history"]
    assert first == "Round 1 Cho pays 1 chip to the centre. | Ben pays 1 chip to the centre."
    assert second.endswith("removed. | Ben pays 1 chip to the centre.")


def test_the_history_says_why_a_round_no_longer_fits(tell):
    history = tell(*lost("Cho", "Ben", "Ben", "Ben", "Aki", "Ben"), corrected(1, "Ben"))["history"]
    assert "does not fit the game as corrected. Ben is already out." in history[5]
    assert history[5].endswith("Lost: Ben")


def test_the_history_describes_what_was_undone(tell):
    leaving = {"type": "leave", "player": "Cho"}
    events = [corrected(2, "Aki"), UNDO, corrected(1), UNDO, leaving, UNDO, UNDO]
    assert tell(*lost("Ben", "Cho"), *events)["history"][1:] == [
        "Undone: Round 2 Lost: Cho",
        "Undone: Round 2 corrected Lost: Aki",
        "Undone: Round 1 removed",
        "Undone Cho has left. Cho pays 3 chips to the centre.",
    ]
