// @ts-check
// The pocket edition's referee page. Its address says which part shows: a game (#open=ID), the
// start form (#new) or the list of evenings (#tonight). So each tab keeps to its own game.
// Only the host's actions store anything: drawing, and hearing of another tab, never do.
import { fill } from "../../judge/book.js";
import { same } from "../../judge/events.js";
import { newGame, Refusal, replay, results } from "../../judge/index.js";
import { setting, showRules } from "../../rules/setting.js";
import { guardLastTap } from "../../site/double-tap.js";
import { draftOf } from "../../site/drafts.js";
import { find } from "../../site/elements.js";
import { write } from "../../site/phrases.js";
import { toast } from "../../site/toast.js";
import { noteRunningGame } from "../running.js";
import { attachScreen } from "../table/screen.js";
import { drawLengths } from "./chips.js";
import { showDeadline } from "./clock.js";
import { readCopies, Unreadable } from "./collection.js";
import { receive } from "./copies.js";
import { drawEvenings, gameRow, unfold } from "./evenings.js";
import {
  allGames,
  currentGame,
  gameWithId,
  isUnsaved,
  makeCurrent,
  runningGame,
  saveGame,
  updateGame,
} from "./game-store.js";
import {
  addEntry,
  logOf,
  recentCompanies,
  replayed,
  startGame,
  tonight,
  withLog,
} from "./games.js";
import { withLabels } from "./labels.js";
import { textOf, unpack } from "./link.js";
import { askWhichCopy } from "./parted.js";
import { askToKeepGames } from "./persistence.js";
import { onStart } from "./players.js";
import { findEveningWith, stillHere } from "./result.js";
import { drawRegulars, fillIn, form, GAMES_REMEMBERED } from "./start.js";
import { upgradeStoredGames } from "./upgrade.js";
import { words } from "./words.js";

/** @typedef {import("../../judge/index.js").Entry} Entry */
/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("./game-store.js").StoredGame} StoredGame */

const EVENING_MS = 12 * 3600_000;
const PARTS = ["table", "lobby", "games"];
const language = /** @type {HTMLAnchorElement} */ (find("#language"));
const languagePlaceInBar = document.createComment("language");
const pasted = /** @type {HTMLTextAreaElement} */ (find("#pasted"));

/** The game on the table's screen, as it was stored when it was drawn. @type {StoredGame} */
let game;
/** Its record, replayed. @type {Log} */
let log;
/** The same with the host's labels, which is what the screen shows. @type {Log} */
let shownLog;
/** The game's labels before each of the renames just made, for Undo. @type {StoredGame["labels"][]} */
let earlierLabels = [];

const show = attachScreen({
  drafted(draft) {
    if (!same(draft, game.draft ?? null)) updateGame(game.id, { draft });
    redraw();
  },
  entered,
});

// The table

/** @param {Entry} entry */
function entered(entry) {
  const stored = gameWithId(game.id);
  if (stored?.record !== game.record) {
    redraw();
    return toast(words.otherTab);
  }
  const next = addEntry(stored, log, entry);
  earlierLabels = next.log === log ? [...earlierLabels, stored.labels] : [];
  noteRunningRules();
  drawTable(next.game, next.log);
}

function undoLabel() {
  const stored = gameWithId(game.id);
  const labels = earlierLabels.pop();
  if (stored?.record === game.record) saveGame(withLog({ ...stored, labels }, log));
  redraw();
}

/**
 * @param {StoredGame} stored
 * @param {Log} replayedLog
 */
function drawTable(stored, replayedLog) {
  if (replayedLog !== log || !same(stored.labels, game.labels)) {
    shownLog = withLabels(replayedLog, stored.labels);
  }
  [game, log] = [stored, replayedLog];
  // A look at an earlier result leads back to the game that is being played.
  const isLookingBack = game.over && Boolean(runningGame());
  find("#to-running").hidden = !isLookingBack;
  find("#rematch").hidden = isLookingBack;
  // A game that was left from an earlier evening is not out of time.
  showDeadline(game.until && Date.now() - game.until < EVENING_MS ? game.until : null);
  const undo = earlierLabels.length ? undoLabel : undefined;
  show(shownLog, game.draft ?? null, { unsaved: isUnsaved(game), undo });
}

