import json

import pytest

from tests.rules.notation import RECORDS
from tests.rules.running import run, start

HEAD = {"format": "mambassa-game", "version": 1, "players": ["A", "B", "花"], "dealer": "A"}


def record(*events):
    return json.dumps(HEAD | {"events": events}).encode()


def answers(out):
    return [line.get("error") or line["points"] for line in map(json.loads, out.splitlines())]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_score_answers_each_line_and_goes_on_after_a_bad_one(encoding, newline):
    lines = newline.join(["", "♠AKJ7", "　", "AS KS", "2H 3H 4H KS"])
    status, out, err = run("score", "--json", stdin=lines.encode(encoding))
    assert (status, answers(out)) == (1, [38, "wrong_count", 38.5])
    assert err == "Line 4: A hand has 4 cards, and this one has 2.\n"


def test_score_refuses_only_the_line_that_is_not_text():
    _, out, _ = run("score", "--json", stdin=b"\xff\x00\nAS KS JS 7S\n")
    assert answers(out) == ["unreadable", 38]


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ("--rules meetup", 0),
        ("--rules traditional", -1),
        ("--rules traditional --pack italian", 1),
        ("--option sequence_suits=True --option ace_low=false", -1),
    ],
)
def test_score_follows_the_rules_asked_for(options, order):
    status, out, _ = run("score", "5S 6S 7S 2D", *options.split(), "5H 6H 7H AD", "--json")
    spades, hearts = (json.loads(line)["strength"] for line in out.splitlines())
    assert (status, (spades > hearts) - (spades < hearts)) == (0, order)


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("score --rules house", "“rules” cannot be “house”. Use one of: meetup, traditional."),
        ("score --rules true", "“rules” cannot be “true”."),
        ("score --pack german", "“pack” cannot be “german”."),
        ("score --option ace_low", "NAME=VALUE"),
        ("score --option ace_low=maybe", "Use one of: false, true."),
        ("score --option jokers=true", "There is no option “jokers”."),
        ("score --loud", "--loud"),
        ("score AS KS JS 7S", "quotation marks"),
        ("replay", "FILE"),
        ("replay missing.json", "missing.json: The file cannot be read"),
        ("replay -", "standard input: The record is empty."),
    ],
)
def test_bad_arguments_exit_with_1_and_the_cause(command, says):
    status, out, err = run(*command.split())
    assert (status, out) == (1, "")
    assert says in err


def test_sentences_follow_the_terminal():
    assert "38点" in run("score", "♠AKJ7", locale="ja_JP.UTF-8").out
    assert "38 points" in run("score", "♠AKJ7", locale="it_IT.UTF-8").out


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_replay_gives_the_result_of_each_sample_game(path):
    status, out, err = run("replay", path, "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == json.loads(path.with_suffix(".result.json").read_bytes())


def test_replay_names_the_round_that_it_refuses():
    rounds = [{"type": "round", "losers": ["A"]}] * 5
    assert run("replay", "-", "--json", stdin=record(*rounds)) == (
        1,
        "",
        "standard input: Round 5: A is already out. [O5]\n",
    )


EVENING = record(
    {"type": "round", "losers": ["A"]},
    {"type": "join", "player": "D"},
    {"type": "rename", "player": "花", "name": "Hana"},
    {"type": "leave", "player": "A"},
    {"type": "correct", "event": 1, "round": {"losers": ["B"]}},
    {"type": "end"},
)


def test_replay_adds_the_final_state_when_more_than_rounds_happened():
    assert json.loads(run("replay", "-", "--json", stdin=EVENING).out) == {
        "rounds": [{"dealer": "A", "losers": ["B"], "chips": {"A": 4, "B": 3, "花": 4}, "pot": 1}],
        "winner": "花",
        "next_dealer": None,
        "chips": {"A": 0, "B": 3, "花": 4, "D": 3},
        "pot": 5,
        "places": {"花": 1, "B": 2, "D": 2, "A": 4},
        "left": ["A"],
        "names": {"A": "A", "B": "B", "花": "Hana", "D": "D"},
    }


def test_replay_tells_the_whole_evening():
    out = run("replay", "-", stdin=EVENING).out
    assert "D joins with 3 chips." in out
    assert out.endswith("Hana wins!\n  1. Hana\n  2. B\n  2. D\n  4. A\n")


def test_the_real_program_needs_no_data_and_writes_utf8_json_on_any_terminal(tmp_path):
    environment = {
        "MAMBASSA_DATA_DIR": str(tmp_path / "data"),
        "PYTHONIOENCODING": "ascii",
    }
    with start("replay", "-", "--json", **environment) as program:
        out, err = program.communicate(EVENING)
    assert (program.returncode, err, json.loads(out)["winner"]) == (0, b"", "花")
    assert list(tmp_path.iterdir()) == []


def test_a_closed_pipe_gives_no_traceback():
    with start("score") as program:
        program.stdout.close()
        program.stdin.write(b"AS KS JS 7S\n")
        program.stdin.close()
        assert program.stderr.read() == b""
