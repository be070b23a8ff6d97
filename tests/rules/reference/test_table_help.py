import gzip
from urllib.parse import parse_qsl

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template
from django.utils import translation

from rules.engine.hands import Role
from rules.engine.options import MEETUP, OPTIONS, PACKS, PRESETS, make_rules, write_option
from rules.examples import role_examples

EVERY_DEPARTURE = [
    make_rules(preset, pack, {name: value})
    for preset, pack in zip(PRESETS, PACKS, strict=True)
    for name, option in OPTIONS.items()
    for value in option.values
]


def help_for(rules, language="en"):
    with translation.override(language):
        page = Template("{% load table_help %}{% table_help rules %}")
        return BeautifulSoup(page.render(Context({"rules": rules})), "html.parser")


@pytest.mark.parametrize("preset", PRESETS)
def test_the_shared_examples_are_the_roles_from_the_best_down(preset):
    assert [one.score.role for one in role_examples(PRESETS[preset], plain=True)] == list(Role)


def test_it_has_the_turn_the_sequences_and_the_slips():
    said = help_for(MEETUP).get_text(" ")
    for words in ("you must", "not A-2-3", "Misdeal", "Out of turn"):
        assert words in said
    assert "you may put" in help_for(PRESETS["traditional"]).text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_it_is_light_and_never_leaves_the_table(language):
    fragment = help_for(make_rules("traditional", "italian"), language)
    assert len(gzip.compress(fragment.encode())) < 3000
    assert not fragment.select("a, h1, [id], [hidden]")


def test_the_copy_for_any_rules_can_show_each_tables_own():
    for rules in EVERY_DEPARTURE:
        every = help_for(None)
        for part in every.select("[data-when]"):
            if any(write_option(getattr(rules, k)) != v for k, v in parse_qsl(part["data-when"])):
                part.decompose()
            else:
                del part["data-when"], part["hidden"]
        assert every == help_for(rules), rules
