import re

import pytest

from mambassa_site.web.qr import qr_svg
from tests.pages import soup, text

SHEET = "/en/rules/sheet/"
AID = "/en/rules/aid/"


@pytest.mark.parametrize(
    ("query", "present", "absent"),
    [
        ("rules=meetup", "you must", "knock"),
        ("rules=traditional", "you take 1 chip", "all the centre’s chips"),
        ("rules=traditional", "The deal passes", "The loser deals"),
        ("rules=traditional&quarantuna_prize=pot", "all the centre’s chips", "you take 1 chip"),
        ("rules=meetup&ace_low=true", "ouse rules", "not A-2-3"),
        ("rules=traditional&ante=", "Traditional rules", "ouse rules"),
    ],
)
@pytest.mark.parametrize("path", [SHEET, AID, f"{AID}bilingual/"])
def test_paper_follows_the_address(client, path, query, present, absent):
    paper = text(client.get(f"{path}?{query}"), ".paper")
    assert present in paper
    assert absent not in paper


def test_the_sheet_cites_no_rule(client):
    sheet = text(client.get(SHEET, {"chips": 3}), ".sheet")
    assert "3 chips each" in sheet
    assert not re.search(r"\b[CHTSPOX]\d\b", sheet)


def test_it_lists_the_roles_from_the_best_down(client):
    assert text(client.get(SHEET), ".sheet td.number") == "44 41 40 39.5 39 38.5 16"
    assert text(client.get(AID), ".aids > .aid .roles strong") == "44 41 40 39.5 39 38.5"


@pytest.mark.parametrize(
    ("query", "marks"),
    [
        ("", ["A sequence", "Not a sequence", "Not a sequence"]),
        ("ace_low=true", ["A sequence", "A sequence", "Not a sequence"]),
    ],
)
def test_the_engine_ticks_the_pictured_runs(client, query, marks):
    ticked = soup(client.get(f"{SHEET}?{query}")).select(".runs .visually-hidden")
    assert [mark.text for mark in ticked] == marks


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_bilingual_aid_gives_readings_whoever_prints_it(client, language):
    aid = text(client.get(f"/{language}/rules/aid/bilingual/"), ".aids > .aid")
    assert "Stock 山札 yamafuda" in aid
    assert "Challenge チャレンジ charenji" in aid
    assert "yamafuda" not in text(client.get(f"/{language}/rules/aid/"))


@pytest.mark.parametrize(("accepted", "language"), [("en-GB", "en"), ("ja", "ja")])
def test_the_qr_code_opens_the_start_in_the_phones_language(client, accepted, language):
    response = client.get("/ja/rules/sheet/?rules=traditional", headers={"host": "lan.test:8000"})
    path = "/learn/start/?rules=traditional&pack=french"
    assert qr_svg(f"http://lan.test:8000{path}") in response.content.decode()
    assert not soup(response).select(".notice")
    client.cookies.clear()
    scanned = client.get(path, headers={"accept-language": accepted})
    assert scanned["Location"] == f"/{language}{path}"


def test_it_leads_to_the_pocket_edition_where_there_is_one(client, settings):
    settings.POCKET_URL = "https://example.org/club/"
    response = client.get(SHEET, headers={"host": "localhost"})
    assert qr_svg("https://example.org/club/learn/start/?rules=meetup&pack=french") in response.text
    assert not soup(response).select(".notice")


def test_it_warns_before_a_qr_code_is_printed_that_no_phone_can_follow(client):
    assert "serve --lan" in text(client.get(SHEET, headers={"host": "localhost"}), ".notice")


def test_the_reference_hands_its_house_rules_on(client):
    link = soup(client.get("/en/rules/?all_out=replay")).select_one(f'a[href^="{AID}"]')
    link = soup(client.get(link["href"])).select_one(f'a[href^="{SHEET}"]')
    assert "deals again" in text(client.get(link["href"]), ".sheet")


@pytest.mark.parametrize("path", [SHEET, AID, "/en/teach/"])
def test_a_mangled_address_names_its_fault(client, path):
    assert "“rules” cannot be “tokyo”" in text(client.get(path, {"rules": "tokyo"}), "[role=alert]")
