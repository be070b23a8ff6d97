"""Inserts ``<wbr>`` into Japanese pages, so that lines break between phrases.

The stylesheet forbids other breaks, and this marks the allowed ones in every Japanese page,
because iOS Safari lacks ``word-break: auto-phrase``.
"""

import re
from functools import cache, lru_cache

import budoux
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language

from mambassa_site.web.languages import View

# Text of a sentence's length, outside names and the elements that cannot hold markup.
_TEXT = re.compile(
    r">(?=[^<]*[ぁ-ヶ])([^<]{10,})(?=<(?!/(?:title|textarea|option|bdi|text|pre|script)>))"
)
# The two letters on either side of a break that would cut a word, or part a number from its word.
_UNBREAKABLE = re.compile(r"[ァ-ー][ァ-ー\d]|[!-~]{2}|\d[一-鿿ァ-ーつ％]|[第札卓]\d")
# A phrase too long for its line is cut anywhere. So a role's name, and a number that comes late
# in a phrase, start a phrase of their own.
_KEPT_WHOLE = re.compile(
    r"(?<=[ぁ-ん一-鿿、。：）])(?=[ァ-ー]{5})|(?<=[ぁ-ー一-鿿]{5})(?<![第札卓])(?=\d)"
)


@cache
def _parser() -> budoux.Parser:
    return budoux.load_default_japanese_parser()


@lru_cache(maxsize=4096)
def mark_phrases(text: str) -> str:
    """Escaped Japanese text, with ``<wbr>`` wherever a line may end."""
    phrases = [part for one in _parser().parse(text) for part in _KEPT_WHOLE.split(one)]
    marked = "".join(phrases[:1])
    for phrase in phrases[1:]:
        marked += phrase if _UNBREAKABLE.match(marked[-1] + phrase[0]) else "<wbr>" + phrase
    return marked


def mark_page(html: str) -> str:
    """HTML with its phrases marked, if the active language is Japanese."""
    if get_language() != "ja":
        return html
    return _TEXT.sub(lambda found: ">" + mark_phrases(found[1]), html)


def break_japanese_by_phrase(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_html = response.get("Content-Type", "").startswith("text/html")
        if is_html and not response.streaming and response.content and get_language() == "ja":
            response.content = mark_page(response.content.decode())
        return response

    return middleware
