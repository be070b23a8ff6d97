"""What the frame does for any page: QR codes, the language switch and Japanese line breaks."""

import re

import pytest
import segno
from django.urls import URLResolver, get_resolver

from mambassa_site.web.languages import address_in
from mambassa_site.web.phrases import mark_phrases
from mambassa_site.web.qr import outside_line, qr_svg
from tests.pages import soup, text
from tests.referee.devices import Device, address


@pytest.mark.parametrize(
    ("link", "scanned"),
    [
        ("http://a.test/", "http://a.test/?openExternalBrowser=1"),
        ("http://a.test/t/x/#key", "http://a.test/t/x/?openExternalBrowser=1#key"),
        ("http://a.test/?h=AS&h=#a?b", "http://a.test/?h=AS&h=&openExternalBrowser=1#a?b"),
        ("http://a.test/?openExternalBrowser=1", "http://a.test/?openExternalBrowser=1"),
    ],
)
def test_a_qr_code_leaves_lines_browser(link, scanned):
    assert outside_line(link) == scanned
    drawn = segno.make(scanned, error="m", micro=False).svg_inline(border=3)
    assert re.findall(r' d="([^"]+)"', drawn)[-1] in qr_svg(link)


def paths(patterns, prefix="/"):
    for one in patterns:
        path = prefix + re.sub(r"<[^>]+>", "1", str(one.pattern))
        yield from paths(one.url_patterns, path) if isinstance(one, URLResolver) else [path]


@pytest.mark.django_db
def test_the_language_switch_never_leads_to_an_action(client, rf):
    every_path = [path for path in paths(get_resolver().url_patterns) if path.startswith("/en/")]
    switched = {path: address_in("ja", rf.post(path)) for path in every_path}
    assert switched["/en/referee/"] == "/ja/referee/"
    actions = {path for path, other in switched.items() if other != f"/ja/{path[4:]}"}
    assert len(actions) > 4
    for path, other in switched.items():
        # With no such table, a page that can be opened answers 404; an action still answers 405.
        assert client.options(other).get("Allow", "GET").startswith("GET"), path


@pytest.mark.django_db
def test_a_refused_action_switches_to_its_page():
    referee = Device()
    table = referee.start("Ann, Bob, Cid")
    refused = referee.act(table, "rematch/")
    assert refused.status_code in (409, 422)
    assert soup(refused).select_one("#language")["href"] == address(table, "ja")


@pytest.mark.parametrize(
    ("sentence", "whole"),
    [
        (
            "手札1は最強役ショートシークエンスで38.5点になります。",
            ["ショートシークエンス", "38.5点"],
        ),
        (
            "第12ラウンドでクアラントゥーナ宣言合計点数41点です。",
            ["第12ラウンド", "クアラントゥーナ"],
        ),
    ],
)
def test_a_number_or_a_role_starts_a_phrase_and_is_never_cut(sentence, whole):
    phrases = mark_phrases(sentence).split("<wbr>")
    assert "".join(phrases) == sentence
    assert all(any(phrase.startswith(word) for phrase in phrases) for word in whole), phrases


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["check/", "check/?h=AS-KS-JS-7S", "rules/", "learn/start/"])
def test_no_page_takes_lines_flag_for_input(client, path):
    client.get("/en/learn/", {"rules": "traditional"})
    scanned, typed = (
        client.get(one, follow=True) for one in (outside_line(f"/en/{path}"), f"/en/{path}")
    )
    assert b"openExternalBrowser" not in scanned.content
    assert text(scanned) == text(typed)
