"""The table's state machine and its draft, which have no DOM, run in one page."""

import pytest

from referee.common.rights import KEYS
from referee.models import Table
from tests.referee.devices import Device, address, log_of

pytestmark = pytest.mark.quick

# Gives `step`, which takes a short phrase. The requests go to the real server.
_PHONE = """async address => {
  const folder = document.querySelector("link[rel=icon]").href;
  const modules = ["machine", "played", "conflict", "comparing", "requests", "old-queues"].map(
    (name) => import(new URL(`../referee/table/${name}.js`, folder)));
  const [machine, {played, targetOf}, {questionOf}, comparing, {send}, old] =
    await Promise.all(modules);
  const newId = () => String(Math.random()).slice(2).padEnd(20, "0");
  const token = "t".repeat(32);
  document.cookie = `csrftoken=${token}; path=/`;
  const latest = async () => (await (await fetch(`${address}state/`)).json()).server;
  const fresh = (server) => machine.opened(machine.blankState(newId()), server);
  const first = await latest();
  let state = fresh(first);
  const on = (event) => (state = JSON.parse(JSON.stringify(machine.next(state, event))));
  const game = ({server, queue} = state) => played(server, queue);
  const eventOf = (word) => ["undo", "redo"].includes(word) ? {type: word}
    : word === "rename" ? {type: "rename", player: "C", name: "Z"}
    : {type: "round", losers: [word]};
  const entered = (word, own) => ({type: "entered", item:
    {id: newId(), event: eventOf(word), target: targetOf(game(own), eventOf(word))}});
  const pairs = (word) => [["kind", "losers"], ["loser", word]];
  const actions = {
    tap: (word) => on({type: "drafted", draft: pairs(word)}),
    choose: (kind) => on({type: "drafted", draft: [["kind", kind]]}),
    enter: (word) => on(entered(word)),
    left: (words) => {
      const queue = [...words].map((word) => ({id: newId(), action: "round", pairs: pairs(word)}));
      state = old.convertOldState({version: 1, base: 0, queue, author: newId()}, first);
    },
    async send() {
      if (!state.queue.length) return;
      const [sent, answer] = [state.queue.map(({id}) => id), await send(address, token, state)];
      on(answer.saved ? {type: "saved", sent, ...answer}
        : {type: "refused", sent, ...answer, question: questionOf(state, answer)});
    },
    unanswered: () => send(address, token, state),
    poll: async () => on({type: "heard", server: await latest()}),
    decide(choice) {
      const {question, server} = state;
      const lines = comparing.linesOf(game(), question).map((line) => ({...line, ticked:
        {both: true, theirs: !line.mine, mine: !line.theirs, usual: line.ticked}[choice]}));
      const story = comparing.chosen(lines);
      const items = comparing.rewriting(game(), question.from, story, server.revision, newId);
      on({type: "answered", items, question});
    },
    reload: async () => (state = machine.opened(state, await latest())),
    back: () => (state = machine.opened(state, first)),
    async other(word) {
      const other = fresh(await latest());
      await send(address, token, machine.next(other, entered(word, other)));
    },
  };
  window.step = async (phrase) => void (await actions[phrase.split(" ")[0]](phrase.split(" ")[1]));
  window.shown = () => [
    state.question ? "asking" : state.queue.length ? "waiting" : "settled",
    game().log.game.players.map(({chips}) => chips).join(""),
    machine.overtaken(state) && "overtaken",
    state.differs && "differs",
  ].filter(Boolean);
}"""

