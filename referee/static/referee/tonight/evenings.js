// @ts-check
// The pocket edition's list of evenings: the totals, and each evening's standings and games.
import { fill, sayOf } from "../../judge/book.js";
import { guardLastTap } from "../../site/double-tap.js";
import { blank, find } from "../../site/elements.js";
import { write } from "../../site/phrases.js";
import { drawTotals, saveAllGames } from "./all-games.js";
import { allGames, deleteGame, gameWithId, saveGame, updateGame } from "./game-store.js";
import { byEvening, replayed, tonight } from "./games.js";
import { openEveningLink } from "./link-sheets.js";
import { eveningStandings } from "./ranks.js";
import { sendResult } from "./sending.js";
import { countsByDefault, givesPoints, hasPlay } from "./standings.js";
import { counted, dateText, words } from "./words.js";

/** @typedef {import("./game-store.js").StoredGame} StoredGame */
/** @typedef {import("./games.js").ReplayedGame} ReplayedGame */

const totals = /** @type {HTMLDetailsElement} */ (find("#totals"));
const unfolded = new Set([tonight()]);
/** The games of each deletion, for Undo. @type {StoredGame[][]} */
const deletions = [];

/** @param {string} evening It will be unfolded when the list is next drawn. */
export const unfold = (evening) => unfolded.add(evening);

/**
 * Returns a row that links to the game.
 * @param {StoredGame} game
 */
export function gameRow(game) {
  const row = blank("game");
  find("a", row).setAttribute("href", `#open=${game.id}`);
  find("bdi", row).textContent = game.names.join(", ");
  const result = game.leaders.length ? sayOf("wins", game.leaders) : words.nothing;
  const progress = `${words.unfinished} · ${fill(words.round, { number: game.rounds + 1 })}`;
  write(find("small", row), game.over ? result : progress);
  return row;
}

export function drawEvenings() {
  const all = byEvening(allGames()).reverse();
  if (all.length === 1) unfold(all[0][0]);
  find("#evenings").replaceChildren(...all.map(([evening, games]) => eveningFold(evening, games)));
  find("#no-games").hidden = all.length > 0;
  find("#save-all").hidden = !all.length;
  find("#deleted").hidden = !deletions.length;
  totals.hidden = !all.length;
  drawOpenTotals();
}

/** Returns every evening's games with their logs, the oldest evening first. */
const replayAll = () => byEvening(allGames()).map(([, games]) => replayed(games));

/** Draws the totals only while they are unfolded, as they replay every game. */
const drawOpenTotals = () => drawTotals(totals.open ? replayAll() : []);

/**
 * An evening's games are replayed only once it is unfolded.
 * @param {string} evening
 * @param {StoredGame[]} games
 */
function eveningFold(evening, games) {
  const fold = /** @type {HTMLDetailsElement} */ (blank("evening"));
  const date = evening ? dateText(evening) : words.undated;
  find("summary span", fold).textContent = evening === tonight() ? words.tonight : date;
  find("summary .badge", fold).textContent = String(games.length);
  fold.open = unfolded.has(evening);
  if (fold.open) drawEvening(fold, evening, games);
  fold.addEventListener("toggle", () => {
    if (!fold.open) return void unfolded.delete(evening);
    unfold(evening);
    if (!fold.querySelector(".games li")) drawEvening(fold, evening, games);
  });
  return fold;
}

/**
 * @param {HTMLElement} fold
 * @param {string} evening
 * @param {StoredGame[]} stored
 */
function drawEvening(fold, evening, stored) {
  const games = replayed(stored);
  // Version 1.1.0's two games have no evening, and may be from different months.
  const { count, rows, post } = eveningStandings(evening ? games : [], evening);
  find(".felt", fold).hidden = !count;
  find("h2 small", fold).textContent = counted("games", count);
  find(".ranks", fold).replaceChildren(...rows);
  find(".primary", fold).onclick = () => sendResult(post, games);
  find(".to-link", fold).onclick = () => openEveningLink(games);
  find(".to-link", fold).hidden = !games.length;
  find(".danger", fold).onclick = () => deleteGames(stored);
  const unreadable = stored.filter(({ id }) => !games.some((game) => game.id === id));
  const listed = [...unreadable.map(deletableRow), ...games.map(countableRow)];
  find(".games", fold).replaceChildren(...listed.reverse());
}

/** @param {StoredGame} game */
function deletableRow(game) {
  const row = gameRow(game);
  Object.assign(find("button", row), { hidden: false, onclick: () => deleteGames([game]) });
  return row;
}

/**
 * Adds a tick to the row of a game that gives points only if the host says so.
 * @param {ReplayedGame} game
 */
function countableRow(game) {
  const row = deletableRow(game);
  if (!game.over || !hasPlay(game.log) || countsByDefault(game.log)) return row;
  const tick = /** @type {HTMLInputElement} */ (find("input", row));
  find("label", row).hidden = false;
  tick.checked = givesPoints(game);
  tick.id = `counts-${game.id}`;
  tick.onchange = () => {
    updateGame(game.id, { counts: tick.checked });
    drawEvenings();
    document.getElementById(tick.id)?.focus();
  };
  return row;
}

/** @param {StoredGame[]} games */
function deleteGames(games) {
  deletions.push(games.flatMap(({ id }) => gameWithId(id) ?? []));
  for (const { id } of games) deleteGame(id);
  showChange();
}

function undoDeletion() {
  // A game that has been opened again since then is newer than the deleted copy.
  for (const game of deletions.pop() ?? []) if (!gameWithId(game.id)) saveGame(game);
  showChange();
}

function showChange() {
  // The page then draws the list again.
  document.dispatchEvent(new Event("gameschanged"));
  find(deletions.length ? "#deleted button" : "#games h1").focus({ preventScroll: true });
  guardLastTap();
}

totals.addEventListener("toggle", drawOpenTotals);
find("#deleted button").addEventListener("click", undoDeletion);
find("#save-all button").addEventListener("click", () => saveAllGames(replayAll()));
