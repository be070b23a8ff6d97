// @ts-check
// The page of a table that a server keeps, for its referees and its watchers.
import { same } from "../../judge/events.js";
import { chipsOf } from "../../judge/game.js";
import { isOver, nextLine, playing } from "../../judge/index.js";
import { guardLastTap } from "../../site/double-tap.js";
import { newId } from "../../site/storage.js";
import { toast } from "../../site/toast.js";
import { noteRunningGame } from "../running.js";
import { setTimeLeft } from "../tonight/table.js";
import { isOrderBegun } from "./draft.js";
import { overtaken, unapplied, unsent } from "./machine.js";
import { drawNotices, overtakenText } from "./notices.js";
import { Outbox } from "./outbox.js";
import { endsWithAct, ownRedos, ownUndoNews, ownUndos } from "./own-undo.js";
import { dataIn, find, say, showIf } from "./page.js";
import { played, targetOf } from "./played.js";
import { answerTo, drawQuestion, ownVersion, reopening } from "./question.js";
import { attachScreen } from "./screen.js";
import { closeSheets, openSheet, view } from "./sheets.js";
import "./waiting.js";

/** @typedef {import("./played.js").Played} Played */
/** @typedef {import("./screen.js").Notes} Notes */

// On a good network an entry is saved before anyone would want to hear that it waits.
const LINGER_MS = 1000;

const board = find("#board");
/** @type {import("./machine.js").ServerState} */
const page = dataIn("server-state");
/** A watcher's page has none. */
const form = document.forms.namedItem("round");
const { table: slug = "", address = "" } = board.dataset;
const { token = "", gone: deletionsAddress = "" } = find("#waiting").dataset;
const outbox = new Outbox({ slug, address, token, deletionsAddress }, page);
/** A page that was opened on a past game stays on it, unless it was opened to finish that game. */
const follows =
  "follow" in board.dataset &&
  (!page.next || outbox.state.queue.length > 0 || isOrderBegun(outbox.state.draft));

/** The game on show. */
let game = played(outbox.state.server, outbox.state.queue);
/** What the game on show was made from. */
let gameSource = "";
/**
 * What an Undo or Redo beneath an organiser's act did. It is shown until the log changes again.
 * @type {{entries: Played["log"]["entries"], news: Notes["news"]} | null}
 */
let ownUndo = null;
/**
 * A link or button that was tapped while entries were on their way.
 * @type {HTMLElement | null}
 */
let leavingBy = null;
let wasAsking = false;
let navigating = false;

const show = attachScreen({
  drafted: (draft) => outbox.update({ type: "drafted", draft }),
  entered: (event, name) =>
    enter({ event, target: targetOf(game, event), name: name || undefined }),
});

/** @param {Partial<import("./machine.js").Item>} entry */
function enter(entry) {
  updateAndSend({ type: "entered", item: { ...entry, id: newId(), made: Date.now() } });
}

/**
 * Sends once this tap has been handled, so that entries made together travel together.
 * @param {import("./machine.js").Event | undefined} event
 */
function updateAndSend(event) {
  outbox.update(event);
  setTimeout(() => outbox.work());
  setTimeout(draw, LINGER_MS);
}

/**
 * Navigates at most once. Otherwise each poll would restart the request, and on slow wifi it would
 * never finish.
 * @param {() => void} navigate
 */
function replacePage(navigate) {
  if (!navigating) navigate();
  navigating = true;
}

function draw() {
  const { state, connection } = outbox;
  const { question } = state;
  // A phone without the referee's link follows the server's game, and lists its own entries apart.
  const mayEnter = state.server.referee;
  const server = mayEnter ? state.server : outbox.latest;
  const queue = mayEnter ? state.queue : [];
  const deleted = connection === "deleted";
  replayIfChanged(server, queue);
  const lingering =
    queue.length > 0 && (connection !== "online" || Date.now() - (queue[0].made ?? 0) >= LINGER_MS);

  board.dataset.revision = String(server.revision);
  drawNotices(outbox, game, lingering);
  showIf("#rematch", server.mayRematch);
  showIf("#next-game", server.next);
  find("#next-game").setAttribute("href", server.next);
  if (form) drawQuestion(outbox, game);
  show(game.log, question ? null : state.draft, {
    halted: Boolean(question) || deleted || !mayEnter,
    unsaved: !outbox.stored,
    wentHome: server.wentHome,
    warning: overtaken(state) ? overtakenText(game) : "",
    unsent: lingering ? unsentPlayers(game) : [],
    toSave: gameToSave,
    ...undoNotes(),
  });
  openOrCloseQuestion(Boolean(question) && mayEnter && !deleted);
  leaveIfDue();
}

/**
 * @param {import("./machine.js").ServerState} server
 * @param {import("./machine.js").Item[]} queue
 */
function replayIfChanged(server, queue) {
  const deleted = outbox.connection === "deleted";
  const source = [server.at, deleted, ...queue.map(({ id }) => id)].join();
  if (source === gameSource) return;
  gameSource = source;
  game = played(server, queue);
  noteRunningGame(slug, deleted || isOver(game.log.game) ? null : game.log.game.rules);
}

/** Returns the game as this phone recorded it, which is not always the one on show. */
function gameToSave() {
  const { state } = outbox;
  const withQueue = played(state.server, state.queue);
  return (state.question ? ownVersion(state, withQueue, state.question) : withQueue).log;
}