/**
 * Replays a stored game unless it is the one on the screen, and draws it.
 * @param {StoredGame} stored
 */
function loadTable(stored) {
  const isUnchanged = stored.record === game?.record;
  const read = isUnchanged ? log : logOf(stored);
  if (read instanceof Refusal) return showGames(read.message);
  if (!isUnchanged) earlierLabels = [];
  drawTable(stored, read);
}

/**
 * @param {Log} started
 * @param {number | null | undefined} until
 */
function begin(started, until) {
  const { id } = startGame(started, until);
  askToKeepGames();
  go(`#open=${id}`);
}

function rematch() {
  const names = stillHere(shownLog);
  // As at any table, the winner is offered the deal.
  const dealer = results(shownLog).find(({ name }) => names.includes(name))?.name ?? names[0];
  begin(replay(newGame(names, dealer, log.game.rules)), game.until);
}

/** Tells the checker which rules the running game has. */
function noteRunningRules() {
  const running = runningGame();
  const read = running && (running.id === game?.id ? log : logOf(running));
  noteRunningGame("pocket", read && !(read instanceof Refusal) ? read.game.rules : null);
}

// The start form and the list

function drawLobby() {
  const current = currentGame();
  const isRecent = current && (!current.over || current.evening === tonight());
  find("#current").hidden = !isRecent;
  find("#current ul").replaceChildren(...(isRecent ? [gameRow(current)] : []));
  find("#to-games").hidden = !allGames().length;
  drawRegulars(recentCompanies(GAMES_REMEMBERED));
}

/**
 * @param {string} message
 * @param {"good" | "bad"} kind
 */
function showGames(message = "", kind = "bad") {
  drawEvenings();
  Object.assign(find("#told"), { hidden: !message, className: `notice ${kind}` });
  write(find("#told"), message);
  find("#arrival").hidden = true;
  askWhichCopy([]);
  find("#back-to-game").setAttribute("href", currentGame() ? "#game" : "#new");
  showPart("games", "#tonight");
}

// Links and files

/** @param {Promise<string>} reading The text of a record, or of a collection of them. */
async function openGames(reading) {
  try {
    const copies = readCopies(await reading);
    const running = runningGame();
    showArrivals(copies.map(receive), running);
    pasted.value = "";
    askToKeepGames();
  } catch (error) {
    if (error instanceof Unreadable) showGames(fill(words[error.message], error.facts));
    else if (error instanceof Refusal) showGames(error.message);
    else throw error;
  }
  scrollTo(0, 0);
}

/**
 * @param {import("./copies.js").Arrival[]} arrivals
 * @param {StoredGame | null} running The game that was being played before they came.
 */
function showArrivals(arrivals, running) {
  const count = (/** @type {string} */ kind) =>
    arrivals.filter(({ outcome }) => outcome === kind).length;
  const { game: last, outcome } = arrivals[arrivals.length - 1];
  const isFull = arrivals.some((arrival) => isUnsaved(arrival.game));
  unfold(last.evening);
  if (isFull) {
    showGames(words.full);
  } else if (arrivals.length > 1) {
    const counts = { added: count("new"), updated: count("newer"), known: count("known") };
    showGames(fill(words.openedMany, counts), "good");
  } else if (outcome === "parted") {
    showGames();
  } else if (running && running.id !== last.id) {
    showGames(words[outcome === "new" && !last.over ? "unfinishedCopy" : outcome], "good");
    find("#arrival").hidden = false;
    find("#arrival button").onclick = () => go(`#open=${last.id}`);
  } else {
    makeCurrent(last.id);
    go(`#open=${last.id}`);
  }
  askWhichCopy(arrivals.filter((arrival) => arrival.outcome === "parted"));
}

// Which part shows

