// @ts-check
// The pocket edition's referee page. Its address says which part shows: the open game, the start
// form (#new) or the list of evenings (#tonight). #open=ID, #running and #game=DATA lead to a game.
import { book } from "../../judge/book.js";
import { newGame, plus, readRecord, Refusal, replay, results } from "../../judge/index.js";
import { setting, showRules } from "../../rules/setting.js";
import { guardLastTap } from "../../site/double-tap.js";
import { draftOf } from "../../site/drafts.js";
import { write } from "../../site/phrases.js";
import { noteRunningGame } from "../running.js";
import { attachScreen } from "../table/screen.js";
import { drawLengths } from "./chips.js";
import { showDeadline } from "./clock.js";
import { dayOf, drawEvenings, gameRow } from "./evenings.js";
import { described, logOf, moveOldGames, newKept, played, receive } from "./games.js";
import { allKept, discard, keep, open, opened, running, tonight } from "./kept.js";
import { BadLink, unpack } from "./link.js";
import { onStart } from "./players.js";
import { partOf, words } from "./ranks.js";
import { findEveningWith, stillHere } from "./result.js";
import { drawRegulars, fillIn, form } from "./start.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("./kept.js").Kept} Kept */

const part = (/** @type {string} */ selector) => partOf(document, selector);
const language = /** @type {HTMLAnchorElement} */ (part("#language"));
const placeInBar = document.createComment("language");
language.before(placeInBar);
// The list of evenings opens it too, while the table is hidden.
document.body.append(part("#sending"));

/** The open game. @type {Kept} */
let game;
/** @type {Log} */
let log;

const show = attachScreen({
  drafted: (draft) => change({ draft }),
  entered(entry) {
    log = plus(log, entry);
    // A game belongs to the evening of its last round, whenever it is corrected.
    const { over } = game;
    change({ ...described(log), ...(entry.type === "round" && { draft: null, evening: tonight() }) });
    if (game.over !== over) noteRunning();
  },
});

/** @param {Partial<Kept>} changes */
function change(changes) {
  game = { ...game, ...changes };
  const stored = keep(game);
  // Again each time, as the phone may have refused it before.
  open(game);
  // A look at an earlier result leads back to the game that is being played.
  const busy = game.over && Boolean(running());
  [part("#to-running").hidden, part("#rematch").hidden] = [!busy, busy];
  show(log, game.draft ?? null, { unsaved: !stored });
}

/** @param {string} hash The part to show, in place of the present address. */
function go(hash) {
  history.replaceState(null, "", location.pathname + hash);
  route();
  guardLastTap();
}

/** @param {Kept} chosen */
function play(chosen) {
  open(chosen);
  go("#game");
}

/** @param {Log} started @param {number | null | undefined} until */
function begin(started, until) {
  const fresh = newKept(started, { until: until && until > Date.now() ? until : null });
  keep(fresh);
  play(fresh);
}

/** @param {"table" | "lobby" | "games"} name */
function showPart(name) {
  if (part(`#${name}`).hidden) scrollTo(0, 0);
  for (const id of ["table", "lobby", "games"]) part(`#${id}`).hidden = id !== name;
  document.body.classList.toggle("focus", name === "table");
  if (name === "table") placeInBar.after(language);
  else part(".top").append(language);
  Object.assign(language, { search: location.search, hash: { table: "game", lobby: "new", games: "tonight" }[name] });
}

/** @param {string} text */
function tell(text, kind = "bad") {
  Object.assign(part("#told"), { hidden: !text, className: `notice ${kind}` });
  write(part("#told"), text);
}

