"""After changing a text: run `manage.py translations`, fill in the .po, and run it again."""

import re

import polib
import pytest

from mambassa_site import catalogs

SOURCE = catalogs.source_messages()
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%")


@pytest.fixture(params=SOURCE, ids=lambda locale: locale.parent.name)
def locale(request):
    return request.param


def catalog(locale):
    return polib.pofile(str(catalogs.catalog_path(locale, "ja")))


def japanese(entry):
    return entry.msgstr or entry.msgstr_plural.get(0, "")


def test_every_text_has_a_japanese_translation_that_is_not_fuzzy(locale):
    translated = {catalogs.message_of(entry) for entry in catalog(locale).translated_entries()}
    assert [message for message in SOURCE[locale] if message not in translated] == []


def test_no_translation_outlives_its_text(locale):
    assert {catalogs.message_of(entry) for entry in catalog(locale)} <= set(SOURCE[locale])


def test_the_compiled_catalog_matches(locale):
    compiled = catalogs.catalog_path(locale, "ja").with_suffix(".mo")
    assert compiled.read_bytes() == catalog(locale).to_binary()


def test_translations_keep_their_placeholders(locale):
    for entry in catalog(locale):
        english = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
        assert set(PLACEHOLDER.findall(japanese(entry))) == english, entry.msgid


def test_one_text_has_one_translation_across_catalogs():
    seen = {}
    for locale in SOURCE:
        for entry in catalog(locale):
            first = seen.setdefault((entry.msgctxt, entry.msgid), japanese(entry))
            assert japanese(entry) == first, f"{entry.msgid} in {locale}"


def test_texts_are_found_in_python_and_in_templates():
    found = {message for messages in SOURCE.values() for message in messages}
    assert {
        (None, "%(count)d chip", "%(count)d chips"),
        ("suit", "swords", ""),
        ("menu", "Learn", ""),
        (None, "Copied.", ""),
    } <= found