/**
 * Returns what Undo and Redo do, and the news, wherever those are not the log's usual ones.
 * @returns {Notes}
 */
function undoNotes() {
  const { answered, redoable } = outbox.state;
  if (answered) {
    const lines = [{ kind: "note", text: say("checkChips") }, nextLine(game.log.game)];
    const undo = () => updateAndSend(reopening(outbox.state, game));
    return { undo, news: { title: say("settled"), lines } };
  }
  /** @type {Notes} */
  const notes = {};
  if (endsWithAct(game)) notes.undo = ownUndos(game).length ? () => pressBeneathAct("undo") : null;
  if (redoable.length) notes.redo = () => pressBeneathAct("redo");
  if (ownUndo && same(ownUndo.entries, game.log.entries)) notes.news = ownUndo.news;
  return notes;
}

/** @param {"undo" | "redo"} type */
function pressBeneathAct(type) {
  const before = game;
  for (const entry of type === "undo" ? ownUndos(game) : ownRedos(outbox.state.redoable))
    enter(entry);
  ownUndo = { entries: game.log.entries, news: ownUndoNews(type, before, game) };
  draw();
}

/**
 * The question opens by itself once. The referee may close it to look at the history first.
 * @param {boolean} asking
 */
function openOrCloseQuestion(asking) {
  if (!asking && view().sheet === "question") closeSheets();
  if (!form || history.state?.verdict || asking === wasAsking) return;
  wasAsking = asking;
  if (asking && view().sheet !== "question") openSheet("question");
}

/** Leaves a deleted table, goes on to the next game, or follows a link that had to wait. */
function leaveIfDue() {
  const { state, connection } = outbox;
  const { queue, question, server } = state;
  if (connection === "deleted" && !unsent(state)) replacePage(() => location.reload());
  const finished = !queue.length && !question && !unapplied(state).length;
  const ordering = isOrderBegun(state.draft) && !game.log.game.ranked;
  if (finished && !ordering && follows && server.next) {
    replacePage(() => location.replace(server.next));
  }
  if (leavingBy && (!queue.length || connection !== "online")) {
    const tapped = leavingBy;
    leavingBy = null;
    if (!question) tapped.click();
  }
}

/**
 * Returns those whose chips differ from before the first entry that waits.
 * @param {Played} game
 */
function unsentPlayers({ log, rows }) {
  const lastSaved = log.steps.findLast(({ number }) => typeof rows[number - 1].key === "number");
  const saved = lastSaved?.after ?? log.start;
  const players = new Set([...playing(saved), ...playing(log.game)]);
  return [...players].filter((player) => chipsOf(saved, player) !== chipsOf(log.game, player));
}

/**
 * Holds back a link or the rematch button while following it would lose something.
 * @param {MouseEvent} event
 * @param {HTMLElement} way
 */
function guardLeaving(event, way) {
  const { connection, state } = outbox;
  // On plain http a page that is left cannot be opened again without the network.
  if (connection === "offline" && (way.id === "rematch" || !navigator.serviceWorker?.controller)) {
    event.preventDefault();
    toast("offline");
  } else if (connection === "online" && state.queue.length && state.server.referee) {
    // A rematch or a download must not get to the server before the round just recorded.
    event.preventDefault();
    leavingBy = way;
  }
}

/** @type {Record<string, () => import("./machine.js").Event | undefined>} */
const buttonEvents = {
  "#settle": () => answerTo(outbox.state, game),
  "#differs button": () => ({ type: "noted" }),
  "#discard": () => ({ type: "discarded", server: outbox.latest }),
  "#unapplied button": () => ({
    type: "dismissed",
    revisions: unapplied(outbox.state).map(({ revision }) => revision),
  }),
};

for (const [selector, makeEvent] of Object.entries(buttonEvents)) {
  find(selector)?.addEventListener("click", () => {
    updateAndSend(makeEvent());
    guardLastTap();
  });
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const way = target.closest("a[href]:not([href^='#'], [href^='blob:']), #rematch");
  if (way instanceof HTMLElement && !event.defaultPrevented) guardLeaving(event, way);
});

find("#question")?.addEventListener("input", ({ target }) => {
  const { value, checked } = /** @type {HTMLInputElement} */ (target);
  outbox.update({ type: "ticked", ticks: { ...outbox.state.question?.ticks, [value]: checked } });
});

function wake() {
  outbox.update();
  if (!document.hidden) outbox.work();
}

outbox.addEventListener("change", draw);
outbox.addEventListener("heard", (event) => {
  const { timeLeft, timeFixed, referee } = /** @type {CustomEvent} */ (event).detail;
  setTimeLeft(timeLeft, timeFixed);
  // The phone has been given the referee's link since, in another tab.
  if (referee && !form) replacePage(() => location.reload());
});
document.addEventListener("visibilitychange", wake);
for (const type of ["pageshow", "online", "offline"]) addEventListener(type, wake);
addEventListener("storage", () => outbox.update());
// A page from a cache has an old count, and the clock remembers a better one.
if (outbox.state.server === page && navigator.onLine) setTimeLeft(page.timeLeft, page.timeFixed);
outbox.update();
outbox.work();
