"""The data that the search works on. Its ranking is tested in a browser."""

import gzip
from random import Random
from urllib.parse import parse_qsl

import pytest
from django.urls import reverse
from django.utils import translation

from referee.tables.lengths import usual_rounds
from rules.engine.options import MEETUP, OPTIONS, PACKS, PRESETS, make_rules, write_option
from rules.reference.chapters import rule_texts
from rules.reference.questions import questions, rough_minutes
from rules.reference.search_index import search_index
from rules.reference.search_words import CUES, MEANINGS
from rules.wording.rule_titles import RULE_TITLES

# search.js finds these in runs of ranks and in numbers.
FOUND_BY_THE_SCRIPT = {"a23", "67j", "qka", "total"}


def test_every_rule_has_cues_and_every_cue_has_a_meaning():
    assert set(RULE_TITLES) <= set(CUES) <= {*RULE_TITLES, *(one.key for one in questions(MEETUP))}
    used = {word for cues in CUES.values() for word in cues.replace(",", "").split()}
    assert used - FOUND_BY_THE_SCRIPT <= set(MEANINGS)


def test_under_any_rules_one_wording_holds_and_it_is_the_references():
    random = Random(19)
    for _ in range(40):
        options = {name: random.choice(option.values) for name, option in OPTIONS.items()}
        rules = make_rules(random.choice([*PRESETS]), random.choice(PACKS), options)
        with translation.override("en"):
            said = {rule: [one.text for one in text] for rule, text in rule_texts(rules).items()}
            said |= {one.anchor: [one.answer] for one in questions(rules)}
        for entry in search_index("en")["entries"]:
            (wording,) = [
                lines
                for when, (_title, *lines) in entry["texts"].items()
                if all(write_option(getattr(rules, k)) == v for k, v in parse_qsl(when))
            ]
            assert wording == said[entry["id"]], rules


def test_the_answer_on_a_games_length_is_near_that_of_simulated_games():
    for key, rounds in usual_rounds().items():
        preset, ante, chips = key.split()
        rules = make_rules(preset, "french", {"ante": ante, "chips": int(chips)})
        for players in (4, 8):
            assert rough_minutes(players, rules) == pytest.approx(
                rounds[players - 3] * 1.5, rel=0.15, abs=2
            )


@pytest.mark.parametrize("language", ["ja", "en"])
def test_it_is_light_and_an_old_page_still_gets_it(client, language):
    with translation.override(language):
        response = client.get(reverse("search_index", args=["older"]))
    assert len(gzip.compress(response.content)) < 14_000
    assert response["Cache-Control"] == "no-cache"
