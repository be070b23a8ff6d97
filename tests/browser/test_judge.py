"""The phone's judge, in a real browser, against the engine."""

import json
from collections import Counter
from dataclasses import asdict, replace
from itertools import combinations
from random import Random

import pytest
from django.http import QueryDict
from django.templatetags.static import static
from django.utils import translation

from rules.engine import events, record, settling
from rules.engine.cards import PACK
from rules.engine.game import new_game
from rules.engine.hands import score
from rules.engine.names import tell_apart
from rules.engine.near_misses import near_misses
from rules.engine.notation import read_hand
from rules.engine.options import MEETUP, OPTIONS, TRADITIONAL
from rules.engine.ranking import ranker
from rules.engine.record import event_fields
from rules.engine.refusal import Refusal
from rules.judge.tables import every_scoring
from rules.templatetags.judge import judge_address
from rules.web.choosing import read_rules, rules_query
from rules.wording.options import rules_text
from rules.wording.payments import stake_text
from rules.wording.refusals import placed_refusal_text, refusal_text
from tests.browser.judge_cases import any_rules, as_json, game_case, showdown_case, told_score

pytestmark = pytest.mark.quick

EVERY_HAND = """(judge, rules) => {
  const [readings, strengths, { PACK }] = [[], [], judge];
  for (let a = 0; a < 40; a++) for (let b = a + 1; b < 40; b++)
  for (let c = b + 1; c < 40; c++) for (let d = c + 1; d < 40; d++) {
    const score = judge.score([PACK[c], PACK[a], PACK[d], PACK[b]], rules);
    let reading = `${score.role} ${score.points} ${score.counting} ${score.rules}`;
    for (const miss of score.misses) reading += ` ${miss.kind} ${miss.cards} ${miss.rule}`;
    readings.push(reading);
    strengths.push(score.strength);
  }
  // Megabytes are slow to cross, so the same readings are not sent twice.
  const [text, sent] = [readings.join(";"), (self.sent ??= [])];
  const known = sent.includes(text);
  if (!known) sent.push(text);
  return [sent.indexOf(text), known ? null : text, strengths];
}"""
PLAY = """(judge, cases) => cases.map(({ record, names, entries, corrections }) => {
  let log = judge.readRecord(record, names);
  const pairs = (lines) => lines.map(({ kind, text }) => [kind, text]);
  const position = (game) => [
    game.seats.map((one) => judge.person(game, one)).map((p) => [p.player, p.name, p.chips]),
    game.pot, game.dealer, game.rounds, judge.isOver(game), judge.winner(game),
  ];
  const answer = (work) => (question) => {
    try {
      return work(question);
    } catch (error) {
      if (!(error instanceof judge.Refusal)) throw error;
      return { refused: [error.code, error.rule, error.message] };
    }
  };
  const table = (entry) => {
    log = judge.plus(log, entry);
    const outcome = entry.type === "round" ? judge.settle(log.previous, entry) : null;
    return {
      game: position(log.game),
      results: judge.results(log),
      step: log.steps.length ? pairs(judge.stepLines(log, log.steps.at(-1))) : null,
      moves: pairs(judge.tableMoves(log.previous, log.game, entry.type === "undo")),
      rules: outcome && outcome.rules.map(({ id }) => id),
      edits: [log.done, log.undone].map((edits) => edits.map(({ number }) => number)),
      offers: [judge.toRank(log.game), judge.latecomerChips(log.game)],
    };
  };
  const proposal = ([number, round]) => {
    const { entry, before, after, conflict } = judge.propose(log, number, round);
    return {
      standing: judge.standingRound(log, number),
      table: position(judge.gameBefore(log, number)),
      entry,
      moves: pairs(judge.tableMoves(before, after)),
      conflict: conflict && conflict.message,
    };
  };
  const answers = [...entries.map(answer(table)), ...corrections.map(answer(proposal))];
  // The whole story is told from the record, as a phone that opens it later would tell it.
  log = judge.readRecord(judge.recordOf(log), names);
  const history = judge.historyItems(log);
  return [...answers, {
    record: judge.writeRecord(log),
    summary: judge.chatSummary(log),
    toMend: judge.roundsToMend(log),
    undone: history.map((item) => item.undone),
    rounds: history.filter((item) => item.number).map((item) =>
      [item.number, item.dealer, ...[...item.earlier, item].map(({ round }) => round)]),
  }];
})"""
REFUSED = "(work) => { try { work() } catch (error) { return [error.code, error.message] } }"


