"""Builds file downloads, including CSV that is safe in Excel. File names hold no user input."""

import csv
import re
import unicodedata
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils import timezone

from referee.models import Shared

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"\s*[=+\-@#].*|[\d\s.,:/%$¥()eE+\-]*\d[\s%)]*|true|false", re.I | re.S)


def download(thing: Shared, name: str, content_type: str, content: str = "") -> HttpResponse:
    stamp = timezone.localtime(thing.updated).strftime("%Y%m%d-%H%M")
    disposition = f'attachment; filename="mambassa-{stamp}-{name}"'
    headers = {"Content-Disposition": disposition}
    return HttpResponse(content, f"{content_type}; charset=utf-8", headers=headers)


def spreadsheet(thing: Shared, name: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    # Without the byte order mark, Japanese Excel reads the file as Shift_JIS.
    response = download(thing, f"{name}.csv", "text/csv", "\ufeff")
    csv.writer(response).writerows(map(_cell, row) for row in rows)
    return response


def _cell(value: object) -> object:
    if isinstance(value, str) and _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", value)):
        return f"'{value}"
    return value