# Steps, and then: the phase, the chips on show, the server's chips, and any warning.
STORIES = {
    "enter A, enter B": "waiting 334 444",
    "enter A, enter B, send": "settled 334 334",
    "enter A, enter undo, enter redo, enter B, enter undo, send": "settled 344 344",
    # An answer that is lost, and news or a reload before the next try.
    "enter A, unanswered, poll": "waiting 344 344",
    "enter A, unanswered, reload, enter B": "waiting 334 344",
    "enter A, unanswered, reload, enter B, send": "settled 334 334",
    "enter A, send, back": "settled 344 344",
    # A phone is never in conflict with itself, or with a change that is no round.
    "tap A, other rename, reload, enter A, send": "settled 344 344",
    "tap A, other rename, enter A, send": "settled 344 344",
    "choose cards, other B, poll, enter A, send": "settled 334 334",
    "enter A, send, tap B, enter undo, send, enter B, send": "settled 434 434",
    "enter A, tap B, send, enter B, send": "settled 334 334",
    # Another phone may have recorded the same round.
    "tap A, other A, poll": "settled 344 344 overtaken",
    "tap A, other A, poll, enter A, send": "asking 344 344",
    "enter A, other A, send, decide usual, send": "settled 344 344",
    "enter A, other A, send, decide both, send": "settled 244 244",
    "enter A, enter B, other A, other B, send, decide usual, send": "settled 334 334",
    "enter A, enter B, enter C, other B, other C, send, decide usual, send": "settled 333 333",
    "enter A, enter undo, other B, send, decide usual, send": "settled 434 434",
    "enter A, enter B, other C, send, decide usual, send": "settled 433 433",
    "enter A, other B, send, decide mine, send": "settled 344 344",
    "enter A, other B, send, decide theirs, send": "settled 434 434",
    "enter A, enter C, other A, send, decide usual, enter B, send": "settled 333 333",
    "enter A, other B, send, decide mine, other C, send": "asking 433 433",
    # A round whose answer was lost is undone. The one entered next takes its place.
    "enter A, unanswered, enter undo, enter B, other C, send, decide usual": "waiting 433 343",
    "enter A, unanswered, enter B, other C, send, decide usual, send": "settled 343 343",
    # An undo takes back its own round, and no change that this phone has not seen.
    "enter A, send, other rename, enter undo, send": "settled 444 444",
    "enter A, send, other undo, enter undo, send": "settled 444 444",
    # After a backup is restored the server has the last word, and the phone says so.
    "enter A, send, restore, poll": "settled 444 444 differs",
    "enter A, send, restore, other B, poll": "settled 434 434 differs",
    "enter A, send, restore, enter B, send": "asking 444 444",
    "enter A, send, restore, enter B, send, decide mine, send": "settled 334 334",
    "enter A, send, restore, other B, enter C, send, decide both, send": "settled 333 333",
    # Version 1.0.0 queued what could not be right.
    "left AAAAAB": "waiting 034 444",
    "left AAAAAB, send": "asking 444 444",
    "left AAAAAB, send, decide usual, send": "settled 034 034",
}

_TAP = """async taps => {
  const folder = document.querySelector("link[rel=icon]").href;
  const rules = await import(new URL("../referee/table/draft.js", folder));
  const players = ["A", "B", "C"];
  let draft = rules.readDraft([["kind", "cards"]]);
  for (const tap of taps.split(" ")) {
    if (tap === "back") draft = rules.takeBack(draft, players);
    else if (tap === "reload") draft = rules.readDraft(rules.pairsOf(draft));
    else if (players.includes(tap)) draft = {...draft, at: tap, taps: []};
    else draft = rules.tapCard(draft, players, tap);
    if (typeof draft === "string") return draft;
  }
  const mark = (player) => (rules.activePlayer(draft, players) === player ? ">" : "");
  return players.map((player) => mark(player) + rules.cardsOf(draft, player).join(" ")).join("|");
}"""

TAPS = {
    "AS KS QS JS": "AS KS QS JS|>|",
    "AS KS QS JS back": ">AS KS QS||",
    "AS KS QS JS JS": ">AS KS QS||",
    "AS KS AS": ">KS||",
    "AS KS QS JS 2H AS": "held",
    "AS KS QS JS A 2H": "full",
    "C AS KS QS JS 2H": ">2H||AS KS QS JS",
    "C AS KS reload": "||>AS KS",
    "AS KS QS JS reload back": ">AS KS QS||",
    "back": ">||",
}


@pytest.fixture(scope="module")
def page(browser, live_server):
    """The checker has the judge's tables, and no script that would send a table's entries."""
    page = browser.new_page(base_url=live_server.url.replace("localhost", "lan.test"))
    page.goto("/en/check/")
    yield page
    page.close()


@pytest.mark.parametrize("story", STORIES)
def test_what_a_story_leads_to(page, transactional_db, story):
    table = Device().start("A, B, C")
    page.context.add_cookies([{"name": KEYS, "value": table.key, "url": page.url[:-9]}])
    page.evaluate(_PHONE, address(table))
    for phrase in story.split(", "):
        if phrase == "restore":
            table.writes.all().delete()
            Table.objects.update(revision=0)
        else:
            page.evaluate("phrase => step(phrase)", phrase)
    phase, shown, *warnings = page.evaluate("shown()")
    stored = "".join(map(str, log_of(table).game.chips.values()))
    assert " ".join([phase, shown, stored, *warnings]) == STORIES[story]


@pytest.mark.parametrize("taps", TAPS)
def test_what_a_run_of_taps_leads_to(page, taps):
    assert page.evaluate(_TAP, taps) == TAPS[taps]
