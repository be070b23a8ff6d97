"""Whatever teaches a first game says every rule whole, in the words of ``brief``."""

import re

import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from rules.engine.moves import Draw, Exchange, Keep, LayDown, Phase, Stand
from rules.engine.options import OPTIONS, PACKS, PRESETS, make_rules
from rules.engine.seat import is_legal
from rules.engine.turns import play
from rules.learn.course import three_minute_start
from rules.learn.tasks.positions import dealing, position
from rules.reference import brief
from rules.reference.table_help import table_help
from rules.teach.shuffled_round import shuffled_round
from rules.teach.slides import slides
from rules.web.choosing import rules_query
from rules.wording.options import challenge_name
from tests.pages import soup
from tests.rules.learn.walking import solved

# Between them, these have every value of every option under each preset.
RULES = [
    make_rules(
        preset,
        PACKS[turn % 2],
        {name: option.values[turn % len(option.values)] for name, option in OPTIONS.items()},
    )
    for preset in PRESETS
    for turn in range(5)
]
NOT_IN_ONE_ROUND = {"pack", "lives", "stake", "going_out", "all_out", "next_dealer"}
# The prompts end at the checker, which says who is last.
LEFT_TO_THE_CHECKER = {"roles", "sequences", "ties", "lowest_pays"}


def unsaid(words, rules):
    """The rules that are left out. One that is only partly there fails at once."""
    words, missing = re.sub(r"\s", "", words), set()
    for name, rule in brief.short_rules(rules).items():
        said = [re.sub(r"\s", "", sentence) in words for sentence in rule.sentences]
        assert all(said) or not any(said), f"{name} is cut short"
        if not any(said):
            missing.add(name)
    return missing


def spoken(deck):
    return " ".join(line.text for slide in deck for line in slide.lines)


@pytest.fixture(params=["en", "ja"])
def language(request):
    with translation.override(request.param):
        yield request.param


def test_the_slides_prompts_and_help_have_their_rules(language):
    for rules in RULES:
        assert unsaid(spoken(slides(rules)), rules) == set()
        assert (
            unsaid(spoken(shuffled_round(rules)), rules) == NOT_IN_ONE_ROUND | LEFT_TO_THE_CHECKER
        )
        assert unsaid(BeautifulSoup(table_help(rules), "html.parser").text, rules) == {"pack"}


@pytest.mark.parametrize("path", ["aid/", "aid/bilingual/", "sheet/"])
def test_the_paper_has_every_rule(client, language, path):
    for rules in RULES:
        paper = soup(client.get(f"/{language}/rules/{path}", rules_query(rules))).select_one(
            ".paper"
        )
        with translation.override("en" if "bilingual" in path else language):
            assert unsaid(paper.text, rules) == set()


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_start_has_every_rule(language, rules):
    texts = []
    for step in three_minute_start(rules).steps:
        texts += [step.text, step.moral, *step.footnotes]
        texts += [question.text for question, _answer, _reply in solved(step.task)]
    assert unsaid(" ".join(texts), rules) == set()


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_short_turn_is_the_engines(rules):
    state = position(rules, "2C 4D 6S 3H", "KH QH 5S 7D")
    said = str(brief.draw(rules))
    swapped_none = play(state, Exchange())
    may_pass = is_legal(swapped_none.view("you"), Stand())
    assert is_legal(swapped_none.view("you"), Draw(state.hands["you"][0]))
    assert ("0 to 3, you may" if may_pass else "0 to 3, you must") in said
    passing_knocks = may_pass and play(swapped_none, Stand()).challenger == "you"
    assert ("No swap and no draw is a knock" in said) == passing_knocks
    took_all = play(state, Exchange(state.hands["you"], state.monte))
    assert took_all.phase is not Phase.DRAW
    assert ("all 4 is a knock" if took_all.challenger else "all 4, do not draw") in said


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_short_dealers_choice_is_the_engines(rules):
    state = dealing(rules, "2C 4D 6S 3H", "KH QH 5S 7D")
    looking, laying, keeping = brief.dealers_choice(rules).sentences
    assert ("their own 4" if state.looked_at == state.hands["you"] else "the spare 4") in looking
    assert ("go first" if play(state, LayDown()).to_move == "you" else "next player") in laying
    kept = play(state, Keep())
    assert (kept.challenger, kept.to_move) == ("you", "fox")
    assert "The next player starts" in keeping
    assert challenge_name(rules).lower() in keeping
