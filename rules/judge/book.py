"""The script that hands the judge its tables and sentences."""

import json
from functools import cache

from django.utils import translation

from rules.judge.sentences import sentences
from rules.judge.tables import tables


@cache
def book_script(language: str) -> str:
    with translation.override(language):
        book = tables() | {"words": sentences()}
    return f"self.MAMBASSA_BOOK = {json.dumps(book, ensure_ascii=False, separators=(',', ':'))};\n"