@pytest.fixture
def judge(phone):
    """Call it with a function of the judge and some data. It speaks the active language."""
    pages = {}

    def run(function, data=None):
        if (address := judge_address()) not in pages:
            pages[address] = phone()
            pages[address].goto("/robots.txt")
            pages[address].add_script_tag(url=address)
        # As text, which crosses to the browser far faster than objects do.
        script = f"""async ([module, data]) =>
          JSON.stringify(({function})(await import(module), JSON.parse(data)))"""
        module = static("judge/index.js")
        return json.loads(pages[address].evaluate(script, [module, json.dumps(data)]))

    return run


def reading(hand, rules):
    scored = score(hand, rules)
    parts = [scored.role, f"{scored.points:g}", *map(",".join, (scored.counting, scored.rule_ids))]
    for miss in near_misses(hand, rules):
        parts += [miss.kind, ",".join(miss.cards), miss.rule]
    return " ".join(parts)


def play(judge, seed, games):
    """Every step of some seeded games: what was entered, and what engine and phone made of it."""
    random = Random(seed)
    cases = [game_case(random) for _ in range(games)]
    steps = []
    for (case, answers, _), said in zip(
        cases, judge(PLAY, [case for case, _, _ in cases]), strict=True
    ):
        asked = [*case["entries"], *({"type": "proposal"} for _ in case["corrections"])]
        steps += zip([*asked, {"type": "story"}], as_json(answers), said, strict=True)
    return steps, [log for _, _, log in cases]


@pytest.mark.repeat
def test_every_hand_under_every_scoring_option(judge):
    hands = list(combinations(PACK, 4))
    assert len(hands) == 91_390
    # Only the ace's place changes what counts. The other options change only the order.
    readings = {
        rules.ace_low: [reading(hand, rules) for hand in hands]
        for rules in (MEETUP, replace(TRADITIONAL, ace_low=True, pack="italian"))
    }
    sent = {}
    for rules in every_scoring():
        number, text, strengths = judge(EVERY_HAND, asdict(rules))
        sent |= {number: text.split(";")} if text else {}
        pairs = [(readings[rules.ace_low], sent[number]), (map(ranker(rules), hands), strengths)]
        for ours, theirs in pairs:
            wrong = [case for case in zip(hands, ours, theirs, strict=True) if case[1] != case[2]]
            assert wrong[:3] == [], rules


@pytest.mark.parametrize("language", ["en", "ja"])
def test_games_with_every_event_are_told_as_the_engine_tells_them(judge, language):
    with translation.override(language):
        steps, _ = play(judge, language, 20)
    for entry, engine, phone in steps:
        assert phone == engine, entry
    assert {entry["type"] for entry, engine, _ in steps if "step" in engine} == {*event_fields()}


@pytest.mark.repeat
def test_ten_thousand_rounds_among_every_other_event(judge):
    steps, logs = play(judge, "rounds", 700)
    for entry, engine, phone in steps:
        assert phone == engine, entry

    taken = Counter(entry["type"] for entry, engine, _ in steps if "refused" not in engine)
    assert taken["round"] >= 10_000
    assert min(taken["undo"], taken["redo"], taken["correct"]) > 300
    misfits = {type(step.event) for log in logs for step in log.steps if step.fault}
    assert misfits >= {events.Round, events.Join, events.Leave, events.MoveChips, events.Result}
    for name, option in OPTIONS.items():
        assert {log.game.rules.options[name] for log in logs} == set(option.values)
    told = [[*(one["step"] or ()), *one["moves"]] for _, one, _ in steps if "step" in one]
    lines = Counter(kind for step in told for kind, _ in step)
    assert (
        min(lines[kind] for kind in ("declares", "collects", "spared", "out", "back", "wins")) > 20
    )
    assert {engine["refused"][0] for _, engine, _ in steps if "refused" in engine} == {
        *("card_in_two_hands", "declarer_loses", "declarer_needed", "game_over"),
        *("losers_disagree", "missing_hand", "named_twice", "no_loser", "not_that_role"),
        *("nothing_to_redo", "nothing_to_undo", "player_left", "player_out"),
        *("role_impossible", "two_declarations", "unknown_player"),
        *("centre_too_small", "chips_brought", "control_character", "empty_name", "long_name"),
        *("later_impossible", "long_note", "name_taken", "no_such_round", "nobody_left"),
        *("nothing_changes", "result_incomplete", "result_stands", "seat_taken", "seats_differ"),
        *("table_full", "too_few_chips", "two_seats"),
    }


