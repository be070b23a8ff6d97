"""A name from an earlier game is one person, however it is spelt."""

import pytest
from django.http import QueryDict

from referee.common.people_form import PeopleForm

KNOWN = ["Ann Marie Smith", "Ken, Jr.", "あき・けん・さくら", "1. Bo", "Ken"]
LISTS = [
    ("Ann Marie Smith", ["Ann Marie Smith"]),
    ("Ken, Jr.", ["Ken, Jr."]),
    ("あき・けん・さくら", ["あき・けん・さくら"]),
    ("Ken, Jr.\nKen\n1. Bo", ["Ken, Jr.", "Ken", "1. Bo"]),
    ("Dee, Ken, Jr., Ann Marie Smith、Eli", ["Dee", "Ken, Jr.", "Ann Marie Smith", "Eli"]),
    ("Ken, Jrr, Dee", ["Ken", "Jrr", "Dee"]),
    ("Dee Eli Fay", ["Dee", "Eli", "Fay"]),
]


@pytest.mark.parametrize(("text", "names"), LISTS)
def test_a_known_name_is_never_read_as_a_list(text, names):
    fields = QueryDict(mutable=True)
    fields.update({"names": text, "list_known": "\r\n".join(KNOWN)})
    assert PeopleForm(fields, 8).names == names