/**
 * @param {string} name One of PARTS.
 * @param {string} hash Its address.
 */
function showPart(name, hash) {
  if (find(`#${name}`).hidden) scrollTo(0, 0);
  for (const id of PARTS) find(`#${id}`).hidden = id !== name;
  document.body.classList.toggle("focus", name === "table");
  if (name !== "table") find(".top").append(language);
  else if (!language.closest(".screen")) languagePlaceInBar.after(language);
  Object.assign(language, { search: location.search, hash });
  // The start form has yet to read what follows #new.
  if (name !== "lobby" && location.hash !== hash) history.replaceState(history.state, "", hash);
}

/** @param {string} hash The part to show, in place of the present address. */
function go(hash) {
  history.replaceState(null, "", location.pathname + hash);
  route();
  guardLastTap();
}

/** Shows the part that the address names. */
function route() {
  const [, place, id] = location.hash.match(/^#(\w+=?)(.*)/) ?? [];
  if (place === "game=" || place === "games=") return void openGames(unpack(location.hash));
  noteRunningRules();
  const wanted = place === "open=" ? gameWithId(id) : currentGame();
  // A finished game of an earlier evening is no reason to hide the start form.
  const isPast = !place && wanted?.over && wanted.evening && wanted.evening !== tonight();
  if (place === "tonight" || (place === "open=" && !wanted)) return showGames();
  if (wanted && place !== "new" && !isPast) {
    showPart("table", `#open=${wanted.id}`);
    return loadTable(wanted);
  }
  drawLobby();
  showPart("lobby", "#new");
}

/** Draws the part on show again, from what is stored now. It leaves the address alone. */
function redraw() {
  if (!find("#games").hidden) return drawEvenings();
  if (!find("#lobby").hidden) return drawLobby();
  const stored = game && gameWithId(game.id);
  if (stored) loadTable(stored);
  else if (game) showGames();
}

/** Redraws after another tab has stored something, which may be a game of the same evening. */
function followOtherTab() {
  if (game) shownLog = withLabels(log, game.labels);
  redraw();
}

/** Fills the start form from the address, or from what version 1.1.0 had open. */
function prepareStartForm() {
  const unsent = upgradeStoredGames();
  const asked = new URLSearchParams(unsent ?? location.search);
  const wanted = new URLSearchParams(asked.has("rules") ? asked : [...asked, ...setting()]);
  if (unsent || !draftOf(form)) fillIn(wanted);
  else if (asked.has("rules") || asked.has("pack")) showRules(wanted);
  drawLengths();
  if (unsent && !location.hash) history.replaceState(null, "", "#new");
}

findEveningWith(() => {
  const { evening } = game;
  const games = evening ? allGames().filter((other) => other.evening === evening) : [];
  return { evening, games: replayed(games) };
});
onStart((started, minutes) => begin(started, minutes ? Date.now() + minutes * 60_000 : null));
find("#rematch").addEventListener("click", rematch);
find("#opening").addEventListener("submit", (event) => {
  event.preventDefault();
  openGames(unpack(pasted.value));
});
find("#record-file").addEventListener("change", async ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.files?.length) await openGames(textOf(field.files[0]).then(unpack));
  field.value = "";
});
document.addEventListener("deadline", (event) => {
  updateGame(game.id, { until: /** @type {CustomEvent} */ (event).detail });
  redraw();
});
// The host's choice must outlast a reload, whatever rules the address named.
document.addEventListener("ruleschosen", () => go("#new"));
document.addEventListener("gameschanged", () => {
  noteRunningRules();
  redraw();
});
// The link that skips to the content changes no part.
addEventListener("hashchange", () => location.hash === "#main" || route());
addEventListener("pageshow", (event) => event.persisted && followOtherTab());
addEventListener("storage", ({ key }) => key?.startsWith("mambassa:pocket") && followOtherTab());

language.before(languagePlaceInBar);
// The list of evenings opens these too, while the table is hidden.
document.body.append(find("#sending"), find("#evening-link"));
prepareStartForm();
route();
