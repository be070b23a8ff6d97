import re

import pytest
from django.urls import reverse

from rules.engine.hands import score
from rules.engine.notation import read_hand
from rules.engine.options import MEETUP, OPTIONS, PRESETS, write_option
from rules.wording.hands import score_text
from rules.wording.rule_titles import RULE_TITLES
from tests.pages import soup, text

PAGE = "/en/rules/"


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("preset", PRESETS)
def test_every_rule_has_its_anchor_its_text_and_its_lesson(client, language, preset):
    articles = soup(client.get(f"/{language}/rules/?rules={preset}")).select("article")
    assert [article["id"] for article in articles] == list(RULE_TITLES)
    for article in articles:
        assert article.select_one(".says").text.strip()
        lesson = reverse("learn:rule", args=[article["id"]])
        assert article.select_one("header a")["href"] == f"{lesson}?rules={preset}&pack=french"


def test_the_ace_is_not_called_high_where_it_is_also_low(client):
    assert text(client.get(PAGE), "#H9 h3") == "H9 The ace is high"
    assert text(client.get(f"{PAGE}?ace_low=true"), "#H9 h3") == "H9 The ace is high or low"


def test_a_question_says_whether_a_2_3_is_a_sequence(client):
    assert "A-2-3 and K-A-2 are not sequences" in text(client.get(PAGE), "#questions")
    assert "are sequences too" in text(client.get(f"{PAGE}?ace_low=true"), "#questions")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("chips", OPTIONS["chips"].values)
def test_the_chips_follow_the_rules(client, preset, chips):
    response = client.get(PAGE, {"rules": preset, "chips": chips})
    assert f"Everyone gets {chips} chips" in text(response, "#S1 .says")
    assert f" {chips - (preset == 'traditional')} li" in text(response, "#S3 .says")
    assert "4 chips 4 chips" in text(response, "#presets")
    assert not re.search(r"(four|three) (chips|lives)|-\d+ chip", text(response))