def test_a_rule_changed_in_the_engine_alone_is_noticed(judge, monkeypatch):
    def disagreements():
        return sum(engine != phone for _, engine, phone in play(judge, "changed", 10)[0])

    def last_loser_deals(game, losers, out):
        return next_dealer(game, losers[-1:], out)

    assert disagreements() == 0
    next_dealer = settling._next_dealer
    monkeypatch.setattr(settling, "_next_dealer", last_loser_deals)
    assert disagreements() > 0


@pytest.mark.parametrize("language", ["en", "ja"])
def test_showdowns_are_explained_word_for_word(judge, language):
    random = Random(language)
    with translation.override(language):
        cases = [showdown_case(random) for _ in range(600)]
        parts = [
            (random.sample(PACK, size), any_rules(random)) for size in (1, 2, 3) for _ in range(50)
        ]
        asked = [question for question, _ in cases]
        said = judge("(judge, all) => all.map((one) => judge.explain(...one))", asked)
        for (question, answer), phone in zip(cases, said, strict=True):
            assert phone == as_json(answer), question
        assert judge(
            "(judge, all) => all.map((one) => judge.score(...one))",
            [(cards, asdict(rules)) for cards, rules in parts],
        ) == as_json([told_score(cards, rules) for cards, rules in parts])
    cited = {reason["rule"] for _, answer in cases for reason in answer["reasons"]}
    assert cited >= {"H5", "H6", "O2", "O3", "O4", "T1", "T2", "T3", "H7"}


def test_the_loser_is_told_why_their_run_is_none(judge):
    hands = [
        {"player": "1", "name": "Ann", "cards": ["AS", "2S", "3S", "5H"]},
        {"player": "2", "name": "Bob", "cards": ["KH", "7H", "7D", "6C"]},
    ]
    told = judge("(judge, all) => judge.explain(...all)", [hands, asdict(MEETUP)])
    assert told["losers"] == ["1"]
    assert told["reasons"][0]["text"].startswith("A-2-3 is no sequence")


def test_a_new_game_is_the_engines_and_comes_back_from_its_record(judge):
    players = ["7", "Ann", "3"]
    every = [MEETUP, TRADITIONAL, *(any_rules(Random(seed)) for seed in range(40))]
    said = judge(
        """(judge, [players, every]) => every.map((rules) => {
          const entries = [{ type: "round", mambassa: "3" }, { type: "undo" }];
          const log = judge.replay(judge.newGame(players, "Ann", rules), entries);
          const text = judge.writeRecord(log);
          const news = [judge.replay(log.start), log].map(judge.latestNews);
          return [text, log, judge.readRecord(text), news];
        })""",
        [players, list(map(asdict, every))],
    )
    for rules, (text, log, again, (opening, news)) in zip(every, said, strict=True):
        game = new_game(players, "Ann", rules)
        assert text == record.dumps(record.loads(text))
        assert record.loads(text).game == game
        assert {one["player"]: one["chips"] for one in log["game"]["players"]} == game.chips
        assert (log["game"]["pot"], news["title"]) == (game.pot, "Undone: Round 1")
        assert again == log
        assert opening["lines"][0]["text"] == stake_text(rules)


def test_bad_input_is_refused_in_the_servers_words(judge):
    def refused(work, *arguments):
        with pytest.raises(Refusal) as caught:
            work(*arguments)
        return [caught.value.code, refusal_text(caught.value)]

    lists = ["AB", "ABCDEFGHI", "ABA", "BCD", *(["A", "B", name] for name in ("", "\u3000\u200b"))]
    lists += [["A", "B", "🃏" * 41], ["A", "B", "C\x07"]]
    assert judge(
        f"(j, [all, rules]) => all.map((n) => ({REFUSED})(() => j.newGame([...n], 'A', rules)))",
        [lists, asdict(MEETUP)],
    ) == [refused(new_game, names, "A", MEETUP) for names in lists]

    texts = ["", "AS KS", "as-ks-as-2c", "AS KS QS ZZ", "AS KS QS JS 7S", "10S", "joker"]
    assert judge(f"(j, all) => all.map((text) => ({REFUSED})(() => j.readHand(text)))", texts) == [
        refused(read_hand, text) for text in texts
    ]

    names = ["Ken", "ken ", "Ｋｅｎ", "Ken (2)", "x" * 30, "X" * 30, "Groß", "GROSS", "Bo"]
    assert judge("(judge, names) => judge.tellApart(names, ['BO'])", names) == tell_apart(
        names, ["BO"]
    )


