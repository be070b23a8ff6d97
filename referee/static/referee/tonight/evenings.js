// @ts-check
// The pocket edition's list of evenings: each one's standings and games, which can be opened or deleted.
import { sayOf } from "../../judge/book.js";
import { guardLastTap } from "../../site/double-tap.js";
import { write } from "../../site/phrases.js";
import { played } from "./games.js";
import { allKept, discard, keep, tonight } from "./kept.js";
import { copyOf, dateText, eveningOf, partOf, words } from "./ranks.js";
import { send } from "./sending.js";
import { counts, countsByDefault, hasPlay } from "./standings.js";
import { fill } from "./text.js";

/** @typedef {import("./kept.js").Kept} Kept */

const list = partOf(document, "#evenings");
/** The evenings that are unfolded. */
const unfolded = new Set([tonight()]);
/** What Undo brings back: each deletion's games, with their places. @type {[Kept, number][][]} */
const deleted = [];

/** @param {string} evening */
export const dayOf = (evening) => new Date(`${evening}T12:00`);

/** A link to the game. @param {Kept} game */
export function gameRow(game) {
  const row = copyOf("blank-game");
  partOf(row, "a").setAttribute("href", `#open=${game.id}`);
  partOf(row, "bdi").textContent = game.names.join(", ");
  const result = game.leaders.length ? sayOf("wins", game.leaders) : words.nothing;
  write(partOf(row, "small"), game.over ? result : `${words.unfinished} · ${fill(words.round, { number: game.rounds + 1 })}`);
  return row;
}

export function drawEvenings() {
  const games = allKept();
  const evenings = [...new Set(games.map(({ evening }) => evening))].sort().reverse();
  list.replaceChildren(...evenings.map((evening) => fold(evening, games.filter((game) => game.evening === evening), evenings.length === 1)));
  partOf(document, "#no-games").hidden = games.length > 0;
  partOf(document, "#deleted").hidden = !deleted.length;
}

/** An evening's games are replayed only once it is unfolded. @param {string} evening @param {Kept[]} games @param {boolean} alone */
function fold(evening, games, alone) {
  const details = /** @type {HTMLDetailsElement} */ (copyOf("blank-evening"));
  partOf(details, "summary span").textContent = evening === tonight() ? words.tonight : evening ? dateText(dayOf(evening)) : words.undated;
  partOf(details, "summary .badge").textContent = String(games.length);
  details.open = unfolded.has(evening) || alone;
  if (details.open) fillFold(details, evening, games);
  details.addEventListener("toggle", () => {
    unfolded[details.open ? "add" : "delete"](evening);
    if (details.open && !details.querySelector(".games li")) fillFold(details, evening, games);
  });
  return details;
}

/** @param {HTMLElement} details @param {string} evening @param {Kept[]} games */
function fillFold(details, evening, games) {
  // Version 1.1.0's two games may be from different months.
  const logs = evening ? played(games) : [];
  const { count, after, elements, post } = eveningOf(logs, dayOf(evening));
  partOf(details, ".felt").hidden = !count;
  partOf(details, "h2 small").textContent = after;
  partOf(details, ".ranks").replaceChildren(...elements);
  partOf(details, ".primary").onclick = () => send(post);
  partOf(details, ".danger").onclick = () => remove(games);
  partOf(details, ".games").replaceChildren(...[...games].reverse().map((game) => {
    const [row, own] = [gameRow(game), logs.find(({ id }) => id === game.id)];
    Object.assign(partOf(row, "button"), { hidden: false, onclick: () => remove([game]) });
    if (own && game.over && hasPlay(own.log) && !countsByDefault(own.log)) {
      partOf(row, "label").hidden = false;
      Object.assign(partOf(row, "input"), { checked: counts(own), onchange: () => [keep({ ...game, counts: !counts(own) }), drawEvenings()] });
    }
    return row;
  }));
}

/** @param {Kept[]} games */
function remove(games) {
  const ids = allKept().map(({ id }) => id);
  deleted.push(games.map((game) => [game, ids.indexOf(game.id)]));
  for (const { id } of games) discard(id);
  changed();
}

function changed() {
  drawEvenings();
  guardLastTap();
  document.dispatchEvent(new Event("gameschanged"));
}

partOf(document, "#deleted button").addEventListener("click", () => {
  for (const [game, place] of deleted.pop() ?? []) keep(game, place);
  changed();
});
