"""The examples in docs/commands.md are run as they stand."""

import json
import re
import shlex
from typing import get_args

import pytest

from rules.engine.events import Entry
from rules.engine.options import MEETUP, OPTIONS, TRADITIONAL, write_option
from rules.engine.record import read_entry, read_record
from tests.rules.running import ROOT, run

DOC = (ROOT / "docs" / "commands.md").read_text("utf-8")
RULES_DOC = (ROOT / "docs" / "rules.md").read_text("utf-8")
(GAME,) = re.findall("```json\n(.*?)```", DOC, re.DOTALL)
SESSIONS = re.findall(r"```console\n\$ mambassa (.*?)\n(.*?)```", DOC, re.DOTALL)
SPELLINGS = re.findall(r"^\| [^`|]+ \| `([^`]+)` \| `([^`]+)` \|$", DOC, re.MULTILINE)
EVENTS = [json.loads(text) for text in re.findall(r'^\| `(\{"type".*?)` \|', DOC, re.MULTILINE)]


def test_every_example_is_found():
    assert (len(SESSIONS), len(SPELLINGS)) == (DOC.count("$ mambassa"), 12)
    assert {type(read_entry(event)) for event in EVENTS} == set(get_args(Entry))


@pytest.mark.parametrize(("command", "shown"), SESSIONS, ids=[one[0] for one in SESSIONS])
def test_a_command_prints_what_is_shown(command, shown, tmp_path, monkeypatch):
    (tmp_path / "game.json").write_text(GAME, "utf-8")
    monkeypatch.chdir(tmp_path)
    assert run(*shlex.split(command)).out == shown


@pytest.mark.parametrize(("typed", "shown"), SPELLINGS)
def test_a_spelling_reads_as_shown(typed, shown):
    answer = json.loads(run("score", "--json", typed).out)
    assert (answer.get("error") or " ".join(answer["cards"])) == shown


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event["type"])
def test_an_event_can_follow_the_sample_game(event):
    game = json.loads(GAME)
    game["events"] += [{"type": "undo"}] * (event["type"] == "redo")
    before = read_record(game).game
    game["events"].append(event)
    assert read_record(game).game != before


@pytest.mark.parametrize("name", OPTIONS)
def test_an_option_is_listed_with_its_rule_and_presets(name):
    meetup, traditional = (write_option(rules.options[name]) for rules in (MEETUP, TRADITIONAL))
    assert f"| `{name}` | {OPTIONS[name].rule} | `{meetup}` | `{traditional}` |" in RULES_DOC