def test_a_bad_record_is_refused_in_the_servers_words(judge):
    head = {"format": "mambassa-game", "version": 1, "players": ["A", "B", "C"], "dealer": "A"}
    heads = [{"version": 2}, {"version": "1"}, {"version": None}, {"more": 1}, {"players": "ABC"}]
    heads += [{"players": ["A", "B", 3]}, {"dealer": None}, {"pack": "tarot"}, {"pack": None}]
    heads += [{"events": {}}, {"events": None}, {"events": [{"type": "undo"}] * 3001}]
    heads += [{"id": bad} for bad in (7, "", "short", "é" * 16, "a" * 16 + "\n", "a" * 65)]
    times = ["", "2027-01-09", "2027-01-09T19:30:00", "2027-02-30T19:30Z", "2027-01-09T24:00Z"]
    heads += [{"played": bad} for bad in (7, "0001-01-01T00:00Z", "2027-13-01T19:30Z", *times)]
    options = [{"chips": "4"}, {"chips": 9}, {"ace_low": "true"}, {"ace_low": 1}, {"toString": 1}]
    heads += [{"rules": rules} for rules in ("constructor", None, [], *options)]
    lost = {"type": "round", "losers": ["A"]}
    correct = {"type": "correct", "event": 1}
    entries = [None, [], {}, {"type": 1}, {"type": "constructor"}, {"type": "leave"}]
    entries += [lost | bad for bad in ({"why": 1}, {"losers": "A"}, {"safe": [1]}, {"hands": []})]
    entries += [lost | {"hands": {"A": bad}} for bad in (7, "AS KS", "AS AS KS QS")]
    entries += [lost | {"mambassa": ""}, {"type": "result", "order": ["A", [2]]}]
    entries += [{"type": "chips", "player": "A", "chips": bad} for bad in (1.0, True, 10**10)]
    entries += [correct | {"round": bad} for bad in ([], {"type": "end"}, {"losers": ["Z"]})]
    entries += [correct | {"adjust": {"A": "1"}}, correct | {"mend": 1}, correct | {"event": 2}]
    entries += [correct | {"mend": True, "adjust": {}}]
    heads += [{"events": [lost, entry]} for entry in entries]
    heads += [{"events": [lost, *[correct] * 51]}, {"events": [lost] * 5 + [None]}]
    texts = [json.dumps(head | bad) for bad in heads]
    texts += ["", "null", "{}", '{"format": "mambassa-game"}', "[" * 11 + "]" * 11]
    texts += ['{"a": "\\"{", "b": {"a": 1}, "\\u0061": 2}', " " * 6_000_001]

    def refused(text):
        with pytest.raises(Refusal) as caught:
            record.loads(text)
        return [caught.value.code, placed_refusal_text(caught.value)]

    read = f"(j, all) => all.map((text) => ({REFUSED})(() => j.readRecord(text)))"
    for text, said in zip(texts, judge(read, texts), strict=True):
        assert said == refused(text), text[:200]
    # Browsers do not agree on where JSON goes wrong, so the phone does not say.
    assert judge(read, ["{"]) == [refused("{}")]


def test_rules_are_read_from_an_address_as_the_server_reads_them(judge):
    queries = ["", "rules=Traditional&pack=italian&ace_low=true&chips=2", "ante=paid&all_out="]
    queries += ["rules=new&pack=tarot&ace_low=maybe", "rules=traditional&rules=meetup"]
    said = judge(
        """(judge, queries) => queries.map((query) => {
          const { rules, errors } = judge.readRules(new URLSearchParams(query));
          const written = Object.fromEntries(judge.rulesQuery(rules));
          return [rules, errors, written, judge.rulesText(rules)];
        })""",
        queries,
    )
    read = [read_rules(QueryDict(query)) for query in queries]
    assert said == [[asdict(r), errors, rules_query(r), rules_text(r)] for r, errors in read]