function route() {
  const [, place, id] = location.hash.match(/^#(\w+=?)(.*)/) ?? [];
  if (place === "game=") return void take(location.hash);
  const chosen = place === "running" ? running() : place === "open=" && allKept().find((one) => one.id === id);
  if (chosen) return play(chosen);
  tell("");
  noteRunning();
  const last = opened();
  // A finished game of an earlier evening is no reason to hide the start form.
  const stale = last?.over && last.evening && last.evening !== tonight() && place !== "game";
  if (place === "tonight") showGames();
  else if (place === "new" || !last || stale) showLobby();
  else showTable(last);
}

function noteRunning() {
  const now = running();
  const read = now && logOf(now);
  noteRunningGame("pocket", read && !(read instanceof Refusal) ? read.game.rules : null);
}

/** @param {Kept} last */
function showTable(last) {
  const read = logOf(last);
  if (read instanceof Refusal) return showGames(read.message);
  [game, log] = [last, read];
  showPart("table");
  showDeadline(game.until ?? null);
  change(described(log));
}

function showLobby() {
  const [games, last] = [allKept(), opened()];
  const current = running() ?? (last?.evening === tonight() && last);
  part("#current").hidden = !current;
  part("#current ul").replaceChildren(...(current ? [gameRow(current)] : []));
  part("#to-games").hidden = !games.length;
  drawRegulars(games.filter(({ here }) => here).map(({ names }) => names).reverse());
  showPart("lobby");
}

/** @param {string} [message] @param {string} [kind] */
function showGames(message = "", kind = "bad") {
  history.replaceState(null, "", `${location.pathname}#tonight`);
  drawEvenings();
  tell(message, kind);
  part("#arrival").hidden = true;
  part("#back-to-game").setAttribute("href", running() ? "#running" : opened() ? "#game" : "#new");
  showPart("games");
}

/** A link, or the text of a record. @param {string} text */
async function take(text) {
  try {
    const read = readRecord(/^[^{]*#game=/.test(text) ? await unpack(text, book.limits.record) : text);
    const busy = running();
    const { game, known, continues } = receive(read);
    Object.assign(part("#pasted"), { value: "" });
    if (!busy || busy.id === game.id) return play(game);
    showGames(words[known ? "known" : continues ? "continues" : game.over ? "joined" : "kept"], "good");
    Object.assign(part("#arrival"), { hidden: false });
    part("#arrival button").onclick = () => {
      // The link has every entry of that game, so nothing is lost.
      if (continues) discard(continues.id);
      play(game);
    };
  } catch (error) {
    if (!(error instanceof BadLink || error instanceof Refusal)) throw error;
    showGames(error instanceof BadLink ? words[error.message] : error.message);
  }
  scrollTo(0, 0);
}

findEveningWith((shown) => {
  const games = played(allKept().filter(({ evening }) => evening === game.evening));
  return game.evening ? { games: games.map((one) => (one.id === game.id ? { ...one, log: shown } : one)), day: dayOf(game.evening) } : null;
});
onStart((started, minutes) => begin(started, minutes ? Date.now() + minutes * 60_000 : null));
document.addEventListener("deadline", (event) => change({ until: /** @type {CustomEvent} */ (event).detail }));
// The host's choice must outlast a reload, whatever rules the address named.
document.addEventListener("ruleschosen", () => go("#new"));
document.addEventListener("gameschanged", noteRunning);

part("#rematch").addEventListener("click", () => {
  const names = stillHere(log);
  // As at any table, the winner is offered the deal.
  const dealer = results(log).find(({ name }) => names.includes(name))?.name ?? names[0];
  begin(replay(newGame(names, dealer, log.game.rules)), game.until);
});
part("#opening").addEventListener("submit", (event) => {
  event.preventDefault();
  take(/** @type {HTMLTextAreaElement} */ (part("#pasted")).value);
});
part("#record-file").addEventListener("change", async ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  const file = field.files?.[0];
  if (file && file.size > book.limits.record) showGames(words.tooBig);
  else if (file) take(await file.text());
  field.value = "";
});

const unsent = moveOldGames();
const asked = new URLSearchParams(unsent ?? location.search);
const wanted = new URLSearchParams(asked.has("rules") ? asked : [...asked, ...setting()]);
if (unsent || !draftOf(form)) fillIn(wanted);
else if (asked.has("rules") || asked.has("pack")) showRules(wanted);
drawLengths();
if (unsent && !location.hash) history.replaceState(null, "", "#new");
// The link that skips to the content changes no part.
addEventListener("hashchange", () => location.hash === "#main" || route());
addEventListener("pageshow", (event) => event.persisted && route());
addEventListener("storage", ({ key }) => key?.startsWith("mambassa:pocket") && route());
route();
