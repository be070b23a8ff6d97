// @ts-check
// The page of a table that a server keeps, for its referees and its watchers.
import { chipsOf } from "../../judge/game.js";
import { isOver, nextLine, playing } from "../../judge/index.js";
import { newId } from "../../site/storage.js";
import { toast } from "../../site/toast.js";
import { noteRunningGame } from "../running.js";
import { setTimeLeft } from "../tonight/table.js";
import { isOrderBegun } from "./draft.js";
import { overtaken } from "./machine.js";
import { drawNotices, overtakenText } from "./notices.js";
import { Outbox } from "./outbox.js";
import { dataIn, find, say, showIf } from "./page.js";
import { played, targetOf } from "./played.js";
import { answerTo, drawQuestion, reopening, tableWith } from "./question.js";
import { attachScreen } from "./screen.js";
import { closeSheets, openSheet, view } from "./sheets.js";
import "./waiting.js";

// On a good network an entry is saved before anyone would want to hear that it waits.
const LINGER_MS = 1000;
const SEND_AFTER_MS = 80;

const [board, page] = [find("#board"), dataIn("server-state")];
/** A watcher's page has none. */
const form = document.forms.namedItem("round");
const slug = board.dataset.table ?? "";
const outbox = new Outbox({ slug, address: board.dataset.address ?? "", token: find("#waiting").dataset.token ?? "" }, page);
/** A page that was opened on a past game stays on it, once it has sent what waited. */
const follows = "follow" in board.dataset && (!page.next || outbox.state.queue.length > 0 || isOrderBegun(outbox.state.draft));
/** The game on show, and what it was made from. */
let current = { from: "", game: played(outbox.state.server, outbox.state.queue) };
/** A link or button that was tapped while entries were on their way. @type {HTMLElement | null} */
let leavingBy = null;
let asked = false;
let navigating = false;

const show = attachScreen({
  drafted: (draft) => outbox.update({ type: "drafted", draft }),
  entered(event, name) {
    outbox.update({ type: "entered", item: { id: newId(), event, target: targetOf(current.game, event), name: name || undefined, made: Date.now() } });
    send();
  },
});

/** Waits until this tap has been painted. Entries made together then travel together. */
function send() {
  setTimeout(() => outbox.work(), SEND_AFTER_MS);
  setTimeout(draw, LINGER_MS);
}

/** @param {import("./machine.js").Event | undefined} event */
function decide(event) {
  outbox.update(event);
  send();
}

/** Navigates at most once. Otherwise each poll would restart the request, and on slow wifi it would never finish. @param {() => void} navigate */
function replacePage(navigate) {
  if (!navigating) navigate();
  navigating = true;
}

function draw() {
  const { state, connection } = outbox;
  const { server, queue, question } = state;
  const from = [server.at, ...queue.map(({ id }) => id)].join();
  if (current.from !== from) {
    current = { from, game: played(server, queue) };
    noteRunningGame(slug, isOver(current.game.log.game) ? null : current.game.log.game.rules);
  }
  const { game } = current;
  const lingering = queue.length > 0 && (connection !== "online" || Date.now() - (queue[0].made ?? 0) >= LINGER_MS);
  const halted = Boolean(question) || connection === "gone" || !server.referee;
  const asking = Boolean(question) && server.referee && connection !== "gone";
  board.dataset.revision = String(server.revision);
  drawNotices(outbox, game, lingering);
  showIf("#rematch", server.mayRematch);
  showIf("#next-game", server.next);
  find("#next-game").setAttribute("href", server.next);
  if (form) drawQuestion(state, game);
  show(game.log, question ? null : state.draft, {
    halted,
    unsaved: !outbox.stored,
    wentHome: server.wentHome,
    warning: overtaken(state) ? overtakenText(game) : "",
    unsent: lingering ? unsentPlayers(game) : [],
    news: state.answered ? { title: say("settled"), lines: [{ kind: "note", text: say("checkChips") }, nextLine(game.log.game)] } : undefined,
    undo: state.answered ? () => decide(reopening(outbox.state, current.game)) : undefined,
    toSave: question ? () => tableWith(state, game, question.from, question.mine).log : undefined,
  });
  // The question opens by itself once. The referee may close it to look at the history first.
  if (form && !history.state?.verdict && asking !== asked && (asked = asking) && view().sheet !== "question") openSheet("question");
  if (!question && view().sheet === "question") closeSheets();
  const settled = !queue.length && !question && !isOrderBegun(state.draft);
  if (settled && follows && server.next) replacePage(() => location.replace(server.next));
  if (leavingBy && (!queue.length || connection !== "online")) {
    const tapped = leavingBy;
    leavingBy = null;
    if (!question) tapped.click();
  }
}

/** Those whose chips differ from before the first entry that waits. @param {import("./played.js").Played} game */
function unsentPlayers({ log, rows }) {
  const saved = log.steps.filter(({ number }) => typeof rows[number - 1].key === "number").at(-1)?.after ?? log.start;
  return [...new Set([...playing(saved), ...playing(log.game)])].filter((player) => chipsOf(saved, player) !== chipsOf(log.game, player));
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("#settle")) decide(answerTo(outbox.state, current.game));
  if (target.closest("#differs button")) outbox.update({ type: "noted" });
  const way = target.closest("a[href]:not([href^='#'], [href^='blob:']), #rematch");
  if (!(way instanceof HTMLElement) || event.defaultPrevented) return;
  // On plain http a page that is left cannot be opened again without the network.
  if (outbox.connection === "offline" && (way.id === "rematch" || !navigator.serviceWorker?.controller)) {
    event.preventDefault();
    toast("offline");
  } else if (outbox.connection === "online" && outbox.state.queue.length && outbox.state.server.referee) {
    // A rematch or a download must not get to the server before the round just recorded.
    event.preventDefault();
    leavingBy = way;
  }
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