def test_every_link_within_the_page_has_one_target(client):
    page = soup(client.get(PAGE))
    ids = [element["id"] for element in page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert {link["href"][1:] for link in page.select('a[href^="#"]')} <= set(ids)


def test_the_slips_are_together_under_the_anchor_that_tables_link_to(client):
    slips = soup(client.get(PAGE)).select("#slips article")
    assert [slip["id"] for slip in slips] == ["X1", "X2", "X3", "X4"]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_pictured_hand_shows_the_engines_score_and_counting_cards(client, preset):
    page = soup(client.get(PAGE, {"rules": preset}))
    pictured = [row for row in page.select(".shown") if row.b]
    assert len(pictured) > 30
    for row in pictured:
        hand = read_hand(" ".join(card["data-code"] for card in row.select(".card")))
        scored = score(hand, PRESETS[preset])
        assert row.b.text == score_text(scored)
        assert {card["data-code"] for card in row.select(".lifted")} == set(scored.counting)


@pytest.mark.parametrize(
    ("query", "rule", "words"),
    [
        ("", "H1", "Mambassa (44)"),
        ("", "H2", "Quarantuna (41)"),
        ("", "H3", "Four of a kind (40)"),
        ("", "H4", "Long sequence (39.5)"),
        ("", "H5", "Tris (39)"),
        ("", "H6", "Short sequence (38.5)"),
        ("", "H7", "11 + 10 + 10 + 7 = 38"),
        ("", "H9", "A-2-3 is no sequence"),
        ("ace_low=true", "H9", "A-2-3 in spades"),
        ("", "T1", "K over 3"),
        ("rules=traditional", "T1", "so 3 beats K"),
        ("", "T2", "It is a tie"),
        ("rules=traditional", "T2", "hearts over diamonds"),
        ("rules=traditional&pack=italian", "T2", "coins over cups"),
        ("", "T3", "It is a tie at 15 points"),
        ("", "P3", "After the draw 31 points"),
        ("", "O1", "Player 2 and Player 3 each pay 1 chip"),
        ("", "O3", "Player 2 takes 5 chips"),
        ("quarantuna_prize=one", "O3", "Player 2 takes 1 chip "),
        ("", "O6", "Player 1 wins!"),
        ("all_out=replay", "O6", "nobody pays"),
    ],
)
def test_examples_show_what_their_rule_is_about(client, query, rule, words):
    assert words in text(client.get(f"{PAGE}?{query}"), f"#{rule} .examples")


@pytest.mark.parametrize(
    ("query", "counts"),
    [
        ("", "1 4 9 24 1,440 1,128 88,784"),
        ("rules=traditional&pack=italian", "1 4 9 24 1,440 1,128 88,784"),
        ("ace_low=true", "1 4 9 28 1,440 1,268 88,640"),
    ],
)
def test_the_odds_are_exact(client, query, counts):
    cells = soup(client.get(f"{PAGE}?{query}")).select("#odds td:last-child")
    assert [next(cell.stripped_strings) for cell in cells] == counts.split()


def test_the_odds_give_points_and_chances(client):
    odds = text(client.get(PAGE), "#odds")
    assert "44 1 0.00109%" in odds
    assert "3–38 88,784 97.1%" in odds


@pytest.mark.parametrize(
    ("query", "mark", "rules"),
    [
        ("", "trad", "H9 T3 P1 P5 O3 O6"),
        ("", "ours", "S1 S2 S3 P5 P6 O4 O7 X1 X2 X3 X4"),
        ("rules=traditional", "ours", "S1 S2 P6 O4 X1 X2 X3 X4"),
        ("all_out=replay", "ours", "S1 S2 S3 P5 P6 O4 O6 O7 X1 X2 X3 X4"),
    ],
)
def test_rulings_that_fill_a_gap_are_marked(client, query, mark, rules):
    marked = soup(client.get(f"{PAGE}?{query}")).select(f".says:has(.{mark})")
    assert [says.parent["id"] for says in marked] == rules.split()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_rule_says_so_when_the_other_preset_differs(client, preset):
    differing = soup(client.get(PAGE, {"rules": preset})).select("article:has(.otherwise)")
    assert " ".join(a["id"] for a in differing) == "T1 T2 S3 S4 P1 P2 P3 P4 P5 O3 O7"


@pytest.mark.parametrize("name", OPTIONS)
def test_an_option_in_the_address_changes_its_own_rule_and_no_other(client, name):
    def texts(response):
        return {a["id"]: a.select_one(".says").text for a in soup(response).select("article")}

    value = next(value for value in OPTIONS[name].values if value != MEETUP.options[name])
    changed = client.get(PAGE, {name: write_option(value)})
    usual = texts(client.get(PAGE))
    # The stake says how many lives the chips leave.
    expected = ["S1", "S3"] if name == "chips" else [OPTIONS[name].rule]
    assert [r for r, said in texts(changed).items() if said != usual[r]] == expected
    assert "house rules" in text(changed, "#house-rules")
    assert text(changed, "#presets").count("In force on this page") == 1


def test_the_device_keeps_its_setting_but_not_a_tables_house_rules(client):
    client.post("/en/rules/setting/", {"rules": "traditional", "pack": "italian"})
    client.get(PAGE, {"rules": "meetup", "ace_low": "true"})
    later = client.get(PAGE)
    assert "coins > swords > cups > batons" in text(later, "#T2 .says")
    assert not soup(later).select("#house-rules")


def test_a_mangled_address_names_its_fault_and_keeps_the_rest(client):
    response = client.get(PAGE, {"rules": "traditional", "ante": "<b>free"})
    assert "“ante” cannot be “<b>free”" in text(response, "[role=alert]")
    assert "3 lives" in text(response, "#S3 .says")
    assert "Content-Location" not in response


def test_the_presets_stand_side_by_side_and_the_accounts_are_credited(client):
    response = client.get(PAGE)
    assert "P3 The draw Compulsory Optional" in text(response, "#presets")
    assert "The whole centre One chip" in text(response, "#presets")
    for name in ("うそのたばこ店", "望月", "John McLeod", "pagat.com"):
        assert name in text(response, "#credits")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_glossary_has_three_languages_whichever_is_read(client, language):
    glossary = text(client.get(f"/{language}/rules/"), "#glossary")
    assert "ディーラー dealer mazziere" in glossary
    assert "棍棒 batons bastoni" in glossary


def test_the_japanese_page_has_no_english_sentence(client):
    assert not re.search(
        r"[a-z]+ [a-z]+ [a-z]+", text(client.get("/ja/rules/"), "article, #questions")
    )


def test_the_answer_about_the_draw_follows_the_preset(client):
    assert "You must draw" in text(client.get(PAGE), "#questions")
    assert "up to you" in text(client.get(PAGE, {"rules": "traditional"}), "#questions")
